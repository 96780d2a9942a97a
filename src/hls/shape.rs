//! The axes of a network's signals, as far as its layers tell them.

use super::network::{Network, Operation, Source};
use super::window::{Axis, Window};

fn image(window: &Window, of: fn(Axis) -> usize, len: usize) -> Vec<usize> {
    let axes: Vec<_> = window.rows.into_iter().chain([window.columns]).map(of).collect();
    [&axes[..], &[len / axes.iter().product::<usize>().max(1)]].concat()
}

impl Operation {
    fn window(&self) -> Option<&Window> {
        match self {
            Self::Convolution(it) => Some(&it.window),
            Self::Pooling(it) => Some(&it.window),
            Self::Padding(window) => Some(window),
            _ => None,
        }
    }
}

impl Network {
    /// Of the inputs, and then of the layers. What nothing tells is flat.
    pub fn shapes(&self) -> Vec<Vec<usize>> {
        let position = |source| match source {
            Source::Input(input) => input,
            Source::Layer(layer) => self.inputs.len() + layer,
        };
        let mut shapes: Vec<Vec<usize>> = Vec::new();
        for source in self.sources() {
            let (signal, mut readers) =
                (self.signal(source), self.layers.iter().filter(|reader| reader.sources[0] == source));
            let as_read = readers
                .find_map(|reader| reader.operation.window())
                .map(|window| image(window, |axis| axis.len, signal.len));
            let own = match source {
                Source::Input(_) => None,
                Source::Layer(layer) => {
                    let (operation, before) =
                        (&self.layers[layer].operation, &shapes[position(self.layers[layer].sources[0])]);
                    match operation {
                        Operation::Pooling(it) if it.global => Some(vec![signal.len]),
                        _ if let Some(window) = operation.window() => Some(image(window, Axis::positions, signal.len)),
                        Operation::Dense(_) | Operation::Reshape | Operation::Dot(_) => None,
                        &Operation::Concatenate([first, second]) => {
                            let axis =
                                (0..before.len()).find(|&axis| before[axis..].iter().product::<usize>() == first);
                            // A project has no layer for a Flatten, which shows only where the two do not match.
                            let other = &shapes[position(self.layers[layer].sources[1])];
                            let matches =
                                |&axis: &usize| other.len() == before.len() && other[axis + 1..] == before[axis + 1..];
                            axis.filter(matches).map(|axis| {
                                [&before[..axis], &[before[axis] * (first + second) / first], &before[axis + 1..]]
                                    .concat()
                            })
                        }
                        _ => Some(before.clone()),
                    }
                }
            };
            let in_words = (signal.words > 1).then(|| vec![signal.words, signal.len / signal.words]);
            let mut told = [own, as_read, in_words]
                .into_iter()
                .flatten()
                .filter(|shape| shape.iter().product::<usize>() == signal.len);
            shapes.push(told.next().unwrap_or(vec![signal.len]));
        }
        shapes
    }
}
