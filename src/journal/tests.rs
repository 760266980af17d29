use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::store::drafts;
use super::store::drafts::Drafts;
use super::store::format::Checksum;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::count::counting::CountOptions;
use crate::count::schedule::job::{Job, Slicing, Sum};
use crate::count::schedule::workload::Workload;
use crate::count::settings::Kernel;
use crate::count::units::numbering::{Numbering, Units};
use crate::count::units::shard::{Shard, each_dealt, lacking, maps_differ};
use crate::runtime::control::Control;

fn numbering(units: &Units) -> &Numbering {
    match units {
        Units::Split(numbering) => numbering,
        Units::Prefixes(_) => panic!("these are not the units of a split"),
    }
}

/// A queen on the first square, and so many tenths of the others blocked, in a fixed pattern.
fn speckled(size: usize, tenths: u32) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    let is_blocked = |&square: &usize| crc32fast::hash(square.to_string().as_bytes()) % 10 < tenths;
    for square in (1..size * size).filter(is_blocked) {
        puzzle
            .block(Square::new(square / size, square % size))
            .unwrap();
    }
    puzzle.place(Square::new(0, 0)).unwrap();
    puzzle
}

#[test]
fn the_shards_hold_every_unit_once_and_a_gap_is_traced_to_its_shard() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let puzzles = [speckled(14, 1), speckled(34, 7)];
    let puzzles = (0..=19).map(Puzzle::new).chain(puzzles);
    for (puzzle, is_in_blocks) in
        puzzles.flat_map(|puzzle| [(puzzle.clone(), false), (puzzle, true)])
    {
        let (units, of) = (Units::of(&puzzle).unwrap(), random.random_range(1..150));
        let like = Shard {
            number: 1,
            of,
            is_in_blocks,
        };
        let mut owners = vec![Vec::new(); units.len()];
        for number in 1..=of {
            Shard { number, ..like }
                .units(&units)
                .for_each(|unit| owners[unit].push(number));
        }
        assert!(
            owners.iter().all(|owners| owners.len() == 1),
            "{puzzle:?} {of}"
        );
        for (gap, owner) in owners.iter().enumerate().step_by(units.len() / 5 + 1) {
            let mut found = Vec::new();
            match is_in_blocks || !maps_differ(&units, of) {
                true => found = lacking(&units, of, |unit| unit == gap),
                false => each_dealt(&units, of, &(1..=of).collect(), |shard, unit| {
                    found.extend((unit == gap).then_some(shard))
                }),
            }
            assert_eq!(&found, owner);
        }
    }
}

#[test]
fn a_large_board_s_shards_in_blocks_are_few_rectangles_that_hold_every_unit_once() {
    let units = Units::of(&Puzzle::new(26)).unwrap();
    let (split, mut is_held) = (&numbering(&units).split, vec![false; units.len()]);
    for number in 1..=5 {
        let shard = Shard::new(number, 5).unwrap();
        let blocks = shard.blocks(split);
        assert!(blocks.len() <= 200, "{}", blocks.len());
        assert!(
            blocks
                .iter()
                .all(|block| block.even_rows.is_sorted() && block.odd_rows.is_sorted())
        );
        for unit in shard.units(&units) {
            assert!(!std::mem::replace(&mut is_held[unit], true));
        }
    }
    assert!(is_held.iter().all(|&is_held| is_held));
}

#[test]
fn the_smallest_shards_of_a_large_board_are_still_rectangles_that_share_their_work() {
    let units = Units::of(&Puzzle::new(26)).unwrap();
    let split = &numbering(&units).split;
    // Each set of a block has its lists made once, so fewer sets for each unit is less work.
    let (mut sets, mut all) = (0, 0);
    for number in (1..25_000).step_by(2_000) {
        for block in Shard::new(number, 25_000).unwrap().blocks(split) {
            sets += block.even_rows.len() + block.odd_rows.len();
            all += block.units(split).count();
        }
    }
    assert!(3 * sets < all, "{sets} sets for {all} units");
}

/// Format 2 promises these for ever. The order within a shard is no part of that.
#[test]
fn the_shards_of_format_2_are_fixed() {
    let puzzles = [speckled(20, 1), speckled(26, 1), speckled(40, 5)];
    let mut found = Vec::new();
    for puzzle in (0..=30).map(Puzzle::new).chain(puzzles) {
        let (units, mut line) = (Units::of(&puzzle).unwrap(), puzzle.size().to_string());
        for (number, of) in [(17, 64), (777, 1000), (54_321, 100_000)] {
            let shard = Shard::new(number, of).unwrap();
            let add = |(count, sum), unit| (count + 1, sum + unit as u64);
            let (count, sum) = shard.units(&units).fold((0, 0), add);
            line += &format!(" {count}:{sum}");
        }
        found.push(line);
    }
    let fixed = include_str!("../../tests/journals/format-2/shards.txt");
    assert_eq!(found, fixed.lines().collect::<Vec<_>>());
}

/// Format 1 promises these for ever. If this fails, the change needs a new format version.
#[test]
fn the_numbers_and_shards_of_format_1_are_fixed() {
    let puzzles = (1..8)
        .map(|tenths| speckled(24, tenths))
        .chain([speckled(40, 5)]);
    let mut found = Vec::new();
    for puzzle in (0..=32).map(Puzzle::new).chain(puzzles) {
        let (units, mut hasher) = (Units::of(&puzzle).unwrap(), crc32fast::Hasher::new());
        let mut add = |number: usize| hasher.update(&(number as u64).to_le_bytes());
        for (number, of) in [(2, 3), (17, 64), (777, 1000), (54_321, 100_000)] {
            let [_, dealt] = Shard::new(number, of).unwrap().under_each_map();
            for unit in dealt.units(&units).take(20_000) {
                add(unit);
                if let Units::Split(numbering) = &units {
                    let unit = numbering.unit(unit).unwrap();
                    let sets = &numbering.split.layers[unit.layer];
                    add(sets.even_rows[unit.even_rows].into());
                    add(sets.odd_rows[unit.odd_rows].into());
                }
            }
        }
        let kind = if matches!(units, Units::Split(_)) {
            "split"
        } else {
            "prefixes"
        };
        found.push(format!(
            "{} {kind} {} {:08x}",
            puzzle.size(),
            units.len(),
            hasher.finalize()
        ));
    }
    let fixed = include_str!("../../tests/journals/format-1/numbering.txt");
    assert_eq!(found, fixed.lines().collect::<Vec<_>>());
}

#[test]
fn a_job_stored_as_a_draft_at_any_step_ends_in_the_same_values() {
    let units = Units::of(&Puzzle::new(14)).unwrap();
    let (numbering, key) = (numbering(&units), Checksum::default());
    let settings = CountOptions::default().settings().unwrap();
    let finish = |job: Job| {
        let steps = std::sync::Mutex::new(Vec::new());
        let workload = Workload {
            blocks: Vec::new(),
            begun: vec![job],
            ..Workload::whole(&numbering.split)
        };
        let run = workload.run(&settings, |worker, _, mut job| {
            worker.finish(&mut job, &mut |job| steps.lock().unwrap().push(job.clone()))
        });
        run.map(|()| steps.into_inner().unwrap()).unwrap()
    };
    let in_pieces = Slicing::new([35, 35], [12, 18]);
    let mut all_values = Vec::new();
    for (kernel, slicing) in [
        (Kernel::Join, in_pieces),
        (Kernel::Search, in_pieces),
        (Kernel::Sieve, in_pieces),
        (Kernel::Sieve, Slicing::in_rings([35, 35])),
    ] {
        let mut sums =
            [420, 421, 455, 456, 629].map(|number| Sum::empty(numbering.unit(number).unwrap()));
        sums.sort_by_key(|sum| (sum.unit.odd_rows, sum.unit.even_rows));
        let steps = finish(Job {
            kernel,
            is_mixed: false,
            slicing,
            sums: sums.to_vec(),
            term_share: 0.0,
        });
        let values = steps.last().unwrap().sums.clone();
        // A step of the sieve has all the units with the same even rows.
        let steps_a_slice = if kernel == Kernel::Sieve { 3 } else { 5 };
        assert_eq!(steps.len(), steps_a_slice * slicing.count());
        all_values.push(values.iter().map(|sum| sum.value).sum::<u128>());
        assert!(values.iter().all(|sum| sum.value > 0));
        for step in &steps {
            let text = drafts::line(step, numbering, key);
            let read = Drafts::beside("j".as_ref()).jobs(
                &text,
                numbering,
                key,
                |_| true,
                |_| true,
                &Control::default().on_notice(|damage| panic!("{damage}")),
            );
            let begun = step
                .sums
                .iter()
                .filter(|sum| (1..slicing.count()).contains(&sum.slices))
                .count();
            let ends: Vec<Sum> = read
                .into_iter()
                .flat_map(|job| finish(job).pop().unwrap().sums)
                .collect();
            assert!(
                ends.len() == begun && ends.iter().all(|sum| values.contains(sum)),
                "{step:?}"
            );
        }
    }
    assert_eq!(all_values, [all_values[0]; 4]);
}

#[test]
fn a_draft_that_does_not_fit_its_units_is_reported_and_not_used() {
    let units = Units::of(&Puzzle::new(14)).unwrap();
    let is_used = |text: &str| {
        let (mut line, warned) = (Vec::new(), Control::default());
        Checksum::default().seal(text, &mut line);
        let drafts = Drafts::beside("j".as_ref());
        let flag = warned.clone();
        let control = Control::default().on_notice(move |_| flag.cancel());
        let jobs = drafts.jobs(
            &line,
            numbering(&units),
            Checksum::default(),
            |unit| numbering(&units).number(unit) != 628,
            |_| true,
            &control,
        );
        assert_eq!(warned.check().is_err(), jobs.is_empty());
        !jobs.is_empty()
    };
    assert!(is_used("join 35 35 3 2 629:5:24") && is_used("sieve 35 35 35 1 627:5:24"));
    assert!(is_used("sieve 35 35 in rings 627:34:24"));
    for text in [
        "sieve 35 35 in rings 627:35:24",
        "sieve 36 35 in rings 627:1:24",
        "sieve 0 0 in rings 627:0:24",
        "join 35 35 3 2 629:6:24",
        "join 34 35 3 2 629:1:24",
        "join 35 36 3 2 629:1:24",
        "join 35 35 0 2 629:0:24",
        "join 35 35 3 2 99999:1:24",
        "join 35 35 3 2 629:1:24 630:1:24",
        "join 35 35 3 2",
        // Another shard's unit.
        "join 35 35 3 2 628:5:24",
    ] {
        assert!(!is_used(text), "{text}");
    }
}

#[test]
fn drafts_with_a_byte_order_mark_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let drafts = Drafts::beside(&folder.path().join("j"));
    std::fs::write(&drafts.path, "\u{feff}queens drafts 1\r\na draft\r\n").unwrap();
    assert_eq!(drafts.text().unwrap(), b"\na draft\r\n");
}
