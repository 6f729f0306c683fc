//! Values on their way to Python and back.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyTuple};
use rondel_engine::Seed;
use serde::de::DeserializeOwned;

/// A function of `rondel_env._support`.
macro_rules! support {
    ($py:expr, $name:literal) => {{
        static FOUND: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        FOUND.import($py, "rondel_env._support", $name)?
    }};
}
pub(super) use support;

pub(super) fn parse<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((json,))
}

pub(super) fn json_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    support!(value.py(), "json_text").call1((value,))?.extract()
}

/// `name` is that of the argument.
pub(super) fn read<T: DeserializeOwned>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let read = json_text(value)?.parse().and_then(serde_json::from_value);
    read.map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

/// An array that owns `bytes`.
pub(super) fn array<'py>(
    bytes: Bound<'py, PyByteArray>,
    shape: &[usize],
    dtype: &str,
) -> PyResult<Bound<'py, PyAny>> {
    static NDARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = bytes.py();
    NDARRAY.import(py, "numpy", "ndarray")?.call1((PyTuple::new(py, shape)?, dtype, bytes))
}

pub(super) fn seed_number(given: i128) -> PyResult<u64> {
    let misfit = |_| PyValueError::new_err(format!("a seed runs from 0 to 2**64 - 1, not {given}"));
    given.try_into().map_err(misfit)
}

/// With no number, it comes from the operating system.
pub(super) fn seed(given: Option<i128>) -> PyResult<Seed> {
    if let Some(number) = given {
        return seed_number(number).map(Seed::from_number);
    }
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| std::io::Error::other(error.to_string()))?;
    Ok(Seed::new(bytes))
}
