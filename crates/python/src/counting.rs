//! How many solutions there are, exactly or about.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::{ApproximateOptions, CountOptions, Need, Sampling, journal};

use crate::job::Job;
use crate::keywords::Keywords;
use crate::puzzle;
use crate::record::record;
use crate::solving::warn_if_slow;

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn count<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<u128> {
    let (py, puzzle) = (puzzle.py(), puzzle::of(puzzle)?);
    let keywords = Keywords::new(py, keywords)?;
    let options = CountOptions::default()
        .algorithm(keywords.algorithm()?)
        .unique(keywords.flag("unique")?)
        .threads(keywords.threads()?);
    let path = keywords.path("journal")?;
    let job = Job::new(keywords)?.saving(path.is_some());
    let options = options.control(job.control());
    warn_if_slow(py, &puzzle, options.algorithm, Need::All)?;
    job.run(py, move || match path {
        Some(path) => journal::count(puzzle, path, &options)?.count(),
        None => queens::count(puzzle, &options),
    })
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn approximate<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, puzzle) = (puzzle.py(), puzzle::of(puzzle)?);
    let keywords = Keywords::new(py, keywords)?;
    let mut options = ApproximateOptions::default()
        .seed(keywords.whole("seed")?.unwrap_or(0))
        .threads(keywords.threads()?);
    options.sampling = match (keywords.seconds("seconds")?, keywords.whole("samples")?) {
        (Some(_), Some(_)) => {
            return Err(PyValueError::new_err("give seconds or samples, not both"));
        }
        (Some(time), None) => Sampling::For(time),
        (None, Some(samples)) => Sampling::Samples(samples),
        (None, None) => options.sampling,
    };
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let result = job.run(py, move || queens::approximate(puzzle, &options))?;
    Ok(record!(py,
        size: result.size,
        estimate: result.estimate,
        interval: result.interval.map(|[low, high]| (low, high)),
        samples: result.samples,
        seed: result.seed,
        text: result.to_string(),
    ))
}
