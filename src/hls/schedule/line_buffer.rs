//! The values inside a process that follows a script.

use std::collections::VecDeque;

use crate::hls::kernel::Narrow;
use crate::hls::plan::Stage;
use crate::hls::plan::script::{Script, Tap};

pub(super) struct LineBuffers<'a> {
    script: &'a Script,
    kernel: Narrow<'a>,
    /// For each input, a ring of its latest words.
    rings: Vec<Vec<i128>>,
    /// The words of this sample that each input has given.
    read: [usize; 2],
    fired: usize,
    /// The values that are computed and not yet written.
    results: VecDeque<i128>,
}

impl<'a> LineBuffers<'a> {
    pub fn new(stage: &'a Stage, script: &'a Script) -> Self {
        Self {
            script,
            kernel: Narrow::new(stage.kernel.after_window()),
            rings: script.lines.iter().map(|line| vec![0; line.depth * line.word_len]).collect(),
            read: [0; 2],
            fired: 0,
            results: VecDeque::new(),
        }
    }

    pub fn start_sample(&mut self) {
        self.read = [0; 2];
        self.fired = 0;
    }

    fn start_of(&self, input: usize, word: usize) -> usize {
        let line = &self.script.lines[input];
        word % line.depth * line.word_len
    }

    pub fn shift_in(&mut self, input: usize, word: &[i128]) {
        let start = self.start_of(input, self.read[input]);
        self.rings[input][start..][..word.len()].copy_from_slice(word);
        self.read[input] += 1;
    }

    pub fn fire(&mut self) {
        let value = |Tap { input, word, element }| self.rings[input][self.start_of(input, word) + element];
        let patch: Vec<_> =
            self.script.taps(self.fired).map(|tap| tap.map_or(self.script.window.padding, value)).collect();
        self.results.extend(self.kernel.apply(&patch, self.fired));
        self.fired += 1;
    }

    pub fn take_word(&mut self, len: usize) -> impl Iterator<Item = i128> {
        self.results.drain(..len)
    }
}
