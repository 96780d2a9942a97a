//! What the targets of `fuzz/` call. Any result and any refusal will do; a panic, a hang or a lack of memory will not.
//!
//! Each reads its file and then runs what it read, unless that is so large that an honest run would look like a hang.
#![allow(missing_docs, reason = "only the fuzzer builds it")]

mod backend;

use std::cell::RefCell;
use std::path::Path;

pub use backend::backend;

use crate::aie::array::Mode;
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::{self, Tensor, mlir};
use crate::error::Result;
use crate::hls::Timing;
use crate::hls::changes::Changes;
use crate::hls::configuration::Configuration;
use crate::hls::load::{Loaded, Location, Origin};
use crate::hls::read::files::{Opened, open};
use crate::io::gguf::TensorReader;
use crate::io::{Data, Encoding, Layout, PortRole, SampleReader, TableOptions};
use crate::num::{Element, Fixed, Format};
use crate::verify::numeric::lint;

const MOST_VALUES: usize = 1 << 14;

fn alone(design: &Path) -> Location<'_> {
    Location::of(design)
}

fn run_network(loaded: &Loaded) -> Result<()> {
    lint(&loaded.network);
    let plan = loaded.plan()?;
    if plan.stages.iter().map(|stage| stage.output.len).sum::<usize>() <= MOST_VALUES {
        Timing::of(&plan)?;
        plan.predict(&plan.inputs.iter().map(|input| vec![0.7; input.len]).collect::<Vec<_>>())?;
    }
    Ok(())
}

pub fn project(folder: &Path) -> Result<()> {
    run_network(&Loaded::open(alone(folder), &Changes::default())?)
}

/// Read once, and converted under many configurations.
pub struct Model(Opened);

impl Model {
    pub fn open(path: &Path) -> Result<Self> {
        open(alone(path)).map(Self)
    }

    pub fn configure(&self, path: &Path) -> Result<()> {
        let opened = Opened { configuration: Some(Configuration::read(path)?), ..self.0.clone() };
        run_network(&Origin::Model(Box::new(opened)).load(&Changes::default())?)
    }
}

/// A model under the default configuration. Only an architecture in JSON has `weights`.
pub fn model(path: &Path, weights: Option<&Path>) -> Result<()> {
    let opened = open(Location { weights, ..alone(path) })?;
    run_network(&Origin::Model(Box::new(opened)).load(&Changes::default())?)
}

pub fn tensors(path: &Path) -> Result<()> {
    let data = Data::file(path);
    let mut reader = TensorReader::open(&data)?;
    let names: Vec<_> = reader.names().into_iter().map(String::from).collect();
    names.iter().try_for_each(|name| reader.read(name).map(drop))
}

/// The bits of `choices` pick the width of a sample and the options.
pub fn table(path: &Path, choices: u8) -> Result<()> {
    let [is_raw, index_column, decimal_comma, skips] = [2, 3, 4, 5].map(|bit| choices >> bit & 1 == 1);
    let layout = Layout {
        role: PortRole::Input,
        may_be_labels: true,
        columns: usize::from(choices % 4) + 1,
        format: Format::fixed(16, 6)?,
        encoding: if is_raw { Encoding::Raw } else { Encoding::Reals },
        samples: None,
        table: TableOptions { skip_rows: skips.then_some(1), index_column, decimal_comma },
    };
    let mut reader = SampleReader::open(&Data::file(path), layout, &[])?;
    while let Some(values) = reader.next(3)? {
        assert!(values.len().is_multiple_of(layout.columns));
    }
    Ok(())
}

pub fn precision(text: &str) -> Result<()> {
    let format: Format = text.parse()?;
    assert_eq!(format.to_string().parse::<Format>()?.to_string(), format.to_string());
    for value in [i32::MIN, -1, 0, 3, i32::MAX] {
        let raw = format.quantize(&Fixed::from(value));
        assert!((format.min_raw()..=format.max_raw()).contains(&raw));
    }
    Ok(())
}

pub fn mlir(text: &str) -> Result<()> {
    let design = mlir::Design::parse(text, Path::new("design.mlir"), &mlir::Options::default())?;
    let words = design
        .loads
        .iter()
        .flat_map(|load| load.array.all_tasks())
        .fold(0usize, |words, task| words.saturating_add(task.words()));
    let is_small = words <= MOST_VALUES && design.arguments.iter().all(|argument| argument.of.len() <= 4 * MOST_VALUES);
    if design.faults.is_empty() && is_small {
        let memory = RefCell::new(design.memory(&[], 0, &mut Vec::new())?);
        design.simulate(&memory, Mode { most_steps: 5000, ..Mode::RUN })?;
        design.outputs(&memory.borrow());
    }
    Ok(())
}

/// Its inputs may be `images`, `weight` and `bias`.
pub fn graph(text: &str) -> Result<()> {
    let tensor = |name, shape: &[usize]| {
        let values = (0..shape.iter().product()).map(|index: usize| (index % 13) as f32 / 4.0 - 1.0);
        Tensor::new(name, Element::F32, shape, values.flat_map(f32::to_le_bytes).collect())
    };
    let tensors = [tensor("images", &[32, 8])?, tensor("weight", &[32, 32])?, tensor("bias", &[32])?];
    let graph = Graph::new(&GraphFile::parse(text, Path::new("graph.json"))?, &tensors, &[], &[])?;
    if graph.nodes.iter().all(|node| node.result.len() <= MOST_VALUES) {
        aie::run(text, &tensors, &[])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A seed that is refused would teach the fuzzer little.
    #[test]
    fn the_seeds_are_accepted() -> Result<()> {
        project(Path::new("models/digits_fused"))?;
        Model::open(Path::new("models/digits.keras"))?.configure(Path::new("models/digits.yml"))?;
        let case = Path::new("golden/models/keras2_00");
        model(&case.join("model.json"), Some(&case.join("weights.h5")))?;
        tensors(Path::new("golden/ggml/mnist.gguf"))?;
        table(Path::new("fuzz/table.csv"), 2)?;
        precision("ap_fixed<16,6,AP_RND_CONV,AP_WRAP_SM,2>")?;
        mlir(include_str!("../../models/aie/add_layouts.mlir"))?;
        graph(include_str!("../../models/layer/graph.json"))?;
        graph(&std::fs::read_to_string("fuzz/operators.json").unwrap())
    }
}
