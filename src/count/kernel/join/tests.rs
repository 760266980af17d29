use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::diagonal_index::transpose_bits;
use super::stream::NO_PAIR;
use super::tile::{CacheLine, TILE_LANES};
use super::*;
use crate::base::instruction_set::InstructionSet;
use crate::count::kernel::reference;
use crate::count::tests::{alone, random_unit};

impl Join {
    /// All four steps, for one slice of one unit.
    pub fn slice_value(&mut self, split: &Split, unit: Unit, slice: &Slice) -> u128 {
        let plans = self.plan(split, &alone(unit), slice).unwrap();
        let lanes = self.lay_out(&plans, unit).unwrap();
        self.load_streams(&plans, unit);
        self.value(&plans, &lanes, unit).unwrap()
    }
}

fn join(set: InstructionSet) -> Join {
    Join::new(set.level().unwrap(), &Control::default())
}

#[test]
fn both_tallies_agree_with_the_search_on_units_that_need_many_buckets() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for size in [20, 21] {
        let split = Split::of_empty_board(size);
        for layer in 0..split.layers.len() {
            let unit = random_unit(&split, layer, &mut random);
            let terms = split.terms(unit);
            let level = InstructionSet::Auto.level().unwrap();
            let expected =
                SearchKernel::new(level, &Control::default()).value(&split, unit, &terms);
            for set in InstructionSet::available() {
                for tally in [TallyMethod::Dense, TallyMethod::Sparse] {
                    let mut join = Join {
                        forced_tally: Some(tally),
                        ..join(set)
                    };
                    assert_eq!(
                        Ok(join.slice_value(&split, unit, &terms)),
                        expected,
                        "{unit:?} {set}"
                    );
                }
            }
        }
    }
}

/// Joins a lattice's placements on one class with a tile whose first byte matches them all.
/// Returns their number, and the table.
fn join_with_eight_free_lanes(
    set: InstructionSet,
    tally: TallyMethod,
    repeats: usize,
) -> (usize, Table) {
    let split = Split::of_empty_board(24);
    let unit = Unit {
        layer: 0,
        even_rows: 300,
        odd_rows: 500,
    };
    let lattice = split.lattice(unit, Colour::Black, ODD);
    let mut stream = Stream::default();
    stream.refill(
        &lattice,
        &split.layers[0].classes[ODD][500..501],
        &Plan::unfiltered(tally),
    );
    let run = stream.run(0, 1);
    let len = run
        .entries()
        .iter()
        .filter(|entry| entry[0] != NO_PAIR)
        .count();

    let mut line = CacheLine::EMPTY;
    line.0[0] = u8::MAX;
    let tile = Tile {
        clear: [line; 64],
        present: line,
        classes: [0; TILE_LANES],
    };
    let (mut pairs, mut table) = (PairTables::new(), Table::default());
    table.reset(1, 1);
    dispatch!(set.level().unwrap(), simd => {
        pairs.rebuild(simd, &tile, &lattice, 0);
        for _ in 0..repeats {
            tally_for(tally, lattice.rows.len())(simd, &pairs, &tile, run, &mut table);
        }
    });
    (len, table)
}

#[test]
fn a_byte_that_fills_is_counted_again_and_a_cell_that_fills_stays_full() {
    for set in InstructionSet::available() {
        for tally in [TallyMethod::Dense, TallyMethod::Sparse] {
            let (len, table) = join_with_eight_free_lanes(set, tally, 1);
            assert!(8 * len > 255);
            assert_eq!(usize::from(table.get(0, 0)), 8 * len, "{set} {tally:?}");

            let (_, table) = join_with_eight_free_lanes(set, tally, 300);
            let (_, largest) =
                dispatch!(set.level().unwrap(), simd => dot_products(simd, &table, &table));
            assert_eq!(largest, SATURATED, "{set} {tally:?}");
        }
    }
}

#[test]
fn a_saturated_cell_sends_the_slice_to_the_search() {
    let split = Split::of_empty_board(16);
    let unit = Unit {
        layer: 0,
        even_rows: 20,
        odd_rows: 30,
    };
    let terms = split.terms(unit);
    let expected = reference::value(&split, None, unit, &terms);
    assert!(expected > 0);
    let mut join = Join {
        cell_limit: 1,
        ..join(InstructionSet::Auto)
    };
    assert_eq!(join.slice_value(&split, unit, &terms), expected);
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
