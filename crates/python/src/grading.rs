//! Marking a class by an assignment.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::Confinement;
use queens::assignment::{Assignment, MarkOptions, Student, mark};

use crate::errors::OrRaise;
use crate::job::Job;
use crate::keywords::Keywords;
use crate::record::record;

type Record<'py> = Bound<'py, PyDict>;

fn bytes(keywords: &Keywords<'_>, name: &str) -> PyResult<Option<usize>> {
    let mebibytes: Option<usize> = keywords.whole(name)?;
    Ok(mebibytes.map(|count| count.saturating_mul(1 << 20)))
}

fn confinement(keywords: &Keywords<'_>) -> PyResult<Confinement> {
    let paths = |name| -> PyResult<Vec<PathBuf>> {
        keywords
            .take(name)?
            .map_or(Ok(Vec::new()), |paths| paths.extract())
    };
    let names = keywords.take("allow_env")?;
    Ok(Confinement::default()
        .unconfined(keywords.flag("unconfined")?)
        .allow_read(paths("allow_read")?)
        .allow_write(paths("allow_write")?)
        .allow_env(names.map_or(Ok(Vec::new()), |names| names.extract())?)
        .allow_network(keywords.flag("allow_network")?)
        .allow_signals(keywords.flag("allow_signals")?)
        .allow_chmod(keywords.flag("allow_chmod")?)
        .memory_limit(bytes(keywords, "memory_limit")?)
        .file_limit(bytes(keywords, "file_limit")?)
        .process_limit(keywords.whole::<usize>("process_limit")?))
}

fn record_of<'py>(py: Python<'py>, student: &Student) -> PyResult<Record<'py>> {
    let parts = PyDict::new(py);
    for part in &student.parts {
        parts.set_item(&part.name, part.score)?;
    }
    Ok(record!(py,
        student: &student.name,
        parts: parts,
        total: student.score(),
        max_total: student.max_score(),
        review: &student.review,
        feedback: student.to_string(),
    ))
}

#[pyfunction]
#[pyo3(signature = (assignment, submissions, **keywords))]
pub fn grade<'py>(
    py: Python<'py>,
    assignment: PathBuf,
    submissions: PathBuf,
    keywords: Option<Record<'py>>,
) -> PyResult<Record<'py>> {
    let keywords = Keywords::new(py, keywords)?;
    let assignment = Assignment::load(assignment).or_raise()?;
    let options = MarkOptions::default()
        .out(keywords.path("out")?)
        .page(
            keywords
                .take("page")?
                .map(|page| page.extract::<String>())
                .transpose()?,
        )
        .single(keywords.flag("single")?)
        .time_limit(keywords.seconds("time_limit")?)
        .output_limit(bytes(&keywords, "output_limit")?)
        .confinement(confinement(&keywords)?)
        .threads(keywords.threads()?);
    // Even with nothing to save, the students' programs must be ended before Python goes on.
    let job = Job::new(keywords)?.saving(true);
    let options = options.control(job.control());
    let class = job.run(py, move || mark(&assignment, submissions, &options))?;
    let students = class.students.iter().map(|student| record_of(py, student));
    let results = class.gradescope().ok();
    Ok(record!(py,
        students: students.collect::<PyResult<Vec<_>>>()?,
        report: class.report(),
        results: results.and_then(|results| serde_json::to_string(&results).ok()),
    ))
}
