//! MUL_MAT: `result[m, n] = sum over k of a[k, m] * b[k, n]`, for each plane of `b`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::device::WORD;
use crate::aie::lower::{Axis, Compute, Cpp, Cut, Pass, TileMemory};
use crate::aie::op::{Kind, NodeBuilder, Op, Strides, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::quant::{BlockType, Q8_0};
use crate::num::simd::{SimdLevel, dispatch};

register!(MulMat);

const RECIPE: &str = "mul_mat";

struct MulMat;

impl Op for MulMat {
    fn name(&self) -> &str {
        "MUL_MAT"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn kind(&self) -> Kind {
        Kind::Product
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows; 2]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let a = node.sources[0].clone();
        let b = node.sources[1].clone();
        if a.ne[0] != b.ne[0] || (2..4).any(|plane| !b.ne[plane].is_multiple_of(a.ne[plane])) {
            return Err(node.misfit(
                "their first sizes must be equal, and the last two of the first must divide those of the second",
            ));
        }
        let arithmetic = arithmetic(a.element, b.element)?;
        let default = match arithmetic {
            Element::I64 => Element::I64,
            _ if arithmetic.is_integer() => Element::I32,
            _ => Element::F32,
        };
        let wanted = node.new_result(default, [a.ne[1], b.ne[1], b.ne[2], b.ne[3]])?;
        // Rows that end within a word would leave all the work to one core, and tiles could cut blocks.
        let is_awkward = wanted.element.is_quantised()
            || (!wanted.nb[1].is_multiple_of(WORD) && wanted.element.is_integer() == arithmetic.is_integer());
        let result = if is_awkward {
            node.temporary(if arithmetic.is_integer() { Element::I64 } else { Element::F32 }, wanted.ne)?
        } else {
            wanted.clone()
        };

        let axis = |size, strides: [Option<usize>; 3], cut| Axis { size, strides: strides.to_vec(), cut };
        let block = a.element.unit_len();
        let matrix = vec![
            axis(block, [Some(0), Some(b.nb[0]), None], Cut::Whole),
            axis(a.units(0), [Some(a.nb[0]), Some(block * b.nb[0]), None], Cut::Free),
            axis(a.ne[1], [Some(a.nb[1]), None, Some(result.nb[0])], Cut::Free),
            axis(b.ne[1], [None, Some(b.nb[1]), Some(result.nb[1])], Cut::Free),
        ];
        // Neighbouring planes of `b` share one of `a`.
        let planes = (2..4).flat_map(|plane| {
            let sharing = b.ne[plane] / a.ne[plane];
            let [of_b, of_result] = [&b, &result].map(|view| view.nb[plane]);
            [
                axis(sharing, [None, Some(of_b), Some(of_result)], Cut::Single),
                axis(
                    a.ne[plane],
                    [Some(a.nb[plane]), Some(of_b.saturating_mul(sharing)), Some(of_result * sharing)],
                    Cut::Single,
                ),
            ]
        });
        node.passes.push(Pass::new(matrix, planes.collect(), vec![a, b, result.clone()], Kernel { arithmetic }));
        if is_awkward {
            node.copy(&result, &wanted)?;
        }
        Ok(wanted)
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

/// The type in which weights of type `a` are multiplied by values of type `b`.
fn arithmetic(a: Element, b: Element) -> Result<Element> {
    if a.is_integer() && b.is_integer() {
        return Ok(if a.unit_bytes() < b.unit_bytes() { b } else { a });
    }
    if a.is_integer() || !b.is_float() {
        let [a, b] = [a, b].map(Element::name);
        return Err(Error::new(format_args!("MUL_MAT of {a} and {b} is not supported; CAST one of them")));
    }
    Ok(if a == Element::F16 { Element::Bf16 } else { a })
}

/// The axes are k within a block, k, m, n, and then the planes.
#[derive(Deserialize, Serialize)]
struct Kernel {
    /// f32, bf16, an integer type, or the block type of `a`.
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
}

/// The depth k, and the rows m and n of the two sources.
fn sizes(extents: &[usize]) -> (usize, usize, usize) {
    (extents[0] * extents[1], extents[2], extents[3])
}

/// Adds the products in the order of k. `a` is turned so that `LANES` sums at a time stay in SIMD registers.
#[inline(always)]
fn accumulate<const LANES: usize, S: Copy + Default, T: Copy + Default>(
    sums: &mut [S],
    (a, b, k): (&[T], &[T], usize),
    add_product: impl Fn(S, T, T) -> S,
) {
    let m = a.len() / k;
    let mut by_k = vec![[T::default(); LANES]; k];
    for (rows, first) in a.chunks(LANES * k).zip((0..).step_by(LANES)) {
        for (lane, row) in rows.chunks_exact(k).enumerate() {
            by_k.iter_mut().zip(row).for_each(|(lanes, &value)| lanes[lane] = value);
        }
        for (sums, b) in sums.chunks_exact_mut(m).zip(b.chunks_exact(k)) {
            let sums = &mut sums[first..][..rows.len() / k];
            let mut lanes = [S::default(); LANES];
            lanes[..sums.len()].copy_from_slice(sums);
            for (a, &b) in by_k.iter().zip(b) {
                for lane in 0..LANES {
                    lanes[lane] = add_product(lanes[lane], a[lane], b);
                }
            }
            sums.copy_from_slice(&lanes[..sums.len()]);
        }
    }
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
        // The vector unit multiplies whole blocks of about this shape. The rates were measured at a
        // depth of 32, and with less the loads and stores of the sums would not be hidden.
        let padded = k.next_multiple_of(8).max(32).saturating_mul(m.next_multiple_of(4) * n.next_multiple_of(4));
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
            let mut sums = tile.load_state(m * n, 0i128);
            accumulate::<1, _, _>(&mut sums, (&tile.integers(0), &tile.integers(1), k), |sum, a, b| {
                sum.saturating_add(i128::from(a) * i128::from(b))
            });
            return if tile.is_last() { tile.put_integers(sums) } else { tile.store_state(&sums) };
        }
        let a = tile.floats(0);
        let mut b = tile.floats(1);
        // As in GGML, `b` is brought to the type that suits `a`.
        if self.arithmetic == Element::Bf16 {
            b.iter_mut().for_each(|value| *value = tile.modes.rounding.to_bf16(*value));
        } else if self.arithmetic.is_quantised() {
            let mut blocks = Vec::new();
            Q8_0.quantize_all(&std::mem::take(&mut b), &mut blocks);
            blocks.chunks(Q8_0.bytes()).for_each(|block| Q8_0.dequantize(block, &mut b));
        }
        let mut sums = tile.load_state(m * n, 0.0);
        dispatch!(SimdLevel::widest(), _ => accumulate::<32, _, _>(&mut sums, (&a, &b, k), |sum, a, b| sum + a * b));
        if tile.is_last() { tile.put_floats(&sums) } else { tile.store_state(&sums) }
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), format!("mul_mat(tile, Type::{})", self.arithmetic.name())))
    }
}
