//! A solution as a Python sequence. It takes four bytes a row, where a tuple takes up to forty.

use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple, PyType};
use queens::notation::{BoardWriter, Format, WriteOptions};
use queens::{Conflict, Solution};

use crate::errors::OrRaise;
use crate::keywords::{whole, wrong_type};
use crate::record::pair;

/// `repr` shows so many columns at most.
const MOST_SHOWN: usize = 1000;

/// A solution: a sequence with the column of the queen in each row, from 0.
///
/// It equals the list and the tuple of those columns. `Board(columns)` raises ValueError unless
/// they are a solution.
#[pyclass(frozen, sequence, module = "queens_rs")]
pub struct Board(pub Solution);

#[pymethods]
impl Board {
    #[new]
    fn new(columns: &Bound<'_, PyAny>) -> PyResult<Self> {
        // A set has no order, and a dict would give its keys.
        if !columns.hasattr("__getitem__")? || columns.hasattr("keys")? {
            return Err(wrong_type(
                "columns",
                "a list, a tuple or an array",
                columns,
            ));
        }
        let read = |column: PyResult<Bound<'_, PyAny>>| {
            columns.py().check_signals()?;
            whole("a column", &column?)
        };
        let columns = columns.try_iter()?.map(read).collect::<PyResult<_>>()?;
        Solution::new(columns).map(Self).or_raise()
    }

    /// The (row, column) of each queen, from the top row down.
    #[getter]
    fn squares(&self) -> Vec<(usize, usize)> {
        self.0.squares().map(pair).collect()
    }

    /// The board after a quarter turn clockwise.
    fn turned(&self) -> Self {
        Self(self.0.turned())
    }

    /// The board with left and right swapped.
    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// The board with rows and columns swapped.
    fn transposed(&self) -> Self {
        Self(self.0.transposed())
    }

    /// The board in a notation such as "fen", "leetcode", "svg" or "tikz". Lists are from 0.
    fn to_text(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        self.written(py, format.parse().or_raise()?)
    }

    /// The row whose queen is in this column.
    #[pyo3(signature = (column, /))]
    fn index(&self, column: &Bound<'_, PyAny>) -> PyResult<usize> {
        let column = column.extract::<u32>().ok();
        let row = self
            .0
            .columns()
            .iter()
            .position(|&other| Some(other) == column);
        row.ok_or_else(|| PyValueError::new_err("the board has no such column"))
    }

    /// How many queens are in this column.
    #[pyo3(signature = (column, /))]
    fn count(&self, column: &Bound<'_, PyAny>) -> usize {
        self.index(column).is_ok().into()
    }

    fn __len__(&self) -> usize {
        self.0.columns().len()
    }

    fn __getitem__(&self, index: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        let (py, columns) = (index.py(), self.0.columns());
        let size = columns.len() as isize;
        if let Ok(slice) = index.cast::<PySlice>() {
            let rows = slice.indices(size)?;
            let column = |step: usize| columns[(rows.start + step as isize * rows.step) as usize];
            return PyList::new(py, (0..rows.slicelength).map(column))?.into_py_any(py);
        }
        match index.extract::<isize>() {
            Ok(row) if (-size..size).contains(&row) => {
                columns[row.rem_euclid(size) as usize].into_py_any(py)
            }
            Err(error) if !error.is_instance_of::<PyOverflowError>(py) => Err(error),
            _ => Err(PyIndexError::new_err(format!(
                "a board of {size} has no such row"
            ))),
        }
    }

    fn __iter__(this: Py<Self>) -> Columns {
        Columns {
            board: this,
            row: 0,
        }
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            return op.matches(self.0.cmp(&other.get().0)).into_py_any(py);
        }
        let own = if other.is_instance_of::<PyList>() {
            PyList::new(py, self.0.columns())?.into_any()
        } else if other.is_instance_of::<PyTuple>() {
            PyTuple::new(py, self.0.columns())?.into_any()
        } else {
            return Ok(py.NotImplemented());
        };
        own.rich_compare(other, op).map(Bound::unbind)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyTuple::new(py, self.0.columns())?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&[u32],)) {
        (py.get_type::<Self>(), (self.0.columns(),))
    }

    fn __repr__(&self) -> String {
        match self.0.columns() {
            columns if columns.len() <= MOST_SHOWN => format!("Board({columns:?})"),
            columns => format!(
                "<Board of {} rows, starting {:?}>",
                columns.len(),
                &columns[..8]
            ),
        }
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.written(py, Format::Board)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.written(py, Format::Svg)
    }
}

impl Board {
    fn written(&self, py: Python<'_>, format: Format) -> PyResult<String> {
        let (columns, options) = (self.0.columns(), WriteOptions::default().format(format));
        let mut writer = match BoardWriter::new(columns.len(), options.base(0)) {
            Err(error) if error.conflict() == Some(Conflict::BaseWithoutNumbers) => {
                BoardWriter::new(columns.len(), options)
            }
            writer => writer,
        }
        .or_raise()?;
        let mut text = Vec::new();
        py.detach(|| {
            writer
                .write(&mut text, columns)
                .and_then(|()| writer.finish(&mut text))
        })
        .or_raise()?;
        Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
    }
}

/// An iterator over the columns of a board.
#[pyclass(module = "queens_rs")]
struct Columns {
    board: Py<Board>,
    row: usize,
}

#[pymethods]
impl Columns {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self) -> Option<u32> {
        let column = *self.board.get().0.columns().get(self.row)?;
        self.row += 1;
        Some(column)
    }
}
