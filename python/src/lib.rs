//! `bitbeat._native`, a thin layer over `bitbeat::api`. The interface that users see is Python, in `python/bitbeat`.

mod commands;
mod interrupt;
mod network;

use std::ffi::OsString;
use std::path::PathBuf;

use bitbeat::api::{self, Control};
use pyo3::prelude::*;

pyo3::import_exception!(bitbeat._errors, InputError);
pyo3::import_exception!(bitbeat._errors, ToolError);

fn exception(error: bitbeat::Error) -> PyErr {
    if error.is_of_tool() { ToolError::new_err(error.to_string()) } else { InputError::new_err(error.to_string()) }
}

/// Only an unpickled design has a folder of its own.
fn within(own_folder: Option<PathBuf>, control: &Control) -> Control {
    match own_folder {
        Some(folder) => control.clone().in_own_folder(&folder),
        None => control.clone(),
    }
}

#[pyfunction]
fn printable_lines(text: &str) -> String {
    api::printable_lines(text)
}

#[pyfunction]
fn main(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| bitbeat::cli::main_with(arguments))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        commands::{Data, Report, execute},
        main,
        network::{DesignFiles, InputWatch, Network, load},
        printable_lines,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        // An embedded interpreter may have no program.
        let interpreter: Option<std::path::PathBuf> = module.py().import("sys")?.getattr("executable")?.extract()?;
        interpreter.into_iter().filter(|path| path.is_file()).for_each(bitbeat::cli::use_python);
        Ok(())
    }
}
