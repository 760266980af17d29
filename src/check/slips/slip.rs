//! One way of making a slip, and its name in an address.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::bug::LikelyBug;
use super::evidence::SMALLEST_TELLING_SIZE;
use super::model::Backtracker;
use crate::error::{Error, Result};

/// Two slips that are named as one where both fit.
pub const TWINS: [([LikelyBug; 2], LikelyBug); 2] = [
    (
        [
            LikelyBug::OnlyFallingDiagonal,
            LikelyBug::OnlyRisingDiagonal,
        ],
        LikelyBug::OnlyOneDiagonal,
    ),
    (
        [LikelyBug::GapTooLarge, LikelyBug::GapTooSmall],
        LikelyBug::GapOffByOne,
    ),
];

/// On a larger board a slip may be millions of steps away.
const SIZES_WATCHED: RangeInclusive<usize> = SMALLEST_TELLING_SIZE..=12;
/// Shown in place of any other. It is odd, as one slip needs a middle column.
const STAND_IN_SIZE: usize = 7;

/// A [`LikelyBug`] with the very backtracker that makes it, which [`trace`](crate::teach::trace) can replay.
/// It is displayed as what is wrong, and parsed from its name in an [`address`](Self::address).
///
/// ```
/// let options = queens::CheckOptions::default();
/// let report = queens::check("N = 8: 40320 solutions".as_bytes(), &options)?;
/// let slip = report.slips()[0];
/// assert_eq!(slip.to_string(), "there is no diagonal test");
/// assert_eq!(slip.address(8), "#watch?n=8&slip=no-diagonal-test");
/// assert_eq!("no-diagonal-test".parse(), Ok(slip));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// What is wrong.
    pub bug: LikelyBug,
    pub(crate) model: Backtracker,
    /// The program fills the board column by column, so its rows are the model's columns.
    pub(crate) by_column: bool,
}

impl Slip {
    /// What follows the page's own address in a link to the slip in Watch. The board has this size
    /// if that is from 4 to 12.
    pub fn address(&self, size: usize) -> String {
        let size = Some(size).filter(|size| SIZES_WATCHED.contains(size));
        let (size, name) = (size.unwrap_or(STAND_IN_SIZE), self.name());
        format!("#watch?n={size}&slip={name}")
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        LikelyBug::ALL.iter().flat_map(|&bug| {
            ways_to_make(bug).into_iter().flat_map(move |model| {
                [false, true].map(|by_column| Self {
                    bug,
                    model,
                    by_column,
                })
            })
        })
    }

    /// Such as `skips-first-row-2-by-column`. Students keep these links, so a new way goes last.
    fn name(&self) -> String {
        let mut name = String::new();
        for letter in format!("{:?}", self.bug).chars() {
            name.extend((letter.is_uppercase() && !name.is_empty()).then_some('-'));
            name.push(letter.to_ascii_lowercase());
        }
        let ways = ways_to_make(self.bug);
        if let Some(way @ 1..) = ways.iter().position(|&model| model == self.model) {
            name += &format!("-{}", way + 1);
        }
        name + if self.by_column { "-by-column" } else { "" }
    }
}

fn ways_to_make(bug: LikelyBug) -> Vec<Backtracker> {
    match TWINS.into_iter().find(|&(_, both)| both == bug) {
        Some((twins, _)) => twins.map(Backtracker::with).concat(),
        None => Backtracker::with(bug),
    }
}

impl FromStr for Slip {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all().find(|slip| slip.name() == name).ok_or_else(|| {
            Error::unreadable("no slip has that name; the link may have been cut short")
        })
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turned = " (with rows for columns, as the program goes column by column)";
        write!(
            f,
            "{}{}",
            self.bug,
            if self.by_column { turned } else { "" }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slip_is_found_again_by_its_name() {
        for slip in Slip::all() {
            assert_eq!(slip.name().parse(), Ok(slip), "{}", slip.name());
        }
    }
}
