//! The cost model: how long each kernel would take on some units, without running it.
//!
//! List lengths, search nodes and the sieve's states come from Knuth's estimator: follow one random
//! branch, and multiply the numbers of choices on the way. The constants were fitted to timings on
//! one CPU. The model sizes and orders jobs, weighs progress, and says which methods and kernels are
//! worth trying. It changes the speed, and never a count or a shard's units.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::base::bits::bits;
use crate::count::settings::Kernel;
use crate::count::units::lattice::{COLOURS, EVEN, Lattice, LineSet, ODD};
use crate::count::units::split::{Split, Unit};

// In nanoseconds.
/// Placing one queen in the search.
const SEARCH_NODE: f64 = 1.0;
/// With more odd classes than these its table leaves the cache, and a node costs as their square root.
const SEARCH_CACHED_CLASSES: f64 = 200.0;
/// Clearing and weighing one cell of its table.
const SEARCH_TERM: f64 = 3.5;
/// Setting it up for a unit.
const SEARCH_UNIT: f64 = 1_200.0;
/// Clearing and multiplying one term's cells in the join.
const JOIN_TERM: f64 = 1.4;
/// Setting it up for a unit.
const JOIN_UNIT: f64 = 1_500.0;
/// Listing one placement, shared among the units of a block.
const JOIN_LISTING: f64 = 1.0;
/// The same in a puzzle, whose classes have no twins.
const JOIN_PUZZLE_LISTING: f64 = 2.5;
/// Thanks to buckets, a term costs only the square root of its pairs, times this.
const JOIN_PAIRS: f64 = 0.057;
/// The size of board that `JOIN_PAIRS` holds for.
const JOIN_PAIRS_SIZE: i32 = 20;
/// Each further row makes that dearer by this factor, as more of the pairs match.
const JOIN_GROWTH: f64 = 1.37;
/// Each queen above half of them makes it cheaper by this factor, as buckets rule out more.
const JOIN_CROWDING: f64 = 0.95;

/// A state of the sieve, in a whole family.
const SIEVE_STATE: f64 = 0.7;
/// Counting the pairs for one cell, and weighing it.
const SIEVE_CELL: f64 = 4.0;
/// Keeping the lists that lead to one cell, however short they are, for all the sets that share them.
const SIEVE_LISTS: f64 = 40.0;
/// Listing a root placement.
const SIEVE_ROOT: f64 = 140.0;
/// Setting it up for a unit, a colour and an even class.
const SIEVE_CLASS: f64 = 3_500.0;
/// How many times as much it all costs in a puzzle, which has no twins.
const SIEVE_PUZZLE: f64 = 1.3;
/// The usual size of a family, and how many sets' worth of work a family has whatever its size.
const FAMILY: f64 = 13.0;
const FAMILY_OVERHEAD: f64 = 4.0;

/// A single probe often dies early, and then reports empty lists.
const FEWEST_PROBES: usize = 4;
/// The error falls only as the square root of the probes, and they all run before the count starts.
const MOST_PROBES: usize = 512;

/// The mean cost of some units of one layer.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Nanoseconds for a term.
    pub join: f64,
    pub search: f64,
    pub sieve: f64,
    /// The part of that which goes to the colour with fewer queens.
    pub sieve_first_colour: f64,
    /// How many placements a class has in the longer colour's list: even classes, then odd ones.
    pub class_len: [f64; 2],
}

impl Cost {
    pub fn by(&self, kernel: Kernel) -> f64 {
        match kernel {
            Kernel::Auto => self.join.min(self.search),
            Kernel::Join => self.join,
            Kernel::Search => self.search,
            Kernel::Sieve => self.sieve,
        }
    }

    /// Probes units with the given even rows, and any odd rows. The answer is the same every time.
    /// `listing` says how many times as often as in a whole count the join must make its lists.
    /// `together` is how many sets of even and of odd rows share the sieve's lists, in the mean.
    pub fn of(
        split: &Split,
        layer: usize,
        even_rows: &[usize],
        listing: f64,
        together: [f64; 2],
    ) -> Self {
        let mut states = [0.0; 2];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(even_rows[0] as u64);
        let classes = &split.layers[layer].classes;
        let (mut lens, mut nodes, mut sides) = ([[0.0; 2]; 2], 0.0, [0.0; 2]);
        // A larger layer takes longer to count, so it can afford more probes.
        let probes = classes[ODD].len().clamp(FEWEST_PROBES, MOST_PROBES);
        let share = 1.0 / probes as f64;
        for _ in 0..probes {
            let even_rows = even_rows[random.random_range(0..even_rows.len())];
            let reach = split.reach(layer, even_rows);
            let odd_rows = random.random_range(0..reach.odd_rows);
            let unit = Unit {
                layer,
                even_rows,
                odd_rows,
            };
            let class = [EVEN, ODD].map(|p| classes[p][random.random_range(0..reach.classes[p])]);
            for colour in COLOURS {
                let [even, odd] = [EVEN, ODD].map(|parity| split.lattice(unit, colour, parity));
                let first = Probe::START.through(&even, even.columns(class[EVEN]), &mut random);
                let other = Probe::START.through(&odd, odd.columns(class[ODD]), &mut random);
                lens[colour as usize][EVEN] += share * first.width;
                lens[colour as usize][ODD] += share * other.width;
                let whole = first.through(&odd, LineSet::MAX, &mut random);
                nodes += share * whole.nodes;
                states[colour as usize] += share * whole.nodes_before_pairs;
            }
            for parity in [EVEN, ODD] {
                sides[parity] += share * reach.classes[parity] as f64;
            }
        }

        let terms = sides[EVEN] * sides[ODD];
        let pairs = JOIN_PAIRS * JOIN_GROWTH.powi(split.size() as i32 - JOIN_PAIRS_SIZE);
        let (listed, untwinned) = match split.is_of_empty_board() {
            true => (JOIN_LISTING, 1.0),
            false => (JOIN_PUZZLE_LISTING, SIEVE_PUZZLE),
        };
        let black = classes[EVEN][0].count_ones() + classes[ODD][0].count_ones();
        let surplus = f64::from(black) - split.size() as f64 / 2.0;
        let join = |[even, odd]: [f64; 2], surplus: f64| {
            let placements = even * sides[EVEN] + odd * sides[ODD];
            let pairs = pairs * JOIN_CROWDING.powf(surplus) * (even * odd).sqrt();
            pairs * terms + listed * listing * placements
        };
        let node = SEARCH_NODE * (sides[ODD] / SEARCH_CACHED_CLASSES).max(1.0).sqrt();
        // Black shares its lists among odd rows, and white among even ones.
        let sieve = |colour: usize| {
            let sets = together[1 - colour];
            let unshared = (1.0 + FAMILY_OVERHEAD / sets) / (1.0 + FAMILY_OVERHEAD / FAMILY);
            let lists =
                SIEVE_STATE * unshared * states[colour] + SIEVE_ROOT * lens[colour][EVEN] / sets;
            untwinned * (SIEVE_CELL + SIEVE_LISTS / sets + (lists + SIEVE_CLASS) / sides[ODD])
        };
        Self {
            sieve: sieve(0) + sieve(1),
            sieve_first_colour: sieve(split.crowded_first(layer)[1] as usize),
            join: JOIN_TERM
                + (join(lens[0], surplus) + join(lens[1], -surplus) + JOIN_UNIT) / terms,
            search: SEARCH_TERM + (node * nodes * sides[EVEN] + SEARCH_UNIT) / terms,
            class_len: [EVEN, ODD].map(|parity| lens[0][parity].max(lens[1][parity])),
        }
    }
}

/// One random branch of a search.
#[derive(Clone, Copy)]
struct Probe {
    diagonals: u64,
    /// The estimates that it gives of the nodes at its depth, and of all the nodes so far.
    width: f64,
    nodes: f64,
    /// Those in the last lattice, but not in its last two rows.
    nodes_before_pairs: f64,
}

impl Probe {
    const START: Self = Self {
        diagonals: 0,
        width: 1.0,
        nodes: 0.0,
        nodes_before_pairs: 0.0,
    };

    /// Goes on through the rows of a lattice, from the centre outwards, in the given columns.
    fn through(mut self, lattice: &Lattice, mut columns: LineSet, random: &mut impl Rng) -> Self {
        self.nodes_before_pairs = 0.0;
        for (done, row) in lattice.rows_from_centre().into_iter().enumerate() {
            let free = row.free(self.diagonals) & columns;
            self.width *= f64::from(free.count_ones());
            let choice = random.random_range(0..free.count_ones().max(1));
            let Some(column) = bits(free).nth(choice as usize) else {
                break;
            };
            self.nodes += self.width;
            if done + 2 < lattice.rows.len() {
                self.nodes_before_pairs += self.width;
            }
            self.diagonals |= row.diagonals(column);
            columns ^= 1 << column;
        }
        self
    }
}
