//! The commands, with data that stay in memory.

use std::ffi::OsString;
use std::path::PathBuf;

use bitbeat::aie::Tensor;
use bitbeat::api::{self, Array, CheckRequest, Request, SweepRequest};
use bitbeat::num::Element;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::{InputError, exception, interrupt, within};

/// A name, a type as NumPy spells it, a shape as NumPy orders it, and the bytes.
type Output = (String, String, Vec<usize>, Vec<u8>);

#[pyclass(frozen, from_py_object, module = "bitbeat._native")]
#[derive(Clone)]
pub(crate) struct Data(api::Data);

#[pymethods]
impl Data {
    #[staticmethod]
    fn file(path: PathBuf) -> Self {
        Self(api::Data::file(path))
    }

    #[staticmethod]
    fn array(name: String, element: &str, shape: Vec<usize>, bytes: PyReadonlyArray1<u8>) -> PyResult<Self> {
        Ok(Self(Array::new(name, element, &shape, bytes.as_slice()?).into()))
    }

    /// Each tensor has a name, GGML's type and sizes, and its bytes.
    #[staticmethod]
    fn tensors(name: String, tensors: Vec<(String, String, Vec<usize>, PyReadonlyArray1<u8>)>) -> PyResult<Self> {
        let mut converted = Vec::new();
        for (name, element, shape, bytes) in tensors {
            let element: Element = element.parse().map_err(exception)?;
            converted.push(Tensor::new(name, element, &shape, bytes.as_slice()?.into()).map_err(exception)?);
        }
        Ok(Self(api::Data::Tensors { name, tensors: converted.into() }))
    }
}

#[pyclass(frozen, module = "bitbeat._native")]
pub(crate) struct Report(api::Report);

/// What NumPy has no type for comes as float32.
fn of_tensor(tensor: &Tensor) -> Output {
    let size = tensor.bytes().len() / tensor.shape().iter().product::<usize>();
    let (element, bytes) = match tensor.element() {
        Element::I8 | Element::I16 | Element::I32 | Element::I64 => (format!("<i{size}"), tensor.bytes().into()),
        Element::F16 | Element::F32 => (format!("<f{size}"), tensor.bytes().into()),
        _ => ("<f4".into(), tensor.values().iter().flat_map(|&value| (value as f32).to_le_bytes()).collect()),
    };
    // GGML does not tell leading axes of size 1 from none.
    let [fastest, slower @ ..] = tensor.shape();
    let shape = slower.into_iter().rev().skip_while(|&len| len == 1).chain([fastest]).collect();
    (tensor.name().into(), element, shape, bytes)
}

fn of_array(array: &Array) -> Output {
    (array.name().into(), array.element().into(), array.shape().into(), array.bytes().into())
}

#[pymethods]
impl Report {
    fn json(&self) -> PyResult<String> {
        self.0.to_json().map_err(exception)
    }

    fn html(&self) -> PyResult<String> {
        self.0.to_html().map_err(exception)
    }

    fn text(&self, verbose: bool) -> String {
        if verbose { self.0.to_verbose_text() } else { self.0.to_string() }
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    fn outputs(&self) -> Vec<Output> {
        self.0.tensors().iter().map(of_tensor).chain(self.0.arrays().iter().map(of_array)).collect()
    }
}

/// `words` are a command with its design and its flags. `run` keeps its outputs, and the others what their page shows.
#[pyfunction]
pub(crate) fn execute(
    python: Python,
    words: Vec<OsString>,
    input: Vec<Data>,
    expect: Vec<Data>,
    labels: Option<Data>,
    own_folder: Option<PathBuf>,
) -> PyResult<Report> {
    let mut request = Request::from_flags(words).map_err(exception)?;
    request.design_mut().input.extend(input.into_iter().map(|data| data.0));
    request.design_mut().for_page = !matches!(request, Request::Run(_));
    let expect: Vec<_> = expect.into_iter().map(|data| data.0).collect();
    match &mut request {
        Request::Check(CheckRequest { expect: files, labels: options, .. })
        | Request::Sweep(SweepRequest { expect: files, labels: options, .. }) => {
            files.extend(expect);
            options.file = labels.map(|data| data.0);
        }
        _ if !expect.is_empty() || labels.is_some() => {
            return Err(InputError::new_err("only `check` and `sweep` take expected outputs or labels"));
        }
        Request::Run(run) => run.keep_outputs = true,
        _ => {}
    }
    interrupt::owned(python, move |control| request.execute(&within(own_folder, control)))?
        .map(Report)
        .map_err(exception)
}
