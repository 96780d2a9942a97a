//! `bitbeat._native`, a thin layer over `bitbeat::api`. The interface that users see is Python, in `python/bitbeat`.

mod commands;
mod interrupt;
mod network;

use std::ffi::OsString;

use pyo3::prelude::*;

pyo3::import_exception!(bitbeat._errors, InputError);
pyo3::import_exception!(bitbeat._errors, ToolError);

fn exception(error: bitbeat::Error) -> PyErr {
    if error.is_of_tool() { ToolError::new_err(error.to_string()) } else { InputError::new_err(error.to_string()) }
}

#[pyfunction]
fn main(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| bitbeat::cli::main_with(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        commands::{Data, Report, execute},
        main,
        network::{InputWatch, Network, load},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
