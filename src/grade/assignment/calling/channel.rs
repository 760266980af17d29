//! What a driver tells the grader.
//!
//! A driver's arguments are a file for its answers, the student's file, the names of the functions
//! that give values (with commas between), and then its calls, each as `NAME:MODE:SIZE`. The mode is
//! `all` or `first` for the items of a sequence, `value` or `printed`.
//!
//! It loads the student's file, and makes the calls. For each of those steps it adds [`Message`]s to
//! the file, as lines of JSON, of which the last has an `end`. It prints [`CALL_MARK`] before each
//! call. A value that JSON lacks is sent as `{"other": "how it is written"}`.

use std::fs::File;
use std::io::Read;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub const CALL_MARK: &[u8] = b"\x1e\x1dcall\x1e";
/// Around what a search prints while it serves a function whose answer is printed.
pub const ASIDE_MARKS: [u8; 2] = [0x0e, 0x0f];

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(deserialize_with = "even_null")]
    pub answer: Option<Value>,
    pub end: Option<End>,
    /// This is an error in loading, after which the driver goes on.
    pub note: bool,
    /// This is a syntax error in a clause that the call needs.
    pub broken: bool,
    pub message: String,
    pub file: Option<String>,
    pub line: Option<usize>,
    pub inferences: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Returned,
    /// A Prolog goal failed.
    Failed,
    /// The answer should have been a sequence.
    NoSequence,
    Undefined,
    Syntax,
    Error,
}

fn even_null<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(value).map(Some)
}

/// Reads the file as it grows.
pub struct Channel<'a> {
    file: &'a File,
    /// How much more may be read. A value takes some tens of times its text.
    room: u64,
    unended: Vec<u8>,
    /// The messages of each step. The last step has not ended.
    steps: Vec<Vec<Message>>,
}

impl<'a> Channel<'a> {
    pub fn new(file: &'a File, most_bytes: usize) -> Self {
        Self {
            file,
            room: most_bytes as u64,
            unended: Vec::new(),
            steps: vec![Vec::new()],
        }
    }

    /// Takes in what is new, and tells how many steps have ended.
    pub fn read(&mut self) -> usize {
        let known = self.unended.len();
        let _ = self.file.take(self.room).read_to_end(&mut self.unended);
        self.room -= (self.unended.len() - known) as u64;
        let whole = memchr::memrchr(b'\n', &self.unended[known..]).map_or(0, |at| known + at + 1);
        let lines = self.unended[..whole].split(|&byte| byte == b'\n');
        for message in lines.filter_map(|line| serde_json::from_slice::<Message>(line).ok()) {
            let is_last = message.end.is_some();
            self.steps
                .last_mut()
                .expect("one step is open")
                .push(message);
            self.steps.extend(is_last.then(Vec::new));
        }
        self.unended.drain(..whole);
        self.steps.len() - 1
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    pub fn into_steps(self) -> Vec<Vec<Message>> {
        self.steps
    }
}
