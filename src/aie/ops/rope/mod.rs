//! ROPE, which turns pairs of values in each head by angles that grow with the token's position.

mod kernel;

use std::f32::consts::PI;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::{Axis, Compute, Cut, Pass};
use crate::aie::op::functions::ln;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use kernel::{Kernel, Mode, RECIPE};

register!(Rope);

struct Rope;

/// GGML's numbers for the modes.
const CODES: [(i32, &str); 5] = [(0, "normal"), (2, "neox"), (8, "mrope"), (24, "vision"), (40, "imrope")];
/// The words of `op_params` from the sixth on, with their defaults.
const REALS: [(&str, f32); 6] = [
    ("freq_base", 10_000.0),
    ("freq_scale", 1.0),
    ("ext_factor", 0.0),
    ("attn_factor", 1.0),
    ("beta_fast", 32.0),
    ("beta_slow", 1.0),
];

/// Takes the parameters, and works out what is the same for every token.
fn read_kernel(node: &mut NodeBuilder) -> Result<Kernel> {
    let len = node.sources[0].ne[0];
    let mode: Mode = node.choice("mode")?;
    let n_dims = node.positive("n_dims", Some(if mode == Mode::Vision { len / 2 } else { len }))?;
    let n_ctx_orig = node.count("n_ctx_orig", Some(0))?;
    let sections: [u16; 4] = node.optional("sections", "a list of four counts")?.unwrap_or_default();
    let sections = sections.map(usize::from);
    let mut reals = [0.0; REALS.len()];
    for (real, (key, default)) in reals.iter_mut().zip(REALS) {
        *real = node.number(key, Some(default))?;
    }
    let code = CODES.iter().find(|(_, name)| *name == mode.name()).map_or(0, |&(code, _)| code as usize);
    node.hsa.set_whole_op_params([0, n_dims, code, 0, n_ctx_orig]);
    node.hsa.op_params.extend(reals.map(f32::to_bits).into_iter().chain(sections.map(|pairs| pairs as u32)));

    let [freq_base, freq_scale, ext_factor, attn_factor, beta_fast, beta_slow] = reals;
    if !n_dims.is_multiple_of(2) || n_dims > len || (mode == Mode::Vision && 2 * n_dims != len) {
        return Err(
            node.misfit("`n_dims` must be even and at most the length of a row, and in the mode `vision` half of it")
        );
    }
    if mode.has_sections() == (sections[..3] == [0; 3]) {
        return Err(Error::new("the modes `mrope`, `vision` and `imrope` need `sections`, and the others take none"));
    }
    // YaRN blends two angles between the pairs that turn so many times over the original context.
    let pair_with = |turns: f32| n_dims as f32 * ln(n_ctx_orig as f32 / (turns * 2.0 * PI)) / (2.0 * ln(freq_base));
    let ramp_start = pair_with(beta_fast).floor().max(0.0);
    let ramp_end = pair_with(beta_slow).ceil().min(n_dims as f32 - 1.0);
    let has_yarn = ext_factor != 0.0;
    let kernel = Kernel {
        mode,
        pairs: if mode == Mode::Vision { n_dims } else { n_dims / 2 },
        sections,
        has_factors: node.sources.len() == 3,
        ratio: libm::pow(freq_base.into(), (-2.0 / n_dims as f32).into()) as f32,
        freq_scale,
        ext_factor,
        ramp: if has_yarn { [ramp_start, (ramp_end - ramp_start).max(0.001)] } else { [0.0, 1.0] },
        magnitude: if has_yarn { attn_factor * (1.0 + 0.1 * ln(1.0 / freq_scale)) } else { attn_factor },
        unit: Unit::Vector,
    };
    if ![kernel.ratio, kernel.ramp[0], kernel.ramp[1], kernel.magnitude].into_iter().all(f32::is_finite) {
        return Err(Error::new("with these frequencies, the angles are not finite"));
    }
    Ok(kernel)
}

impl Op for Rope {
    fn name(&self) -> &str {
        "ROPE"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=3
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_of(0, "floats", Element::is_float)?;
        node.require_of(1, "positions that are integers", Element::is_integer)?;
        let kernel = read_kernel(node)?;
        let View { element, ne: ne @ [len, heads, tokens, batches], .. } = node.sources[0];
        let kinds = if kernel.mode.has_sections() { 4 } else { 1 };
        if node.sources[1].ne != [kinds * tokens, 1, 1, 1] {
            return Err(node.misfit("the second needs a position for each token, or four in a mode with `sections`"));
        }
        if kernel.has_factors {
            node.require_of(2, "factors that are floats", Element::is_float)?;
            if node.sources[2].ne[0] < kernel.pairs {
                return Err(node.misfit("the third needs a factor for each pair"));
            }
        }
        let result = node.result(element, ne)?;
        node.refuse_blocks(&result)?;

        let x = &node.sources[0];
        let positions = &node.sources[1];
        let axis = |size: usize, dimension: Option<usize>, [of_positions, of_factors]: [Option<usize>; 2], cut: Cut| {
            let [of_x, of_result] = [x, &result].map(|view| dimension.map(|dimension| view.nb[dimension]));
            let of_factors = kernel.has_factors.then_some(of_factors);
            Axis::new(
                size,
                [of_x, of_positions].into_iter().chain(of_factors).chain([of_result]).collect::<Vec<_>>(),
                cut,
            )
        };
        let factors = node.sources.get(2);
        let axes = vec![
            axis(len, Some(0), [None, None], Cut::Whole),
            axis(kinds, None, [Some(tokens * positions.nb[0]), None], Cut::Whole),
            axis(factors.map_or(1, |_| kernel.pairs), None, [None, factors.map(|factors| factors.nb[0])], Cut::Whole),
            axis(heads, Some(1), [None, None], Cut::Free),
            axis(tokens, Some(2), [Some(positions.nb[0]), None], Cut::Free),
            axis(batches, Some(3), [None, None], Cut::Single),
        ];
        let operands = [&node.sources[..], std::slice::from_ref(&result)].concat();
        node.passes.push(Pass::new(axes, Vec::new(), operands, kernel));
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.integers(1, &["n_dims"]);
        node.one_of(2, "mode", &CODES);
        node.integers(4, &["n_ctx_orig"]);
        node.reals(5, &REALS.map(|(key, _)| key));
        node.list("sections", 11..15);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}
