//! Making a search visible. Everything here watches the real algorithms of [`search`](crate::search).
//!
//! | Job | Function | Result |
//! |---|---|---|
//! | Follow a search step by step | [`trace`] | Each [`TraceStep`], and an [`Ending`] |
//! | Draw a small search | [`search_tree`] | [`SearchTree`] |
//! | Count what each algorithm costs | [`compare`] | A [`SearchCost`] for each |
//! | Count the nodes at each depth | [`profiles`] | [`Profiles`] |
//! | Plot the cost against N | [`plot_growth`] | [`Plot`] |
//! | See how often a local search succeeds | [`trials`] | A [`SuccessRate`] for each |
//!
//! With the feature `serde`, steps, costs, profiles and success rates are `Serialize`. Like
//! everything that is displayed, that numbers rows and columns from 1.

mod compare;
mod counters;
pub(crate) mod trace;

pub use self::compare::cost::{Basis, Goal, SearchCost};
pub use self::compare::plot::Plot;
pub use self::compare::profile::{Profile, Profiles, profiles};
pub use self::compare::trials::{SuccessRate, TrialOptions, trials};
pub use self::compare::{CompareOptions, compare, plot_growth};
pub use self::counters::{SearchCounters, squares_of};
pub use self::trace::event::{Ending, Event, Reason, Rejection};
#[cfg(feature = "serde")]
pub use self::trace::json::StepRecord;
pub use self::trace::options::TraceOptions;
pub use self::trace::step::TraceStep;
pub use self::trace::textbook::Textbook;
pub use self::trace::trace;
pub use self::trace::tree::{SearchTree, search_tree};
