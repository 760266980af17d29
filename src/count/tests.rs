use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::kernel::reference;
use super::kernel::sieve::Twins;
use super::published;
use super::schedule::job::{Job, Slicing, Sum};
use super::schedule::parts::Parts;
use super::schedule::queue::Schedule;
use super::schedule::simulation::simulate;
use super::schedule::total;
use super::schedule::worker::Worker;
use super::settings::{Kernel, Settings};
use super::symmetric::{Turn, symmetric_solutions};
use super::units::block::Block;
use super::units::lattice::COLOURS;
use super::units::ring::ring_order;
use super::units::split::{Slice, Split, Unit};
use crate::base::instruction_set::InstructionSet;
use crate::runtime::control::Control;

const KERNELS: [Kernel; 3] = [Kernel::Join, Kernel::Search, Kernel::Sieve];

fn settings(kernel: Kernel, set: InstructionSet, threads: usize) -> Settings {
    Settings {
        kernel,
        threads,
        fewer_threads_if_needed: false,
        level: set.level().unwrap(),
        control: Control::default(),
    }
}

pub fn alone(unit: Unit) -> Block {
    Block::around([unit].into_iter()).unwrap()
}

pub fn random_unit(split: &Split, layer: usize, random: &mut impl Rng) -> Unit {
    let even_rows = random.random_range(0..split.layers[layer].even_rows.len());
    let odd_rows = random.random_range(0..split.reach(layer, even_rows).odd_rows);
    Unit {
        layer,
        even_rows,
        odd_rows,
    }
}

/// Holds every kernel on every instruction set against `expected`, on one slice of a unit.
fn assert_slice(split: &Split, unit: Unit, slice: &Slice, expected: u128) {
    for set in InstructionSet::tested() {
        let mut worker = Worker::new(split, set.level().unwrap(), &Control::default());
        let searched = worker.search.value(split, unit, slice).unwrap();
        let joined = worker.join().slice_value(split, unit, slice).unwrap();
        let sieved = worker.sieve().all_values(split, &[unit], slice)[0].unwrap();
        let size = split.size();
        assert_eq!(
            [searched, joined, sieved],
            [expected; 3],
            "{size} {unit:?} {slice:?} {set}"
        );
    }
}

#[test]
fn every_kernel_on_every_instruction_set_gives_the_published_counts() {
    for set in InstructionSet::tested() {
        for kernel in [Kernel::Auto, Kernel::Join, Kernel::Search, Kernel::Sieve] {
            for size in 0..=15 {
                let count = total(&Split::of_empty_board(size), &settings(kernel, set, 2));
                assert_eq!(count, Ok(published::ALL[size]), "{size} {kernel} {set}");
            }
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_count() {
    for (size, threads) in [(16, 1), (16, 7), (15, 128), (14, 4096)] {
        let settings = settings(Kernel::Auto, InstructionSet::Auto, threads);
        assert_eq!(
            total(&Split::of_empty_board(size), &settings),
            Ok(published::ALL[size])
        );
        assert!(
            (settings.control.progress() - 1.0).abs() < 1e-6,
            "progress ends at 1"
        );
    }
}

#[test]
fn the_parts_of_a_job_share_its_lanes_and_give_its_values() {
    let (split, level) = (
        Split::of_empty_board(16),
        InstructionSet::Auto.level().unwrap(),
    );
    let schedule = Schedule::new(&split, &Block::all(&split), &|_| Kernel::Join, 64);
    let mut worker = Worker::new(&split, level, &Control::default());
    // As on resuming, some units are done already.
    let mut whole = schedule.job(0, &|unit| (unit.even_rows + unit.odd_rows) % 3 > 0);
    let parts = Arc::new(Parts::new(whole.clone(), schedule.parts_of(0)));
    worker.finish(&mut whole, &mut |_| ()).unwrap();
    let mut sums = Vec::new();
    for part in (0..parts.count()).rev() {
        let mut job = worker.take(Arc::clone(&parts), part);
        worker.finish(&mut job, &mut |_| ()).unwrap();
        sums.splice(..0, job.sums);
    }
    assert!(parts.count() > 10 && sums.iter().any(|sum| sum.value > 0));
    assert_eq!(sums, whole.sums);
}

#[test]
fn the_jobs_hold_every_unit_once() {
    let cases = [(9, 1), (18, 3), (19, 128), (22, 1000)];
    for ((size, threads), kernel) in cases
        .into_iter()
        .flat_map(|case| [(case, Kernel::Auto), (case, Kernel::Sieve)])
    {
        let split = Split::of_empty_board(size);
        let schedule = Schedule::new(&split, &Block::all(&split), &|_| kernel, threads);
        let mut scheduled = Vec::new();
        for number in 0..schedule.jobs {
            let units = schedule
                .job(number, &|_| true)
                .sums
                .into_iter()
                .map(|sum| sum.unit);
            scheduled.extend(units.map(|u| (u.layer, u.even_rows, u.odd_rows)));
        }
        scheduled.sort_unstable();
        let mut all = Vec::new();
        for (layer, sets) in split.layers.iter().enumerate() {
            for even in 0..sets.even_rows.len() {
                all.extend((0..split.reach(layer, even).odd_rows).map(|odd| (layer, even, odd)));
            }
        }
        assert!(scheduled == all, "size {size}");
    }
}

#[test]
fn whole_units_match_the_reference_however_they_are_sliced() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in 0..=19 {
        let split = Split::of_empty_board(size);
        for (layer, sets) in split.layers.iter().enumerate() {
            let unit = random_unit(&split, layer, &mut random);
            // The reference is given every term, and decides for itself which are kept.
            let every_term = [0, 1].map(|parity| 0..sets.classes[parity].len());
            let expected = reference::value(&split, None, unit, &every_term);
            assert_slice(&split, unit, &split.terms(unit), expected);
            for kernel in KERNELS {
                let slice_sides = [0, 1].map(|_| random.random_range(5..60));
                let mut job = Job {
                    kernel,
                    is_mixed: false,
                    slicing: Slicing::new(
                        split.terms(unit).map(|classes| classes.end),
                        slice_sides,
                    ),
                    sums: vec![Sum::empty(unit)],
                    term_share: 0.0,
                };
                let level = InstructionSet::Auto.level().unwrap();
                let mut worker = Worker::new(&split, level, &Control::default());
                worker.finish(&mut job, &mut |_| ()).unwrap();
                assert_eq!(job.sums[0].value, expected, "{size} {job:?}");
            }
        }
    }
}

/// Twins come only in rings, and a frame is at its widest on the largest boards.
#[test]
fn twins_of_every_large_board_have_the_values_of_their_own_classes() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    let level = InstructionSet::Auto.level().unwrap();
    for size in 20..=32 {
        let split = Split::of_empty_board(size);
        let layer = size % 2 * split.layers.len() / 2;
        let mut worker = Worker::new(&split, level, &Control::default());
        let (mut twins, mut with_solutions) = (0, 0);
        while twins < 4 || with_solutions < 2 {
            let unit = random_unit(&split, layer, &mut random);
            let [even, odd] = split.terms(unit);
            let order = ring_order(&split, layer, even.end);
            let (first, odd) = (random.random_range(even), random.random_range(odd));
            for place in first..order.len().min(first + 4) {
                let (ring, sieve) = (&order[place..], worker.sieve());
                let slice = [ring[0]..ring[0] + 1, odd..odd + 1];
                let shared = |colour| Twins::of(&split, layer, colour, ring).classes.len() - 1;
                twins += COLOURS.map(shared).iter().sum::<usize>();
                let value = sieve.ring_values(&split, &[unit], &slice, ring)[0];
                let expected = worker.search.value(&split, unit, &slice).unwrap();
                assert_eq!(value, Some(expected), "{size} {unit:?} {slice:?}");
                with_solutions += usize::from(expected > 0);
            }
        }
    }
}

#[test]
fn a_simulation_counts_the_board() {
    let simulation = simulate(15, &settings(Kernel::Auto, InstructionSet::Auto, 8)).unwrap();
    assert_eq!(simulation.count, published::ALL[15]);
    assert!(simulation.jobs >= 8);
    assert!(simulation.start <= simulation.end);
    assert!(simulation.end <= simulation.start + simulation.work);
}

#[test]
fn light_units_of_every_large_board_match_the_reference() {
    for size in 20..=32 {
        // The first sets of a layer reach the fewest terms. Most of those are empty, as their
        // lines are bunched at one edge, so the test goes on to one that is not.
        let split = Split::of_empty_board(size);
        let layer = if size % 2 == 0 {
            0
        } else {
            split.layers.len() / 2
        };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(size as u64);
        let found = (0..200).any(|_| {
            let unit = random_unit(&split, layer, &mut random);
            // One term of the unit's last, which have the weights of ties, or any other.
            let slice = split.terms(unit).map(|classes| {
                let class = random.random_range(0..2 * classes.end).min(classes.end - 1);
                class..class + 1
            });
            let expected = reference::value(&split, None, unit, &slice);
            assert_slice(&split, unit, &slice, expected);
            expected > 0
        });
        assert!(found, "size {size} was only tried on empty terms");
    }
}

#[test]
fn every_layer_of_every_large_board_matches_the_reference_when_few_squares_are_open() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut longest_lattice = 0;
    for size in 20..=32 {
        for _ in 0..2 {
            // A real solution stays open, so its own term is not empty.
            let solution = crate::board::testing::lopsided_solution(size, &mut random);
            let noise = |random: &mut Xoshiro256PlusPlus| {
                random.random::<u64>() & random.random::<u64>() & ((1 << size) - 1)
            };
            let open: Vec<u64> = solution
                .iter()
                .map(|c| 1 << c | noise(&mut random))
                .collect();
            let split = Split::of_open_squares(&open);
            let (unit, slice) = term_of(&split, &solution);
            let expected = reference::value(&split, Some(&open), unit, &slice);
            assert!(expected > 0);
            assert_slice(&split, unit, &slice, expected);
            let black = split.layers[unit.layer].even_rows[0].count_ones() as usize;
            longest_lattice = longest_lattice.max(black).max(size.div_ceil(2) - black);
        }
    }
    assert!(
        longest_lattice >= 11,
        "the widest pair tables were not reached"
    );
}

#[test]
#[ignore = "too slow under emulation"]
fn the_kernels_agree_on_heavy_slices_of_every_layer_of_every_large_board() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let level = InstructionSet::Auto.level().unwrap();
    for size in 22..=32 {
        let split = Split::of_empty_board(size);
        let mut worker = Worker::new(&split, level, &Control::default());
        let mut sum = 0;
        for layer in 0..split.layers.len() {
            let unit = random_unit(&split, layer, &mut random);
            let slice = split.terms(unit).map(|classes| {
                let start = random.random_range(classes.clone());
                start..classes.end.min(start + 12)
            });
            let searched = worker.search.value(&split, unit, &slice).unwrap();
            let joined = worker.join().slice_value(&split, unit, &slice).unwrap();
            let sieved = worker.sieve().all_values(&split, &[unit], &slice);
            assert_eq!(
                [Some(joined), sieved[0]],
                [Some(searched); 2],
                "{size} {unit:?} {slice:?}"
            );
            sum += joined;
        }
        assert!(sum > 0, "size {size} was only tried on empty terms");
    }
}

/// The term in which a solution is counted.
fn term_of(split: &Split, solution: &[u32]) -> (Unit, Slice) {
    let mut sets = [[0u16; 2]; 2];
    for (row, &column) in solution.iter().enumerate() {
        if row % 2 == column as usize % 2 {
            sets[0][row % 2] |= 1 << (row / 2);
            sets[1][row % 2] |= 1 << (column / 2);
        }
    }
    let find = |list: &[u16], set: u16| list.iter().position(|&other| other == set);
    let layer = split
        .layers
        .iter()
        .position(|l| l.even_rows.contains(&sets[0][0]))
        .unwrap();
    let lists = &split.layers[layer];
    let unit = Unit {
        layer,
        even_rows: find(&lists.even_rows, sets[0][0]).unwrap(),
        odd_rows: find(&lists.odd_rows, sets[0][1]).unwrap(),
    };
    let class = |parity: usize| find(&lists.classes[parity], sets[1][parity]).unwrap();
    (unit, [0, 1].map(|parity| class(parity)..class(parity) + 1))
}

#[test]
fn no_lattice_has_more_than_twelve_queens() {
    for size in 0..=32 {
        let split = Split::of_open_squares(&vec![(1 << size) - 1; size]);
        for layer in &split.layers {
            let black = layer.even_rows[0].count_ones() as usize;
            assert!(black <= 12 && size.div_ceil(2) - black <= 12, "size {size}");
        }
    }
}

#[test]
fn symmetric_searches_give_the_published_counts() {
    let settings = settings(Kernel::Auto, InstructionSet::Auto, 2);
    for size in 2..=29 {
        let quarter = symmetric_solutions(size, Turn::Quarter, &settings);
        assert_eq!(quarter, Ok(published::QUARTER_TURN[size]), "size {size}");
    }
    for size in 2..=20 {
        let half = symmetric_solutions(size, Turn::Half, &settings);
        assert_eq!(half, Ok(published::HALF_TURN[size]), "size {size}");
    }
}

#[test]
fn the_published_tables_agree_with_each_other() {
    for size in 2..published::UNIQUE.len() {
        let fixed =
            published::ALL[size] + published::HALF_TURN[size] + 2 * published::QUARTER_TURN[size];
        assert_eq!(8 * published::UNIQUE[size], fixed, "size {size}");
    }
}
