//! Rows or columns whose queens have too few columns, rows or diagonals between them.
//!
//! Each line to fill is matched to a crossing line of its own. Where one cannot be, the lines that
//! the attempt came to are one more than those that they cross: Hall's theorem.

use std::fmt;

use super::openings::Openings;
use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::Result;
use crate::runtime::control::Pulse;

/// In the order of [`Square::lines`].
const KINDS: [&str; 4] = ["row", "column", "rising diagonal", "falling diagonal"];
/// The most runs of neighbouring lines that a crowd names.
const RUNS_NAMED: usize = 10;
/// How many open squares are looked at, besides eight for each queen and block. That is all of them
/// with 2,048 rows left. Past it, the lines with most are left out.
const SQUARES_KEPT: usize = 1 << 22;

/// Some rows or columns whose queens cannot each have a column, a row or a diagonal of their own.
/// It is displayed as that, in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    kind: usize,
    crossing_kind: usize,
    lines: usize,
    /// The first line and the length of each run. Those that are not needed are empty.
    runs: [(u32, u32); RUNS_NAMED],
}

/// A line to fill, and its open squares.
type Choices = (usize, Vec<[u32; 2]>);

impl Crowd {
    /// The smallest crowd that the matchings come upon. Every line must have an open square.
    pub(super) fn among(
        puzzle: &Puzzle,
        openings: &Openings,
        left: [&[usize]; 2],
        pulse: &mut Pulse,
    ) -> Result<Option<Self>> {
        let clues = puzzle.queens().len() + puzzle.blocked().len();
        let count = left[0].len();
        // A line with so many squares is in no crowd that is smaller.
        let plenty = count.min((SQUARES_KEPT + 8 * clues) / count.max(1));
        let mut crowds = Vec::new();
        for kind in 0..2 {
            let mut tight: Vec<Choices> = Vec::new();
            for &line in left[kind] {
                pulse.beat()?;
                let squares = left[1 - kind].iter().map(|&other| match kind {
                    0 => Square::new(line, other),
                    _ => Square::new(other, line),
                });
                let open = squares
                    .filter(|&square| openings.is_open(square))
                    .take(plenty);
                let open: Vec<_> = open.map(|at| [at.row as u32, at.column as u32]).collect();
                tight.extend((open.len() < plenty).then_some((line, open)));
            }
            tight.sort_by_key(|(_, open)| open.len());
            for crossing_kind in [1 - kind, 2, 3] {
                let lines = unmatched(&tight, crossing_kind, puzzle.size(), pulse)?;
                crowds.extend(lines.map(|lines| Self::new(kind, crossing_kind, lines)));
            }
        }
        Ok(crowds.into_iter().min_by_key(|crowd| crowd.lines))
    }

    fn new(kind: usize, crossing_kind: usize, mut lines: Vec<usize>) -> Self {
        lines.sort_unstable();
        let mut runs = [(0, 0); RUNS_NAMED];
        for (run, lines) in runs.iter_mut().zip(lines.chunk_by(|a, b| a + 1 == *b)) {
            *run = (lines[0] as u32, lines.len() as u32);
        }
        Self {
            kind,
            crossing_kind,
            lines: lines.len(),
            runs,
        }
    }
}

/// Lines that cross one line too few of the given kind, if there are any.
fn unmatched(
    tight: &[Choices],
    kind: usize,
    size: usize,
    pulse: &mut Pulse,
) -> Result<Option<Vec<usize>>> {
    const NOBODY: u32 = u32::MAX;
    if tight.is_empty() {
        return Ok(None);
    }
    let crossing =
        |&[row, column]: &[u32; 2]| Square::new(row as usize, column as usize).lines(size)[kind];
    let mut owners = vec![NOBODY; 2 * size];
    let mut owned = vec![0; tight.len()];
    // For each line, the last newcomer that came to it, and by way of which line.
    let mut reached = vec![(usize::MAX, 0); tight.len()];
    'newcomers: for newcomer in 0..tight.len() {
        let (mut queue, mut next) = (vec![newcomer], 0);
        while let Some(&line) = queue.get(next) {
            pulse.beat()?;
            for mut wanted in tight[line].1.iter().map(crossing) {
                let owner = owners[wanted];
                if owner == NOBODY {
                    // Each line on the way back takes what the one after it gives up.
                    let mut line = line;
                    loop {
                        owners[wanted] = line as u32;
                        std::mem::swap(&mut owned[line], &mut wanted);
                        if line == newcomer {
                            continue 'newcomers;
                        }
                        line = reached[line].1;
                    }
                }
                if reached[owner as usize].0 != newcomer {
                    reached[owner as usize] = (newcomer, line);
                    queue.push(owner as usize);
                }
            }
            next += 1;
        }
        return Ok(Some(queue.iter().map(|&line| tight[line].0).collect()));
    }
    Ok(None)
}

impl fmt::Display for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut names, mut unnamed) = (Vec::new(), self.lines);
        for (first, len) in self.runs {
            match len {
                ..=2 => names.extend((first + 1..=first + len).map(|line| line.to_string())),
                _ => names.push(format!("{} to {}", first + 1, first + len)),
            }
            unnamed -= len as usize;
        }
        names.extend((unnamed > 0).then(|| format!("{unnamed} more")));
        let names = match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => names.concat(),
        };
        let [kind, crossing] = [self.kind, self.crossing_kind].map(|kind| KINDS[kind]);
        let (needed, had) = (self.lines, self.lines - 1);
        write!(
            f,
            "{kind}s {names} need {needed} {crossing}s, but have only {had} between them"
        )
    }
}
