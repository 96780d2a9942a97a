//! A stage that takes patches from its inputs: a module that gathers them, around a core that computes one.

use std::collections::HashMap;

use serde_json::json;

use super::Sources;
use super::stage::StageWriter;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::kernel::{Gather, Kernel};
use crate::hls::layer::Signal;
use crate::hls::plan::Stage;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::streamed::WordPace;
use crate::hls::plan::script::{Script, Tap};
use crate::num::{Format, Packed, ceil_log2};

pub(super) struct Wrapper<'a> {
    pub sources: &'a mut Sources,
    pub stage: &'a Stage,
    pub module: &'a str,
    pub inputs: Vec<&'a Signal>,
}

/// Some bits of a patch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Slice { vector: usize, low: usize, width: usize },
    Padding { width: usize },
}

/// The terms of a Verilog concatenation, which has the last part first. Neighbouring slices become one.
fn concatenation(parts: &[Part], padding: i128, name_of: impl Fn(usize) -> String) -> Vec<String> {
    let mut joined: Vec<Part> = Vec::new();
    for &part in parts {
        match (joined.last_mut(), part) {
            (
                Some(Part::Slice { vector, low, width }),
                Part::Slice { vector: next_vector, low: next_low, width: more },
            ) if *vector == next_vector && *low + *width == next_low => *width += more,
            _ => joined.push(part),
        }
    }
    let term = |part: &Part| match *part {
        Part::Slice { vector, low, width } => format!("{}[{low}+:{width}]", name_of(vector)),
        Part::Padding { width } => format!("{width}'h{}", Packed::hex_of(padding, width as u32)),
    };
    joined.iter().rev().map(term).collect()
}

impl Wrapper<'_> {
    /// The types of the values in one group of a patch.
    fn formats(&self) -> Vec<Format> {
        if self.stage.kernel.contraction().is_some() || self.stage.kernel.recurrence().is_some() {
            return vec![self.inputs[0].format];
        }
        self.stage
            .kernel
            .operands_of_a_group(self.inputs[0].len)
            .into_iter()
            .map(|input| self.inputs[input].format)
            .collect()
    }

    /// Writes the core for one of `parts` equal parts of a sample. Returns its name, and the bits of a patch.
    fn core(&mut self, parts: usize, patches_len: usize, interval: usize, latency: usize) -> Result<(String, usize)> {
        let stage = self.stage;
        // A recurrent layer may put out only its last time step.
        let output_len =
            if stage.kernel.recurrence().is_some() { stage.output.word_len() } else { stage.output.len / parts };
        let core = Stage {
            kernel: Kernel { steps: stage.kernel.after_window().to_vec() },
            n_in: patches_len / parts,
            output: Signal::new("", stage.output.format, output_len),
            build: Build::of_matrix(stage.build.strategy(), stage.build.reuse()),
            multipliers: stage.multipliers / stage.positions_at_once().unwrap_or(1),
            pace: Pace::Pipelined { interval, latency, holds: false },
            ..stage.clone()
        };
        let module = format!("{}_kernel", self.module);
        let writer =
            StageWriter { inputs: self.formats(), sources: self.sources, stage: &core, module: &module, parts };
        let patch_bits = writer.input_bits();
        writer.write().map(|()| (module, patch_bits))
    }

    pub fn streamed(mut self, script: &Script, pace: WordPace) -> Result<()> {
        let depth = pace.lag * pace.full + pace.latency;
        let interval = pace.full.min(depth + 1);
        let (core, patch_bits) = self.core(script.firings, script.window.len(), interval, depth)?;
        let formats = self.formats();
        let width_of = |input: usize| self.inputs[input].format.width() as usize;
        let word_bits = |input: usize| script.lines[input].word_len * width_of(input);

        // The number of each way in which a patch lies in the line buffers, and that number for each beat.
        let mut patterns = HashMap::new();
        let mut pattern_of_beat = Vec::new();
        let mut read = [0; 2];
        let mut fired = 0;
        for (beat, _) in pace.beats(script) {
            read = [0, 1].map(|input| read[input] + usize::from(beat.reads[input]));
            let part = |(tap, format): (Option<Tap>, &Format)| match tap {
                Some(Tap { input, word, element }) => {
                    let low = (read[input] - 1 - word) * word_bits(input) + element * width_of(input);
                    Part::Slice { vector: input, low, width: width_of(input) }
                }
                None => Part::Padding { width: format.width() as usize },
            };
            let unseen = patterns.len();
            let patch =
                beat.fires.then(|| script.taps(fired).zip(formats.iter().cycle()).map(part).collect::<Vec<_>>());
            pattern_of_beat.push(patch.map_or(0, |patch| *patterns.entry(patch).or_insert(unseen)));
            fired += usize::from(beat.fires);
        }
        let mut patches = vec![Vec::new(); patterns.len()];
        for (patch, &number) in &patterns {
            patches[number] = concatenation(patch, script.window.padding, |input| format!("line{input}"));
        }

        let inputs = self.inputs.len();
        let cycle_bits = ceil_log2(pace.full.max(pace.empty).max(pace.last)).max(1) as usize;
        let words = pace.beats(script).zip(&pattern_of_beat).map(|((beat, cycles), &pattern)| {
            let mut word = Packed::default();
            beat.reads[..inputs].iter().chain(&[beat.fires, beat.writes]).for_each(|&flag| word.push(flag.into(), 1));
            word.push(cycles as i128 - 1, cycle_bits);
            word.push(pattern as i128, ceil_log2(patches.len()).max(1) as usize);
            word.hex()
        });
        let file = self.sources.rom(format!("{}_beats", self.module), words);
        let line = |input: usize| json!({"depth": script.lines[input].depth, "bits": word_bits(input), "offset": input * word_bits(0)});
        let context = json!({
            "module": self.module, "kind": self.stage.kind(), "core": core, "inputs": inputs,
            "in_bits": (0..inputs).map(word_bits).sum::<usize>(),
            "out_bits": self.stage.output.word_len() * self.stage.output.format.width() as usize,
            "script": file, "beats": pattern_of_beat.len(), "cycle_bits": cycle_bits, "lag": pace.lag, "latency": pace.latency,
            "lines": (0..inputs).map(line).collect::<Vec<_>>(), "patches": patches, "patch_bits": patch_bits,
        });
        self.sources.module(self.module, "streamed.v", &context)
    }

    pub fn gathered(mut self, window: &Gather) -> Result<()> {
        let stage = self.stage;
        let (interval, latency) = stage.bounds();
        let partitions = stage.build.partitions();
        let cores = stage.positions_at_once().unwrap_or(1);
        let turn_cycles = interval / partitions;
        let core_latency = latency - (partitions - 1) * turn_cycles;
        let (core, patch_bits) = self.core(partitions * cores, window.len(), turn_cycles, core_latency)?;

        let bits_of = |input: &&Signal| input.len * input.format.width() as usize;
        let first = self.inputs[0];
        let formats = self.formats();
        let part = |(pick, format): (Option<usize>, &Format)| {
            let width = format.width() as usize;
            let low = |value: usize| {
                value.checked_sub(first.len).map_or(value * width, |of_second| bits_of(&first) + of_second * width)
            };
            pick.map_or(Part::Padding { width }, |value| Part::Slice { vector: 0, low: low(value), width })
        };
        let parts: Vec<_> = window.picks().zip(formats.iter().cycle()).map(part).collect();
        let context = json!({
            "module": self.module, "kind": stage.kind(), "core": core, "inputs": self.inputs.len(),
            "in_bits": self.inputs.iter().map(bits_of).sum::<usize>(), "out_bits": bits_of(&&stage.output),
            "cores": cores, "partitions": partitions, "turn_cycles": turn_cycles,
            "patches": concatenation(&parts, window.padding, |_| "in_data".into()), "patch_bits": patch_bits,
        });
        self.sources.module(self.module, "gathered.v", &context)
    }
}
