//! Following and comparing searches.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::teach::{self, CompareOptions, SearchCost, SuccessRate, TraceOptions, TrialOptions};
use queens::{Error, Puzzle, page};

use crate::errors::OrRaise;
use crate::job::Job;
use crate::keywords::{Keywords, whole};
use crate::puzzle;
use crate::record::{name_of, record};
use crate::step::Step;
use crate::stream::Stream;

/// One step can hold a whole population, so only a few wait to be read.
const STEPS_AHEAD: usize = 16;

type Record<'py> = Bound<'py, PyDict>;

/// An iterator over the steps of a search, as dictionaries.
#[pyclass(module = "queens_rs", frozen)]
pub struct Steps(Stream<Step>);

#[pymethods]
impl Steps {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Record<'py>>> {
        self.0
            .next(py)?
            .map(|step| step.into_record(py))
            .transpose()
    }
}

fn search<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Record<'py>>,
) -> PyResult<(Puzzle, TraceOptions, Job)> {
    let keywords = Keywords::new(puzzle.py(), keywords)?;
    let mut options = TraceOptions::default()
        .all(keywords.flag("all")?)
        .steps(keywords.whole("steps")?);
    options.algorithm = keywords.algorithm()?.unwrap_or(options.algorithm);
    options.tuning = keywords.tuning()?;
    let job = Job::new(keywords)?;
    Ok((puzzle::of(puzzle)?, options.control(job.control()), job))
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn trace<'py>(puzzle: &Bound<'py, PyAny>, keywords: Option<Record<'py>>) -> PyResult<Steps> {
    let (py, (puzzle, options, job)) = (puzzle.py(), search(puzzle, keywords)?);
    // A trace that ends at its start shows what is wrong with the call now, and not in a later loop.
    py.detach(|| teach::trace(&puzzle, &options, |_| ControlFlow::Break(())))
        .or_raise()?;
    Ok(Steps(Stream::new(job, STEPS_AHEAD, move |deliver| {
        let show = |step: &teach::TraceStep<'_>| match deliver(vec![Step::of(step)]) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        teach::trace(puzzle, &options, show).map(drop)
    })))
}

/// The player as a page, with as many steps as it holds. Its last step says if that cut it short.
#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn handout<'py>(puzzle: &Bound<'py, PyAny>, keywords: Option<Record<'py>>) -> PyResult<String> {
    let (py, (puzzle, options, job)) = (puzzle.py(), search(puzzle, keywords)?);
    let handout = job.run(py, move || match page::handout(&puzzle, &options) {
        Err(Error::TooManySteps { most, .. }) => page::handout(puzzle, &options.steps(most)),
        handout => handout,
    })?;
    Ok(handout.html)
}

#[pyfunction]
#[pyo3(signature = (puzzle, **keywords))]
pub fn search_tree<'py>(
    puzzle: &Bound<'py, PyAny>,
    keywords: Option<Record<'py>>,
) -> PyResult<String> {
    let (py, (puzzle, options, job)) = (puzzle.py(), search(puzzle, keywords)?);
    job.run(py, move || {
        Ok(teach::search_tree(puzzle, &options)?.svg().to_string())
    })
}

/// Runs a comparison for each size in one job, so that the timeout is for them all.
fn for_sizes<T: Send + 'static>(
    py: Python<'_>,
    sizes: &[Bound<'_, PyAny>],
    job: Job,
    compare: impl Fn(usize) -> queens::Result<Vec<T>> + Send + 'static,
) -> PyResult<Vec<T>> {
    let sizes = sizes.iter().map(|size| whole("a size", size));
    let sizes = sizes.collect::<PyResult<Vec<usize>>>()?;
    job.run(py, move || {
        // From the back, so that a range that ends past the limit is refused at once.
        let results = sizes
            .into_iter()
            .rev()
            .map(compare)
            .collect::<queens::Result<Vec<_>>>()?;
        Ok(results.into_iter().rev().flatten().collect())
    })
}

#[pyfunction]
#[pyo3(signature = (sizes, **keywords))]
pub fn compare<'py>(
    py: Python<'py>,
    sizes: Vec<Bound<'py, PyAny>>,
    keywords: Option<Record<'py>>,
) -> PyResult<Vec<Record<'py>>> {
    let keywords = Keywords::new(py, keywords)?;
    let mut options = CompareOptions::default()
        .algorithms(keywords.algorithms()?)
        .force(keywords.flag("force")?);
    options.tuning = keywords.tuning()?;
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let costs = for_sizes(py, &sizes, job, move |size| teach::compare(size, &options))?;
    // An estimate can pass any of Rust's integers.
    let int = |figure: f64| py.get_type::<pyo3::types::PyInt>().call1((figure.round(),));
    let record = |cost: SearchCost| {
        Ok(record!(py,
            n: cost.size,
            algorithm: cost.algorithm.to_string(),
            goal: name_of(cost.goal),
            basis: name_of(cost.basis),
            solutions: int(cost.counters.solutions)?,
            boards: int(cost.counters.boards)?,
            squares: int(cost.counters.squares)?,
            nodes: int(cost.counters.nodes)?,
            seconds: cost.seconds,
        ))
    };
    costs.into_iter().map(record).collect()
}

#[pyfunction]
#[pyo3(signature = (sizes, **keywords))]
pub fn trials<'py>(
    py: Python<'py>,
    sizes: Vec<Bound<'py, PyAny>>,
    keywords: Option<Record<'py>>,
) -> PyResult<Vec<Record<'py>>> {
    let keywords = Keywords::new(py, keywords)?;
    let mut options = TrialOptions::default()
        .algorithms(keywords.algorithms()?)
        .threads(keywords.threads()?);
    options.trials = keywords.whole("trials")?.unwrap_or(options.trials);
    options.tuning = keywords.tuning()?;
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let rates = for_sizes(py, &sizes, job, move |size| teach::trials(size, &options))?;
    let record = |rate: SuccessRate| {
        Ok(record!(py,
            n: rate.size,
            algorithm: rate.algorithm.to_string(),
            sideways: rate.sideways,
            restarts: rate.restarts,
            trials: rate.trials,
            solved: rate.solved,
            share: rate.share,
            moves_if_solved: rate.moves_if_solved,
            moves_if_stuck: rate.moves_if_stuck,
            temperature: rate.temperature,
            cooling: rate.cooling,
            population: rate.population,
            mutation: rate.mutation,
            generations: rate.generations,
        ))
    };
    rates.into_iter().map(record).collect()
}
