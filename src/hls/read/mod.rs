//! Reading projects and models. The readers know files, and no layer: each layer registers what it is read from.

mod contents;
pub(crate) mod conversion;
pub(crate) mod files;
pub(crate) mod installed;
pub(crate) mod keras;
pub(crate) mod onnx;
pub(crate) mod project;

/// Tells the readers of a `KerasClass`, an `OnnxOperator`, a `FirmwareFunction`, a `GeneratedFunction` or `Fingerprints`.
macro_rules! register {
    ($($entry:expr),+ $(,)?) => {
        $(inventory::submit!($entry);)+
    };
}
pub(crate) use register;
