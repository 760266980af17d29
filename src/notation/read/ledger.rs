//! The lines that are not yet accounted for. Nothing counts as used until it is struck out, so
//! whatever a stage drops or overlooks reaches the auditor.

use std::ops::Range;

use crate::error::Result;
use crate::runtime::memory;

/// Some bytes of the cleaned input, counted from its start.
pub type Span = Range<usize>;

/// Where a part of a text stands in it.
pub fn span_of(part: &str, text: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// What a used byte becomes. No text has it.
pub const STRUCK: char = '\0';

#[derive(Default)]
pub struct Ledger {
    bytes: Vec<u8>,
    /// How many bytes came before those, and how many of those have been handed on.
    dropped: usize,
    settled: usize,
    settled_lines: usize,
}

impl Ledger {
    /// Adds the next line, and returns where it starts.
    pub fn add(&mut self, line: &str) -> Result<usize> {
        if 2 * self.settled > self.bytes.len() {
            self.bytes.drain(..self.settled);
            self.dropped += std::mem::take(&mut self.settled);
        }
        let start = self.dropped + self.bytes.len();
        memory::reserve(&mut self.bytes, line.len() + 1)?;
        self.bytes.extend_from_slice(line.as_bytes());
        self.bytes.push(b'\n');
        Ok(start)
    }

    pub fn strike(&mut self, span: &Span) {
        let (first, last) = (self.dropped + self.settled, self.dropped + self.bytes.len());
        let [start, end] = [span.start, span.end].map(|at| at.clamp(first, last) - self.dropped);
        for byte in &mut self.bytes[start..end.max(start)] {
            *byte = if *byte == b'\n' { b'\n' } else { STRUCK as u8 };
        }
    }

    /// The next line before line `end` of which anything is left, and its number.
    pub fn next_before(&mut self, end: usize) -> Option<(usize, String)> {
        while self.settled_lines + 1 < end {
            let rest = &self.bytes[self.settled..];
            let line = &rest[..memchr::memchr(b'\n', rest)?];
            self.settled += line.len() + 1;
            self.settled_lines += 1;
            // Without an early exit, this is done many bytes at a time.
            if line.iter().fold(0, |all, byte| all | byte & !b' ') != 0 {
                // One mark stands for all that was struck out in one place.
                let parts = line.chunk_by(|a, b| *a == 0 && *b == 0);
                let left: Vec<u8> = parts.map(|part| part[0]).collect();
                let text = String::from_utf8_lossy(&left).into_owned();
                return Some((self.settled_lines, text));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_not_struck_out_is_handed_on() {
        let mut ledger = Ledger::default();
        let starts = ["2 4", "1 3 q", "end"].map(|line| ledger.add(line).unwrap());
        ledger.strike(&(starts[0]..starts[1] + 3));
        assert_eq!(ledger.next_before(3), Some((2, "\0 q".into())));
        assert_eq!(ledger.next_before(3), None);
        assert_eq!(ledger.next_before(9), Some((3, "end".into())));
    }
}
