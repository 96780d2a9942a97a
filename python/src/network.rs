//! A network that computes into NumPy's arrays.

use std::ffi::OsString;
use std::path::PathBuf;

use bitbeat::api::{self, PortShape, Predictor, Request};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::{exception, interrupt, within};

#[pyclass(frozen, module = "bitbeat._native")]
pub(crate) struct Network(Predictor);

/// The fields of [`api::DesignFiles`].
#[pyclass(frozen, get_all, module = "bitbeat._native")]
pub(crate) struct DesignFiles {
    design: PathBuf,
    config: Option<PathBuf>,
    weights: Option<PathBuf>,
    test_bench: Option<PathBuf>,
    is_converted: bool,
    files: Vec<PathBuf>,
}

/// `flags` are those of `bitbeat plan`. A design for the array gives no network.
#[pyfunction]
pub(crate) fn load(
    python: Python,
    flags: Vec<OsString>,
    own_folder: Option<PathBuf>,
) -> PyResult<(Option<Network>, DesignFiles)> {
    let words = ["plan".into()].into_iter().chain(flags);
    let Request::Plan(request) = Request::from_flags(words).map_err(exception)? else {
        unreachable!("the command is `plan`")
    };
    let load = move |control: &_| api::load_with_files(&request, &within(own_folder, control));
    let (predictor, files) = interrupt::owned(python, load)?.map_err(exception)?;
    let api::DesignFiles { design, config, weights, test_bench, is_converted, files, .. } = files;
    let files = DesignFiles { design, config, weights, test_bench, is_converted, files: Vec::from_iter(files) };
    Ok((predictor.map(Network), files))
}

#[pymethods]
impl Network {
    #[getter]
    fn inputs(&self) -> Vec<PortShape> {
        self.0.inputs().into()
    }

    #[getter]
    fn layers(&self) -> Vec<PortShape> {
        self.0.layers().into()
    }

    #[getter]
    fn outputs(&self) -> Vec<usize> {
        self.0.outputs().into()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings().into()
    }

    fn predict(
        &self,
        python: Python,
        inputs: Vec<PyReadonlyArray2<f64>>,
        mut results: Vec<PyReadwriteArray2<f64>>,
        every_layer: bool,
        first: usize,
        threads: Option<usize>,
    ) -> PyResult<()> {
        let inputs = inputs.iter().map(|input| input.as_slice()).collect::<Result<Vec<_>, _>>()?;
        let mut results = results.iter_mut().map(|result| result.as_slice_mut()).collect::<Result<Vec<_>, _>>()?;
        let predict = |control: &_| self.0.predict(&inputs, &mut results, every_layer, first, threads, control);
        interrupt::borrowing(python, predict)?.map_err(exception)
    }
}

#[pyclass(module = "bitbeat._native")]
pub(crate) struct InputWatch(api::InputWatch);

#[pymethods]
impl InputWatch {
    #[new]
    fn new(network: &Network) -> Self {
        Self(api::InputWatch::new(&network.0))
    }

    fn observe(&mut self, python: Python, inputs: Vec<PyReadonlyArray2<f64>>) -> PyResult<()> {
        let inputs = inputs.iter().map(|input| input.as_slice()).collect::<Result<Vec<_>, _>>()?;
        python.detach(|| self.0.observe(&inputs));
        Ok(())
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }
}
