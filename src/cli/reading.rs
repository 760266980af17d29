//! The options that override how boards are read.

use super::args::whole_number;
use super::choices::Choices;
use crate::notation::{Notation, ReadOptions};

#[derive(clap::Args, Debug)]
pub struct Reading {
    /// The notation of the input [default: worked out from it]
    #[arg(long, value_name = "NOTATION", value_parser = notations())]
    from: Option<Notation>,
    /// The number of the input's first row and column [default: worked out from it]
    #[arg(long, value_name = "BASE", value_parser = super::args::bases())]
    from_base: Option<u32>,
    /// The size of the boards [default: worked out from the input]
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// Lists give the row of each column's queen, and pairs have the column first
    #[arg(long)]
    by_column: bool,
}

fn notations() -> Choices<Notation> {
    use Notation::{Algebraic, Digits, Drawing, Fen, List, Model, Pairs};
    let named = [
        ("list", List),
        ("digits", Digits),
        ("pairs", Pairs),
        ("algebraic", Algebraic),
        ("fen", Fen),
        ("grid", Drawing),
        ("model", Model),
    ];
    Choices::named("notation", named)
        .aliases(["json", "csv"].map(|name| (name, List)))
        .aliases(["matrix", "unicode", "leetcode", "edn"].map(|name| (name, Drawing)))
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .notation(self.from)
            .base(self.from_base)
            .size(self.size)
            .by_column(self.by_column)
    }

    /// Whether any option but the size was given.
    pub fn is_about_boards(&self) -> bool {
        self.from.is_some() || self.from_base.is_some() || self.by_column
    }
}
