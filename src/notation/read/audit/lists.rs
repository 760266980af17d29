//! What could be a list of numbers, or a part of one.

use super::line::{FEWEST, Line, count, has, is_digit};

/// Shapes of a cell that goes on from a board, or of a number of which only a part was used.
const SPARE_CELLS: &str = "h Un$ Un, Un] Un) U,n$ U,n, U,n] U,n) Uf$ Uf] Uf) Uf, U,f fU f,U ,f] ,f)
    n,f f,n U.n U.N n.U N.U ^-U Ux$ U,x$ U,x, xU x,U U,w] U,w) U,w$ U,a an,U U,l_ U,lf n]*U";
/// Shapes of the ranks of a chess position.
const RANKS: &str = "q/ /q qn/ /nq";
/// Shapes of the end of a list, and of lines that have too little for a board in its brackets.
const ENDS: &str = "n,n$ n,n,$ n,n] n,n) nn$ nn] nn)";
const STUBS: &str = "^[]$ ^[], ^[n]$ ^[n], ^(n)$ ^()$ ^n] :[n]$ ^n,$ ^h,$ ^,n [h, [h] ,h] ^w:[]$
    ^wn:[] ^l:[]$ ^[f, ^[,$";

/// Numbers enough for a board with no word between them, or more than a board has.
pub fn has_list(line: &Line<'_>, shape: &str) -> bool {
    let size = line.size;
    let is_list = |part: &str| match (count(part, "nh"), count(part, "Nf")) {
        (cells, _) if cells < FEWEST || !has(part, "n ,") => false,
        (cells, 0 | 1) if count(part, "nhNf") == size && cells + 1 >= size => true,
        (cells, _) if line.has_claim => cells >= size && size > FEWEST,
        (cells, figures) if shape.contains('w') => cells + 1 >= size && figures == 0,
        (cells, figures) => cells >= size / 2 && 2 * figures < cells,
    };
    let cells = count(shape, "nh");
    let has_many_cells = cells > size && cells >= 2 * FEWEST && FEWEST * count(shape, "Nf") < cells;
    let has_many_items = has(shape, "^[") && !has(shape, "U") && count(shape, ",") > size;
    // The numbers of names, as in `r1,r2,r3`, are no columns.
    let unnamed = shape.replace("ln", "l").replace("qn", "l");
    unnamed.split(['U', ':', 'w', '[', ']']).any(is_list) || has_many_cells || has_many_items
}

/// What is too little for a board, but is in brackets as one is, or goes on from one.
pub fn has_scrap(line: &Line<'_>, shape: &str) -> bool {
    let is_long = count(shape, "n") >= FEWEST || has(shape, ENDS) && !has(shape, "(n,n)");
    let has_part = is_long && has(shape, "n,n nn") && !has(shape, "f");
    let is_negated = line.text.contains(" -\0")
        || line.text.contains(":-\0")
        || line.packs_digits && has(shape, "n-U");
    // Whatever mark or number shares a board's brackets may be one of its cells.
    let mut insides = (shape.split(['[', '(']).skip(1)).filter_map(|at| at.split_once([']', ')']));
    let is_spare = |at: &str| has(at, "U") && !has(at, ":") && has(at, "* x f n N ,. ., .U");
    let has_spare = has(shape, SPARE_CELLS) || insides.any(|(inside, _)| is_spare(inside));
    let may_be_list = line.has_lists || !line.has_boards || !has(shape, "w");
    match (shape.contains('U'), line.has_claim) {
        _ if has(shape, RANKS) => true,
        (true, _) => has_part || has_spare || is_negated,
        // A line of a table has no words.
        (_, true) => has_part && (line.has_lists || has(shape, "w [")),
        _ => has_part && may_be_list || has(shape, STUBS),
    }
}

/// A line that ends in about as many digits as a board has, whatever is among them.
pub fn has_digits(line: &Line<'_>) -> bool {
    let (text, size) = (line.text.trim_end(), line.size);
    let (label, last) = text.rsplit_once([' ', '\t', ':']).unwrap_or(("", text));
    let is_column = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= size);
    let is_time =
        last.contains("0.") || last.contains('.') && (line.has_claim || has(text, "time"));
    let is_numbered =
        label.contains(is_digit) || !label.contains(char::is_alphabetic) || label.ends_with('?');
    match (last.matches(is_column).count(), last.chars().all(is_digit)) {
        (digits, _) if digits + 1 < size || is_time || last.contains(',') => false,
        (_, false) => line.packs_digits || !line.has_boards,
        (digits, _) if digits == size && has(text, ": >") => {
            line.packs_digits || line.has_claim || is_numbered && !line.has_boards
        }
        (digits, _) => (line.packs_digits || digits == size) && is_numbered && !line.has_claim,
    }
}
