//! The layouts that the first pieces of a text suggest.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::course::is_traced;
use crate::notation::drawing::QUEEN;
use crate::notation::read::assemble::glyphs::Glyphs;
use crate::notation::read::assemble::layout::{Layout, Lines};
use crate::notation::read::assemble::rows::{is_matrix_row, place};
use crate::notation::read::options::{Notation, ReadOptions};
use crate::notation::read::piece::*;

/// So many sizes are tried, the most suggested first. Each costs a pass over the pieces.
const SIZES_TRIED: usize = 8;
/// The smallest matrix that is written in one line has so many cells.
const SHORTEST_FLAT: usize = SMALLEST_USUAL * SMALLEST_USUAL;
/// What may be a queen where the empty squares are spaces, and so say nothing about it.
const SPACED_QUEENS: [char; 6] = [QUEEN, '#', '*', 'x', '@', 'o'];

/// The plainest come first.
pub fn suggested(sample: &[Piece], options: &ReadOptions) -> Vec<Layout> {
    let mut usual = Layout::default();
    (usual.matrix, usual.glyphs) = (matrix(sample, options), Glyphs::of(sample));
    let (mut sizes, are_crowded) = sizes(sample, &usual);
    // A tiny board is believed only where nothing else suggests a size.
    let has_other = options.size.is_some() || sizes.iter().any(|&size| size >= SMALLEST_USUAL);
    sizes.retain(|&size| Some(size) != options.size && (size >= SMALLEST_USUAL || !has_other));
    sizes.splice(..0, options.size);
    let mut layouts = Vec::new();
    let mut add = |sizes: &[usize], lines, queen| {
        for &size in sizes {
            let mut layout = usual.clone();
            (layout.size, layout.lines, layout.glyphs.queen) = (size, lines, queen);
            layouts.extend((lines == Lines::Whole || size >= SMALLEST_USUAL).then_some(layout));
        }
    };
    let (queen, largest) = (usual.glyphs.queen, largest_bare(sample));
    if is_traced(sample) {
        // The longest list is seldom among the commonest.
        let longest = sample.iter().filter_map(numbers).map(|at| at.len()).max();
        add(&[&sizes, longest.as_slice()].concat(), Lines::Traced, queen);
    }
    add(&sizes, Lines::Whole, queen);
    add(numbered(sample, queen).as_slice(), Lines::Numbered, queen);
    sizes.retain(|_| are_crowded);
    add(&sizes, Lines::SideBySide, queen);
    add(&[largest, largest + 1], Lines::Wrapped, queen);
    let mut queens = [queen].into_iter().chain(SPACED_QUEENS);
    if let Some((size, lines, queen)) = queens.find_map(|queen| spaced(sample, queen)) {
        add(&[size], lines, queen);
    }
    layouts
}

/// The numbers of a list, or of a string of noughts and ones.
fn numbers(piece: &Piece) -> Option<Rc<Vec<u32>>> {
    let are_bits = |at: &str| at.len() >= SMALLEST_USUAL && at.trim_matches(['0', '1']).is_empty();
    match &piece.kind {
        Kind::Run(run) if run.numbers.len() > 2 => Some(run.numbers.clone()),
        Kind::Number(bits) if are_bits(bits) => Some(Rc::new(digits(bits))),
        _ => None,
    }
}

/// The one number that differs from the rest, and the rest.
fn odd_one(list: &[u32]) -> Option<(u32, u32)> {
    let usual = list[2 * usize::from(list[0] != list[1])];
    let mut others = list.iter().filter(|&&number| number != usual);
    Some((*others.next()?, usual)).filter(|_| others.next().is_none())
}

/// The number for an empty square, if lists are rows of matrices.
fn matrix(sample: &[Piece], options: &ReadOptions) -> Option<u32> {
    let lists = Vec::from_iter(sample.iter().filter_map(numbers));
    // So many lists in a row that have the same two numbers, one of them once, are a matrix.
    let blocks = lists.chunk_by(|a, b| odd_one(a) == odd_one(b));
    let blocks = blocks.filter(|rows| rows.len() >= rows[0].len().max(SMALLEST_USUAL));
    let block = (blocks.filter(|at| at[0] != at[1])).find_map(|rows| odd_one(&rows[0]));
    let all = lists.iter().flat_map(|list| list.iter());
    let times = |empty: &u32| all.clone().filter(|&number| number == empty).count();
    let empty = block.map_or([HOLE, 0].into_iter().max_by_key(times)?, |block| block.1);
    let mut rows = Vec::from_iter(lists.iter().filter(|list| is_matrix_row(list, empty)));
    rows.retain(|row| row.iter().filter(|&&at| at != empty && at > 1).count() <= 2);
    let marked = (rows.iter()).filter(|row| row.contains(&empty) && !is_uniform(row));
    let is_flat = marked.clone().any(|row| row.len() + 1 >= SHORTEST_FLAT);
    // Lists that were never filled are a matrix only if they fill some.
    let are_square = matches!(rows[..], [at, ..] if at[0] == empty && rows.len() % at.len() == 0);
    let are_most = 2 * rows.len() + usize::from(is_flat) > lists.len();
    let is_matrix = block.is_some() || are_most && (marked.count() > 2 || is_flat || are_square);
    let is_named = options.notation.map(|named| named == Notation::Drawing);
    is_named.unwrap_or(is_matrix).then_some(empty)
}

/// How many cells or numbers a piece has, and if it is a row, how many queens.
fn extent(piece: &Piece, Layout { glyphs, matrix, .. }: &Layout) -> Option<(usize, usize)> {
    Some(match (&piece.kind, matrix.zip(numbers(piece))) {
        (_, Some((empty, row))) => (row.len(), row.iter().filter(|&&at| at != empty).count()),
        (Kind::Run(run), _) => (run.numbers.len(), 0),
        (Kind::Number(at), _) if matches!(at.len(), SMALLEST_USUAL..=MOST_DIGITS) => (at.len(), 0),
        (Kind::Pairs(found), _) => (found.pairs.len().max(2), 0),
        (Kind::Row(row), _) if row.cells.len() >= SMALLEST_USUAL || row.cells.contains(&QUEEN) => {
            let rank = glyphs.rank(&row.cells).filter(|rank| !rank.may_be_rule)?;
            (rank.width, rank.queens.len())
        }
        (Kind::Fen(Ok(grid)), _) => (grid.widths.len(), 0),
        (Kind::Literals(all), _) => (all.iter().map(|at| at.abs()).max()?.isqrt() as usize, 0),
        _ => return None,
    })
}

/// The sizes that pieces have, those with the most queens first, and whether the rows of several
/// drawings may share a line.
fn sizes(sample: &[Piece], layout: &Layout) -> (Vec<usize>, bool) {
    let (mut votes, mut lines, mut sides) = (Vec::new(), Vec::new(), BTreeSet::new());
    for piece in sample {
        let (len, queens) = extent(piece, layout).unwrap_or_default();
        let is_flat = queens > 0 && len >= SHORTEST_FLAT && len.isqrt().pow(2) == len;
        votes.extend([len].into_iter().chain(is_flat.then(|| len.isqrt())));
        votes.extend((queens > 1 && len % queens == 0).then(|| len / queens));
        lines.extend(std::iter::repeat_n(piece.site.line, queens.min(2)));
        if let Kind::Pairs(Pairs { pairs, pattern, .. }) = &piece.kind {
            let both = |pair: &Pair| [0, 1].map(|side| (*pattern, side, pair.numbers[side]));
            sides.extend(pairs.iter().flat_map(both));
        }
    }
    let mut votes = tally(votes.into_iter().filter(|&size| size > 0));
    // As many different numbers as pairs have on one side are a size too.
    for size in tally(sides.iter().map(|at| (at.0, at.1))).into_values() {
        *votes.entry(size.max(2)).or_default() += size;
    }
    let mut sizes = Vec::from_iter(votes.keys().copied());
    sizes.sort_by_key(|size| Reverse((size.saturating_mul(votes[size]), *size)));
    sizes.truncate(SIZES_TRIED);
    let crowded = lines.chunk_by(usize::eq).filter(|line| line.len() > 1);
    (sizes, crowded.count() + 1 >= SMALLEST_USUAL)
}

/// The size of the boards, if the first cells of bare lists and rows count up or down. They may
/// start again, as long as two steps in three are by one.
fn numbered(sample: &[Piece], queen: char) -> Option<usize> {
    let first = |piece: &Piece| match &piece.kind {
        Kind::Run(run) if run.is_bare() => Some((run.numbers.len(), run.numbers[0])),
        Kind::Row(at) if at.cells.contains(&queen) => Some((at.cells.len(), at.cells[0].into())),
        _ => None,
    };
    let mut firsts = Vec::from_iter(sample.iter().filter_map(first));
    let len = commonest(firsts.iter().map(|first| first.0))?;
    firsts.retain(|first| first.0 == len);
    let steps = |a: usize, b: usize| {
        firsts
            .windows(2)
            .filter(move |two| two[a].1.checked_sub(two[b].1) == Some(1))
    };
    let (up, down) = (steps(1, 0).count(), steps(0, 1).skip(1).count());
    // Numbers that lack a start and could all be columns may count by chance.
    let is_chance = firsts.iter().all(|at| (2..=len).contains(&(at.1 as usize)));
    (3 * up.max(down) >= 2 * (firsts.len() - 1).max(1) && !is_chance).then_some(len - 1)
}

/// The largest number of the bare lists and lone numbers, if they are enough for such a board.
fn largest_bare(sample: &[Piece]) -> usize {
    let parts = sample.iter().filter_map(|piece| match &piece.kind {
        Kind::Run(run) if run.is_bare() => Some((*run.numbers.iter().max()?, run.numbers.len())),
        Kind::Number(digits) if digits.len() < SMALLEST_USUAL => Some((digits.parse().ok()?, 1)),
        _ => None,
    });
    let numbers: usize = parts.clone().map(|part| part.1).sum();
    let largest = parts.map(|part| part.0 as usize);
    largest.filter(|&at| at <= numbers).max().unwrap_or(0)
}

/// The grid on which the queens stand, if rows have far too few cells for it.
fn spaced(sample: &[Piece], queen: char) -> Option<(usize, Lines, char)> {
    let placed = |at: &Piece| Some((place(&at.row()?.text, queen)?, at.row()?.cells.len()));
    let blocks = sample.split(|piece| piece.row().is_none());
    let blocks = blocks.map(|block| Vec::from_iter(block.iter().filter_map(placed)));
    let rows = Vec::from_iter(blocks.filter(|rows| rows.len() >= SMALLEST_USUAL).flatten());
    let (first, last) = (rows.iter().min()?.0, rows.iter().max()?.0);
    let fits = |pitch: &usize| rows.iter().all(|row| (row.0 - first) % pitch == 0);
    let pitch = (1..=last - first).rfind(fits)?;
    let size = (last - first) / pitch + 1;
    let is_sparse = 2 * commonest(rows.iter().map(|row| row.1))? <= size + 2;
    is_sparse.then_some((size, Lines::Spaced { first, pitch }, queen))
}
