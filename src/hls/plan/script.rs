//! The order in which a process of `io_stream` reads, computes and writes the words of a sample.
//!
//! It follows from the window that the layer's kernel starts with: a part of the output is computed as soon as the last
//! word that it needs has come, as in hls4ml's kernels.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::hls::kernel::{Gather, Kernel, Recurrence};
use crate::hls::layer::{Signal, WordLoop};
use crate::num::gcd;

/// One turn of a process's loop. It reads, then computes, then writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Beat {
    /// Whether it reads a word from the first input, and from the second.
    pub reads: [bool; 2],
    /// Whether it computes the next part of the output.
    pub fires: bool,
    /// Whether it writes the oldest word that is computed.
    pub writes: bool,
}

/// The line buffer of one input.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The input's place among the values of all inputs.
    values: Range<usize>,
    pub word_len: usize,
    /// How many of the latest words it must keep.
    pub depth: usize,
}

/// Where a value of a patch comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tap {
    pub input: usize,
    /// The word's number within the sample.
    pub word: usize,
    pub element: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Script {
    beats: Vec<Beat>,
    pub lines: Vec<Line>,
    /// The beats that fire.
    pub firings: usize,
    /// The patches of all firings.
    pub window: Gather,
}

impl Line {
    fn words(&self) -> usize {
        self.values.len() / self.word_len
    }
}

impl Script {
    pub fn new(kernel: &Kernel, word_loop: WordLoop, inputs: &[&Signal], output: &Signal) -> Result<Self> {
        if let (WordLoop::EachWord, Some(input)) = (word_loop, inputs.iter().find(|input| input.words != output.words))
        {
            return Err(Error::new(format_args!(
                "reading words of {} values and writing words of {} is not supported: hls4ml garbles them, as it does \
                 after a Flatten in io_stream",
                input.word_len(),
                output.word_len()
            )));
        }
        let mut input_len = 0;
        let line = |input: &&Signal| {
            input_len += input.len;
            Line { values: input_len - input.len..input_len, word_len: input.word_len(), depth: 1 }
        };
        let lines = inputs.iter().map(line).collect();
        let window = kernel.window().cloned().unwrap_or_else(|| Gather::new(input_len, Some));
        if let Some(Recurrence { sequence, .. }) = kernel.recurrence() {
            let beat = |turn| Beat { reads: [true, false], fires: true, writes: sequence.outputs(0, turn).is_some() };
            let beats = (0..sequence.time_steps).map(beat).collect();
            return Ok(Self { beats, lines, firings: sequence.time_steps, window });
        }
        let firings = gcd(kernel.parts(input_len), output.words);
        let mut script = Self { beats: Vec::new(), lines, firings, window };

        let words_at_once = if let WordLoop::Moves { words_at_once } = word_loop { words_at_once } else { 1 };
        let mut read = [0; 2];
        for firing in 0..firings {
            let mut oldest = [usize::MAX; 2];
            let mut needed = read;
            for Tap { input, word, .. } in script.taps(firing).flatten() {
                oldest[input] = oldest[input].min(word);
                needed[input] = needed[input].max(word + 1);
            }
            for (input, line) in script.lines.iter_mut().enumerate() {
                needed[input] = needed[input].next_multiple_of(words_at_once).min(line.words());
                line.depth = line.depth.max(needed[input].saturating_sub(oldest[input]));
            }
            script.read_and_fire([0, 1].map(|input| needed[input] - read[input]), output.words / firings);
            read = needed;
        }
        // No window reaches the pixels that are left over.
        let unread = [0, 1].map(|input| script.lines.get(input).map_or(0, |line| line.words() - read[input]));
        script.read_in_turn(unread);
        Ok(script)
    }

    fn read_in_turn(&mut self, [first, second]: [usize; 2]) {
        for (reads, words) in [([true, false], first), ([false, true], second)] {
            self.beats.extend(std::iter::repeat_n(Beat { reads, ..Beat::default() }, words));
        }
    }

    fn read_and_fire(&mut self, missing: [usize; 2], words_written: usize) {
        let last_reads = match missing {
            [0..=1, 0..=1] => missing,
            [_, 0] => [1, 0],
            _ => [0, 1],
        };
        self.read_in_turn([0, 1].map(|input| missing[input] - last_reads[input]));
        self.beats.push(Beat { reads: last_reads.map(|words| words > 0), fires: true, writes: true });
        self.beats.extend(std::iter::repeat_n(Beat { writes: true, ..Beat::default() }, words_written - 1));
    }

    pub fn patch_len(&self) -> usize {
        self.window.len() / self.firings
    }

    /// The patch of one firing. `None` is padding.
    pub fn taps(&self, firing: usize) -> impl Iterator<Item = Option<Tap>> {
        let tap = |value: usize| {
            let input = usize::from(!self.lines[0].values.contains(&value));
            let Line { values, word_len, .. } = &self.lines[input];
            Tap { input, word: (value - values.start) / word_len, element: (value - values.start) % word_len }
        };
        let first = firing * self.patch_len();
        (first..first + self.patch_len()).map(move |element| self.window.pick(element).map(tap))
    }

    /// The number of its beats without a lag.
    pub fn len(&self) -> usize {
        self.beats.len()
    }

    pub fn ends_by_firing(&self) -> bool {
        self.beats.last().is_some_and(|beat| beat.fires)
    }

    /// A beat of a pipelined loop, in which each write comes `lag` beats late. So many more beats end the sample.
    pub fn beat(&self, index: usize, lag: usize) -> Beat {
        let writes = index.checked_sub(lag).is_some_and(|earlier| self.beats[earlier].writes);
        Beat { writes, ..self.beats.get(index).copied().unwrap_or_default() }
    }
}
