//! The kernel of ROPE. Its axes are a row, the kinds of position, the factors, the heads and the tokens.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory};
use crate::aie::op::functions::{cos, literal, sin};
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

    /// The cosine and the sine for each pair. As in GGML, each angle follows from the one before it in f32.
    fn turns(&self, positions: &[i64], factors: &[f32]) -> Vec<[f32; 2]> {
        let mut angles: Vec<_> = positions.iter().map(|&position| position as f32).collect();
        let turn = |pair: usize| {
            let (section, starts) = self.section(pair);
            if starts && self.mode == Mode::Vision {
                angles[section] = positions[section] as f32;
            }
            let unscaled = angles[section] / factors.get(pair).unwrap_or(&1.0);
            angles.iter_mut().for_each(|angle| *angle *= self.ratio);
            let blend = (1.0 - ((pair as f32 - self.ramp[0]) / self.ramp[1]).clamp(0.0, 1.0)) * self.ext_factor;
            let angle = self.freq_scale * unscaled * (1.0 - blend) + unscaled * blend;
            [cos(angle) * self.magnitude, sin(angle) * self.magnitude]
        };
        (0..self.pairs).map(turn).collect()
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
        false
    }

    /// It keeps a token's turns for all its heads.
    fn state_bytes(&self, _: &[usize]) -> usize {
        self.pairs * size_of::<[f32; 2]>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let angles = self.pairs * extents[4];
        let pairs = angles * extents[3];
        vec![(cost::F32_FUNCTION, 2 * angles), (cost::F32_MULTIPLY, 4 * (angles + pairs)), (cost::F32_ADD, 2 * pairs)]
    }

    fn run(&self, tile: &mut TileMemory) {
        let [len, kinds, heads] = [0, 1, 3].map(|axis| tile.extents[axis]);
        let factors = if self.has_factors { tile.floats(2) } else { Vec::new() };
        let (step, apart) = if self.mode == Mode::Normal { (2, 1) } else { (1, self.pairs) };
        let mut values = tile.floats(0);
        for (token, positions) in values.chunks_mut(heads * len).zip(tile.integers(1).chunks(kinds)) {
            let turns = self.turns(positions, &factors);
            for row in token.chunks_mut(len) {
                for (&[cos, sin], at) in turns.iter().zip((0..).step_by(step)) {
                    let [x, y] = [row[at], row[at + apart]];
                    row[at] = x * cos - y * sin;
                    row[at + apart] = x * sin + y * cos;
                }
            }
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
        let statement = format!("Rope{{Rope::{mode:?}, {pairs}, {{{sections}}}, {has_factors}, {reals}}}.run(tile)");
        Some(Cpp::new(include_str!("kernel.h"), statement))
    }
}
