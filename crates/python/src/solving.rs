//! Finding boards: one, all, random ones, and a puzzle's only one.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::{Algorithm, Clues, GenerateOptions, ListOptions, Need, Solution, SolveOptions};

use crate::board::Board;
use crate::errors::OrRaise;
use crate::job::{Job, warn};
use crate::keywords::{Keywords, whole};
use crate::puzzle::{self, Puzzle};
use crate::stream::Stream;

/// Enough that the search seldom waits for Python, and few enough to cost no memory.
const BATCHES_AHEAD: usize = 16;

/// An iterator over solutions.
#[pyclass(module = "queens_rs", frozen)]
pub struct Boards(Stream<Solution>);

#[pymethods]
impl Boards {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Board>> {
        Ok(self.0.next(py)?.map(Board))
    }
}

/// Warns of a named algorithm that nobody would wait for, where the command would refuse it.
pub fn warn_if_slow(
    py: Python<'_>,
    puzzle: &queens::Puzzle,
    algorithm: Option<Algorithm>,
    need: Need,
) -> PyResult<()> {
    let Some(algorithm) = algorithm else {
        return Ok(());
    };
    match py.detach(|| queens::effort(puzzle, algorithm, need)) {
        Ok(effort) if effort.calls_for_the_default() => warn(
            py,
            &format!("{algorithm} {effort}; it is far quicker with no algorithm named"),
        ),
        _ => Ok(()),
    }
}

#[pyfunction]
pub fn algorithms() -> Vec<String> {
    Algorithm::ALL.iter().map(Algorithm::to_string).collect()
}

fn solve_options(keywords: Keywords<'_>) -> PyResult<(SolveOptions, Job)> {
    let mut options = SolveOptions::default()
        .algorithm(keywords.algorithm()?)
        .threads(keywords.threads()?);
    options.tuning = keywords.tuning()?;
    let job = Job::new(keywords)?;
    Ok((options.control(job.control()), job))
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn solve<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Option<Board>> {
    let (py, puzzle) = (puzzle.py(), puzzle::of(puzzle)?);
    let (options, job) = solve_options(Keywords::new(py, keywords)?)?;
    warn_if_slow(py, &puzzle, options.algorithm, Need::First(1))?;
    Ok(job
        .run(py, move || queens::solve(puzzle, &options))?
        .map(Board))
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn samples<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Boards> {
    let (py, puzzle) = (puzzle.py(), puzzle::of(puzzle)?);
    let (options, job) = solve_options(Keywords::new(py, keywords)?)?;
    // One draw may take long and be huge, so none waits in a queue.
    Ok(Boards(Stream::new(job, 0, move |deliver| {
        for solution in queens::samples(puzzle, &options)? {
            if !deliver(vec![solution?]) {
                break;
            }
        }
        Ok(())
    })))
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn solutions<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Boards> {
    let (py, puzzle) = (puzzle.py(), puzzle::of(puzzle)?);
    let keywords = Keywords::new(py, keywords)?;
    let options = ListOptions::default()
        .algorithm(keywords.algorithm()?)
        .unique(keywords.flag("unique")?)
        .threads(keywords.threads()?);
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let mut solutions = py.detach(|| queens::list(puzzle, &options)).or_raise()?;
    Ok(Boards(Stream::new(job, BATCHES_AHEAD, move |deliver| {
        let mut batch = Vec::new();
        while let Some(solution) = solutions.next() {
            batch.push(solution?);
            // The next one may be long in coming, so what is known goes out now.
            if !solutions.has_next_at_hand() && !deliver(std::mem::take(&mut batch)) {
                break;
            }
        }
        Ok(())
    })))
}

#[pyfunction]
#[pyo3(signature = (size, clues, **keywords))]
pub fn generate<'py>(
    size: &Bound<'py, PyAny>,
    clues: &str,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Option<(Puzzle, Board)>> {
    let (py, size) = (size.py(), whole("the size", size)?);
    let keywords = Keywords::new(py, keywords)?;
    let clues = match clues {
        "queens" => Clues::Queens,
        "blocks" => Clues::Blocks,
        "both" => Clues::Both,
        _ => {
            return Err(PyValueError::new_err(
                "clues must be 'queens', 'blocks' or 'both'",
            ));
        }
    };
    let options = GenerateOptions::default()
        .clues(clues)
        .seed(keywords.whole("seed")?.unwrap_or(0));
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let made = job.run(py, move || queens::generate(size, &options))?;
    Ok(made.map(|(puzzle, solution)| (Puzzle(puzzle), Board(solution))))
}
