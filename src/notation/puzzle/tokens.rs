//! The words and marks of JSON and of parameter files, without their comments.

use crate::notation::text::NumberedLine;

/// A word or a mark, and its line.
pub type Token<'a> = (usize, &'a str);

/// The last token of a text that ends inside a comment.
pub const UNCLOSED_COMMENT: &str = "/*";

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '"', '\''];
const MARKS: [char; 9] = ['[', ']', '{', '}', '=', ':', '|', '$', '%'];

#[derive(Clone)]
pub struct Tokens<'a> {
    lines: std::slice::Iter<'a, NumberedLine>,
    number: usize,
    /// What is left of the line.
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(lines: &'a [NumberedLine]) -> Self {
        Self {
            lines: lines.iter(),
            number: 0,
            rest: "",
        }
    }

    fn next_line(&mut self) -> Option<()> {
        self.rest = "";
        let (number, line) = self.lines.next()?;
        (self.number, self.rest) = (*number, line);
        Some(())
    }

    /// Goes past the end of a comment that has begun.
    fn close_comment(&mut self) -> Option<()> {
        loop {
            if let Some((_, after)) = self.rest.split_once("*/") {
                self.rest = after;
                return Some(());
            }
            self.next_line()?;
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.rest = self.rest.trim_start_matches(SEPARATORS);
            if self.rest.is_empty() || self.rest.starts_with(['$', '%']) {
                self.next_line()?;
                if self.rest.trim_start().starts_with('#')
                    || self.rest.trim_start().starts_with("//")
                {
                    self.rest = "";
                }
            } else if let Some(inside) = self.rest.strip_prefix("/*") {
                let start = self.number;
                self.rest = inside;
                if self.close_comment().is_none() {
                    return Some((start, UNCLOSED_COMMENT));
                }
            } else {
                let end = self
                    .rest
                    .find(|c| SEPARATORS.contains(&c) || MARKS.contains(&c));
                let (token, after) = self.rest.split_at(end.unwrap_or(self.rest.len()).max(1));
                self.rest = after;
                return Some((self.number, token));
            }
        }
    }
}
