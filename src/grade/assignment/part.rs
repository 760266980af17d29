//! One thing that an assignment asks for.

use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    /// The function or predicate. Without one, the whole program is run.
    pub call: Option<String>,
    pub want: Wanted,
    /// Whether the answer is what it prints, and not a value.
    pub is_printed: bool,
    /// From the smallest.
    pub sizes: Vec<Size>,
    pub points: f64,
    pub is_all_or_nothing: bool,
    pub base: Option<u32>,
    pub notation: Option<Shape>,
    /// The cell of a grid that is a queen.
    pub queen: Option<String>,
    pub method: Option<Method>,
    /// How many drawings or counts are due.
    pub times: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub n: usize,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    One,
    All,
    /// The first of a sequence, of which no more is taken.
    First,
    Count,
    /// A solution as a list, and then its drawing.
    Drawn,
    /// The count of each approach, and that they match.
    MatchingCounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    List,
    Grid,
    /// A grid whose rows are strings of `Q` and `.`.
    Leetcode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    GenerateAndTest,
    Permutation,
    Incremental,
    /// Any, so long as the answers are worked out.
    Search,
}
