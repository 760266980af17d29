//! Puzzles as named values: JSON, and the parameter files of CSPLib's problems 079 and 080,
//! in Essence or in MiniZinc.
//!
//! ```text
//! {"n": 8, "queens": [[0,0]], "blocks": [[1,2]]}      [row, column] from 0
//! letting n = 8   letting blocks = [[2,3], ]          from 1
//! letting n = 8   letting init = [[0,0]]              from 0
//! n = 8; blocks = [| 2,3 | 4,4 |];                    from 1
//! n = 8   diags = [[3,1]]   sumdiags = [3]            see `diagonals`
//! ```
//!
//! One small scanner reads all, since a JSON parser would not say which line a bad square is on.

use std::io::{self, Write};

use super::diagonals;
use super::lists::Reader;
use super::tokens::{Tokens, UNCLOSED_COMMENT};
use super::values::{LISTS, NUMBERS, PLAIN_LISTS, Values};
use crate::base::square::Square;
use crate::board::{MAX_SIZE, Puzzle};
use crate::error::{Error, Result, within};
use crate::notation::text::NumberedLine;
use crate::notation::text::excerpt;
use crate::runtime::memory;

/// The numbers that state the length of a list.
const LENGTHS: [(&str, &str); 3] = [
    ("numdiags", "diags"),
    ("numsum", "sumdiags"),
    ("numdiff", "diffdiags"),
];

fn is_assignment(token: &str) -> bool {
    matches!(token, "=" | ":" | "be")
}

/// Whether some name is given a list of lists, one of ours any list but of columns, or the text is a JSON object.
pub fn has_lists(lines: &[NumberedLine]) -> bool {
    let mut last = [""; 3];
    Tokens::new(lines).any(|(_, token)| {
        let found = match (last, token) {
            ([_, "{", _], ":") => true,
            ([_, sign, "["], "[") => is_assignment(sign),
            ([name, sign, "["], _) if token == "]" || token == "|" || token.starts_with("int") => {
                is_assignment(sign) && LISTS.contains(&name)
            }
            ([_, name, sign], "[") => is_assignment(sign) && PLAIN_LISTS.contains(&name),
            _ => false,
        };
        last = [last[1], last[2], token];
        found
    })
}

fn unclosed_comment(line: usize) -> Error {
    Error::in_line(line, "the comment that starts here is never closed")
}

fn scan(lines: &[NumberedLine]) -> Result<Values<'_>> {
    let mut values = Values::default();
    let mut tokens = Tokens::new(lines).peekable();
    let (mut open_brace, mut last_line) = (None, 0);
    while let Some((line, name)) = tokens.next() {
        let starts_line = std::mem::replace(&mut last_line, line) < line;
        let mut ahead = tokens.clone().map(|(_, token)| token);
        let is_assigned = ahead.next().is_some_and(is_assignment);
        let is_known =
            NUMBERS.contains(&name) || LISTS.contains(&name) || PLAIN_LISTS.contains(&name);
        let is_definition = is_assigned
            && (is_known || matches!([ahead.next(), ahead.next()], [Some("["), Some("[" | "|")]));
        let is_word = name.starts_with(char::is_alphabetic)
            || !name.contains(|c: char| c.is_ascii_digit() || "[]{}".contains(c));
        match name {
            "letting" => {}
            UNCLOSED_COMMENT => return Err(unclosed_comment(line)),
            "{" if !values.is_json => (values.is_json, open_brace) = (true, Some(line)),
            "}" if open_brace.is_some() => open_brace = None,
            // A title is a whole line that starts with a word, and has no list of numbers.
            _ if starts_line && open_brace.is_none() && is_word && !is_definition => {
                let mut after_bracket = false;
                while let Some((_, token)) = tokens.next_if(|&(other, _)| other == line) {
                    if token == UNCLOSED_COMMENT {
                        return Err(unclosed_comment(line));
                    }
                    if std::mem::replace(&mut after_bracket, token == "[")
                        && (token == "|" || token.parse::<i64>().is_ok())
                    {
                        return Err(Error::in_line(
                            line,
                            "this list is not given a name with = or be",
                        ));
                    }
                }
            }
            _ if tokens.next_if(|_| is_assigned).is_none() => {
                return Err(Error::in_line(
                    line,
                    format_args!("{} is out of place", excerpt(name)),
                ));
            }
            _ if values.numbers.contains_key(name)
                || values.lists.contains_key(name)
                || values.plain_lists.contains_key(name) =>
            {
                return Err(Error::in_line(
                    line,
                    format_args!("'{name}' is given twice"),
                ));
            }
            _ if is_known => values.read(
                name,
                Reader {
                    tokens: &mut tokens,
                    start: line,
                },
            )?,
            _ => {
                let known = [&NUMBERS[..], &LISTS, &PLAIN_LISTS].concat().join(", ");
                return Err(Error::in_line(
                    line,
                    format_args!("unknown name {}; the names are {known}", excerpt(name)),
                ));
            }
        }
    }
    match open_brace {
        Some(line) => Err(Error::in_line(line, "the '{' here is never closed")),
        None => Ok(values),
    }
}

pub fn read(lines: &[NumberedLine], wanted_diagonals: Option<usize>) -> Result<Puzzle> {
    let values = scan(lines)?;
    let Some(&(line, size)) = values.numbers.get("n") else {
        return Err(Error::unreadable(
            match values.is_json || values.has_list() {
                true => "the size 'n' is missing",
                false => {
                    "there is no puzzle here: expected a drawn grid, a list such as [2,_,_,3], JSON or a CSPLib file"
                }
            },
        ));
    };
    if !values.is_json && !values.has_list() {
        return Err(Error::in_line(
            line,
            "there is a size here, but no grid or list of squares",
        ));
    }
    within("a puzzle", MAX_SIZE, "rows", size).map_err(|error| Error::in_line(line, error))?;
    let squares: usize = values.lists.values().map(Vec::len).sum();
    memory::ensure(Puzzle::BYTES_A_SQUARE * squares)?;
    let mut puzzle = Puzzle::new(size);
    for name in ["queens", "init", "blocks"] {
        let base = base(name, &values, size)?;
        for &(line, [row, column]) in values.lists.get(name).into_iter().flatten() {
            let square = Square::new(row.wrapping_sub(base), column.wrapping_sub(base));
            let marked = if name == "blocks" {
                puzzle.block(square)
            } else {
                puzzle.place(square)
            };
            marked.map_err(|error| match error {
                Error::OffBoard { .. } => format!("[{row},{column}] is off the {size}×{size} board; '{name}' is numbered from {base}"),
                _ => format!("[{row},{column}] is blocked, but it has a queen"),
            }).map_err(|cause| Error::in_line(line, cause))?;
        }
    }
    check_lengths(&values)?;
    diagonals::exclude(&mut puzzle, &values, wanted_diagonals)?;
    Ok(puzzle)
}

/// What a list of squares is numbered from.
fn base(name: &str, values: &Values<'_>, size: usize) -> Result<usize> {
    let Some(line) = values.queens_matrix.filter(|_| name == "queens") else {
        return Ok(usize::from(name == "blocks" && !values.is_json));
    };
    // Our JSON numbers 'queens' from 0, and most MiniZinc models would from 1.
    let pairs = &values.lists[name];
    let has = |number| pairs.iter().any(|(_, pair)| pair.contains(&number));
    match (has(0), has(size)) {
        (false, true) => Ok(1),
        (false, false) if !pairs.is_empty() => Err(Error::in_line(
            line,
            "these queens could be numbered from 0 or from 1; name them 'init' and number them from 0",
        )),
        _ => Ok(0),
    }
}

/// A file that states how long a list is must be right about it.
fn check_lengths(values: &Values<'_>) -> Result<()> {
    for (name, list) in LENGTHS {
        let plain = values.plain_lists.get(list).map(Vec::len);
        let found = plain.or(values.lists.get(list).map(Vec::len)).unwrap_or(0);
        if let Some(&(line, stated)) = values
            .numbers
            .get(name)
            .filter(|&&(_, stated)| stated != found)
        {
            let cause = format_args!("{name} is {stated}, but {found} diagonals are listed");
            return Err(Error::in_line(line, cause));
        }
    }
    Ok(())
}

pub fn write_json(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let pairs = |squares: &mut dyn Iterator<Item = Square>| {
        squares
            .map(|square| format!("[{},{}]", square.row, square.column))
            .collect::<Vec<_>>()
            .join(",")
    };
    let (queens, blocks) = (pairs(&mut puzzle.queens()), pairs(&mut puzzle.blocked()));
    writeln!(
        out,
        r#"{{"n":{},"queens":[{queens}],"blocks":[{blocks}]}}"#,
        puzzle.size()
    )
}
