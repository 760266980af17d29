//! Holds the small case in the comment of `mod.rs` against the code, by writing its tables again.

use super::pair_tables::PairTables;
use super::placements::{Entry, List, class_of};
use super::tile::CacheLine;
use super::*;
use crate::base::bits::bits;
use crate::count::units::lattice::{FALLING_SHIFT, Lattice};

/// The comment must have these lines in a row, whatever its spacing.
fn assert_shown(lines: impl Iterator<Item = String>) {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let table: String = lines.map(|line| format!("//! {line}\n")).collect();
    assert!(!table.is_empty());
    let comment = squeezed(include_str!("mod.rs"));
    assert!(
        comment.contains(&(squeezed(&table) + " //!")),
        "not shown:\n{table}"
    );
}

fn class_text(class: LineSet, parity: usize) -> String {
    let columns: Vec<String> = bits(class).map(|i| (2 * i + parity).to_string()).collect();
    format!("{{{}}}", columns.join(", "))
}

/// The rising diagonals, and the falling ones.
fn diagonals(both: u64) -> [Vec<usize>; 2] {
    [0, FALLING_SHIFT].map(|shift| bits(u64::from((both >> shift) as u32)).collect())
}

fn two_bytes(line: &CacheLine) -> String {
    let [first, second] = [0, 1].map(|byte| line.0[byte].reverse_bits());
    format!("{first:08b} {second:08b}")
}

fn assert_list_shown(
    names: &str,
    lattice: &Lattice,
    classes: &[LineSet],
    parity: usize,
) -> Vec<(u64, Entry)> {
    let mut list = List::default();
    list.refill(lattice, classes);
    let list = Vec::from_iter(
        list.diagonals()
            .iter()
            .copied()
            .zip(list.entries().to_vec()),
    );
    assert_eq!(list.len(), names.len());
    assert_shown(names.chars().zip(&list).map(|(name, (held, entry))| {
        let pair = usize::from(entry[0]);
        let columns = [pair % lattice.width, pair / lattice.width].map(|i| 2 * i + parity);
        let class = class_text(classes[class_of(entry)], parity);
        let [rising, falling] = diagonals(*held);
        format!("{name} {class} {columns:?} {rising:?} {falling:?}")
    }));
    list
}

#[test]
fn the_comment_shows_the_real_bits() {
    let split = Split::of_open_squares(&[0b11_1111; 6]);
    // The rows {0, 4} among the even ones, and {1, 5} among the odd ones.
    let rows: LineSet = 0b101;
    let has_rows = |layer: &usize| split.layers[*layer].even_rows.contains(&rows);
    let layer = (0..split.layers.len()).find(has_rows).unwrap();
    let sets = &split.layers[layer];
    let unit = Unit {
        layer,
        even_rows: sets.even_rows.binary_search(&rows).unwrap(),
        odd_rows: sets.odd_rows.binary_search(&rows).unwrap(),
    };
    let [even, odd] = [EVEN, ODD].map(|parity| split.lattice(unit, Colour::Black, parity));
    assert_list_shown("abcd", &even, &sets.classes[EVEN], EVEN);
    let stream = assert_list_shown("wxyz", &odd, &sets.classes[ODD], ODD);

    let mut lanes = Lanes::new(Plan::unfiltered());
    lanes.add(&even, &sets.classes[EVEN], sets.classes[ODD].len());
    lanes.close_pool();
    let tile = &lanes.pool_of(0).buckets[0][0];
    assert_shown((0..6).map(|i| {
        let [rising, falling] =
            [i, FALLING_SHIFT as usize + i].map(|at| two_bytes(&tile.clear[at]));
        format!("rising {i} {rising} falling {i} {falling}")
    }));

    let (level, mut pairs) = (Level::new(), PairTables::default());
    dispatch!(level, simd => pairs.rebuild(simd, tile, &odd, 0));
    assert_shown("wxyz".chars().zip(&stream).map(|(name, (held, entry))| {
        let mut line = CacheLine::EMPTY;
        dispatch!(level, simd => line.store(pairs.matches(simd, 1, entry)));
        let ([rising, falling], matches) = (diagonals(*held), two_bytes(&line));
        format!("{name} rising {rising:?} & falling {falling:?} = {matches}")
    }));

    let mut join = Join::new(level, &Control::default());
    join.forced_tallies = [Some(TallyMethod::Dense); 2];
    let block = crate::count::tests::alone(unit);
    let layout = join.lay_out(&split, &block, &split.terms(unit)).unwrap();
    let mut joining = join.begin(&split, &layout);
    assert_eq!(joining.value(unit), Ok(Some(1)));
    let cells = [0, 1].map(|colour| joining.join.buffers[colour].cells(&layout.lanes[colour], 0));
    let [Cells::Table(black), Cells::Table(white)] = cells else {
        panic!("both tallies are dense");
    };
    assert_shown(sets.classes[EVEN].iter().enumerate().map(|(row, &class)| {
        let [first, second, third] = [0, 1, 2].map(|odd| black.get(row, odd));
        format!("{} {first} {second} {third}", class_text(class, EVEN))
    }));
    assert_eq!(white.get(2, 0), 1);
}
