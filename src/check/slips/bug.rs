//! The slips that can be named, and what to look for in the code.

use std::fmt;

/// Declares each slip with what it is, which is its documentation too, and what to look for.
macro_rules! likely_bugs {
    ($($name:ident: $what:literal, $advice:literal;)*) => {
        /// A well-known slip that makes a backtracker print just what was checked.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum LikelyBug {
            $(#[doc = $what] $name,)*
        }

        impl LikelyBug {
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];

            /// What to look for in the code, in one sentence.
            pub fn advice(self) -> &'static str {
                match self {
                    $(Self::$name => $advice,)*
                }
            }
        }

        impl fmt::Display for LikelyBug {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$name => $what,)*
                })
            }
        }
    };
}

likely_bugs! {
    NoDiagonalTest: "there is no diagonal test",
        "Look for a test that two queens are as many columns apart as rows.";
    OnlyFallingDiagonal: "only one diagonal is tested: the falling one (\\), and not the rising one (/)",
        "Look for a missing abs(), or a missing test of row + column.";
    OnlyRisingDiagonal: "only one diagonal is tested: the rising one (/), and not the falling one (\\)",
        "Look for a missing abs(), or a missing test of row - column.";
    OnlyOneDiagonal: "only one diagonal is tested",
        "Look for a missing abs(), or for tests of both row + column and row - column.";
    OnlyNeighbouringRows: "diagonals are tested between neighbouring rows only",
        "Look for a distance that stays 1, where it should grow with each earlier row.";
    NoColumnTest: "there is no column test",
        "Look for a test that no earlier queen has the same column.";
    GapTooLarge: "the row gap in the diagonal test is off by one: it is 1 too large",
        "Look at the distance between two rows, which must be 1 for neighbours and is 2.";
    GapTooSmall: "the row gap in the diagonal test is off by one: it is 1 too small",
        "Look at the distance between two rows, which must be 1 for neighbours and is 0.";
    GapOffByOne: "the row gap in the diagonal test is off by one",
        "Look at the distance between two rows, which must be 1 for neighbours.";
    SkipsRowAbove: "the safety test skips the row just above",
        "Look at where the loop over the earlier rows ends, as in range(row - 1) for range(row).";
    SkipsFirstRow: "the safety test skips the first row",
        "Look for a loop over the earlier rows that starts at 1, or runs while i > 0.";
    OnlyRowAbove: "the safety test looks at only one earlier row, the one just above",
        "Look for a missing loop over the earlier rows, or a return that ends it in its first turn.";
    DiagonalStopsShort: "a diagonal scan stops short of the edge of the board",
        "Look at the bounds of the diagonal loops, as in > 0 for >= 0, or < n - 1 for < n.";
    EdgeColumnNeverTried: "the first or the last column is never tried",
        "Look at the bounds of the loop that tries each column, which must take n turns.";
    StopsARowEarly: "the search stops a row early",
        "Look for a base case that tests row == n - 1, before the last queen is placed.";
    StopsAfterFirst: "the search stops after its first solution",
        "Look for a return, a break or a cut that ends the search once a solution is found.";
    QueenNotCleared: "a queen is not taken off the board on the way back",
        "Look just after the recursive call, where the square must be emptied again.";
    MarkNotCleared: "a column or a diagonal stays marked on the way back",
        "Look just after the recursive call, where all three marks must be cleared.";
    BoardNotCopied: "one board is repeated throughout, as when a program stores the board itself and not a copy",
        "Look at where a solution is stored, and copy the board and each of its rows there.";
    EveryOrder: "each solution comes N! times, once for each order of its queens",
        "Look for a loop over all rows or squares, where each call should fill only the next row.";
    MirroredTwice: "solutions come twice through mirroring",
        "Look at the first row, of which only half may be tried, and a middle column not doubled.";
    Reversed: "every board is reversed, as when a list is built from its end",
        "Look for a queen that is put at the front of the list, and reverse that at the end.";
    Transposed: "every board is transposed: rows and columns are swapped",
        "Look for board[column][row], or a list that holds the row of each column.";
}
