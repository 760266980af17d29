//! Steps as JSON. Rows and columns are numbered from 1, and counts are strings.

use serde::{Serialize, Serializer};

use super::event::{Ending, Event, Reason, Rejection};
use super::slip_lines;
use super::slipping::{Departure, Slipping};
use super::step::TraceStep;
use super::textbook::Textbook;
use super::tree::NodeKind;
use super::workings::Workings;
use crate::base::square::Square;
use crate::search::local::genetic::breeders;
use crate::teach::counters::SearchCounters;

/// A step as it is written. It borrows nothing, so it can be kept while the search goes on.
#[derive(Clone, Debug, Serialize)]
pub struct StepRecord {
    step: u64,
    #[serde(flatten)]
    event: EventRecord,
    #[serde(flatten)]
    rejection: Option<RejectionRecord>,
    text: String,
    depth: usize,
    board: Vec<Option<usize>>,
    counters: SearchCounters,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    /// The attacking pairs that annealing's move adds, or would add. Negative if it is better.
    #[serde(skip_serializing_if = "Option::is_none")]
    worse_by: Option<i64>,
    /// What the step makes of the node that the search is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<NodeKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    workings: Option<Workings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slip: Option<SlipRecord>,
}

/// What a step of a student's backtracker has besides.
#[derive(Clone, Debug, Serialize)]
struct SlipRecord {
    departs: bool,
    /// The square that the right search would try now, and this never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Square>,
    /// The queens that were never taken off, which `board` has no room for.
    strays: Vec<Square>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum EventRecord {
    Start,
    Place {
        square: Square,
    },
    /// Its square is that of the step's rejection.
    Reject,
    Test {
        passed: bool,
    },
    DeadEnd {
        row: usize,
    },
    Lift {
        square: Square,
    },
    Solution,
    Scatter {
        attacks: u64,
    },
    Weigh {
        scores: Vec<(usize, usize, u64)>,
    },
    Move {
        square: Square,
        from: Square,
        attacks: u64,
    },
    Stuck {
        attacks: u64,
    },
    End {
        outcome: Ending,
    },
    Refuse {
        square: Square,
        from: Square,
        attacks: u64,
        attacks_after: u64,
    },
    Generation {
        generation: u64,
        attacks: u64,
        best: u64,
        mean: f64,
        perfect: u64,
        size: usize,
        /// How many of the fittest may be parents.
        breeders: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        population: Vec<IndividualRecord>,
    },
    Crossover {
        parents: [IndividualRecord; 2],
        cut: usize,
        attacks: u64,
        fitness: u64,
    },
    Mutation {
        child: usize,
        square: Square,
        from: Square,
        attacks: u64,
        fitness: u64,
    },
}

/// So many of a generation's boards are listed: all of the usual population.
const MOST_LISTED: usize = 20;

#[derive(Clone, Debug, Serialize)]
struct IndividualRecord {
    rank: usize,
    board: Vec<u32>,
    fitness: u64,
}

impl IndividualRecord {
    fn of(step: &TraceStep<'_>, rank: usize) -> Self {
        let individual = &step.population[rank];
        Self {
            rank: rank + 1,
            board: individual.board.iter().map(|column| column + 1).collect(),
            fitness: individual.fitness(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
struct RejectionRecord {
    square: Square,
    reason: &'static str,
    line: Option<i64>,
    by: Option<Square>,
}

impl StepRecord {
    /// The step with all that it has to show.
    pub fn of(step: &TraceStep<'_>) -> Self {
        let (mut record, workings) = (Self::brief(step), Workings::of(step));
        if let EventRecord::Generation {
            size, population, ..
        } = &mut record.event
        {
            let listed = 0..MOST_LISTED.min(*size);
            population.extend(listed.map(|rank| IndividualRecord::of(step, rank)));
        }
        if let Some(slipping) = &step.slipping {
            return record.with_slip(step, slipping);
        }
        Self {
            mark: NodeKind::after(step.event()).filter(|_| !step.algorithm.is_local()),
            code_line: Textbook::of(step.algorithm).and_then(|book| book.line(step.event())),
            note: workings.as_ref().and_then(|workings| workings.note(step)),
            workings,
            ..record
        }
    }

    fn with_slip(self, step: &TraceStep<'_>, slipping: &Slipping) -> Self {
        let (event, departure) = (step.event(), step.departure());
        let slip = SlipRecord {
            departs: departure.is_some(),
            missed: match departure {
                Some(Departure::NeverTries(square)) => Some(square),
                _ => None,
            },
            strays: slipping.strays(event, step.path()),
        };
        Self {
            mark: NodeKind::after(event).map(|kind| match slipping.is_solved(step.path()) {
                true => kind,
                false => NodeKind::Failed,
            }),
            code_line: slip_lines::line(&slipping.slip, event, departure),
            note: step.note(),
            slip: Some(slip),
            ..self
        }
    }

    /// Without the workings and the population, for a view that shows only the board.
    pub fn brief(step: &TraceStep<'_>) -> Self {
        let from_one = |queen: &Option<usize>| queen.map(|column| column + 1);
        Self {
            step: step.number(),
            event: EventRecord::of(step),
            rejection: step.rejection().map(RejectionRecord::of),
            text: step.to_string(),
            depth: step.path().len(),
            board: step.board().iter().map(from_one).collect(),
            counters: step.counters(),
            temperature: step.temperature(),
            chance: step.chance(),
            worse_by: step.chance().and(worse_by(step)),
            mark: None,
            code_line: None,
            note: None,
            workings: None,
            slip: None,
        }
    }
}

fn worse_by(step: &TraceStep<'_>) -> Option<i64> {
    let (before, after) = match step.event() {
        Event::Move { attacks_before, .. } => (attacks_before, step.attacks),
        Event::Refuse { attacks_after, .. } => (step.attacks, attacks_after),
        _ => return None,
    };
    Some(after as i64 - before as i64)
}

impl EventRecord {
    fn of(step: &TraceStep<'_>) -> Self {
        let attacks = step.attacks;
        let score = |&(at, attacks): &(Square, u64)| (at.row + 1, at.column + 1, attacks);
        match step.event() {
            Event::Start => Self::Start,
            Event::Place(square) => Self::Place { square },
            Event::Reject(_) => Self::Reject,
            Event::Test { passed } => Self::Test { passed },
            Event::DeadEnd { row } => Self::DeadEnd { row: row + 1 },
            Event::Lift(square) => Self::Lift { square },
            Event::Solution => Self::Solution,
            Event::Scatter => Self::Scatter { attacks },
            Event::Weigh => Self::Weigh {
                scores: step.scores().iter().map(score).collect(),
            },
            Event::Move { from, to, .. } => Self::Move {
                square: to,
                from,
                attacks,
            },
            Event::Stuck => Self::Stuck { attacks },
            Event::End(outcome) => Self::End { outcome },
            Event::Refuse {
                from,
                to,
                attacks_after,
            } => Self::Refuse {
                square: to,
                from,
                attacks,
                attacks_after,
            },
            Event::Generation { number } => {
                let size = step.population.len();
                Self::Generation {
                    generation: number,
                    attacks,
                    best: step.fitness(),
                    mean: step.mean_fitness(),
                    perfect: step.pairs(),
                    size,
                    breeders: breeders(size),
                    population: Vec::new(),
                }
            }
            Event::Crossover { parents, cut } => Self::Crossover {
                parents: parents.map(|rank| IndividualRecord::of(step, rank)),
                cut,
                attacks,
                fitness: step.fitness(),
            },
            Event::Mutation { child, from, to } => Self::Mutation {
                child: child + 1,
                square: to,
                from,
                attacks,
                fitness: step.fitness(),
            },
        }
    }
}

impl RejectionRecord {
    fn of(Rejection { square, reason }: Rejection) -> Self {
        let (line, by) = reason.line_and_queen().unzip();
        let reason = match reason {
            Reason::Column(_) => "column",
            Reason::Rising(_) => "rising",
            Reason::Falling(_) => "falling",
            Reason::Blocked => "blocked",
        };
        Self {
            square,
            reason,
            line,
            by,
        }
    }
}

impl Serialize for TraceStep<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepRecord::of(self).serialize(serializer)
    }
}
