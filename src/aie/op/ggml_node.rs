//! From the words of GGML's `op_params` to the parameters of a graph file.

use serde_json::{Map, Value};

/// An operator takes the words that it knows. A word that is left and is not zero makes the backend decline the node,
/// so an option that a later GGML adds is never ignored.
pub(crate) struct GgmlNode {
    pub words: [i32; 16],
    /// Which of GGML's slots for sources are filled.
    pub has_source: [bool; 10],
    /// The shape of the result.
    pub ne: [usize; 4],
    pub parameters: Map<String, Value>,
}

impl GgmlNode {
    pub fn take(&mut self, word: usize) -> i32 {
        std::mem::take(&mut self.words[word])
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.parameters.insert(key.into(), value.into());
    }

    /// Floats, from the word `first` on.
    pub fn reals(&mut self, first: usize, keys: &[&str]) {
        for (word, key) in (first..).zip(keys) {
            let real = f32::from_bits(self.take(word) as u32);
            self.set(key, if real.is_finite() { real.into() } else { Value::from(real.to_string()) });
        }
    }

    pub fn integers(&mut self, first: usize, keys: &[&str]) {
        for (word, key) in (first..).zip(keys) {
            let integer = self.take(word);
            self.set(key, integer);
        }
    }

    pub fn list(&mut self, key: &str, words: impl IntoIterator<Item = usize>) {
        let integers: Vec<_> = words.into_iter().map(|word| self.take(word)).collect();
        self.set(key, integers);
    }

    /// A word that stands for one of the `values`. Any other is left.
    pub fn one_of(&mut self, word: usize, key: &str, values: &[(i32, impl Into<Value> + Copy)]) {
        if let Some(&(_, value)) = values.iter().find(|(code, _)| *code == self.words[word]) {
            self.take(word);
            self.set(key, value);
        }
    }

    pub fn flag(&mut self, word: usize, key: &str) {
        self.one_of(word, key, &[(0, false), (1, true)]);
    }

    /// For an operator whose result is one of its sources, and so has no type of its own.
    pub fn writes_a_source(&mut self) {
        self.parameters.remove("type");
        self.parameters.remove("inplace");
    }
}
