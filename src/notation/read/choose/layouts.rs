//! The layouts that the first pieces of a text suggest.

use std::collections::{BTreeMap, BTreeSet};

use crate::notation::drawing::QUEEN;
use crate::notation::read::assemble::glyphs::Glyphs;
use crate::notation::read::assemble::layout::{Layout, Lines};
use crate::notation::read::assemble::rows::is_matrix_row;
use crate::notation::read::options::{Notation, ReadOptions};
use crate::notation::read::piece::{
    Form, HOLE, Kind, MOST_DIGITS, Piece, Role, SMALLEST_USUAL, commonest,
};

/// So many sizes are tried, the most suggested first. Each costs a pass over the pieces.
const SIZES_TRIED: usize = 8;
/// The smallest matrix that is written in one line has so many cells.
const SHORTEST_FLAT: usize = SMALLEST_USUAL * SMALLEST_USUAL;

pub fn suggested(sample: &[Piece], options: &ReadOptions) -> impl Iterator<Item = Layout> {
    let is_comment = |piece: &&Piece| piece.site.label.role == Role::Comment;
    let comments = sample.iter().filter(is_comment).count();
    let has_model = sample.iter().any(|at| matches!(at.kind, Kind::Literals(_)));
    let usual = Layout {
        matrix: matrix(sample, options),
        glyphs: Glyphs::of(sample),
        has_comments: has_model || 2 * comments > sample.len(),
        ..Layout::default()
    };
    let (firsts, mut seen) = (firsts(sample, usual.glyphs.queen), BTreeSet::new());
    let numbered =
        commonest(firsts.iter().map(|first| first.0)).filter(|&len| count_up(&firsts, len));
    let whole = options.size.into_iter().chain(sizes(sample, &usual));
    let whole = whole.filter(move |&size| seen.insert(size));
    let wrapped = largest_bare(sample).into_iter().flat_map(|n| [n, n + 1]);
    let wrapped = wrapped.filter(|&size| size >= SMALLEST_USUAL);
    (whole.map(|size| (size, Lines::Whole)))
        .chain(numbered.map(|len| (len - 1, Lines::Numbered)))
        .chain(wrapped.map(|size| (size, Lines::Wrapped)))
        .map(move |(size, lines)| Layout {
            size,
            lines,
            ..usual.clone()
        })
}

/// The number for an empty square, if most lists are rows of matrices.
fn matrix(sample: &[Piece], options: &ReadOptions) -> Option<u32> {
    let numbers = |piece: &Piece| match &piece.kind {
        Kind::Run(run) if run.numbers.len() > 2 => Some(run.numbers.clone()),
        Kind::Number(bits)
            if bits.len() >= SMALLEST_USUAL && bits.trim_matches(['0', '1']).is_empty() =>
        {
            Some(Vec::from_iter(bits.bytes().map(|bit| u32::from(bit & 1))).into())
        }
        _ => None,
    };
    let lists: Vec<_> = sample.iter().filter_map(numbers).collect();
    // So many lists in a row that have one 1 each are a matrix, whatever else the text has.
    let is_unit = |list: &[u32]| list.iter().filter(|&&at| at != 0).eq(&[1]);
    let mut blocks = lists.split(|list| !is_unit(list));
    let has_block = blocks.any(|rows| rows.len() >= SMALLEST_USUAL && rows.len() >= rows[0].len());
    let all = lists.iter().flat_map(|list| list.iter());
    let times = |empty: &u32| all.clone().filter(|&number| number == empty).count();
    let empty = if has_block {
        0
    } else {
        [HOLE, 0].into_iter().max_by_key(times)?
    };
    let is_row = |list: &&[u32]| {
        let marks = list.iter().filter(|&&number| number != empty && number > 1);
        let is_labelled = list.len() > SMALLEST_USUAL && is_matrix_row(&list[1..], empty);
        (is_labelled || is_matrix_row(list, empty)) && marks.count() <= 2
    };
    let rows = Vec::from_iter(lists.iter().map(|list| &list[..]).filter(is_row));
    let marked = rows.iter().filter(|row| row.iter().any(|&at| at != empty));
    let is_flat = marked.clone().any(|row| row.len() + 1 >= SHORTEST_FLAT);
    // Lists that are all alike are a matrix only if they fill some.
    let are_square = matches!(&lists[..], [first, ..] if rows.len().is_multiple_of(first.len()));
    let are_most = 2 * rows.len() > lists.len() - usize::from(is_flat)
        && rows.iter().any(|row| row.contains(&empty))
        && (marked.count() > 2 || is_flat || are_square);
    let is_named = options.notation.map(|named| named == Notation::Drawing);
    is_named.unwrap_or(are_most || has_block).then_some(empty)
}

/// The sizes that pieces have, those with the most queens first.
fn sizes(sample: &[Piece], Layout { glyphs, matrix, .. }: &Layout) -> Vec<usize> {
    let mut votes = BTreeMap::<usize, usize>::new();
    let mut sides = BTreeMap::<_, Vec<u32>>::new();
    let (mut has_usual, mut variables) = (false, 0);
    for Piece { kind, .. } in sample {
        let len = match kind {
            Kind::Run(run) if !run.numbers.is_empty() => run.numbers.len(),
            Kind::Number(digits) if digits.len() < SMALLEST_USUAL => continue,
            Kind::Number(digits) if digits.len() <= MOST_DIGITS || matrix.is_some() => digits.len(),
            Kind::Pairs(found) => {
                for at in 0..2 {
                    let side = sides.entry((found.pattern, at)).or_default();
                    side.extend(found.pairs.iter().map(|pair| pair.numbers[at]));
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
                let named = literals.iter().map(|at| at.unsigned_abs() as usize);
                variables = named.fold(variables, usize::max);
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
    let modelled = (variables > 0).then(|| variables.isqrt());
    let spaced = glyphs.spacing.map(|spacing| spacing.size);
    for size in paired.filter(|&n| n > 2).chain(modelled).chain(spaced) {
        *votes.entry(size).or_default() += size.saturating_mul(size);
    }
    // A tiny board is believed only where nothing suggests a usual one.
    votes.retain(|&size, _| size >= SMALLEST_USUAL || !has_usual);
    let mut sizes: Vec<usize> = votes.keys().copied().collect();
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
    let firsts = Vec::from_iter(firsts.iter().filter(|first| first.0 == len));
    let steps = firsts.windows(2).map(|two| two[0].1.abs_diff(two[1].1));
    let steps_of = |wanted: u32| steps.clone().filter(|&step| step == wanted).count();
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
        Kind::Number(digits) if piece.site.label.wording == 0 && digits.len() < SMALLEST_USUAL => {
            Some((digits.parse().ok()?, 1))
        }
        _ => None,
    });
    let largest = parts.clone().max()?.0;
    let numbers: usize = parts.clone().map(|part| part.1).sum();
    (parts.count() > 1 && largest <= 2 * numbers).then_some(largest)
}
