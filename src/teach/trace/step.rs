//! The board and the counters, kept up to date as a search runs.

use super::event::{Ending, Event, Reason, Rejection};
use super::options::TraceOptions;
use super::slipping::{Departure, Slipping};
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::remainder::Remainder;
use crate::error::Result;
use crate::search::Algorithm;
use crate::search::individual::Individual;
use crate::search::watcher::Step;
use crate::teach::counters::SearchCounters;

/// One step of a [`trace`](crate::teach::trace): its event, with the board and the counters as that leaves
/// them. It is displayed as a sentence or two of narration.
#[derive(Clone, Debug)]
pub struct TraceStep<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) algorithm: Algorithm,
    event: Event,
    pub(super) attacks: u64,
    number: u64,
    board: Vec<Option<usize>>,
    path: Vec<Square>,
    counters: SearchCounters,
    scores: Vec<(Square, u64)>,
    is_fixed: Vec<bool>,
    /// What the fixed queens leave, unless they attack each other.
    pub(super) left: Option<Remainder>,
    /// Annealing's temperature, and the chance that it gave its last try.
    temperature: f64,
    chance: f64,
    /// The genetic algorithm's last whole generation, and whether a mutation has been shown since.
    pub(super) population: Vec<Individual>,
    has_mutated: bool,
    pub(super) slipping: Option<Slipping>,
}

impl<'a> TraceStep<'a> {
    /// Its place in the trace. The start is 0.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What happened.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The column of each row's queen, from 0, if it has one.
    pub fn board(&self) -> &[Option<usize>] {
        &self.board
    }

    /// The queens that a tree search has placed, in order. Its length is the depth in the tree.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The work up to here.
    pub fn counters(&self) -> SearchCounters {
        self.counters
    }

    /// How many pairs of queens attack each other, once a local search has a board.
    pub fn attacks(&self) -> Option<u64> {
        (self.algorithm.is_local() && self.counters.nodes > 0).then_some(self.attacks)
    }

    /// For [`Event::Weigh`], the square of each move and the attacking pairs that it would leave.
    pub fn scores(&self) -> &[(Square, u64)] {
        &self.scores
    }

    /// The temperature of annealing: that of its latest try, or else of the start.
    pub fn temperature(&self) -> Option<f64> {
        (self.algorithm == Algorithm::Annealing).then_some(self.temperature)
    }

    /// The chance that annealing gave the move that it made or refused: 1, unless that is worse.
    pub fn chance(&self) -> Option<f64> {
        let is_try = matches!(self.event, Event::Move { .. } | Event::Refuse { .. });
        (self.algorithm == Algorithm::Annealing && is_try).then_some(self.chance)
    }

    /// The genetic algorithm's latest generation, the fittest first: each board's columns from 0,
    /// and its fitness, which is the pairs of queens that do not attack each other.
    pub fn population(&self) -> impl ExactSizeIterator<Item = (&[u32], u64)> {
        let population = self.population.iter();
        population.map(|individual| (&individual.board[..], individual.fitness()))
    }

    /// The fitness of the board, as the genetic algorithm rates it.
    pub(super) fn fitness(&self) -> u64 {
        self.pairs() - self.attacks
    }

    /// All pairs of queens, and so the fitness of a solution.
    pub(super) fn pairs(&self) -> u64 {
        let queens = self.board.len() as u64;
        queens * queens.saturating_sub(1) / 2
    }

    pub(super) fn mean_fitness(&self) -> f64 {
        let sum: f64 = self.population().map(|(_, fitness)| fitness as f64).sum();
        sum / self.population.len() as f64
    }

    /// Whether a [slip](TraceOptions#structfield.slip) makes it part from the right search here. The
    /// [`note`](Self::note) then says how.
    pub fn departs(&self) -> bool {
        self.departure().is_some()
    }

    pub(super) fn departure(&self) -> Option<Departure> {
        self.slipping.as_ref()?.departure(self.event, &self.path)
    }

    /// Why a square was dropped, or a complete board failed its test. With a slip it may be untrue.
    pub fn rejection(&self) -> Option<Rejection> {
        if let (Some(slipping), Event::Reject(square)) = (&self.slipping, self.event) {
            let reason = slipping.reason(square, &self.path)?;
            return Some(Rejection { square, reason });
        }
        let suspects = match &self.event {
            Event::Reject(square) => std::slice::from_ref(square),
            Event::Test { passed: false } => &self.path,
            _ => return None,
        };
        let attacked = |on_line: fn(Square) -> Reason, square: Square| {
            let line = |of: Square| on_line(of).line_and_queen().map(|(line, _)| line);
            let came_first = |queen: &Square| queen.row < square.row || self.is_fixed[queen.row];
            let mut earlier = self.queens().filter(came_first);
            let reason = on_line(earlier.find(|&queen| line(queen) == line(square))?);
            Some(Rejection { square, reason })
        };
        let blocked = || {
            let &square = suspects.iter().find(|&&s| self.puzzle.is_blocked(s))?;
            let reason = Reason::Blocked;
            Some(Rejection { square, reason })
        };
        [Reason::Column, Reason::Rising, Reason::Falling]
            .into_iter()
            .find_map(|on_line| {
                suspects
                    .iter()
                    .find_map(|&square| attacked(on_line, square))
            })
            .or_else(blocked)
    }

    pub(super) fn start(puzzle: &'a Puzzle, options: &TraceOptions) -> Result<Self> {
        let algorithm = options.algorithm;
        let mut board = vec![None; puzzle.size()];
        for queen in puzzle.queens() {
            board[queen.row] = Some(queen.column);
        }
        Ok(Self {
            puzzle,
            algorithm,
            event: Event::Start,
            number: 0,
            is_fixed: board.iter().map(Option::is_some).collect(),
            board,
            path: Vec::new(),
            counters: SearchCounters::at_start(algorithm),
            attacks: 0,
            scores: Vec::new(),
            left: Remainder::for_search(puzzle)?,
            temperature: options.tuning.schedule().temperature,
            chance: 1.0,
            population: Vec::new(),
            has_mutated: false,
            slipping: options.slip.map(|slip| Slipping::new(slip, puzzle.size())),
        })
    }

    /// Whether a step is a line of the trace. The bitboard search passes through the rows of fixed
    /// queens too, which is no news; scores are told together; and one crossover and one mutation
    /// stand for a generation's.
    pub(super) fn shows(&self, step: Step<'_>) -> bool {
        match step {
            Step::Place(Square { row, .. }) | Step::Lift { row } => !self.is_fixed[row],
            Step::Score { .. } | Step::Gamble { .. } | Step::Inherit | Step::Rate => false,
            Step::Cross { child, .. } => child == 0,
            Step::Mutate { .. } => !self.has_mutated,
            _ => true,
        }
    }

    /// Follows a step of the search. If that [`shows`](Self::shows), this becomes the next step of
    /// the trace, and its event is returned.
    pub(super) fn follow(&mut self, step: Step<'_>) -> Option<Event> {
        match step {
            Step::Score { square, attacks } => {
                self.counters.count(step);
                self.scores.push((square, attacks));
            }
            Step::Inherit | Step::Rate => self.counters.count(step),
            Step::Gamble {
                temperature,
                chance,
            } => (self.temperature, self.chance) = (temperature, chance),
            _ => {}
        }
        if !self.shows(step) {
            return None;
        }
        self.counters.count(step);
        self.move_on();
        if step != Step::Weigh {
            self.scores.clear();
        }
        self.event = match step {
            Step::Place(square) => {
                self.board[square.row] = Some(square.column);
                self.path.push(square);
                Event::Place(square)
            }
            Step::Lift { row } => {
                self.path.pop();
                Event::Lift(Square::new(row, self.board[row].take()?))
            }
            Step::Scatter { board, attacks } => {
                self.stand_on(board, attacks);
                Event::Scatter
            }
            Step::Move { square, attacks } => Event::Move {
                from: Square::new(square.row, self.board[square.row].replace(square.column)?),
                to: square,
                attacks_before: std::mem::replace(&mut self.attacks, attacks),
            },
            Step::Reject(square) => Event::Reject(square),
            Step::Test { passed } => Event::Test { passed },
            Step::DeadEnd { row } => Event::DeadEnd { row },
            Step::Solution => Event::Solution,
            Step::Weigh => Event::Weigh,
            Step::Stuck { .. } => Event::Stuck,
            Step::Refuse { square, attacks } => Event::Refuse {
                from: Square::new(square.row, self.board[square.row]?),
                to: square,
                attacks_after: attacks,
            },
            Step::Generation { number, population } => {
                self.stand_on(&population[0].board, population[0].attacks);
                (self.population, self.has_mutated) = (population.to_vec(), false);
                Event::Generation { number }
            }
            Step::Cross { ranks, cut, .. } => {
                let [top, bottom] = ranks.map(|rank| &self.population[rank].board);
                let child = Individual::new([&top[..cut], &bottom[cut..]].concat());
                self.stand_on(&child.board, child.attacks);
                Event::Crossover {
                    parents: ranks,
                    cut,
                }
            }
            Step::Mutate {
                child,
                board,
                square,
            } => {
                let from = Square::new(square.row, board[square.row] as usize);
                let mut board = board.to_vec();
                board[square.row] = square.column as u32;
                let mutant = Individual::new(board);
                self.stand_on(&mutant.board, mutant.attacks);
                self.has_mutated = true;
                Event::Mutation {
                    child,
                    from,
                    to: square,
                }
            }
            Step::Score { .. } | Step::Gamble { .. } | Step::Inherit | Step::Rate => return None,
        };
        Some(self.event)
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.move_on();
        self.event = Event::End(ending);
    }

    fn move_on(&mut self) {
        self.number += 1;
        if let Some(slipping) = &mut self.slipping {
            slipping.leave(self.event);
        }
    }

    fn stand_on(&mut self, board: &[u32], attacks: u64) {
        self.board = board.iter().map(|&column| Some(column as usize)).collect();
        self.attacks = attacks;
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.board.iter().enumerate();
        rows.filter_map(|(row, &column)| Some(Square::new(row, column?)))
    }
}
