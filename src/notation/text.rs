//! The one step that cleans text, before any notation reads it.
//!
//! It undoes what editors, terminals, spreadsheets and chat programs do to text: encodings, line
//! ends, odd spaces, typographic marks, colour codes and code fences. It also lowers the case.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Result};
use crate::runtime::memory;

/// Room for one list of about 30 million queens.
pub const LONGEST_LINE: usize = 256 << 20;

/// A cleaned line that is not blank, and its number.
pub type NumberedLine = (usize, String);

/// A piece of the input in quotes, cut short if it is long.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}

/// The cleaned lines of some input, one at a time.
pub struct CleanLines<'a> {
    input: Box<dyn BufRead + 'a>,
    number: usize,
    line: String,
    after_carriage_return: bool,
    /// Whether the last line has been read, and has no line end.
    pub is_unended: bool,
}

impl<'a> CleanLines<'a> {
    /// The input is UTF-8, unless a byte-order mark says otherwise. What is invalid becomes U+FFFD.
    pub fn new(input: impl Read + 'a) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(UTF_8))
            .bom_override(true)
            .build(input);
        Self {
            input: Box::new(BufReader::with_capacity(1 << 16, text)),
            number: 0,
            line: String::new(),
            after_carriage_return: false,
            is_unended: false,
        }
    }

    /// The next line and its number, from 1.
    pub fn next_line(&mut self) -> Result<Option<(usize, &str)>> {
        self.number += 1;
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        if !self.read_line(&mut bytes)? {
            return Ok(None);
        }
        let is_plain = bytes.iter().fold(true, |plain, byte| {
            plain & matches!(byte, b' '..=b'~' | b'\t')
        });
        self.line = String::from_utf8(bytes).expect("the decoder gives UTF-8");
        // Drawings are the longest texts that are not ASCII, and need no cleaning.
        if !is_plain
            && !self
                .line
                .chars()
                .all(|c| matches!(c, ' '..='~' | '·' | '♛'))
        {
            self.line = plain(&self.line);
        }
        self.line.make_ascii_lowercase();
        if self.line.contains("np.int") {
            self.line = without_numpy_types(&self.line);
        }
        let bare = without_fences(&self.line);
        if bare.len() < self.line.len() {
            self.line = bare.to_owned();
        }
        Ok(Some(self.current()))
    }

    /// The line that was read last, and its number.
    pub fn current(&self) -> (usize, &str) {
        (self.number, &self.line)
    }

    /// Reads up to the next LF, CR or CRLF. Returns `false` at the end of the input.
    fn read_line(&mut self, line: &mut Vec<u8>) -> Result<bool> {
        loop {
            let buffer = self.input.fill_buf().map_err(Error::from_input)?;
            if std::mem::take(&mut self.after_carriage_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() {
                self.is_unended |= !line.is_empty();
                return Ok(!line.is_empty());
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let len = end.unwrap_or(buffer.len());
            if line.len() + len > LONGEST_LINE {
                let cause = format_args!("a line is limited to {} MiB", LONGEST_LINE >> 20);
                return Err(Error::in_line(self.number, cause));
            }
            memory::reserve(line, len)?;
            line.extend_from_slice(&buffer[..len]);
            match end.map(|end| buffer[end]) {
                None => self.input.consume(len),
                Some(0) => {
                    let cause = "this is not a text file; save it as plain text or CSV, in UTF-8";
                    return Err(Error::in_line(self.number, cause));
                }
                Some(ending) => {
                    self.after_carriage_return = ending == b'\r';
                    self.input.consume(len + 1);
                    return Ok(true);
                }
            }
        }
    }
}

/// The same line in the characters that a program would have printed.
fn plain(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            // A terminal's colour code runs to its first letter.
            '\x1b' if chars.peek() == Some(&'[') => drop(chars.find(char::is_ascii_alphabetic)),
            '\t' => plain.push(c),
            '…' => plain.push_str("..."),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '−' | '–' | '‐' | '‑' => plain.push('-'),
            // Word processors make a long dash of two hyphens.
            '—' => plain.push_str("--"),
            // Byte-order marks, zero-width marks, emoji selectors and DOS's end of file.
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\x1a' => {}
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

/// NumPy 2 prints the number 3 as `np.int64(3)`.
fn without_numpy_types(line: &str) -> String {
    let mut parts = line.split("np.int");
    let mut bare = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        bare += &part
            .split_once('(')
            .map_or(part.to_owned(), |(_, rest)| rest.replacen(')', "", 1));
    }
    bare
}

fn without_fences(line: &str) -> &str {
    let trimmed = line.trim();
    match trimmed
        .strip_prefix("```")
        .or_else(|| trimmed.strip_prefix("~~~"))
    {
        Some(language)
            if language
                .chars()
                .all(|c| c.is_ascii_alphabetic() || "`~+#".contains(c)) =>
        {
            ""
        }
        _ if trimmed.starts_with('`') || trimmed.ends_with('`') => trimmed.trim_matches('`'),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleaned(bytes: &[u8]) -> Vec<String> {
        let mut lines = CleanLines::new(bytes);
        std::iter::from_fn(|| lines.next_line().unwrap().map(|(_, line)| line.to_owned())).collect()
    }

    #[test]
    fn encodings_and_line_ends_change_nothing() {
        let text = "Q ·\r\n\r· Q\n";
        let marked = format!("\u{feff}{text}");
        let files = [
            text.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ];
        for file in files {
            assert_eq!(cleaned(&file), ["q ·", "", "· q"], "{file:?}");
        }
        assert_eq!(cleaned(b"Q \xb7\xb7"), ["q \u{fffd}\u{fffd}"]);
    }

    #[test]
    fn typography_colours_and_fences_are_undone() {
        let text = "```text\n“.Q…”\u{a0}\x1b[1;31m［２］\x1b[0m\n`[1]`\n```";
        assert_eq!(cleaned(text.as_bytes()), ["", "\".q...\" [2]", "[1]", ""]);
    }

    #[test]
    fn endless_and_binary_input_is_refused() {
        for byte in [0, b'1'] {
            assert!(CleanLines::new(std::io::repeat(byte)).next_line().is_err());
        }
    }
}
