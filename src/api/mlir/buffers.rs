//! `--output` on an MLIR-AIE design: the host's buffers as a file.

use std::path::Path;

use crate::aie::mlir::host::Output;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::io::{
    Array, Encoding, Layout, PendingFile, PortRole, SampleWriter, Values, gguf, has_extension, write_arrays,
};
use crate::num::Format;

/// Integers stay integers, unless some are unknown. All else is float64, with NaN for what is unknown.
fn integers(output: &Output) -> Option<Vec<i128>> {
    let memref = &output.argument.of;
    let size = memref.element.bytes();
    let integer = |bytes: &[u8]| {
        let signed = i128::from(memref.ggml_element().integer(bytes));
        if memref.is_unsigned { signed.rem_euclid(1 << (8 * size)) } else { signed }
    };
    (memref.element.is_integer() && output.unknown == 0).then(|| output.bytes.chunks(size).map(integer).collect())
}

pub(super) fn array(output: &Output) -> Array {
    let name = &output.argument.name;
    let memref = &output.argument.of;
    if !memref.element.is_integer() || output.unknown > 0 {
        return Array::of_reals(name, &memref.shape, &output.values);
    }
    let element = format!("<{}{}", if memref.is_unsigned { 'u' } else { 'i' }, memref.element.bytes());
    Array::new(name, &element, &memref.shape, output.bytes)
}

/// GGUF keeps the bits, and so has no place for what is unknown.
fn write_gguf(path: &Path, outputs: &[Output], findings: &mut Vec<Finding>) -> Result<PendingFile> {
    let mut tensors = Vec::new();
    for Output { argument, bytes, unknown, .. } in outputs {
        if *unknown > 0 {
            findings.push(Finding::warning(Code::Unknown, &argument.name, "so it is left out of the GGUF file"));
        } else {
            tensors.push(argument.tensor(bytes.to_vec())?);
        }
    }
    let mut file = PendingFile::create(path)?;
    gguf::write(&mut file, &tensors).map(|()| file)
}

fn write_table(path: &Path, output: &Output) -> Result<PendingFile> {
    let layout = Layout {
        role: PortRole::Output,
        columns: output.argument.of.shape.last().copied().unwrap_or(1),
        format: Format::int(64)?,
        encoding: Encoding::Reals,
        samples: None,
        table: Default::default(),
        may_be_labels: false,
    };
    let mut writer = SampleWriter::create(path, layout)?;
    writer.write(&integers(output).map_or_else(|| Values::Reals(output.values.clone()), Values::Raw))?;
    writer.finish()
}

pub(super) fn write(path: &Path, outputs: &[Output], findings: &mut Vec<Finding>) -> Result<PendingFile> {
    if has_extension(path, "gguf") {
        write_gguf(path, outputs, findings)
    } else if has_extension(path, "npy") || has_extension(path, "npz") {
        write_arrays(path, &outputs.iter().map(array).collect::<Vec<_>>())
    } else {
        write_table(path, &outputs[0])
    }
}
