//! `queens grade` as a teacher uses it. The ignored tests need the languages, which `.ci/grading` installs.
#![cfg(unix)]

mod assignments;
mod classes;
#[cfg(target_os = "linux")]
mod confinement;
mod judges;
mod languages;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// A whole program in the shell, for which nothing has to be installed.
const IN_SHELL: &str = r#"
language = "shell"

[languages.shell]
endings = ["sh"]
run = ["sh", "{source}", "{}"]

[[part]]
name = "count"
want = "count"
sizes = "2..4"
hidden = [6]
points = 8
"#;
const RIGHT: &str = "case $1 in 4) echo 2 ;; 6) echo 4 ;; *) echo 0 ;; esac\n";

/// Where nothing can be confined, the tests of marks go without.
static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
    let said = Run::of(&mut Desk::new().command("--sizes 1 -- true")).err;
    !said.contains("cannot be confined")
});

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn assert(&self, status: i32, said: &str) {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.status == status && all.contains(said),
            "expected {status} and '{said}', got {}:\n{all}",
            self.status
        );
    }
}

/// A teacher's folder, with the assignment `shell.toml`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("shell.toml", IN_SHELL);
        desk
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `queens grade` with arguments that are separated by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(QUEENS);
        command
            .arg("grade")
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        command
    }

    fn grading(&self, arguments: &str) -> Command {
        let lifted = if *CAN_CONFINE { "" } else { "--unconfined" };
        self.command(&format!("{lifted} {arguments}"))
    }

    fn grade(&self, arguments: &str) -> Run {
        Run::of(&mut self.grading(arguments))
    }

    /// The rows of `out/marks.csv` below its heading.
    fn marks(&self) -> Vec<Vec<String>> {
        let mut reader = csv::Reader::from_path(self.path("out/marks.csv")).unwrap();
        reader.deserialize().map(Result::unwrap).collect()
    }
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..12_000).any(|_| holds() || (pause(), false).1));
}
