use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::diagonal_index::transpose_bits;
use super::pair_tables::PairTables;
use super::placements::{List, class_of};
use super::stream::{NO_PAIR, Stream};
use super::tile::{CacheLine, TILE_LANES, Tile};
use super::*;
use crate::base::instruction_set::InstructionSet;
use crate::count::kernel::search::SearchKernel;
use crate::count::tests::{alone, random_unit};

const TALLIES: [TallyMethod; 2] = [TallyMethod::Dense, TallyMethod::Sparse];

impl Join {
    pub fn slice_value(&mut self, split: &Split, unit: Unit, slice: &Slice) -> Option<u128> {
        let block = alone(unit);
        let layout = self.lay_out(split, &block, slice).unwrap();
        let mut joining = self.begin(split, &layout);
        joining.value(unit).unwrap()
    }
}

fn join(set: InstructionSet) -> Join {
    Join::new(set.level().unwrap(), &Control::default())
}

#[test]
fn both_tallies_agree_with_the_search_on_pools_that_need_many_buckets() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let level = InstructionSet::Auto.level().unwrap();
    for size in [20, 21] {
        let split = Split::of_empty_board(size);
        for layer in 0..split.layers.len() {
            // The sets differ in their reach, and the first may have no unit.
            let unit = random_unit(&split, layer, &mut random);
            let last = split.layers[layer].even_rows.len() - 1;
            let mut block = alone(unit);
            block.even_rows = vec![unit.even_rows / 2, unit.even_rows, last];
            block.even_rows.dedup();
            let units: Vec<Unit> = block.units(&split).collect();
            let terms = split.terms(units[units.len() - 1]);
            let mut search = SearchKernel::new(level, &Control::default());
            let searched = |&unit: &Unit| search.value(&split, unit, &split.terms(unit)).ok();
            let expected: Vec<_> = units.iter().map(searched).collect();
            for (index, set) in InstructionSet::tested().enumerate() {
                for (turn, black) in TALLIES.into_iter().enumerate() {
                    let mut join = Join {
                        forced_tallies: [black, TALLIES[(index + layer + turn) % 2]].map(Some),
                        ..join(set)
                    };
                    let layout = join.lay_out(&split, &block, &terms).unwrap();
                    let mut joining = join.begin(&split, &layout);
                    let values = units.iter().map(|&unit| joining.value(unit).unwrap());
                    assert_eq!(Vec::from_iter(values), expected, "{block:?} {set}");
                }
            }
        }
    }
}

#[test]
fn a_twin_has_the_placements_that_it_would_have_alone() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for size in 4..=32 {
        let split = Split::of_empty_board(size);
        let layer = split.layers.len() - 1;
        let unit = random_unit(&split, layer, &mut random);
        for parity in [EVEN, ODD] {
            // White has few queens in the last layer.
            let lattice = split.lattice(unit, Colour::White, parity);
            let classes = &split.layers[layer].classes[parity];
            let placements = |classes: &[LineSet], first: usize| {
                let mut list = List::default();
                list.refill(&lattice, classes);
                let listed = list.diagonals().iter().zip(list.entries());
                Vec::from_iter(listed.map(|(&diagonals, entry)| {
                    (first + class_of(entry), entry[..6].to_vec(), diagonals)
                }))
            };
            let classes = &classes[..classes.len().min(150)];
            let apart = (0..classes.len()).flat_map(|at| placements(&classes[at..=at], at));
            let [mut together, mut apart] = [placements(classes, 0), apart.collect()];
            together.sort_unstable();
            apart.sort_unstable();
            assert!(together == apart, "{size} {unit:?}");
        }
    }
}

#[test]
fn a_byte_that_fills_is_counted_again_and_a_cell_that_fills_stays_full() {
    let split = Split::of_empty_board(24);
    let unit = Unit {
        layer: 0,
        even_rows: 300,
        odd_rows: 500,
    };
    let lattice = split.lattice(unit, Colour::Black, ODD);
    let class = &split.layers[0].classes[ODD][500..501];
    let mut stream = Stream::default();
    stream.refill(&lattice, class, &Plan::unfiltered());
    let run = stream.run(0, 1);
    let is_real = |entry: &&[u8; 8]| entry[0] != NO_PAIR;
    let len = run.class(0).iter().filter(is_real).count();
    assert!(8 * len > 255);

    // The tile's first byte matches every placement.
    let mut line = CacheLine::EMPTY;
    line.0[0] = u8::MAX;
    let tile = Tile {
        clear: [line; 64],
        present: line,
        classes: [0; TILE_LANES],
        last_set: 0,
        stream_classes: 1,
    };
    for set in InstructionSet::tested() {
        let (level, mut pairs) = (set.level().unwrap(), PairTables::default());
        for (repeats, expected) in [(1, 8 * len as u16), (300, SATURATED)] {
            let mut table = Table::default();
            table.reset(1, 1);
            dispatch!(level, simd => {
                pairs.rebuild(simd, &tile, &lattice, 0);
                for _ in 0..repeats {
                    dense::tally::<_, 3>(simd, &pairs, &tile, run, &mut table);
                }
            });
            let cells = table.rows_from(0);
            assert_eq!(products::of_tables(level, [cells; 2], 1, 1..1).1, expected);
            assert_eq!(
                products::of_matches(Colour::Black, &[[0; 2]], cells, 1, 1).1,
                expected
            );
        }
    }
}

#[test]
fn a_saturated_cell_is_never_taken_for_a_value() {
    let split = Split::of_empty_board(16);
    let unit = Unit {
        layer: 0,
        even_rows: 20,
        odd_rows: 30,
    };
    for black in TALLIES {
        for white in TALLIES {
            let mut join = join(InstructionSet::Auto);
            join.forced_tallies = [Some(black), Some(white)];
            assert!(join.slice_value(&split, unit, &split.terms(unit)) > Some(0));
            join.cell_limit = 1;
            assert_eq!(join.slice_value(&split, unit, &split.terms(unit)), None);
        }
    }
}

#[test]
fn transposing_swaps_word_and_bit() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let words: [u64; 64] = std::array::from_fn(|_| random.random());
    let mut transposed = words;
    transpose_bits(&mut transposed);
    for (i, j) in (0..64 * 64).map(|at| (at / 64, at % 64)) {
        assert_eq!(words[i] >> j & 1, transposed[j] >> i & 1);
    }
}
