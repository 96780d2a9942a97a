//! The kernel that writes one value everywhere. It takes an input that it does not read, since a core that waited for
//! nothing would run on after its last tile.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::functions::literal;
use super::rows::value_count;
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};

pub(super) const RECIPE: &str = "fill";

#[derive(Deserialize, Serialize)]
pub(super) struct Fill {
    pub value: f32,
}

impl Compute for Fill {
    fn name(&self) -> String {
        "fill".into()
    }

    fn is_helper(&self) -> bool {
        true
    }

    fn is_arithmetic(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        true
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(cost::COPY_BYTE, value_count(extents).saturating_mul(size_of::<f32>()))]
    }

    fn run(&self, tile: &mut TileMemory) {
        tile.put_floats(&vec![self.value; value_count(tile.extents)]);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("copy.h"), format!("fill(tile, {})", literal(self.value))))
    }
}
