//! A puzzle as a Python value.

use std::io;

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use queens::notation::{self, PuzzleFormat};
use queens::{Obstacle, Square};

use crate::errors::OrRaise;
use crate::keywords::{whole, wrong_type};
use crate::record::pair;

type Squares = Vec<(usize, usize)>;

/// A board to fill, with queens fixed on some squares and others blocked.
///
/// Squares are (row, column), from 0, with row 0 on top. A blocked square cannot hold a queen, but
/// does not stop an attack. Whatever takes a puzzle also takes a size, for the empty board.
#[pyclass(frozen, eq, module = "queens_rs")]
#[derive(PartialEq)]
pub struct Puzzle(pub queens::Puzzle);

/// The puzzle that an argument stands for.
pub fn of(value: &Bound<'_, PyAny>) -> PyResult<queens::Puzzle> {
    match value.cast::<Puzzle>() {
        Ok(puzzle) => Ok(puzzle.get().0.clone()),
        Err(_) if value.hasattr("__index__")? => whole("the size", value).map(queens::Puzzle::new),
        Err(_) => Err(wrong_type("the puzzle", "a size or a Puzzle", value)),
    }
}

fn for_each_square(
    name: &str,
    squares: Option<&Bound<'_, PyAny>>,
    mut add: impl FnMut(Square) -> queens::Result<()>,
) -> PyResult<()> {
    let Some(squares) = squares else {
        return Ok(());
    };
    let wanted = "a list of (row, column) pairs";
    for square in squares
        .try_iter()
        .map_err(|_| wrong_type(name, wanted, squares))?
    {
        squares.py().check_signals()?;
        let square = square?;
        let [row, column]: [Bound<'_, PyAny>; 2] = square.extract().map_err(|_| {
            pyo3::exceptions::PyTypeError::new_err(format!(
                "{name} must be {wanted}, such as [(0, 3)]"
            ))
        })?;
        add(Square::new(
            whole("a row", &row)?,
            whole("a column", &column)?,
        ))
        .or_raise()?;
    }
    Ok(())
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (size, queens=None, blocked=None))]
    fn new(
        size: &Bound<'_, PyAny>,
        queens: Option<&Bound<'_, PyAny>>,
        blocked: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut puzzle = queens::Puzzle::new(whole("the size", size)?);
        // This refuses a size that no job takes, so that every Puzzle can be shown.
        notation::write_puzzle(&mut io::sink(), &puzzle, PuzzleFormat::Json).or_raise()?;
        for_each_square("queens", queens, |square| puzzle.place(square).map(drop))?;
        for_each_square("blocked", blocked, |square| puzzle.block(square).map(drop))?;
        Ok(Self(puzzle))
    }

    /// Reads a drawn grid, a list with holes such as "[2,_,_,3]", JSON or a CSPLib file.
    ///
    /// Of a file's excluded diagonals only the first `diagonals` apply, if that is given.
    #[staticmethod]
    #[pyo3(signature = (text, *, diagonals=None))]
    fn parse(text: &Bound<'_, PyAny>, diagonals: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let bytes = crate::checking::bytes_of(text)?;
        let diagonals = diagonals
            .map(|count| whole("diagonals", count))
            .transpose()?;
        let puzzle = text.py().detach(|| match diagonals {
            Some(count) => notation::read_puzzle_with_diagonals(&bytes[..], count),
            None => notation::read_puzzle(&bytes[..]),
        });
        puzzle.map(Self).or_raise()
    }

    /// How many rows it has.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The squares of the fixed queens, row by row.
    #[getter]
    fn queens(&self) -> Squares {
        self.0.queens().map(pair).collect()
    }

    /// The blocked squares, row by row.
    #[getter]
    fn blocked(&self) -> Squares {
        self.0.blocked().map(pair).collect()
    }

    /// Why there is no solution, in words, where that shows without a search. Otherwise None.
    fn obstacle(&self, py: Python<'_>) -> Option<String> {
        let obstacle = py.detach(|| Obstacle::of(&self.0))?;
        Some(format!("{obstacle} (numbered from 1)"))
    }

    /// The puzzle as the command writes it: "grid", "list", "json", or "dimacs" for SAT solvers.
    fn to_text(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let (format, mut text) = (format.parse().or_raise()?, Vec::new());
        py.detach(|| notation::write_puzzle(&mut text, &self.0, format))
            .or_raise()?;
        Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        let (queens, blocked) = (
            PyTuple::new(py, self.queens())?,
            PyTuple::new(py, self.blocked())?,
        );
        (self.size(), queens, blocked).into_pyobject(py)?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, Squares, Squares)) {
        (
            py.get_type::<Self>(),
            (self.size(), self.queens(), self.blocked()),
        )
    }

    fn __repr__(&self) -> String {
        let (size, queens, blocked) = (self.size(), self.queens(), self.blocked());
        format!("Puzzle({size}, queens={queens:?}, blocked={blocked:?})")
    }

    fn __str__(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_string().trim_end().to_owned())
    }

    fn _repr_svg_(&self) -> String {
        notation::puzzle_to_svg(&self.0)
    }
}
