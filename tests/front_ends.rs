//! The command and the page use only the public API, so a library user can do all that they do.
//!
//! They are compiled here a second time, as part of another crate, where anything private to the
//! library is an error. There is nothing to run.
#![allow(unused, reason = "they are only compiled")]

use queens::*;

#[path = "../src/cli/mod.rs"]
mod cli;
#[path = "../src/page/mod.rs"]
mod page_from_outside;

fn main() {}
