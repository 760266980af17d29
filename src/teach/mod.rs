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

mod annealing_story;
mod compare;
mod cost;
pub(crate) mod counters;
mod event;
mod genetic_story;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod measure;
mod narration;
mod plot;
mod profile;
mod selection;
mod step;
#[cfg(feature = "serde")]
pub(crate) mod textbook;
mod trace;
mod tree;
mod trials;
mod workings;

pub use self::compare::{CompareOptions, compare, plot_growth};
pub use self::cost::{Basis, Goal, SearchCost};
pub use self::counters::SearchCounters;
pub use self::event::{Ending, Event, Reason, Rejection};
pub use self::plot::Plot;
pub use self::profile::{Profile, Profiles, profiles};
pub use self::step::TraceStep;
pub use self::trace::{TraceOptions, trace};
pub use self::tree::{SearchTree, search_tree};
pub use self::trials::{SuccessRate, TrialOptions, trials};
