//! IM2COL and POOL_2D, which slide a window over an image. An image that needs padding is first copied with it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Axis, Compute, Cpp, Cut, Pass, TileMemory};
use crate::aie::op::rows::value_count;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;

register!(Im2col, Pool2d);

const RECIPE: &str = "pool_2d";

/// A window along one dimension.
#[derive(Clone, Copy)]
struct Slide {
    taps: usize,
    stride: usize,
    padding: usize,
    dilation: usize,
}

impl Slide {
    const NONE: Self = Self { taps: 1, stride: 1, padding: 0, dilation: 1 };

    /// Takes the stride and the padding, such as `s0` and `p0`.
    fn read(node: &mut NodeBuilder, dimension: usize, taps: usize, dilation: usize) -> Result<Self> {
        let stride = node.positive(&format!("s{dimension}"), Some(1))?;
        Ok(Self { taps, stride, padding: node.count(&format!("p{dimension}"), Some(0))?, dilation })
    }

    fn positions(self, len: usize) -> Result<usize> {
        let reach = self.taps.saturating_sub(1).saturating_mul(self.dilation).saturating_add(1);
        let slack = (len + 2 * self.padding).checked_sub(reach);
        Ok(slack.ok_or_else(|| Error::new("the window is larger than the padded image"))? / self.stride + 1)
    }

    /// The strides from tap to tap and from position to position, where pixels are `pixel` bytes apart.
    fn strides(self, pixel: usize) -> [Option<usize>; 2] {
        [self.dilation, self.stride].map(|pixels| Some(pixel.saturating_mul(pixels)))
    }
}

/// Its first source gives only the size of the window.
struct Im2col;

impl Op for Im2col {
    fn name(&self) -> &str {
        "IM2COL"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_of(1, "an image of floats", Element::is_float)?;
        node.hsa.objection = Some("ggml-hsa would pass the weights too, which this design does not take");
        let [weights, mut image] = [0, 1].map(|source| node.sources[source].clone());
        let is_2d = node.flag("is_2d")?;
        let mut slide = |dimension: usize| {
            let dilation = node.positive(&format!("d{dimension}"), Some(1))?;
            Slide::read(node, dimension, weights.ne[dimension], dilation)
        };
        let across = slide(0)?;
        let down = if is_2d { slide(1)? } else { Slide::NONE };
        let channel_dimension = 1 + usize::from(is_2d);
        if weights.ne[channel_dimension] != image.ne[channel_dimension] || (!is_2d && image.ne[3] != 1) {
            return Err(node.misfit("they need the same channels, and without `is_2d` the image has three dimensions"));
        }
        if !is_2d {
            image.ne[1..].rotate_right(1);
            image.nb[1..].rotate_right(1);
        }
        let [width, height, channels, images] = image.ne;
        let [columns, rows] = [across.positions(width)?, down.positions(height)?];
        let patch = across.taps.saturating_mul(down.taps).saturating_mul(channels);
        let result = node.new_result(
            Element::F16,
            if is_2d { [patch, columns, rows, images] } else { [patch, columns, images, 1] },
        )?;
        node.refuse_blocks(&result)?;

        let image = node.with_margins(&image, [across.padding, down.padding], 0.0)?;
        let [next_tap, next_column] = across.strides(image.nb[0]);
        let [tap_below, next_row] = down.strides(image.nb[1]);
        let sizes = [across.taps, down.taps, channels, columns, rows, images];
        let of_image = [next_tap, tap_below, Some(image.nb[2]), next_column, next_row, Some(image.nb[3])];
        let axis = |at: usize| {
            let of_result = result.element.unit_bytes() * sizes[..at].iter().product::<usize>();
            Axis::new(sizes[at], [of_image[at], Some(of_result)], Cut::Free)
        };
        node.copy_along((0..sizes.len()).map(axis).collect(), &image, &result);
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.integers(0, &["s0", "s1", "p0", "p1", "d0", "d1"]);
        node.flag(6, "is_2d");
        if node.parameters.get("is_2d") == Some(&false.into()) {
            node.parameters.retain(|key, _| !key.ends_with('1'));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
enum Pooling {
    Max,
    Average,
}

impl Choice for Pooling {
    const KIND: &str = "pooling";
    const ALL: &[(&str, Self)] = &[("max", Self::Max), ("avg", Self::Average)];
}

impl Pooling {
    /// It is also the padding, which so counts in an average, as in GGML.
    fn start(self) -> f32 {
        if self == Self::Max { f32::MIN } else { 0.0 }
    }
}

struct Pool2d;

impl Op for Pool2d {
    fn name(&self) -> &str {
        "POOL_2D"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("floats", Element::is_float)?;
        let pooling: Pooling = node.choice("pooling")?;
        let mut slide = |dimension: usize| {
            let taps = node.positive(&format!("k{dimension}"), None)?;
            Slide::read(node, dimension, taps, 1)
        };
        let [across, down] = [slide(0)?, slide(1)?];
        node.hsa.set_whole_op_params([
            pooling as usize,
            across.taps,
            down.taps,
            across.stride,
            down.stride,
            across.padding,
            down.padding,
        ]);
        let image = node.sources[0].clone();
        let [width, height, channels, images] = image.ne;
        let result =
            node.new_result(Element::F32, [across.positions(width)?, down.positions(height)?, channels, images])?;
        node.refuse_blocks(&result)?;

        let image = node.with_margins(&image, [across.padding, down.padding], pooling.start())?;
        let [next_tap, next_column] = across.strides(image.nb[0]);
        let [tap_below, next_row] = down.strides(image.nb[1]);
        let window = vec![
            Axis::new(across.taps, [next_tap, None], Cut::Whole),
            Axis::new(down.taps, [tap_below, None], Cut::Free),
        ];
        let of_image = [next_column, next_row, Some(image.nb[2]), Some(image.nb[3])];
        let positions = (0..4).map(|at| Axis::new(result.ne[at], [of_image[at], Some(result.nb[at])], Cut::Free));
        let kernel = Kernel { pooling, taps: across.taps * down.taps };
        node.passes.push(Pass::new(window, positions.collect(), vec![image, result.clone()], kernel));
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.one_of(0, "pooling", &[(0, "max"), (1, "avg")]);
        node.integers(1, &["k0", "k1", "s0", "s1", "p0", "p1"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

/// The first two axes run over a window.
#[derive(Deserialize, Serialize)]
struct Kernel {
    pooling: Pooling,
    /// Those of a whole window, of which a tile may have only some rows.
    taps: usize,
}

impl Compute for Kernel {
    fn name(&self) -> String {
        format!("pool_2d_{}_f32", self.pooling.name())
    }

    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        value_count(&extents[2..]) * size_of::<f32>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        match self.pooling {
            Pooling::Max => vec![(cost::F32_SELECT, value_count(extents))],
            Pooling::Average => {
                vec![(cost::F32_ADD, value_count(extents)), (cost::F32_DIVIDE, value_count(&extents[2..]))]
            }
        }
    }

    fn run(&self, tile: &mut TileMemory) {
        let (window, positions) = tile.extents.split_at(2);
        let mut pooled = tile.load_state(value_count(positions), self.pooling.start());
        for (pooled, values) in pooled.iter_mut().zip(tile.floats(0).chunks(value_count(window))) {
            *pooled = values.iter().fold(*pooled, |pooled, &value| match self.pooling {
                Pooling::Average => pooled + value,
                Pooling::Max if value < pooled => pooled,
                Pooling::Max => value,
            });
        }
        if !tile.is_last() {
            return tile.store_state(&pooled);
        }
        if self.pooling == Pooling::Average {
            pooled.iter_mut().for_each(|sum| *sum /= self.taps as f32);
        }
        tile.put_floats(&pooled);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(
            include_str!("kernel.h"),
            format!("pool_2d(tile, {}, {})", self.pooling == Pooling::Max, self.taps),
        ))
    }
}
