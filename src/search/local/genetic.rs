//! The genetic algorithm, after Russell and Norvig: each generation of boards is bred from the one
//! before, by selection, crossover and mutation. It has their culling too: only the fitter half
//! may breed. Fitness alone tells good boards from bad too faintly.

use rand::Rng;
use rand::distr::weighted::WeightedIndex;

use super::position::Position;
use super::random_moves::RandomMoves;
use crate::board::Puzzle;
use crate::error::Result;
use crate::runtime::memory;
use crate::search::individual::Individual;
use crate::search::watcher::{Step, Watcher};

#[derive(Clone, Copy, Debug)]
pub struct Breeding {
    /// The boards in each generation.
    pub population: usize,
    /// The chance that a child has one queen moved.
    pub mutation: f64,
    /// How many are bred, after the random first one.
    pub generations: u64,
}

impl Breeding {
    pub const USUAL: Self = Self {
        population: 20,
        mutation: 0.8,
        generations: 1_000,
    };
}

/// How many boards of a population survive the culling.
pub fn breeders(population: usize) -> usize {
    population.div_ceil(2)
}

/// Breeds until a board is a solution or the generations run out, and returns the fittest.
pub fn evolve(
    puzzle: &Puzzle,
    breeding: Breeding,
    random: &mut impl Rng,
    watcher: &mut impl Watcher,
) -> Result<Individual> {
    // Two generations at four bytes a row, and the room to rate one board.
    memory::ensure(puzzle.size().saturating_mul(8 * breeding.population + 48))?;
    let mut population = Vec::new();
    for _ in 0..breeding.population {
        let board = Position::random(puzzle, random, &mut ())?.into_board();
        population.push(Individual::new(board));
        watcher.see(Step::Rate)?;
    }
    let (moves, rows_left) = (RandomMoves::new(puzzle), puzzle.rows_left());
    let mut number = 0;
    loop {
        population.sort_by_key(|individual| individual.attacks);
        watcher.see(Step::Generation {
            number,
            population: &population,
        })?;
        if population[0].attacks == 0 || number == breeding.generations {
            return Ok(population.swap_remove(0));
        }
        let parents = &population[..breeders(population.len())];
        let by_fitness = WeightedIndex::new(parents.iter().map(Individual::fitness));
        let mut children = Vec::new();
        for child in 0..breeding.population {
            let ranks = [(); 2].map(|()| match &by_fitness {
                Ok(by_fitness) => random.sample(by_fitness),
                // No board has any fitness.
                Err(_) => random.random_range(0..parents.len()),
            });
            let cut = random.random_range(1..puzzle.size());
            let [top, bottom] = ranks.map(|rank| &parents[rank].board);
            let mut board = [&top[..cut], &bottom[cut..]].concat();
            watcher.see_crossed(child, ranks, cut, rows_left)?;
            if random.random_bool(breeding.mutation)
                && let Some(square) = moves.pick(&board, random)
            {
                watcher.see(Step::Mutate {
                    child,
                    board: &board,
                    square,
                })?;
                board[square.row] = square.column as u32;
            }
            children.push(Individual::new(board));
            watcher.see(Step::Rate)?;
        }
        (population, number) = (children, number + 1);
    }
}
