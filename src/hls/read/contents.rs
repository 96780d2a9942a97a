//! What a model's files hold, and whether bitbeat reads that or leaves it to hls4ml.

use std::path::PathBuf;

use super::keras;
use super::onnx::{self, OnnxFile};
use crate::error::Result;
use crate::hls::model::Model;
use crate::io::hdf5::Hdf5;

/// The classes of Keras that only hls4ml reads.
const CLASSES: [&str; 8] =
    ["FixedPointQuantizer", "UnaryLUT", "BinaryDense", "TernaryDense", "GarNet", "GarNetStack", "QLSTM", "QGRU"];
const QUANTISERS: [&str; 3] = ["Quant", "IntQuant", "BipolarQuant"];
/// The other operators of ONNX that only hls4ml reads.
const OPERATORS: [&str; 8] =
    ["Conv", "Transpose", "MaxPool", "AveragePool", "GlobalMaxPool", "GlobalAveragePool", "Pad", "Resize"];

pub(crate) enum Contents {
    /// `path` is the file that has the architecture.
    Keras {
        path: PathBuf,
        architecture: String,
        weights: Hdf5,
    },
    Onnx(OnnxFile),
}

impl Contents {
    /// It is searched as text, since HGQ2 writes `Infinity`, which JSON lacks. An ONNX file has none.
    pub(super) fn architecture(&self) -> &str {
        if let Self::Keras { architecture, .. } = self { architecture } else { "" }
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        // A class that a package registers has the package's name before it, as in `HGQ>UnaryLUT`.
        let mut names = self.architecture().split("\"class_name\"").skip(1).filter_map(|rest| rest.split('"').nth(1));
        names.any(|name| name.rsplit('>').next() == Some(class))
    }

    pub(super) fn is_qonnx(&self) -> bool {
        matches!(self, Self::Onnx(file) if file.first_of(&QUANTISERS).is_some())
    }

    /// What it has that only hls4ml reads.
    pub(super) fn foreign_part(&self) -> Option<String> {
        match self {
            _ if self.architecture().contains("\"hgq.") => Some("HGQ2".into()),
            _ if self.is_qonnx() => Some("QONNX".into()),
            Self::Keras { .. } => {
                CLASSES.iter().find(|class| self.has_class(class)).map(|class| format!("the class `{class}`"))
            }
            Self::Onnx(file) => file.first_of(&OPERATORS).map(|operator| format!("the operator `{operator}`")),
        }
    }

    pub(super) fn read(&self) -> Result<Model> {
        match self {
            Self::Keras { path, architecture, weights } => keras::read(path, architecture, weights),
            Self::Onnx(file) => onnx::read(file),
        }
    }
}
