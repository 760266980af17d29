# `queens` with the languages of the shipped assignments, to mark a class on macOS or Windows.
# docs/grading.md has the commands.
FROM rust:1-bookworm AS build
COPY . /queens
RUN cargo install --locked --path /queens --root /installed

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends swi-prolog-nox python3 default-jdk-headless g++ nodejs clojure \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /installed/bin/queens /usr/local/bin/queens
# It stays root, so that where the kernel has no Landlock each submission can be another user.
WORKDIR /class
ENTRYPOINT ["queens"]
