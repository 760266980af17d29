//! Python's arguments as Rust's values. Each refusal names the argument.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};
use queens::{Algorithm, Tuning};

use crate::errors::OrRaise;

pub fn wrong_type(name: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(kind) => PyTypeError::new_err(format!("{name} must be {wanted}, not {kind}")),
        Err(error) => error,
    }
}

/// An `int`, or what stands for one as NumPy's do.
pub fn whole<T: TryFrom<u64>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let number = value.extract::<u64>();
    let is_no_int = |error: &PyErr| error.is_instance_of::<PyTypeError>(value.py());
    if value.is_instance_of::<PyBool>() || number.as_ref().is_err_and(is_no_int) {
        return Err(wrong_type(name, "an int", value));
    }
    match number.ok().and_then(|number| T::try_from(number).ok()) {
        Some(number) => Ok(number),
        None if value.lt(0)? => Err(PyValueError::new_err(format!("{name} cannot be negative"))),
        None => Err(PyValueError::new_err(format!("{name} is too large"))),
    }
}

fn algorithm(value: &Bound<'_, PyAny>) -> PyResult<Algorithm> {
    let name: String = value
        .extract()
        .map_err(|_| wrong_type("an algorithm", "a name such as 'incremental'", value))?;
    name.replace('_', "-").parse().or_raise()
}

/// The keyword arguments of a call that have not been taken yet. `None` counts as not given.
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    pub fn new(py: Python<'py>, given: Option<Bound<'py, PyDict>>) -> PyResult<Self> {
        given
            .map_or_else(|| Ok(PyDict::new(py)), |given| given.copy())
            .map(Self)
    }

    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    pub fn take(&self, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let value = self.0.call_method1("pop", (name, self.py().None()))?;
        Ok((!value.is_none()).then_some(value))
    }

    fn typed<T: FromPyObjectOwned<'py>>(&self, name: &str, wanted: &str) -> PyResult<Option<T>> {
        let convert = |value: Bound<'py, PyAny>| {
            value
                .extract()
                .map_err(|_| wrong_type(name, wanted, &value))
        };
        self.take(name)?.map(convert).transpose()
    }

    pub fn whole<T: TryFrom<u64>>(&self, name: &str) -> PyResult<Option<T>> {
        self.take(name)?
            .map(|value| whole(name, &value))
            .transpose()
    }

    pub fn number(&self, name: &str) -> PyResult<Option<f64>> {
        self.typed(name, "a number")
    }

    pub fn flag(&self, name: &str) -> PyResult<bool> {
        Ok(self.typed(name, "True or False")?.unwrap_or(false))
    }

    pub fn path(&self, name: &str) -> PyResult<Option<PathBuf>> {
        self.typed(name, "a path")
    }

    pub fn seconds(&self, name: &str) -> PyResult<Option<Duration>> {
        match self.number(name)? {
            Some(seconds) if seconds >= 0.0 => Ok(Some(
                Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
            )),
            Some(_) => Err(PyValueError::new_err(format!("{name} must be 0 or more"))),
            None => Ok(None),
        }
    }

    /// As the library's setters take it: 0 for all the cores.
    pub fn threads(&self) -> PyResult<usize> {
        match self.whole("threads")? {
            Some(0) => Err(PyValueError::new_err(
                "threads must be 1 or more, or None for all cores",
            )),
            threads => Ok(threads.unwrap_or(0)),
        }
    }

    pub fn algorithm(&self) -> PyResult<Option<Algorithm>> {
        self.take("algorithm")?
            .map(|name| algorithm(&name))
            .transpose()
    }

    /// One name or several.
    pub fn algorithms(&self) -> PyResult<Vec<Algorithm>> {
        match self.take("algorithms")? {
            Some(name) if name.is_instance_of::<PyString>() => Ok(vec![algorithm(&name)?]),
            Some(names) => names.try_iter()?.map(|name| algorithm(&name?)).collect(),
            None => Ok(Vec::new()),
        }
    }

    /// The settings of a local search.
    pub fn tuning(&self) -> PyResult<Tuning> {
        Ok(Tuning::default()
            .seed(self.whole::<u64>("seed")?)
            .sideways(self.whole::<u64>("sideways")?)
            .restarts(self.whole::<u64>("restarts")?)
            .temperature(self.number("temperature")?)
            .cooling(self.number("cooling")?)
            .population(self.whole::<usize>("population")?)
            .mutation(self.number("mutation")?)
            .generations(self.whole::<u64>("generations")?))
    }

    /// Refuses a keyword that nothing took.
    pub fn finish(self) -> PyResult<()> {
        match self.0.keys().iter().next() {
            Some(name) => Err(PyTypeError::new_err(format!(
                "unexpected keyword argument '{name}'"
            ))),
            None => Ok(()),
        }
    }
}
