//! Reading and judging someone's boards.

use std::io::{self, Read};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyString};
use queens::notation::{self, ReadOptions};
use queens::{CheckOptions, Control, Doubt, Fault, FaultKind, Report};

use crate::board::Board;
use crate::errors::cure;
use crate::job::Job;
use crate::keywords::{Keywords, wrong_type};
use crate::puzzle;
use crate::record::{pair, record};

/// Text as the readers take it. They work out the encoding of bytes themselves.
pub fn bytes_of(text: &Bound<'_, PyAny>) -> PyResult<PyBackedBytes> {
    match text.is_instance_of::<PyString>() {
        true => Ok(text
            .call_method1("encode", ("utf-8", "replace"))?
            .extract()?),
        false => text
            .extract()
            .map_err(|_| wrong_type("the text", "str or bytes", text)),
    }
}

/// Text whose reading a control can stop, since a reader has no control of its own.
struct Stoppable<'a>(&'a [u8], &'a Control);

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

fn read_options(keywords: &Keywords<'_>) -> PyResult<ReadOptions> {
    Ok(ReadOptions::default()
        .size(keywords.whole("size")?)
        .base(keywords.whole("base")?)
        .by_column(keywords.flag("by_column")?))
}

#[pyfunction]
#[pyo3(signature = (text, **keywords))]
pub fn read_boards<'py>(
    text: &Bound<'py, PyAny>,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Vec<Vec<u32>>> {
    let (py, text) = (text.py(), bytes_of(text)?);
    let keywords = Keywords::new(py, keywords)?;
    let options = read_options(&keywords)?;
    let job = Job::new(keywords)?;
    let control = job.control();
    job.run(py, move || {
        notation::read_boards(Stoppable(&text, &control), &options)
    })
}

/// With `is_from_zero`, numbers start at 0 unless a base is given. Otherwise the text shows it.
#[pyfunction]
#[pyo3(signature = (text, is_from_zero, **keywords))]
pub fn check<'py>(
    text: &Bound<'py, PyAny>,
    is_from_zero: bool,
    keywords: Option<Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, text) = (text.py(), bytes_of(text)?);
    let keywords = Keywords::new(py, keywords)?;
    let options = CheckOptions::default()
        .reading(read_options(&keywords)?)
        .puzzle(
            keywords
                .take("puzzle")?
                .map(|value| puzzle::of(&value))
                .transpose()?,
        )
        .complete(keywords.flag("complete")?)
        .ordered(keywords.flag("ordered")?)
        .unique(keywords.flag("unique")?)
        .count(keywords.flag("count")?)
        .strict(keywords.flag("strict")?)
        .allow_repeats(keywords.flag("allow_repeats")?)
        .threads(keywords.threads()?);
    let job = Job::new(keywords)?;
    let options = options.control(job.control());
    let report = job.run(py, move || {
        let judge =
            |options: &CheckOptions| queens::check(Stoppable(&text, &options.control), options);
        if !is_from_zero || options.reading.base.is_some() {
            return judge(&options);
        }
        // A matrix or a drawing has no numbers to start anywhere.
        match judge(&options.clone().reading(options.reading.clone().base(0))) {
            Err(error) if error.doubt() == Some(Doubt::NeedlessNumbering) => judge(&options),
            judged => judged,
        }
    })?;
    report_record(
        py,
        &report.with_cure(|doubt| cure(doubt).unwrap_or_default()),
    )
}

fn report_record<'py>(py: Python<'py>, report: &Report) -> PyResult<Bound<'py, PyDict>> {
    // The JSON has the words with a user's control characters spelled out.
    let json = serde_json::to_value(report).expect("a report's keys are strings");
    let faults = report.faults().iter().enumerate().map(|(index, fault)| {
        let (kind, squares) = kind_and_squares(fault);
        Ok(record!(py,
            kind: kind,
            line: fault.line,
            squares: pyo3::types::PyTuple::new(py, squares)?,
            message: json["faults"][index]["message"].as_str(),
        ))
    });
    let missing = report
        .missing()
        .iter()
        .flat_map(|missing| &missing.first)
        .cloned()
        .map(Board)
        .collect::<Vec<_>>();
    Ok(record!(py,
        is_right: report.is_right(),
        detail: json["detail"].as_str(),
        size: report.size(),
        boards: report.boards(),
        faults: faults.collect::<PyResult<Vec<_>>>()?,
        fault_count: report.fault_count(),
        missing: missing,
        missing_count: report.missing().map(|missing| missing.count),
        likely_bug: json["likely_bug"].as_str(),
        _text: report.to_string().trim_end(),
        _svg: report.svg(),
    ))
}

fn kind_and_squares(fault: &Fault) -> (&'static str, Vec<(usize, usize)>) {
    match fault.kind {
        FaultKind::Attack(first, second, _) => ("attack", vec![pair(first), pair(second)]),
        FaultKind::OnBlockedSquare(square) => ("blocked-square", vec![pair(square)]),
        FaultKind::MissingQueen(square) => ("missing-queen", vec![pair(square)]),
        FaultKind::Damaged(_) => ("damaged", Vec::new()),
        FaultKind::EmptyRow(_) => ("empty-row", Vec::new()),
        FaultKind::CrowdedRow { .. } => ("crowded-row", Vec::new()),
        FaultKind::Repeat { .. } => ("repeat", Vec::new()),
        FaultKind::OutOfOrder(_) => ("out-of-order", Vec::new()),
        FaultKind::FalseDenial => ("false-denial", Vec::new()),
        FaultKind::FalseCount { .. } => ("false-count", Vec::new()),
        _ => ("other", Vec::new()),
    }
}
