//! `bitbeat._native`. The interface that users see is Python, in `python/bitbeat`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bitbeat::bridge::{self, Port};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

pyo3::import_exception!(bitbeat._errors, InputError);

fn refusal(error: bitbeat::Error) -> PyErr {
    InputError::new_err(error.to_string())
}

/// A name, GGML's type and sizes, and the bytes.
type Tensor = (String, String, Vec<usize>, Vec<u8>);

#[pyclass(frozen, module = "bitbeat._native")]
struct Network(bridge::Network);

#[pymethods]
impl Network {
    #[getter]
    fn inputs(&self) -> Vec<Port> {
        self.0.inputs.clone()
    }

    #[getter]
    fn stages(&self) -> Vec<Port> {
        self.0.stages.clone()
    }

    #[getter]
    fn outputs(&self) -> Vec<usize> {
        self.0.outputs.clone()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings.clone()
    }

    fn predict(
        &self,
        python: Python,
        inputs: Vec<PyReadonlyArray2<f64>>,
        mut outputs: Vec<PyReadwriteArray2<f64>>,
        every_stage: bool,
        first: usize,
        threads: Option<u16>,
    ) -> PyResult<()> {
        /// Taking the GIL back can mean waiting for another thread.
        const LOOK_EVERY: Duration = Duration::from_millis(100);
        let inputs = inputs.iter().map(|input| input.as_slice()).collect::<Result<Vec<_>, _>>()?;
        let mut outputs = outputs.iter_mut().map(|output| output.as_slice_mut()).collect::<Result<Vec<_>, _>>()?;
        let (mut looked, mut signal) = (Instant::now(), Ok(()));
        let goes_on = || {
            if looked.elapsed() > LOOK_EVERY {
                (signal, looked) = (Python::attach(|python| python.check_signals()), Instant::now());
            }
            signal.is_ok()
        };
        python
            .detach(|| self.0.predict(&inputs, &mut outputs, (every_stage, first, threads), goes_on))
            .map_err(refusal)?;
        signal
    }
}

#[pyclass(module = "bitbeat._native")]
struct InputWatch(bridge::InputWatch);

#[pymethods]
impl InputWatch {
    #[new]
    fn new(network: &Network) -> Self {
        Self(bridge::InputWatch::new(&network.0))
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

#[pyfunction]
fn load(python: Python, arguments: Vec<OsString>) -> PyResult<Option<Network>> {
    python.detach(|| bridge::Network::load(arguments)).map(|network| network.map(Network)).map_err(refusal)
}

#[pyfunction]
fn main(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| bitbeat::cli::main_with(arguments))
}

#[pyfunction]
fn write_gguf(path: PathBuf, tensors: Vec<Tensor>) -> PyResult<()> {
    let tensors =
        tensors.into_iter().map(|(name, element, shape, bytes)| bridge::tensor(&name, &element, &shape, bytes));
    tensors.collect::<Result<Vec<_>, _>>().and_then(|tensors| bridge::write_gguf(&path, &tensors)).map_err(refusal)
}

/// What NumPy has no type for comes as f32.
#[pyfunction]
fn read_gguf(path: PathBuf) -> PyResult<Vec<Tensor>> {
    let plain = |tensor: bitbeat::aie::Tensor| {
        let (element, bytes) = match bridge::element_name(&tensor) {
            "bf16" | "q8_0" | "q4_0" => {
                ("f32", tensor.values().iter().flat_map(|&value| (value as f32).to_le_bytes()).collect())
            }
            element => (element, tensor.bytes().to_vec()),
        };
        (tensor.name().into(), element.into(), tensor.shape().into(), bytes)
    };
    Ok(bridge::read_gguf(&path).map_err(refusal)?.into_iter().map(plain).collect())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{InputWatch, Network, load, main, read_gguf, write_gguf};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
