//! The kernel of a matrix product.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{blocks, floats};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, Geometry, TileMemory};
use crate::choice::Choice;
use crate::num::Element;
use crate::num::quant::{BlockType, Q8_0};

pub(super) const RECIPE: &str = "mul_mat";

/// The axes are k within a block, k, m, n, and then the planes.
#[derive(Deserialize, Serialize)]
pub(super) struct Kernel {
    /// f32, bf16, an integer type, or the block type of `a`.
    #[serde(with = "crate::choice::by_name")]
    pub arithmetic: Element,
    /// Whether blocks are multiplied as integers, a group at a time. Some stored designs multiply their values as floats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_groups: bool,
}

/// The depth k, and the rows m and n of the two sources.
fn sizes(extents: &[usize]) -> (usize, usize, usize) {
    (extents[0] * extents[1], extents[2], extents[3])
}

fn run_integers(tile: &mut TileMemory) {
    let (k, m, n) = sizes(tile.extents);
    let [a, b] = [0, 1].map(|input| tile.integers(input));
    let mut sums = tile.load_state(m * n, 0i128);
    for (sums, b) in sums.chunks_mut(m).zip(b.chunks(k)) {
        for (sum, a) in sums.iter_mut().zip(a.chunks(k)) {
            *sum = a.iter().zip(b).fold(*sum, |sum, (&a, &b)| sum.saturating_add(i128::from(a) * i128::from(b)));
        }
    }
    if tile.is_last() { tile.put_integers(sums) } else { tile.store_state(&sums) }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        format!("mul_mat_{}", self.arithmetic.name())
    }

    fn is_vector(&self) -> bool {
        !matches!(self.arithmetic, Element::F32 | Element::I32 | Element::I64)
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        let sum_bytes = if self.arithmetic.is_integer() { size_of::<i128>() } else { size_of::<f32>() };
        (extents[2] * extents[3]).saturating_mul(sum_bytes)
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let (k, m, n) = sizes(extents);
        let all = k.saturating_mul(m * n);
        let padded = cost::padded_product(k, m, n);
        match self.arithmetic {
            Element::F32 => vec![(cost::F32_MAC, all)],
            Element::F16 | Element::Bf16 => vec![(cost::BF16_MAC, padded)],
            Element::I8 => vec![(cost::I8_MAC, padded)],
            Element::I16 => vec![(cost::I16_MAC, padded)],
            Element::I32 | Element::I64 => vec![(cost::INTEGER, all)],
            quantised => {
                vec![(cost::F32_MULTIPLY, k * n), (cost::I8_MAC, padded), (cost::F32_MAC, all / quantised.unit_len())]
            }
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        let (k, m, n) = sizes(tile.extents);
        if self.arithmetic.is_integer() {
            return run_integers(tile);
        }
        let mut b = tile.floats(1);
        // As in GGML, `b` is brought to the type that suits `a`.
        if self.arithmetic == Element::Bf16 {
            tile.modes.rounding.all_to_bf16(&mut b);
        } else if self.arithmetic.is_quantised() && !self.by_groups {
            Q8_0.dequantize_all(&Q8_0.quantize_all(&b), &mut b);
        }
        let mut sums = tile.load_state(m * n, 0.0);
        match tile.element(0) {
            element if let Some(block_type) = element.block_type().filter(|_| self.by_groups) => {
                blocks::accumulate((element, &tile.bytes(0)), block_type, &b, k, &mut sums);
            }
            element @ (Element::F32 | Element::Bf16) => floats::accumulate((element, &tile.bytes(0)), &b, k, &mut sums),
            _ => floats::accumulate((Element::F32, bytemuck::cast_slice(&tile.floats(0))), &b, k, &mut sums),
        }
        if tile.is_last() { tile.put_floats(&sums) } else { tile.store_state(&sums) }
    }

    /// Each sum adds its products in the order of k, wherever that is cut. `b` is converted once for each tile, so
    /// tiles have many rows of `a`, unless those are converted too.
    fn host_extents(&self, geometry: &Geometry, threads: usize) -> Option<Vec<usize>> {
        let mut extents: Vec<_> =
            geometry.axes.iter().map(|axis| if axis.cut == Cut::Single { 1 } else { axis.size }).collect();
        let is_converted = geometry.operands[0].element == Element::F16 || self.arithmetic.is_integer();
        extents[2] = extents[2].div_ceil(threads).min(if is_converted { 256 } else { 2048 });
        extents[3] = extents[3].min(128);
        Some(extents)
    }

    fn for_threads(&self) -> Option<&(dyn Compute + Sync)> {
        Some(self)
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let function = if self.by_groups { "mul_mat_by_groups" } else { "mul_mat" };
        Some(Cpp::new(include_str!("kernel.h"), format!("{function}(tile, Type::{})", self.arithmetic.name())))
    }
}
