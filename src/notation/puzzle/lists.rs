//! The value of a name in JSON or a parameter file: a number, a list of them, or a list of pairs.

use std::iter::Peekable;
use std::str::FromStr;

use super::tokens::{Token, Tokens};
use crate::error::{Error, Result};
use crate::notation::text::excerpt;
use crate::runtime::memory;

/// Two numbers, and their line.
pub type Pair = (usize, [usize; 2]);

const PAIRS: &str = "a list of pairs such as [[1,2],[3,4]]";
const MATRIX: &str = "a matrix of pairs such as [| 1,2 | 3,4 |]";

/// Reads the value of a name that stands in line `start`.
pub struct Reader<'a, 'b> {
    pub tokens: &'b mut Peekable<Tokens<'a>>,
    pub start: usize,
}

impl Reader<'_, '_> {
    /// A whole number, 0 or more, and its line.
    pub fn number(&mut self) -> Result<(usize, usize)> {
        self.parsed("a whole number, 0 or more,")
    }

    /// `[1,-2]`, each number with its line.
    pub fn numbers(&mut self) -> Result<Vec<(usize, i64)>> {
        self.expect("[", "a list of numbers such as [1,2]")?;
        self.items(|reader| reader.parsed("a whole number,"))
    }

    /// Whether MiniZinc's `[|` is next.
    pub fn is_at_matrix(&self) -> bool {
        self.tokens
            .clone()
            .map(|(_, token)| token)
            .take(2)
            .eq(["[", "|"])
    }

    /// `[[1,2],[3,4]]` or `[| 1,2 | 3,4 |]`.
    pub fn pairs(&mut self) -> Result<Vec<Pair>> {
        self.expect("[", PAIRS)?;
        if self.takes("|") {
            return self.rows();
        }
        self.items(|reader| {
            reader.expect("[", PAIRS)?;
            let pair = reader.pair()?;
            match reader.takes_end(2)? {
                true => Ok(pair),
                false => Err(reader.unexpected(PAIRS)),
            }
        })
    }

    /// A matrix, after its `[|`.
    fn rows(&mut self) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        while !self.takes("|") {
            memory::reserve(&mut pairs, 1)?;
            pairs.push(self.pair()?);
            self.expect("|", MATRIX)?;
            if self.takes("]") {
                return Ok(pairs);
            }
        }
        self.expect("]", MATRIX).map(|()| pairs)
    }

    fn pair(&mut self) -> Result<Pair> {
        let (line, first) = self.number()?;
        Ok((line, [first, self.number()?.1]))
    }

    /// A list, after its `[`.
    fn items<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.takes_end(items.len())? {
            memory::reserve(&mut items, 1)?;
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Whether a list of so many items ends here. Essence may first give its indices, as `;int(1..2)`.
    fn takes_end(&mut self, len: usize) -> Result<bool> {
        let is_domain = |&(_, token): &Token<'_>| token == "int" || token.starts_with("int(");
        let Some((line, first)) = self.tokens.next_if(is_domain) else {
            return Ok(self.takes("]"));
        };
        let mut domain = first.to_owned();
        while let Some((_, token)) = self.tokens.next_if(|&(_, token)| token != "]") {
            // Commas are no tokens, so one is put back between two numbers.
            let is_digit = |c: char| c.is_ascii_digit();
            if domain.ends_with(is_digit) && token.starts_with(is_digit) {
                domain.push(',');
            }
            domain.push_str(token);
        }
        // Other indices would have a model read the items in another way, or not all of them.
        let each = || {
            (1..=len)
                .map(|index| index.to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        if domain != format!("int(1..{len})")
            && domain != "int(1..)"
            && domain != format!("int({})", each())
        {
            let cause = format_args!(
                "the indices of this list must be int(1..{len}), and not {}",
                excerpt(&domain)
            );
            return Err(Error::in_line(line, cause));
        }
        self.expect("]", "]").map(|()| true)
    }

    fn parsed<T: FromStr>(&mut self, what: &str) -> Result<(usize, T)> {
        let ended = || Error::in_line(self.start, "the file ends where a number should be");
        let (line, text) = self.tokens.next().ok_or_else(ended)?;
        let cause = |_| {
            Error::in_line(
                line,
                format_args!("expected {what} but found {}", excerpt(text)),
            )
        };
        text.parse().map(|value| (line, value)).map_err(cause)
    }

    fn takes(&mut self, mark: &str) -> bool {
        self.tokens.next_if(|&(_, token)| token == mark).is_some()
    }

    fn expect(&mut self, mark: &str, what: &str) -> Result<()> {
        match self.takes(mark) {
            true => Ok(()),
            false => Err(self.unexpected(what)),
        }
    }

    fn unexpected(&mut self, what: &str) -> Error {
        match self.tokens.next() {
            Some((line, text)) => Error::in_line(
                line,
                format_args!("expected {what}, but found {}", excerpt(text)),
            ),
            None => Error::in_line(self.start, "the list that starts here is never closed"),
        }
    }
}
