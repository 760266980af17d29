//! `bundle FOLDER`: writes the page in a folder as one file, with standard input as its data.
//! `site.sh` compiles and runs this.

#[path = "../src/page/bundle.rs"]
mod bundle;

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("site.sh names the folder"));
    let read = |name: &str| fs::read_to_string(folder.join(name)).expect(name);
    let page = bundle::bundle("index.html", &io::read_to_string(io::stdin())?, &read);
    io::stdout().write_all(page.as_bytes())
}
