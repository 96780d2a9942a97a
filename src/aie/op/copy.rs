//! The kernel that moves values, and perhaps changes their type. It does no arithmetic, so f16 does not pass through bf16.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, FROM_HALVES, TO_HALVES, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};
use crate::choice::Choice;
use crate::num::Element;

pub(super) const RECIPE: &str = "copy";

#[derive(Deserialize, Serialize)]
pub(super) struct Copy {
    #[serde(with = "crate::choice::by_name")]
    pub from: Element,
    #[serde(with = "crate::choice::by_name")]
    pub to: Element,
}

impl Compute for Copy {
    fn name(&self) -> String {
        let from = self.from.name();
        let to = self.to.name();
        if from == to { format!("copy_{from}") } else { format!("cast_{from}_{to}") }
    }

    fn is_helper(&self) -> bool {
        true
    }

    fn is_arithmetic(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        self.from == self.to || (self.from.is_float() && self.to.is_float())
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let len: usize = extents.iter().product();
        if self.from == self.to {
            vec![(cost::COPY_BYTE, (len / self.from.unit_len()).saturating_mul(self.from.unit_bytes()))]
        } else if self.is_vector() {
            let halves = |element: Element, instructions| {
                (element == Element::F16).then(|| (cost::per_vector(instructions), len))
            };
            [Some((cost::CONVERT, len)), halves(self.from, FROM_HALVES), halves(self.to, TO_HALVES)]
                .into_iter()
                .flatten()
                .collect()
        } else if self.from.is_integer() && self.to.is_integer() {
            vec![(cost::INTEGER, len)]
        } else {
            vec![(cost::F32_MULTIPLY, len)]
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        if self.from == self.to {
            tile.put_bytes(&tile.bytes(0));
        } else if self.from.is_integer() {
            tile.put_integers(tile.integers(0).into_iter().map(i128::from));
        } else {
            let values = tile.floats(0);
            tile.put_floats(&values);
        }
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let statement = match self.from {
            same if same == self.to => "copy(tile)",
            _ if self.is_vector() => "cast<Floats>(tile)",
            from if from.is_integer() => "cast<Wide>(tile)",
            _ => "cast<float>(tile)",
        };
        Some(Cpp::new(include_str!("copy.h"), statement))
    }
}
