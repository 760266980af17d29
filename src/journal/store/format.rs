//! The lines of a journal.
//!
//! ```text
//! queens journal 1
//! n=8 place=1:1 block=2:3,4:4 shard=2/3 CHECKSUM      the subject
//! 17 2304 join CHECKSUM                               a record: unit, value, route
//! ```
//!
//! Format 2 is for shards in blocks. Its subject ends in ` blocks`, and the rest is the same.
//!
//! A checksum is the CRC-32 of its line up to the last space. A record's starts from that of the
//! subject, so no record passes in a journal of anything else.

use std::fmt;
use std::io::Write;
use std::path::Path;

use crate::base::square::Square;
use crate::board::Puzzle;
use crate::count::units::shard::Shard;
use crate::notation::puzzle::squares;

pub const SIGNATURE: &str = "queens journal ";
pub const NEWEST_VERSION: u64 = 2;
const IN_BLOCKS: &str = " blocks";
/// The longest line that is written or read: the subject of a huge puzzle.
pub const LONGEST_LINE: usize = 64 << 20;

/// What is being counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub puzzle: Puzzle,
    pub shard: Shard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub unit: usize,
    pub value: u128,
    pub route: Route,
}

/// A record, with its file and its line.
pub type LocatedRecord<'a> = (Record, &'a Path, u64);

/// What computed a value. It tells an audit what else to use, and has no bearing on the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    Join,
    Search,
    Sieve,
    /// The join or the sieve for some of the unit's terms, and the search for others.
    Mixed,
    /// The puzzle solver.
    Solver,
}

/// A CRC-32. That of a journal's subject is the key that those of its other lines start from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checksum(u32);

impl Checksum {
    fn after(self, text: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(text);
        Self(hasher.finalize())
    }

    fn digits(self) -> [u8; 8] {
        std::array::from_fn(|place| b"0123456789abcdef"[self.0 as usize >> (28 - 4 * place) & 15])
    }

    /// Adds a line to `out`: the text, and its checksum.
    pub fn seal(self, text: impl fmt::Display, out: &mut Vec<u8>) -> Self {
        let start = out.len();
        write!(out, "{text}").expect("memory takes any text");
        let checksum = self.after(&out[start..]);
        out.extend([b' '].into_iter().chain(checksum.digits()).chain([b'\n']));
        checksum
    }

    /// The text of a line whose checksum is right, and that checksum.
    pub fn unseal(self, line: &[u8]) -> Option<(&str, Self)> {
        let (text, written) = str::from_utf8(line).ok()?.rsplit_once(' ')?;
        let checksum = self.after(text.as_bytes());
        written
            .bytes()
            .eq(checksum.digits())
            .then_some((text, checksum))
    }
}

impl Subject {
    pub fn version(&self) -> u64 {
        if self.shard.is_in_blocks { 2 } else { 1 }
    }

    /// The same count and shard under each map, with its own first.
    pub fn under_each_map(&self) -> [Self; 2] {
        let mut shards = self.shard.under_each_map();
        shards.sort_by_key(|&shard| shard != self.shard);
        shards.map(|shard| Self {
            puzzle: self.puzzle.clone(),
            shard,
        })
    }

    /// The first two lines of its journal, and the key for the rest.
    pub fn heading(&self) -> (Vec<u8>, Checksum) {
        let mut heading = format!("{SIGNATURE}{}\n", self.version()).into_bytes();
        let key = Checksum::default().seal(self, &mut heading);
        (heading, key)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (size, rest) = text.strip_prefix("n=")?.split_once(' ')?;
        let (given, shard) = rest.rsplit_once("shard=")?;
        let mut puzzle = Puzzle::new(size.parse().ok()?);
        for field in given.split_terminator(' ') {
            let (name, list) = field.split_once('=')?;
            for square in list.split(',') {
                let square = squares::read(square, puzzle.size()).ok()?;
                match name {
                    "place" => puzzle.place(square).ok()?,
                    "block" => puzzle.block(square).ok()?,
                    _ => return None,
                };
            }
        }
        let in_blocks = shard.strip_suffix(IN_BLOCKS);
        let shard = Shard {
            is_in_blocks: in_blocks.is_some(),
            ..in_blocks.unwrap_or(shard).parse().ok()?
        };
        Some(Self { puzzle, shard })
    }

    pub fn describe(&self) -> String {
        self.shard.describe(&self.puzzle)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n={}", self.puzzle.size())?;
        write_squares(f, " place=", self.puzzle.queens())?;
        write_squares(f, " block=", self.puzzle.blocked())?;
        let map = if self.shard.is_in_blocks {
            IN_BLOCKS
        } else {
            ""
        };
        write!(f, " shard={}{map}", self.shard)
    }
}

fn write_squares(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    squares: impl Iterator<Item = Square>,
) -> fmt::Result {
    let mut squares = squares.enumerate();
    squares.try_for_each(|(index, square)| {
        write!(f, "{}{square}", if index == 0 { name } else { "," })
    })
}

impl Record {
    pub fn parse(text: &str) -> Option<Self> {
        let (unit, rest) = text.split_once(' ')?;
        let (value, route) = rest.split_once(' ')?;
        Some(Self {
            unit: unit.parse().ok()?,
            value: parse_value(value)?,
            route: Route::parse(route)?,
        })
    }
}

/// No value comes near 2^96, and with none above it no sum can overflow.
pub fn parse_value(text: &str) -> Option<u128> {
    text.parse().ok().filter(|value: &u128| value >> 96 == 0)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.unit, self.value, self.route.name())
    }
}

impl Route {
    pub fn name(self) -> &'static str {
        match self {
            Self::Join => "join",
            Self::Sieve => "sieve",
            Self::Search => "search",
            Self::Mixed => "mixed",
            Self::Solver => "solver",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let all = [
            Self::Join,
            Self::Search,
            Self::Sieve,
            Self::Mixed,
            Self::Solver,
        ];
        all.into_iter().find(|route| route.name() == text)
    }
}
