//! The parameters of a request, as they stand in an address.

use std::num::{IntErrorKind, ParseIntError};

use super::limits::LARGEST_BOARD;
use super::refusal::Refusal;
use crate::Tuning;
use crate::notation::read_square;
use crate::{Algorithm, Puzzle, Square};

pub struct Query {
    parameters: Vec<(String, String)>,
}

impl Query {
    pub fn new(encoded: &str) -> Self {
        let parameters = form_urlencoded::parse(encoded.as_bytes())
            .into_owned()
            .collect();
        Self { parameters }
    }

    /// Whether a parameter is there, even if it is empty.
    pub fn has(&self, name: &str) -> bool {
        self.parameters.iter().any(|(other, _)| other == name)
    }

    /// A parameter, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.parameters.iter().find(|(other, _)| other == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).into_iter().flat_map(|list| list.split(','))
    }

    pub fn number(&self, name: &'static str) -> Result<Option<u64>, Refusal> {
        let refusal = |error: ParseIntError| {
            let cause = match error.kind() {
                IntErrorKind::PosOverflow => "it is too large",
                _ => "expected a whole number, 0 or more",
            };
            Refusal::parameter(name, format!("the {name} cannot be used: {cause}"))
        };
        self.get(name).map(str::parse).transpose().map_err(refusal)
    }

    fn decimal(&self, name: &'static str) -> Result<Option<f64>, Refusal> {
        let cause = format!("the {name} cannot be used: expected a number, such as 0.5");
        let number = self.get(name).map(str::parse).transpose();
        number.map_err(|_| Refusal::parameter(name, cause))
    }

    /// The settings of the local searches.
    pub fn tuning(&self) -> Result<Tuning, Refusal> {
        let size = |number: u64| number.try_into().unwrap_or(usize::MAX);
        Ok(Tuning::default()
            .seed(self.number("seed")?)
            .sideways(self.number("sideways")?)
            .restarts(self.number("restarts")?)
            .temperature(self.decimal("temperature")?)
            .cooling(self.decimal("cooling")?)
            .population(self.number("population")?.map(size))
            .mutation(self.decimal("mutation")?)
            .generations(self.number("generations")?))
    }

    /// A parameter that is 0 or 1.
    pub fn bit(&self, name: &'static str) -> Result<Option<bool>, Refusal> {
        match self.get(name) {
            bit @ (None | Some("0" | "1")) => Ok(bit.map(|bit| bit == "1")),
            Some(_) => Err(Refusal::parameter(
                name,
                format!("the value of {name} must be 0 or 1"),
            )),
        }
    }

    pub fn size(&self) -> Result<usize, Refusal> {
        match self.get("n").and_then(|text| text.parse().ok()) {
            Some(size @ 1..=LARGEST_BOARD) => Ok(size),
            _ => Err(Refusal::parameter(
                "n",
                format!(
                    "N must be a whole number from 1 to {LARGEST_BOARD} here; the command line takes other boards"
                ),
            )),
        }
    }

    pub fn squares(&self, name: &'static str) -> Result<Vec<Square>, Refusal> {
        let size = self.size()?;
        let read = |text| {
            read_square(text, size).map_err(|error| Refusal::parameter(name, error.to_string()))
        };
        self.list(name).map(read).collect()
    }

    pub fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let mut puzzle = Puzzle::new(self.size()?);
        for square in self.squares("place")? {
            puzzle.place(square)?;
        }
        for square in self.squares("block")? {
            puzzle.block(square)?;
        }
        Ok(puzzle)
    }

    /// Those that a parameter names, each once.
    pub fn algorithms(&self, name: &str) -> Result<Vec<Algorithm>, Refusal> {
        let mut named = Vec::new();
        for text in self.list(name) {
            let algorithm = text.parse()?;
            if !named.contains(&algorithm) {
                named.push(algorithm);
            }
        }
        Ok(named)
    }
}
