use fearless_simd::dispatch;

use super::ladder::Ladder;
use super::pairs;
use super::pairs::Pairs;
use super::state::Row;
use super::*;
use crate::base::instruction_set::InstructionSet;
use crate::count::units::block::Block;

impl Sieve {
    pub fn all_values(
        &mut self,
        split: &Split,
        units: &[Unit],
        slice: &Slice,
    ) -> Vec<Option<u128>> {
        self.ring_values(split, units, slice, &[])
    }

    pub fn ring_values(
        &mut self,
        split: &Split,
        units: &[Unit],
        slice: &Slice,
        ring: &[usize],
    ) -> Vec<Option<u128>> {
        let mut all = Vec::new();
        let mut keep = |values: &[_]| {
            all.extend_from_slice(values);
            Ok(())
        };
        self.values(split, units, slice, ring, &mut keep).unwrap();
        all
    }
}

#[test]
fn rungs_that_are_used_up_in_parts_give_the_same_values() {
    let split = Split::of_empty_board(19);
    let level = InstructionSet::Auto.level().unwrap();
    let mut with_solutions = 0;
    for block in Block::all(&split) {
        let units: Vec<Unit> = block.units(&split).skip(200).step_by(7).take(20).collect();
        let Some(&last) = units.last() else { continue };
        let [whole, in_parts] = [table::MOST_STATES, 48].map(|most_states| {
            let mut sieve = Sieve::new(level, &Control::default());
            sieve.filler.buffers.most_states = most_states;
            sieve.all_values(&split, &units, &split.terms(last))
        });
        with_solutions += whole.iter().filter(|&&value| value > Some(0)).count();
        assert_eq!(whole, in_parts);
    }
    assert!(with_solutions > 10);
}

/// Empty boards fill every narrow sum as far as it can go, in each block of columns.
#[test]
fn every_two_columns_are_counted_once_each_way() {
    const STATES: usize = 1000;
    for set in InstructionSet::tested() {
        for width in 3..=16 {
            let all = crate::base::bits::low_bits(width) as u16;
            let row = |at: usize, open| Row {
                distance: at,
                rising: at,
                falling: 15 - at,
                open,
            };
            // The second tally has closed squares, and both have queens that attack each other.
            let rows = [
                [row(0, all), row(1, all)],
                [row(2, all & 0x6ddb), row(11, all & 0xbeef)],
            ];
            let classes: Vec<u16> = (0..=all)
                .filter(|set| set & 1 == 1 && set.count_ones() == 3)
                .collect();
            let (ladder, mut pairs) = (Ladder::to(classes.clone()), Pairs::default());
            let mut cells = [(); 2].map(|()| vec![0; classes.len()]);
            pairs.begin(rows.into_iter(), &ladder);
            let [mut rising, mut falling] = [(); 2].map(|()| vec![0; STATES + 32]);
            dispatch!(set.level().unwrap(), simd => {
                // Only the list with column 0 has states.
                pairs::count(simd, &mut pairs, [&mut rising, &mut falling], STATES, ladder.outside(0));
                pairs.end(simd, &ladder, &mut cells.each_mut().map(|cells| &mut cells[..]));
            });
            for ([r, q], cells) in rows.into_iter().zip(cells) {
                let fits = |a: u32, b: u32| {
                    let is_open = r.open >> a & q.open >> b & 1 == 1;
                    u32::from(is_open && a.abs_diff(b) as usize != q.rising - r.rising)
                };
                let expected = classes.iter().map(|class| {
                    let (a, b) = ((class ^ 1).trailing_zeros(), class.ilog2());
                    STATES as u32 * (fits(a, b) + fits(b, a))
                });
                assert_eq!(
                    cells,
                    Vec::from_iter(expected),
                    "{set} with {width} columns"
                );
            }
        }
    }
}

#[test]
fn a_full_count_is_never_taken_for_a_value() {
    let row = |at: usize| Row {
        distance: at,
        rising: at,
        falling: 20 - at,
        open: 0b111,
    };
    let (ladder, rows) = (Ladder::to(vec![0b111]), [row(0), row(8)]);
    let cell_of = |states: usize| {
        let (mut pairs, mut cell) = (Pairs::default(), [0]);
        pairs.begin([rows].into_iter(), &ladder);
        // Empty boards, each of which two queens complete in two ways.
        let [mut rising, mut falling] = [(); 2].map(|()| vec![0; states + 32]);
        let list = [&mut rising[..], &mut falling[..]];
        dispatch!(Level::new(), simd => {
            pairs::count(simd, &mut pairs, list, states, ladder.outside(0));
            pairs.end(simd, &ladder, &mut [&mut cell]);
        });
        cell[0]
    };
    assert_eq!(
        [65_534, 65_535, 70_000].map(cell_of),
        [131_068, u32::MAX, u32::MAX]
    );

    let split = Split::of_empty_board(8);
    let unit = Block::all(&split)[0].units(&split).next().unwrap();
    let cells = [u32::MAX, 1].map(std::iter::once);
    assert_eq!(weigh(&split, unit, 0, &(0..1), cells), None);
}
