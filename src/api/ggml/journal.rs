//! What passes between `bitbeat ggml` and the backend in the program that it starts: settings in a variable of the
//! environment, and a journal in a file. The backend adds to the journal after each graph, so a program that is killed
//! still has a report.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::aie::array::Modes;
use crate::aie::device::Device;
use crate::aie::dispatch::Configuration;
use crate::num::modes::Formats;

pub(super) const VARIABLE: &str = "BITBEAT_GGML_SETTINGS";

#[derive(Deserialize, Serialize)]
pub(super) struct Settings {
    /// Each process writes its own journal to this folder. Without it, nothing is timed.
    pub journals: Option<PathBuf>,
    #[serde(with = "crate::choice::by_name")]
    pub device: Device,
    pub modes: Modes,
    pub formats: Formats,
    pub fuses: bool,
    pub moves_every_byte: bool,
    pub finds_errors: bool,
    pub capture: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        let (journals, modes, formats, capture) = Default::default();
        Self {
            journals,
            device: Device::Npu2,
            modes,
            formats,
            fuses: true,
            moves_every_byte: false,
            finds_errors: false,
            capture,
        }
    }
}

/// One line of a journal. Shapes and graphs count from 0, in the order of their lines.
#[derive(Deserialize, Serialize)]
pub(super) enum Record {
    /// The program has loaded the backend.
    Loaded,
    Shape(Shape),
    Graph(Graph),
    /// With the sums of the squared errors and of the squared values in f32, for each node, if they were asked for.
    Run {
        graph: usize,
        errors: Vec<[f64; 2]>,
    },
    Declined {
        op: String,
        shape: String,
        reason: String,
    },
    Failure(String),
}

#[derive(Clone, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(super) struct Shape {
    pub op: String,
    pub text: String,
    pub cycles: u64,
    pub roofline_cycles: u64,
    /// That of each of its designs. A node that is fused into the one before it has none.
    pub configurations: Vec<Configuration>,
    pub bound: String,
    pub kernels: Vec<String>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Graph {
    /// The name and the shape of each node that is no view.
    pub nodes: Vec<(String, usize)>,
    /// The weights of its first product with any, and the tokens that they are applied to.
    pub weights_and_tokens: Option<(String, usize)>,
}
