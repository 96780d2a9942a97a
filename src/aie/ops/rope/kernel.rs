//! The kernel of ROPE. Its axes are a row, the kinds of position, the factors, the heads and the tokens.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};
use crate::aie::op::functions::{cos, literal, sin};
use crate::aie::op::lanes::instructions::{COS_AND_SIN, SCALE, TIMES};
use crate::aie::op::products::ALIGNMENT;
use crate::aie::op::{Unit, lanes};
use crate::choice::Choice;

pub(super) const RECIPE: &str = "rope";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum Mode {
    /// Neighbours make a pair. In all other modes, each value of the first half pairs with one of the second.
    Normal,
    Neox,
    /// A token has four positions, each for a section of the pairs.
    Mrope,
    /// The same, and each section starts again at the highest frequency.
    Vision,
    /// The first three sections are interleaved.
    Imrope,
}

impl Choice for Mode {
    const KIND: &str = "mode";
    const ALL: &[(&str, Self)] = &[
        ("normal", Self::Normal),
        ("neox", Self::Neox),
        ("mrope", Self::Mrope),
        ("vision", Self::Vision),
        ("imrope", Self::Imrope),
    ];
}

impl Mode {
    pub fn has_sections(self) -> bool {
        !matches!(self, Self::Normal | Self::Neox)
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Kernel {
    pub mode: Mode,
    /// The values after these pairs stay as they are.
    pub pairs: usize,
    pub sections: [usize; 4],
    /// Whether a third input divides the angle of each pair.
    pub has_factors: bool,
    /// From one pair's frequency to the next's.
    pub ratio: f32,
    pub freq_scale: f32,
    pub ext_factor: f32,
    /// The first pair of YaRN's blend, and the pairs that it takes.
    pub ramp: [f32; 2],
    pub magnitude: f32,
    #[serde(default)]
    pub unit: Unit,
}

impl Kernel {
    /// Which of its token's positions a pair takes, and whether it is the first of a section.
    fn section(&self, pair: usize) -> (usize, bool) {
        let mut place = pair % self.sections.iter().sum::<usize>().max(1);
        if self.mode == Mode::Imrope {
            return (if place < 3 * self.sections[place % 3] { place % 3 } else { 3 }, false);
        }
        for (section, &len) in self.sections.iter().enumerate() {
            if place < len {
                return (section, place == 0);
            }
            place -= len;
        }
        (0, false)
    }

    /// The turns that vector code keeps. Where neighbours make a pair, its turn stands in the lanes of both.
    fn kept_turns(&self) -> usize {
        if self.mode == Mode::Normal { 2 * self.pairs } else { self.pairs }
    }

    /// The cosines and the sines of the pairs. As in GGML, each angle follows from the one before it in f32.
    fn turns(&self, positions: &[i64], factors: &[f32]) -> [Vec<f32>; 2] {
        let mut angles: Vec<_> = positions.iter().map(|&position| position as f32).collect();
        let turn = |pair: usize| {
            let (section, starts) = self.section(pair);
            if starts && self.mode == Mode::Vision {
                angles[section] = positions[section] as f32;
            }
            let unscaled = angles[section] / factors.get(pair).unwrap_or(&1.0);
            angles.iter_mut().for_each(|angle| *angle *= self.ratio);
            let blend = (1.0 - ((pair as f32 - self.ramp[0]) / self.ramp[1]).clamp(0.0, 1.0)) * self.ext_factor;
            let scaled = self.freq_scale * unscaled;
            let angle = if self.ext_factor == 0.0 { scaled } else { scaled * (1.0 - blend) + unscaled * blend };
            if self.is_vector() { lanes::cos_and_sin(angle).into() } else { (cos(angle), sin(angle)) }
        };
        let mut turns: [Vec<f32>; 2] = (0..self.pairs).map(turn).collect::<(Vec<f32>, Vec<f32>)>().into();
        turns.iter_mut().for_each(|values| self.unit.scale(values, self.magnitude));
        turns
    }

    /// Turns the heads of one token.
    fn rotate(&self, heads: &mut [f32], len: usize, [cosines, sines]: [Vec<f32>; 2]) {
        let (step, apart) = if self.mode == Mode::Normal { (2, 1) } else { (1, self.pairs) };
        let firsts = (0..heads.len()).step_by(len).flat_map(|head| (0..self.pairs).map(move |pair| head + pair * step));
        let count = heads.len() / len;
        let products = |offset: usize, turns: &[f32]| {
            let mut values: Vec<_> = firsts.clone().map(|at| heads[at + offset]).collect();
            self.unit.multiply(&mut values, &turns.repeat(count));
            values
        };
        let [x_cos, x_sin] = [&cosines, &sines].map(|turns| products(0, turns));
        let [y_cos, y_sin] = [&cosines, &sines].map(|turns| products(apart, turns));
        for (pair, at) in firsts.enumerate() {
            heads[at] = x_cos[pair] - y_sin[pair];
            heads[at + apart] = x_sin[pair] + y_cos[pair];
        }
    }
}

impl Compute for Kernel {
    fn name(&self) -> String {
        "rope_f32".into()
    }

    fn converts_f16(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    /// It keeps a token's turns for all its heads.
    fn state_bytes(&self, _: &[usize]) -> usize {
        2 * (self.kept_turns().next_multiple_of(cost::LANES) * size_of::<f32>() + ALIGNMENT)
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let [len, kinds, _, heads, tokens] = [0, 1, 2, 3, 4].map(|axis| extents[axis]);
        let angles = self.pairs * tokens;
        // Each angle follows from the one before it, so these are scalar in either unit.
        let has_yarn = usize::from(self.ext_factor != 0.0);
        let mut work = vec![
            (cost::F32_MULTIPLY, angles * (kinds + usize::from(self.freq_scale != 1.0) + 4 * has_yarn)),
            (cost::F32_DIVIDE, angles * (usize::from(self.has_factors) + has_yarn)),
        ];
        if self.is_vector() {
            work.extend(cost::over_rows(&[cost::per_vector(COS_AND_SIN + 2 * SCALE)], self.kept_turns(), tokens));
            work.extend(cost::over_rows(&[cost::per_vector(2 * TIMES + 4)], len, heads * tokens));
        } else {
            work.extend([(cost::F32_FUNCTION, 2 * angles), (cost::F32_MAC, 2 * angles + 4 * angles * heads)]);
        }
        work
    }

    fn run(&self, tile: &mut TileMemory) {
        let [len, kinds, heads] = [0, 1, 3].map(|axis| tile.extents[axis]);
        let factors = if self.has_factors { tile.floats(2) } else { Vec::new() };
        let mut values = tile.floats(0);
        for (token, positions) in values.chunks_mut(heads * len).zip(tile.integers(1).chunks(kinds)) {
            self.rotate(token, len, self.turns(positions, &factors));
        }
        tile.put_floats(&values);
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        let Self { mode, pairs, has_factors, ramp, .. } = *self;
        let sections = self.sections.map(|len| len.to_string()).join(", ");
        let reals =
            [self.ratio, self.freq_scale, self.ext_factor, ramp[0], ramp[1], self.magnitude].map(literal).join(", ");
        let run = if self.is_vector() { "run_vector" } else { "run_scalar" };
        let statement = format!("Rope{{Rope::{mode:?}, {pairs}, {{{sections}}}, {has_factors}, {reals}}}.{run}(tile)");
        Some(Cpp::new(include_str!("kernel.h"), statement))
    }
}
