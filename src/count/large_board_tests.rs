//! The kernels on boards that no test can count whole: against another program's partial sums, and
//! against each other on whole units. All goes through the schedule, as a count does.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use super::schedule::workload::Workload;
use super::settings::{Kernel, Settings};
use super::units::block::Block;
use super::units::lattice::{EVEN, LineSet, ODD};
use super::units::split::{Layer, Split};
use crate::base::bits::{bits, low_bits};
use crate::base::instruction_set::InstructionSet;
use crate::runtime::control::Control;

const KERNELS: [Kernel; 3] = [Kernel::Search, Kernel::Join, Kernel::Sieve];

/// The value of each unit of a block, by its even and odd rows, from one kernel with no help.
fn values(split: &Split, block: &Block, kernel: Kernel) -> BTreeMap<[usize; 2], u128> {
    let settings = Settings {
        kernel,
        threads: 1,
        fewer_threads_if_needed: false,
        level: InstructionSet::Auto.level().unwrap(),
        control: Control::default(),
    };
    let mut workload = Workload::whole(split);
    workload.blocks = vec![block.clone()];
    let values = Mutex::new(BTreeMap::new());
    let finished = workload.run(&settings, |worker, _, mut job| {
        worker.finish(&mut job, &mut |_| ())?;
        assert_eq!((job.kernel, job.is_mixed), (kernel, false), "{block:?}");
        let sums = job.sums.iter();
        let sums = sums.map(|sum| ([sum.unit.even_rows, sum.unit.odd_rows], sum.value));
        values.lock().unwrap().extend(sums);
        Ok(())
    });
    finished.unwrap();
    let values = values.into_inner().unwrap();
    assert_eq!(values.len(), block.units(split).count());
    values
}

/// How Sergii Cherepanov's ColorSplit cuts a count into 4,096 chunks. Sets of lines are masks over
/// the whole board here, and are those of the queens on black squares.
struct Chunks {
    size: usize,
}

impl Chunks {
    const EVEN_LINES: u64 = 0x5555_5555;

    fn mirrored(&self, lines: u64) -> u64 {
        lines.reverse_bits() >> (64 - self.size)
    }

    /// A chunk has the sets of rows with one pattern in the last twelve. Of those that the board's
    /// symmetries turn into each other, the least stands for all: for so many.
    fn rows(&self, chunk: u64) -> impl Iterator<Item = (u64, usize)> {
        let free = self.size - 12;
        (chunk << free..(chunk + 1) << free).filter_map(|rows| {
            let mut images = vec![rows, self.mirrored(rows)];
            if self.size.is_multiple_of(2) {
                images.extend([images[0], images[1]].map(|set| set ^ low_bits(self.size)));
            }
            images.sort_unstable();
            images.dedup();
            (images[0] == rows).then_some((rows, images.len()))
        })
    }

    /// Of a term and its transpose, the one whose columns rank above its rows counts for both.
    fn rank(&self, lines: u64) -> [u64; 2] {
        let odd = low_bits(self.size) & !Self::EVEN_LINES;
        let images = [lines, self.mirrored(lines)];
        if self.size % 2 == 1 {
            let [a, b] = images.map(|set| [set & odd, set & !odd]);
            return a.min(b);
        }
        let [a, b] = images.map(|set| (set & odd).min(!set & odd));
        [a.min(b), a.max(b)]
    }

    /// The terms of some rows that count, as products of lists of classes, each with its weight.
    fn products(&self, rows: u64, layer: &Layer) -> Vec<([Vec<LineSet>; 2], u8)> {
        let spread = |set: LineSet| bits(set).map(|line| 1 << (2 * line)).sum::<u64>();
        let even: Vec<u64> = layer.classes[EVEN].iter().map(|&set| spread(set)).collect();
        let rank = self.rank(rows);
        let mut alike = BTreeMap::<Vec<u8>, Vec<LineSet>>::new();
        for &class in &layer.classes[ODD] {
            let odd = spread(class) << 1;
            let weight = |even: &u64| (self.rank(even | odd).cmp(&rank) as i8 + 1) as u8;
            let weights = even.iter().map(weight).collect();
            alike.entry(weights).or_default().push(class);
        }
        let mut products = Vec::new();
        for (weights, odd) in alike {
            for weight in [1, 2].into_iter().filter(|weight| weights.contains(weight)) {
                let classes = layer.classes[EVEN].iter().zip(&weights);
                let even = classes.filter_map(|(&class, &w)| (w == weight).then_some(class));
                products.push(([even.collect(), odd.clone()], weight));
            }
        }
        products
    }

    /// The sum of a chunk by each kernel.
    fn sums(&self, chunk: u64) -> [u128; 3] {
        let mut sums = [0; 3];
        for (rows, images) in self.rows(chunk) {
            // With one colour open in each row, the puzzle has one unit at most.
            let colour = |row: usize| Self::EVEN_LINES << ((row ^ !(rows >> row) as usize) & 1);
            let open = (0..self.size).map(|row| colour(row) & low_bits(self.size));
            let mut split = Split::of_open_squares(&open.collect::<Vec<_>>());
            let Some(unit) = Block::all(&split).pop() else {
                continue;
            };
            for (classes, weight) in self.products(rows, &split.layers[0]) {
                split.layers[0].classes = classes;
                for (sum, kernel) in sums.iter_mut().zip(KERNELS) {
                    let value = values(&split, &unit, kernel)[&[0, 0]];
                    *sum += value * images as u128 * u128::from(weight);
                }
            }
        }
        sums
    }
}

/// The figures are Sergii Cherepanov's, from `results/` in
/// <https://github.com/SergeyChere/colorsplit-nqueens> (MIT).
#[test]
#[ignore = "takes large boards"]
fn every_kernel_gives_the_partial_sums_that_colorsplit_published() {
    for (size, chunk, published) in [
        (25, 4088, 208),
        (26, 2046, 19_384),
        (28, 2047, 1_968),
        (28, 2045, 4_866_336),
    ] {
        let sums = Chunks { size }.sums(chunk);
        assert_eq!(sums, [published; 3], "size {size}, chunk {chunk}");
    }
}

/// Holds the join and the sieve against the search, on rectangles of units of empty boards.
fn assert_kernels_agree(cases: &[(usize, usize, Range<usize>, Range<usize>)]) {
    for (size, layer, even_rows, odd_rows) in cases.iter().cloned() {
        let split = Split::of_empty_board(size);
        let block = Block {
            layer,
            even_rows: even_rows.collect(),
            odd_rows: odd_rows.collect(),
        };
        let [searched, joined, sieved] = KERNELS.map(|kernel| values(&split, &block, kernel));
        assert!(
            searched.values().any(|&value| value > 0),
            "{size} {block:?}"
        );
        assert_eq!(joined, searched, "the join, size {size}, layer {layer}");
        assert_eq!(sieved, searched, "the sieve, size {size}, layer {layer}");
    }
}

/// Early sets of even rows keep few terms. On an even board the last odd rows are those of ties.
#[test]
#[ignore = "takes large boards"]
fn the_kernels_agree_on_light_units_of_24_to_30() {
    assert_kernels_agree(&[
        (24, 0, 20..23, 38..46),
        (24, 1, 40..43, 39..43),
        (25, 3, 6..9, 400..404),
        (26, 0, 30..33, 28..33),
        (27, 4, 6..9, 800..802),
        (28, 0, 20..22, 39..44),
        (29, 4, 3..5, 1500..1502),
        (30, 0, 20..22, 19..22),
    ]);
}

/// Up to 26 these are from the middle of their layers. Beyond that, one such unit takes the search
/// too long, so they come ever earlier.
#[test]
#[ignore = "takes large boards"]
fn the_kernels_agree_on_middling_units_of_24_to_30() {
    assert_kernels_agree(&[
        (24, 0, 230..232, 200..202),
        (24, 1, 400..402, 300..302),
        (24, 3, 150..152, 100..102),
        (25, 1, 300..301, 200..201),
        (25, 3, 430..432, 400..402),
        (26, 0, 850..851, 600..601),
        (27, 3, 430..431, 800..801),
        (28, 1, 750..751, 500..501),
        (29, 3, 100..101, 1500..1501),
        (30, 0, 100..101, 70..71),
    ]);
}
