//! The layouts that the first pieces of a text suggest.

use std::collections::{BTreeMap, BTreeSet};

use crate::notation::drawing::QUEEN;
use crate::notation::read::assemble::glyphs::{Glyphs, commonest};
use crate::notation::read::assemble::{Layout, Lines, is_matrix_row};
use crate::notation::read::options::{Notation, ReadOptions};
use crate::notation::read::piece::{Form, HOLE, Kind, MOST_DIGITS, Piece, Role, SMALLEST_USUAL};

/// So many sizes are tried, the most suggested first. Each costs a pass over the pieces.
const SIZES_TRIED: usize = 8;
/// The smallest matrix that is written in one line has so many cells.
const SHORTEST_FLAT: usize = SMALLEST_USUAL * SMALLEST_USUAL;

pub fn suggested(sample: &[Piece], options: &ReadOptions) -> Vec<Layout> {
    let comments = sample
        .iter()
        .filter(|piece| piece.label.role == Role::Comment)
        .count();
    let has_model = sample
        .iter()
        .any(|piece| matches!(piece.kind, Kind::Literals(_)));
    let usual = Layout {
        matrix: matrix(sample, options),
        glyphs: Glyphs::of(sample),
        has_comments: has_model || 2 * comments > sample.len(),
        ..Layout::default()
    };
    let (firsts, largest) = (firsts(sample, usual.glyphs.queen), largest_bare(sample));
    let numbered =
        commonest(firsts.iter().map(|first| first.0)).filter(|&len| count_up(&firsts, len));
    let mut seen = BTreeSet::new();
    let whole = options
        .size
        .into_iter()
        .chain(sizes(sample, &usual))
        .filter(|&size| seen.insert(size));
    let wrapped = largest
        .into_iter()
        .flat_map(|largest| [largest, largest + 1]);
    let layouts = (whole.map(|size| (size, Lines::Whole)))
        .chain(numbered.map(|len| (len - 1, Lines::Numbered)))
        .chain(
            wrapped
                .filter(|&size| size >= SMALLEST_USUAL)
                .map(|size| (size, Lines::Wrapped)),
        );
    layouts
        .map(|(size, lines)| Layout {
            size,
            lines,
            ..usual.clone()
        })
        .collect()
}

/// The number for an empty square, if most lists are rows of matrices.
fn matrix(sample: &[Piece], options: &ReadOptions) -> Option<u32> {
    let numbers = |piece: &Piece| match &piece.kind {
        Kind::Run(run) if run.numbers.len() > 2 => Some(run.numbers.clone()),
        Kind::Number(digits)
            if digits.len() >= SMALLEST_USUAL
                && digits.bytes().all(|digit| b"01".contains(&digit)) =>
        {
            Some(Vec::from_iter(digits.bytes().map(|digit| u32::from(digit & 1))).into())
        }
        _ => None,
    };
    let lists: Vec<_> = sample.iter().filter_map(numbers).collect();
    let times = |&empty: &u32| {
        lists
            .iter()
            .flat_map(|list| list.iter())
            .filter(|&&number| number == empty)
            .count()
    };
    let empty = [HOLE, 0].into_iter().max_by_key(times)?;
    let has_few_marks = |list: &[u32]| {
        list.iter()
            .filter(|&&number| number != empty && number > 1)
            .count()
            <= 2
    };
    let is_row = |list: &[u32]| {
        is_matrix_row(list, empty)
            || list.len() > SMALLEST_USUAL && is_matrix_row(&list[1..], empty)
    };
    let rows = lists
        .iter()
        .filter(|list| is_row(list) && has_few_marks(list));
    let marked = rows
        .clone()
        .filter(|row| row.iter().any(|&number| number != empty));
    let is_flat = marked.clone().any(|row| row.len() + 1 >= SHORTEST_FLAT);
    // Lists that are all alike are a matrix only if they fill some.
    let are_square = lists
        .first()
        .is_some_and(|first| rows.clone().count().is_multiple_of(first.len()));
    let has_empties = rows.clone().any(|row| row.contains(&empty));
    let are_most = 2 * rows.count() > lists.len() - usize::from(is_flat)
        && has_empties
        && (marked.count() > 2 || is_flat || are_square);
    options
        .notation
        .map_or(are_most, |notation| notation == Notation::Drawing)
        .then_some(empty)
}

/// The sizes that pieces have, those with the most queens first.
fn sizes(sample: &[Piece], Layout { glyphs, matrix, .. }: &Layout) -> Vec<usize> {
    let (mut votes, mut sides) = (
        BTreeMap::<usize, usize>::new(),
        BTreeMap::<_, Vec<u32>>::new(),
    );
    let (mut has_usual, mut variables) = (false, 0);
    for Piece { kind, .. } in sample {
        let len = match kind {
            Kind::Run(run) if !run.numbers.is_empty() => run.numbers.len(),
            Kind::Number(digits)
                if digits.len() >= SMALLEST_USUAL
                    && (digits.len() <= MOST_DIGITS || matrix.is_some()) =>
            {
                digits.len()
            }
            Kind::Pairs(found) => {
                for side in 0..2 {
                    sides
                        .entry((found.pattern, side))
                        .or_default()
                        .extend(found.pairs.iter().map(|pair| pair.numbers[side]));
                }
                found.pairs.len().max(2)
            }
            Kind::Row(row) if row.cells.len() >= SMALLEST_USUAL || row.cells.contains(&QUEEN) => {
                match glyphs.rank(&row.cells, &row.text) {
                    Some(rank) if !rank.may_be_rule => rank.width,
                    _ if row.cells == [QUEEN] => 1,
                    _ => continue,
                }
            }
            Kind::Fen(Ok(grid)) => grid.widths.len(),
            Kind::Literals(literals) => {
                variables = literals
                    .iter()
                    .map(|literal| literal.unsigned_abs() as usize)
                    .fold(variables, usize::max);
                continue;
            }
            _ => continue,
        };
        has_usual |= len >= SMALLEST_USUAL && !matches!(kind, Kind::Number(_));
        let is_flat = len >= SHORTEST_FLAT
            && len.isqrt().pow(2) == len
            && (matrix.is_some() || matches!(kind, Kind::Row(_)));
        for size in [len].into_iter().chain(is_flat.then(|| len.isqrt())) {
            *votes.entry(size).or_default() += size;
        }
    }
    let paired = sides.into_values().map(|mut side| {
        side.sort_unstable();
        side.chunk_by(u32::eq).count()
    });
    for size in paired
        .filter(|&size| size > 2)
        .chain((variables > 0).then(|| variables.isqrt()))
        .chain(glyphs.spacing.map(|spacing| spacing.size))
    {
        *votes.entry(size).or_default() += size.saturating_mul(size);
    }
    // A tiny board is believed only where nothing suggests a usual one.
    let mut sizes: Vec<usize> = votes
        .keys()
        .copied()
        .filter(|&size| size >= SMALLEST_USUAL || !has_usual)
        .collect();
    sizes.sort_by_key(|size| std::cmp::Reverse(votes[size]));
    sizes.truncate(SIZES_TRIED);
    sizes
}

/// The length and the first cell of each bare list, and of each row that has a queen.
fn firsts(sample: &[Piece], queen: char) -> Vec<(usize, u32)> {
    let first = |piece: &Piece| match &piece.kind {
        Kind::Run(run) if run.form != Form::Bracketed => {
            Some((run.numbers.len(), *run.numbers.first()?))
        }
        Kind::Row(row) if row.cells.contains(&queen) => {
            Some((row.cells.len(), row.cells[0].into()))
        }
        _ => None,
    };
    sample.iter().filter_map(first).collect()
}

/// Whether the first cells of the lines with so many count up or down. They may start again, as
/// long as two steps in three are by one, and few are by none.
fn count_up(firsts: &[(usize, u32)], len: usize) -> bool {
    let firsts: Vec<u32> = firsts
        .iter()
        .filter(|first| first.0 == len)
        .map(|first| first.1)
        .collect();
    let steps_of = |step: u32| {
        firsts
            .windows(2)
            .filter(|pair| pair[0].abs_diff(pair[1]) == step)
            .count()
    };
    len > SMALLEST_USUAL
        && 3 * steps_of(1) >= 2 * (firsts.len() - 1).max(1)
        && 4 * steps_of(0) <= steps_of(1)
}

/// The largest number of the bare lists and lone numbers, if several of those could be one list.
fn largest_bare(sample: &[Piece]) -> Option<usize> {
    let parts = sample.iter().filter_map(|piece| match &piece.kind {
        Kind::Run(run) if run.form != Form::Bracketed => {
            Some((*run.numbers.iter().max()? as usize, run.numbers.len()))
        }
        Kind::Number(digits) if piece.label.wording == 0 && digits.len() < SMALLEST_USUAL => {
            Some((digits.parse().ok()?, 1))
        }
        _ => None,
    });
    let (largest, numbers) = (
        parts.clone().max()?.0,
        parts.clone().map(|part| part.1).sum::<usize>(),
    );
    (parts.count() > 1 && largest <= 2 * numbers).then_some(largest)
}
