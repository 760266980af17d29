//! The named values of JSON or a parameter file.

use std::collections::HashMap;

use super::lists::{Pair, Reader};
use crate::error::Result;

pub const NUMBERS: [&str; 4] = ["n", "numdiags", "numsum", "numdiff"];
pub const LISTS: [&str; 4] = ["queens", "init", "blocks", "diags"];
pub const PLAIN_LISTS: [&str; 2] = ["sumdiags", "diffdiags"];

#[derive(Default)]
pub struct Values<'a> {
    pub is_json: bool,
    pub numbers: HashMap<&'a str, (usize, usize)>,
    pub lists: HashMap<&'a str, Vec<Pair>>,
    pub plain_lists: HashMap<&'a str, Vec<(usize, i64)>>,
    /// The line of 'queens', if it is a matrix of MiniZinc's.
    pub queens_matrix: Option<usize>,
}

impl<'a> Values<'a> {
    pub fn read(&mut self, name: &'a str, mut reader: Reader<'_, '_>) -> Result<()> {
        if NUMBERS.contains(&name) {
            self.numbers.insert(name, reader.number()?);
        } else if PLAIN_LISTS.contains(&name) {
            self.plain_lists.insert(name, reader.numbers()?);
        } else {
            if name == "queens" && reader.is_at_matrix() {
                self.queens_matrix = Some(reader.start);
            }
            self.lists.insert(name, reader.pairs()?);
        }
        Ok(())
    }

    pub fn has_list(&self) -> bool {
        !(self.lists.is_empty() && self.plain_lists.is_empty())
    }
}
