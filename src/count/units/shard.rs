//! Which shard each unit belongs to. [`dealing`] and [`cutting`] are the two maps of a split.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::block::Block;
use super::numbering::{Numbering, Units};
use super::split::{Split, Unit};
use super::{cutting, dealing};
use crate::board::Puzzle;
use crate::error::{Error, Result};

/// With more, a shard of the largest boards has too few units to share any work among them.
const MOST_SHARDS: usize = 100_000;

/// One of several shares of a count, which depend on nothing but the board and their number. It is
/// displayed and parsed as `3/64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) number: usize,
    pub(crate) of: usize,
    /// Only a journal of format 1 has a shard that is not.
    pub(crate) is_in_blocks: bool,
}

impl Shard {
    /// A count that is not shared out needs no map.
    pub(crate) const WHOLE: Self = Self {
        number: 1,
        of: 1,
        is_in_blocks: false,
    };

    /// Share `number` of so many. As on a cluster, they are numbered from 1.
    ///
    /// # Errors
    /// If there is no such share, or there are more than 100,000.
    pub fn new(number: usize, of: usize) -> Result<Self> {
        if of > MOST_SHARDS || !(1..=of).contains(&number) {
            return Err(not_a_shard());
        }
        Ok(Self {
            number,
            of,
            is_in_blocks: true,
        })
    }

    /// The share with this number under each map: in blocks, and as format 1 dealt it.
    pub(crate) fn under_each_map(self) -> [Self; 2] {
        [true, false].map(|is_in_blocks| Self {
            is_in_blocks,
            ..self
        })
    }

    /// Which share it is, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// How many shares there are.
    pub fn of(self) -> usize {
        self.of
    }

    /// This shard of a puzzle's count, in words.
    pub(crate) fn describe(self, puzzle: &Puzzle) -> String {
        let (queens, blocked) = (puzzle.queens().len(), puzzle.blocked().len());
        let mut words = format!("N = {}", puzzle.size());
        if !puzzle.is_empty_board() {
            words = format!("a puzzle of {words} with {queens} fixed and {blocked} blocked");
        }
        match self.of {
            1 => words,
            _ => format!("shard {self} of {words}"),
        }
    }

    /// Its units of a split.
    pub(crate) fn blocks(self, split: &Split) -> Vec<Block> {
        match self.is_cut(split) {
            true => cutting::blocks(split, self.number - 1, self.of),
            false => dealing::blocks(split, self.number - 1, self.of),
        }
    }

    fn is_cut(self, split: &Split) -> bool {
        self.is_in_blocks && cutting::suits(split, self.of)
    }

    /// Its blocks, of which prefixes have none.
    pub(crate) fn blocks_of(self, units: &Units) -> Vec<Block> {
        match units {
            Units::Split(numbering) => self.blocks(&numbering.split),
            Units::Prefixes(_) => Vec::new(),
        }
    }

    /// The numbers of its units.
    pub(crate) fn units(self, units: &Units) -> Box<dyn Iterator<Item = usize> + '_> {
        self.units_in(units, self.blocks_of(units))
    }

    /// The same, where its blocks are known.
    pub(crate) fn units_in(
        self,
        units: &Units,
        blocks: Vec<Block>,
    ) -> Box<dyn Iterator<Item = usize> + '_> {
        match units {
            Units::Split(numbering) => Box::new(numbers(numbering, blocks)),
            Units::Prefixes(_) => Box::new((self.number - 1..units.len()).step_by(self.of)),
        }
    }
}

fn not_a_shard() -> Error {
    Error::unreadable("expected I/K, such as 3/64, with I from 1 to K and K up to 100,000")
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (number, of) = text.split_once('/').ok_or_else(not_a_shard)?;
        match (number.parse(), of.parse()) {
            (Ok(number), Ok(of)) => Self::new(number, of),
            _ => Err(not_a_shard()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Whether a shard has other units in blocks than in format 1, where there are so many.
pub fn maps_differ(units: &Units, of: usize) -> bool {
    matches!(units, Units::Split(numbering) if of > 1 && cutting::suits(&numbering.split, of))
}

/// Shows `see` every unit of these shards of format 1, with its shard.
pub fn each_dealt(
    units: &Units,
    of: usize,
    wanted: &BTreeSet<usize>,
    mut see: impl FnMut(usize, usize),
) {
    let Units::Split(numbering) = units else {
        return;
    };
    for (shard, blocks) in (1..).zip(dealing::all_blocks(&numbering.split, of)) {
        if wanted.contains(&shard) {
            numbers(numbering, blocks).for_each(|unit| see(shard, unit));
        }
    }
}

/// The numbers of the shards in blocks, of so many, that have a missing unit.
pub fn lacking(units: &Units, of: usize, is_missing: impl Fn(usize) -> bool) -> Vec<usize> {
    let like = Shard {
        number: 1,
        of,
        is_in_blocks: true,
    };
    let Units::Split(numbering) = units else {
        return (1..=of)
            .filter(|&number| Shard { number, ..like }.units(units).any(&is_missing))
            .collect();
    };
    let split = &numbering.split;
    let lacks = if like.is_cut(split) {
        cutting::have(split, of, |unit| is_missing(numbering.number(unit)))
    } else {
        let shards = dealing::all_blocks(split, of);
        let lacks = shards.map(|blocks| numbers(numbering, blocks).any(&is_missing));
        lacks.collect()
    };
    (1..=of).filter(|number| lacks[number - 1]).collect()
}

fn numbers(numbering: &Numbering, blocks: Vec<Block>) -> impl Iterator<Item = usize> {
    blocks.into_iter().flat_map(move |block| {
        let layer = block.layer;
        block
            .even_rows
            .clone()
            .into_iter()
            .flat_map(move |even_rows| {
                let number = |&odd_rows: &usize| {
                    numbering.number(Unit {
                        layer,
                        even_rows,
                        odd_rows,
                    })
                };
                let odd_rows = block.odd_rows_with(&numbering.split, even_rows);
                odd_rows.iter().map(number).collect::<Vec<_>>()
            })
    })
}
