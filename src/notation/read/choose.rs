//! Choosing one reading for the whole text.
//!
//! Each layout that the first pieces suggest is tried on them. The one that finds the most queens on
//! well-formed boards wins. Whether those boards are solutions plays no part, except that words
//! which are not known to announce a board must earn that by standing beside a solution.

use std::collections::HashMap;

use super::assemble::{Assembler, Found, Layout};
use super::candidate::{Body, Candidate};
use super::glyphs::Glyphs;
use super::numbers::is_permutation;
use super::piece::{Kind, Label, Piece, Statement};
use super::suggest::{SMALLEST_USUAL, Suggestions, matrix};
use super::weigh::Reading;
use super::{Notation, ReadOptions, numbering};
use crate::error::{Doubt, Error, Result};

/// A layout, and what it makes of the first pieces.
struct Attempt {
    layout: Layout,
    candidates: Vec<Candidate>,
    /// The queens on well-formed boards that are plainly offered as such, and on all of them.
    queens: [usize; 2],
}

pub fn choose(sample: &[Piece], options: &ReadOptions) -> Result<Reading> {
    let (glyphs, matrix) = (Glyphs::of(sample), matrix(sample, options));
    let suggested = Suggestions::of(sample, &glyphs, matrix);
    let mut attempts = Vec::new();
    for size in suggested.sizes(options.size) {
        let numbered = [false, true]
            .into_iter()
            .take(1 + usize::from(suggested.are_numbered(size + 1)));
        let kinds = numbered
            .map(|is_numbered| (is_numbered, false))
            .chain(suggested.may_wrap(size).then_some((false, true)));
        attempts.extend(kinds.map(|(is_numbered, is_wrapped)| {
            Attempt::new(
                sample,
                Layout {
                    size,
                    is_numbered,
                    is_wrapped,
                    matrix,
                    glyphs: glyphs.clone(),
                },
            )
        }));
    }
    let rank = |attempt: &Attempt| {
        let Attempt {
            layout:
                Layout {
                    size,
                    is_numbered,
                    is_wrapped,
                    ..
                },
            queens: [plain, all],
            ..
        } = *attempt;
        let is_given = options.size == Some(size);
        // A line's own number is accounted for too.
        let weight = |queens: usize| {
            if is_numbered {
                queens + queens / size.max(1)
            } else {
                queens
            }
        };
        let is_credible = is_given || size >= SMALLEST_USUAL || options.size.is_none();
        let found = if options.size.is_some() && !is_given {
            [plain; 2]
        } else {
            [plain, all]
        };
        (
            is_credible,
            is_given && plain > 0,
            size >= SMALLEST_USUAL && plain > 0,
            found.map(weight),
            is_given,
            !is_wrapped,
            is_numbered && all > 0,
        )
    };
    // Of equals, the first: the most suggested.
    let best = (0..attempts.len())
        .rev()
        .max_by_key(|&index| rank(&attempts[index]));
    let Some(best) = best.map(|index| attempts.swap_remove(index)) else {
        return Ok(Reading::default());
    };
    if options.size.is_none()
        && let Some(error) = attempts.iter().find_map(|other| best.rivalled_by(other))
    {
        return Err(error);
    }
    best.into_reading(sample, options)
}

impl Attempt {
    fn new(sample: &[Piece], layout: Layout) -> Self {
        let mut assembler = Assembler::new(layout.clone());
        sample
            .iter()
            .for_each(|piece| assembler.push(piece.clone()));
        assembler.finish();
        let candidates = assembler.found.into_iter().filter_map(|found| {
            if let Found::Candidate(candidate) = found {
                Some(candidate)
            } else {
                None
            }
        });
        let mut attempt = Self {
            layout,
            candidates: candidates.collect(),
            queens: [0; 2],
        };
        let (plain, all) = (
            attempt
                .boards()
                .filter(|board| attempt.is_plain(board))
                .count(),
            attempt.boards().count(),
        );
        attempt.queens = [plain, all].map(|boards| boards * attempt.layout.size.max(1));
        attempt
    }

    fn boards(&self) -> impl Iterator<Item = &Candidate> + Clone {
        let is_board = |candidate: &&Candidate| match &candidate.body {
            _ if !candidate.is_well_formed(self.layout.size)
                || candidate.label == Label::Typed
                || candidate.label == Label::Comment && !candidate.is_solution() =>
            {
                false
            }
            // Numbers that were put together, or taken apart, are too easily something else.
            Body::List(run) if self.layout.is_wrapped => is_permutation(&run.numbers),
            Body::List(_)
                if candidate.notation == Notation::Digits
                    && !matches!(candidate.label, Label::None | Label::Solution) =>
            {
                candidate.is_solution()
            }
            Body::Drawn(rows, _) => {
                2 * rows.iter().map(|row| row.1.len()).sum::<usize>() >= rows.len()
            }
            _ => true,
        };
        self.candidates.iter().filter(is_board)
    }

    fn is_plain(&self, board: &Candidate) -> bool {
        match (&board.body, board.label) {
            (Body::List(run), _)
                if board.notation == Notation::Digits && !is_permutation(&run.numbers) =>
            {
                false
            }
            (_, Label::None | Label::Solution | Label::Prompt) => !board.counts_up(),
            _ => board.is_solution(),
        }
    }

    /// The doubt about a text whose other part has solutions of another size.
    fn rivalled_by(&self, other: &Self) -> Option<Error> {
        let span = |attempt: &Self| {
            let mut lines = attempt
                .boards()
                .filter(|board| attempt.is_plain(board))
                .map(|board| board.line);
            lines
                .next()
                .map(|first| (first, lines.last().unwrap_or(first)))
        };
        let ((own, own_last), (theirs, their_last)) = (span(self)?, span(other)?);
        let [size, other_size] = [self, other].map(|attempt| attempt.layout.size);
        let is_offered = |board: &Candidate| {
            board.is_solution()
                && (board.notation != Notation::Digits || board.label == Label::Solution)
        };
        let is_rival = other_size != size
            && other_size >= SMALLEST_USUAL
            && (their_last < own || theirs > own_last)
            && [self, other]
                .iter()
                .all(|attempt| attempt.boards().all(is_offered));
        let cause = format!(
            "this could be a wrong {size}×{size} board like that in line {own}, or a right {other_size}×{other_size} one"
        );
        is_rival.then(|| Error::in_line(theirs, cause).doubting(Doubt::Size))
    }

    fn into_reading(self, sample: &[Piece], options: &ReadOptions) -> Result<Reading> {
        let size = self.layout.size;
        let fellows: Vec<&Candidate> = self.boards().filter(|board| !board.counts_up()).collect();
        let has_solution = fellows.iter().any(|board| board.is_solution());
        let is_denied = sample
            .iter()
            .any(|piece| matches!(piece.kind, Kind::Says(Statement::NoSolution)));

        // For each wording: whether it stands beside a solution, its well-formed boards, and all.
        let mut wordings = HashMap::<Label, (bool, usize, usize)>::new();
        for candidate in &self.candidates {
            let (is_board, tally) = (
                candidate.is_well_formed(size),
                wordings.entry(candidate.label).or_default(),
            );
            let is_scrap =
                matches!(&candidate.body, Body::Pairs(pairs, _) if pairs.len() == 1 && size > 1);
            *tally = (
                tally.0 || is_board && candidate.is_solution(),
                tally.1 + usize::from(is_board),
                tally.2 + usize::from(!is_scrap || tally.1 == 0 && tally.2 > 0),
            );
        }
        let is_trusted = |&(beside_solution, boards, all): &(bool, usize, usize)| {
            (beside_solution || !has_solution && !is_denied) && 2 * boards >= all.max(1)
                || fellows.is_empty() && !is_denied && all <= 2
        };
        let trusted = wordings
            .iter()
            .filter(|(label, tally)| {
                matches!(label, Label::Other(_)) && is_trusted(tally)
                    || **label == Label::Start && !has_solution
            })
            .map(|(&label, _)| label);

        let is_blank_row = |candidate: &&Candidate| matches!(&candidate.body, Body::Drawn(rows, _) if matches!(&rows[..], [(_, queens)] if queens.is_empty()));
        let first = self
            .candidates
            .iter()
            .find(|candidate| candidate.is_well_formed(size))
            .filter(|first| {
                first.counts_up()
                    && !fellows.is_empty()
                    && fellows.iter().all(|board| board.is_solution())
            });
        let is_underlined = |line: usize| {
            sample.iter().any(|piece| {
                piece.line == line + 1 && matches!(piece.kind, Kind::Border | Kind::Row(_))
            })
        };
        let mut reading = Reading {
            size: (self.queens[1] > 0 || !self.candidates.is_empty()).then_some(size),
            trusted: trusted
                .chain([Label::None, Label::Solution, Label::Prompt])
                .collect(),
            forms: fellows
                .iter()
                .filter_map(|board| {
                    if let Body::List(run) = &board.body {
                        Some((board.notation, run.form))
                    } else {
                        None
                    }
                })
                .collect(),
            has_fellows: !fellows.is_empty(),
            has_solution,
            has_drawings: fellows
                .iter()
                .any(|board| board.notation == Notation::Drawing),
            has_blank_rules: self.candidates.iter().filter(is_blank_row).count()
                >= fellows.len().saturating_sub(1).max(2),
            has_comments: sample
                .iter()
                .filter(|piece| piece.label == Label::Comment)
                .nth(2)
                .is_some()
                && !self.trusts_comments(),
            heading: first.map(|first| {
                (
                    first.line,
                    is_underlined(first.line) && !is_underlined(fellows[0].line),
                )
            }),
            bases: Default::default(),
            layout: self.layout.clone(),
        };
        let is_offered = |candidate: &&Candidate| {
            reading.trusted.contains(&candidate.label)
                && !(candidate.counts_up() && reading.has_fellows)
                || candidate.is_solution()
        };
        let is_numbered = |candidate: &&Candidate| {
            candidate.notation != Notation::Digits
                || reading.forms.iter().any(|form| form.0 == Notation::Digits)
                    && candidate.is_well_formed(size)
        };
        reading.bases = numbering::choose(
            self.candidates
                .iter()
                .filter(is_offered)
                .filter(is_numbered),
            size,
            options.base,
        )?;
        Ok(reading)
    }

    /// Lines may also start with a `c` because they are lettered.
    fn trusts_comments(&self) -> bool {
        self.boards().any(|board| board.label == Label::Comment)
    }
}
