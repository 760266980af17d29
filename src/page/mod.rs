//! The page that watches, races, plays and checks in a browser, apart from how it is reached.
//!
//! A front end hands out its [files](file()), and passes on what it asks of an [`Endpoint`] as a
//! [`Request`]. The [`Answer`] or the [`Refusal`] goes back as JSON. Nothing is remembered between
//! requests. The parameters and the JSON are for the page of the same release, and may change.
//!
//! ```
//! use queens::Control;
//! use queens::page::{self, Endpoint, Request};
//!
//! assert!(page::file("index.html").is_some());
//!
//! let endpoint = Endpoint::named("count").unwrap();
//! let answer = Request::parse(endpoint, "n=8&place=1:1", b"")?.answer(&Control::default())?;
//! assert_eq!(serde_json::to_string(&answer)?, r#"{"count":"4"}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In a browser the library has no clock, so there a front end first calls `set_clock`, which only
//! exists on `wasm32-unknown-unknown`.
//!
//! A [`handout`] is the player and one search in a single file, which needs no front end at all.

mod bundle;
mod check;
mod code;
mod files;
mod generate;
mod handout;
mod limits;
mod play;
mod query;
mod race;
mod recording;
mod refusal;
mod request;
mod slip;
mod watch;

pub use self::files::{PageFile, file};
pub use self::handout::{Handout, handout};
pub use self::limits::WORK_TIME;
pub use self::refusal::Refusal;
pub use self::request::{Answer, Endpoint, Request};
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use crate::runtime::clock::lent::set_clock;
