//! A design's kernel as text. An emitted design carries it, so that the MLIR reader knows the kernel.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::geometry::{Axis, Geometry, Pick};
use super::pass::Tail;
use super::schedule::Schedule;
use super::{Compute, CycleOverrides, Pass, Program};
use crate::aie::array::Modes;
use crate::aie::device::Device;
use crate::aie::view::View;
use crate::io::generated::digest;

const VERSION: &str = "1";

/// Users keep emitted designs, so a new field needs a default that gives the old behaviour. Any other change needs a
/// new version, and the old one must still be read.
#[derive(Deserialize, Serialize)]
struct Description {
    compute: Value,
    axes: Vec<Axis>,
    operands: Vec<View>,
    schedule: Schedule,
    modes: Modes,
    cycles: CycleOverrides,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keeps_f16: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pick: Option<Pick>,
    /// The recipe and the inputs of each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tails: Vec<(Value, Vec<Option<usize>>)>,
}

fn seal(text: &str) -> String {
    format!("{VERSION} {} {text}", &digest([text])[..16])
}

impl Program {
    /// The version, a digest, and JSON with single quotes, which need no escape in a string of MLIR or Python.
    pub fn describe(&self) -> String {
        let Pass { geometry: Geometry { axes, operands, pick }, compute, keeps_f16, tails } = self.pass.clone();
        let kernels = self.kernels(&self.schedule.tiling.extents);
        let mut cycles = self.overrides.clone();
        cycles.retain(|name, _| kernels.iter().any(|kernel| kernel.name == *name));
        let description = Description {
            compute: compute.recipe(),
            axes,
            operands,
            schedule: self.schedule.clone(),
            modes: self.modes,
            cycles,
            keeps_f16,
            pick,
            tails: tails.into_iter().map(|tail| (tail.compute.recipe(), tail.inputs)).collect(),
        };
        seal(&json!(description).to_string().replace('"', "'"))
    }

    /// `None` unless `text` is as it was written: the kernel trusts every figure in it.
    pub fn described(text: &str, device: Device, revive: impl Fn(Value) -> Option<Rc<dyn Compute>>) -> Option<Self> {
        let json = text.splitn(3, ' ').nth(2).filter(|json| seal(json) == text)?;
        let Description { compute, axes, operands, schedule, modes, cycles, keeps_f16, pick, tails } =
            serde_json::from_str(&json.replace('\'', "\"")).ok()?;
        let tails = tails
            .into_iter()
            .map(|(recipe, inputs)| Some(Tail { compute: revive(recipe)?, inputs }))
            .collect::<Option<_>>()?;
        let pass = Pass { geometry: Geometry { axes, operands, pick }, compute: revive(compute)?, keeps_f16, tails };
        Some(Self::new(pass, schedule, device, modes, cycles))
    }
}
