//! The kernel of a matrix product.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{bfp16, blocks, floats, scalar, work};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, Geometry, TileMemory};
use crate::aie::op::Unit;
use crate::aie::op::products::Product;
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
    #[serde(default)]
    pub unit: Unit,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bfp16: bool,
    /// Whether the scalar unit multiplies blocks as integers, a group at a time, or else their values as floats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_groups: bool,
}

/// The depth k, and the rows m and n of the two sources.
fn sizes(extents: &[usize]) -> (usize, usize, usize) {
    (extents[0] * extents[1], extents[2], extents[3])
}

/// The sums wait for the next tile as `T`, which must hold them.
fn run_integers<T: bytemuck::Pod + Into<i128> + TryFrom<i128>>(tile: &mut TileMemory) {
    let (k, m, n) = sizes(tile.extents);
    let [a, b] = [0, 1].map(|input| tile.integers(input));
    let mut sums: Vec<i128> = tile.load_state(m * n, T::zeroed()).into_iter().map(T::into).collect();
    for (sums, b) in sums.chunks_mut(m).zip(b.chunks(k)) {
        for (sum, a) in sums.iter_mut().zip(a.chunks(k)) {
            *sum = a.iter().zip(b).fold(*sum, |sum, (&a, &b)| sum.saturating_add(i128::from(a) * i128::from(b)));
        }
    }
    if tile.is_last() {
        return tile.put_integers(sums);
    }
    let held = |sum| T::try_from(sum).ok().expect("a product with more terms runs on the scalar unit");
    tile.store_state(&sums.into_iter().map(held).collect::<Vec<_>>());
}

impl Kernel {
    /// What the vector unit multiplies.
    fn product(&self, extents: &[usize]) -> Product {
        let (k, m, n) = sizes(extents);
        Product { element: if self.arithmetic.is_quantised() { Element::I8 } else { self.arithmetic }, k, m, n }
    }

    fn add_floats(&self, tile: &mut TileMemory, k: usize, sums: &mut [f32]) {
        let rounding = tile.modes.rounding;
        let element = tile.element(0);
        let mut b = tile.floats(1);
        // As in GGML, `b` is brought to the type that suits `a`.
        if self.arithmetic == Element::Bf16 || self.is_vector() {
            rounding.all_to_bf16(&mut b);
        }
        match element.block_type() {
            Some(block_type) if self.is_vector() => {
                return blocks::accumulate((element, &tile.bytes(0)), block_type, &b, k, sums);
            }
            Some(block_type) if self.by_groups => {
                return scalar::accumulate_by_groups(&tile.bytes(0), block_type, &b, k, sums);
            }
            Some(_) => Q8_0.dequantize_all(&Q8_0.quantize_all(&b), &mut b),
            None if element != Element::F16 && !self.bfp16 => {
                return floats::accumulate((element, &tile.bytes(0)), &b, k, sums);
            }
            None => {}
        }
        let mut a = tile.floats(0);
        if self.bfp16 {
            bfp16::round_rows(&mut a, k, rounding);
            bfp16::round_rows(&mut b, k, rounding);
        }
        floats::accumulate((Element::F32, bytemuck::cast_slice(&a)), &b, k, sums);
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        format!("mul_mat_{}", if self.bfp16 { "bfp16" } else { self.arithmetic.name() })
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        let product = self.product(extents);
        match self.arithmetic.block_type() {
            Some(block_type) if self.is_vector() => work::state_bytes(block_type.size(), product),
            _ if self.is_vector() => product.sums_bytes().saturating_add(product.panels_bytes()),
            _ if self.arithmetic.is_integer() => (product.m * product.n).saturating_mul(size_of::<i128>()),
            _ => (product.m * product.n).saturating_mul(size_of::<f32>()),
        }
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let product @ Product { k, m, n, .. } = self.product(extents);
        if !self.is_vector() {
            let rate = if self.arithmetic.is_integer() { cost::INTEGER } else { cost::F32_MAC };
            return vec![(rate, k.saturating_mul(m * n))];
        }
        let rate = match self.arithmetic {
            element if let Some(block_type) = element.block_type() => {
                return work::of_blocks(element, block_type.size(), product);
            }
            Element::I8 => cost::I8_MAC,
            Element::I16 => cost::I16_MAC,
            _ if self.bfp16 => cost::BFP16_MAC,
            _ => cost::BF16_MAC,
        };
        [vec![(rate, product.multiply_adds())], product.lay_out()].concat()
    }

    fn run(&self, tile: &mut TileMemory) {
        match (self.arithmetic, self.unit) {
            (Element::I8, Unit::Vector) => return run_integers::<i32>(tile),
            (Element::I16, Unit::Vector) => return run_integers::<i64>(tile),
            (element, _) if element.is_integer() => return run_integers::<i128>(tile),
            _ => {}
        }
        let (k, m, n) = sizes(tile.extents);
        let mut sums = tile.load_state(m * n, 0.0);
        self.add_floats(tile, k, &mut sums);
        if tile.is_last() { tile.put_floats(&sums) } else { tile.store_state(&sums) }
    }

    /// Each sum adds its products in the order of k, wherever that is cut. `b` is converted once for each tile, so
    /// tiles have many rows of `a`, unless those are converted too.
    fn host_extents(&self, geometry: &Geometry, threads: usize) -> Option<Vec<usize>> {
        // Where the rows are not whole blocks of BFP16, the blocks start with each tile.
        if self.bfp16 && geometry.axes[0].size < bfp16::BLOCK {
            return None;
        }
        let mut extents: Vec<_> =
            geometry.axes.iter().map(|axis| if axis.cut == Cut::Single { 1 } else { axis.size }).collect();
        let is_converted = geometry.operands[0].element == Element::F16 || self.arithmetic.is_integer() || self.bfp16;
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
        const THROUGH_BFP16: &str =
            concat!("#define AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16 1\n", include_str!("kernel.h"));
        let name = self.arithmetic.name();
        let (definitions, statement) = match (self.unit, self.arithmetic) {
            (Unit::Scalar, _) if self.by_groups => {
                (include_str!("scalar.h"), format!("mul_mat_by_groups(tile, Type::{name})"))
            }
            (Unit::Scalar, _) => (include_str!("scalar.h"), format!("mul_mat(tile, Type::{name})")),
            (_, Element::I8) => (include_str!("kernel.h"), "mul_mat<int8>(tile)".into()),
            (_, Element::I16) => (include_str!("kernel.h"), "mul_mat<int16>(tile)".into()),
            (_, Element::Bf16) => {
                (if self.bfp16 { THROUGH_BFP16 } else { include_str!("kernel.h") }, "mul_mat<bfloat16>(tile)".into())
            }
            _ => (include_str!("blocks.h"), format!("BlockProduct<Type::{name}>::run(tile)")),
        };
        Some(Cpp::new(definitions, statement))
    }
}
