//! Small ONNX models, written out field by field.

use std::path::PathBuf;

use prost::encoding::{bytes, float, int64, string};
use tempfile::TempDir;

use super::Random;

fn text(tag: u32, value: &str, message: &mut Vec<u8>) {
    string::encode(tag, &value.to_owned(), message);
}

fn nested(tag: u32, inner: Vec<u8>) -> Vec<u8> {
    let mut message = Vec::new();
    bytes::encode(tag, &inner, &mut message);
    message
}

fn integer(tag: u32, value: usize) -> Vec<u8> {
    let mut message = Vec::new();
    int64::encode(tag, &(value as i64), &mut message);
    message
}

/// A graph under construction. Each node's output has the node's name.
pub struct Onnx {
    graph: Vec<u8>,
    widths: Vec<(String, usize)>,
    pub folder: TempDir,
    /// For the weights of a MatMul, if they are to be random.
    random: Option<Random>,
}

impl Onnx {
    /// Steps between spaces: `x:8` first is an input, `fc:4` a MatMul and `act:Relu` any other node.
    /// A step reads the one before, or else those after `<`, as in `sum:Add<a,b`. `>fc` is an output,
    /// and without one the last step is.
    pub fn of(steps: &str) -> Self {
        Self::with_weights(steps, None)
    }

    /// With `random`, each MatMul keeps its values at about their size, as a trained one does.
    pub fn with_weights(steps: &str, random: Option<Random>) -> Self {
        let mut model = Self { graph: Vec::new(), widths: Vec::new(), folder: TempDir::new().unwrap(), random };
        for step in steps.split(' ') {
            if let Some(name) = step.strip_prefix('>') {
                model.output(name);
                continue;
            }
            let (step, sources) =
                step.split_once('<').unwrap_or((step, model.widths.last().map_or("", |(name, _)| name)));
            let (name, kind) = step.split_once(':').unwrap();
            let name = name.to_owned();
            let kind = kind.to_owned();
            let sources = sources.to_owned();
            model.step(&name, &kind, &sources);
        }
        if !steps.contains('>') {
            model.output(&model.widths.last().unwrap().0.clone());
        }
        model
    }

    fn width(&self, name: &str) -> usize {
        self.widths.iter().find(|(own, _)| own == name).unwrap().1
    }

    fn step(&mut self, name: &str, kind: &str, sources: &str) {
        let mut inputs: Vec<_> = sources.split(',').map(str::to_owned).collect();
        let mut width = kind.parse().unwrap_or_else(|_| self.width(&inputs[0]));
        match kind {
            _ if sources.is_empty() => {
                let axes = [1, width].into_iter().flat_map(|len| nested(1, integer(1, len))).collect();
                let mut port = nested(2, nested(1, nested(2, axes)));
                text(1, name, &mut port);
                self.graph.extend(nested(11, port));
                return self.widths.push((name.into(), width));
            }
            _ if kind.parse::<usize>().is_ok() => {
                inputs.push(self.constant(name, &[self.width(&inputs[0]), width], -0.5))
            }
            "BatchNormalization" => {
                inputs.extend((0..4).map(|part| self.constant(&format!("{name}{part}"), &[width], 0.25)))
            }
            "Concat" => width += self.width(&inputs[1]),
            "PRelu" | "Add" | "Mul" if inputs.len() == 1 => inputs.push(self.constant(name, &[width], 0.125)),
            _ => {}
        }
        let mut node = Vec::new();
        inputs.iter().for_each(|input| text(1, input, &mut node));
        [(2, name), (3, name), (4, if kind.parse::<usize>().is_ok() { "MatMul" } else { kind })]
            .into_iter()
            .for_each(|(tag, value)| text(tag, value, &mut node));
        self.graph.extend(nested(1, node));
        self.widths.push((name.into(), width));
    }

    /// Values from `least` up in eighths.
    fn constant(&mut self, owner: &str, shape: &[usize], least: f32) -> String {
        let name = format!("{owner}.constant");
        let mut tensor = integer(2, 1);
        tensor.extend(shape.iter().flat_map(|&len| integer(1, len)));
        for at in 0..shape.iter().product::<usize>() {
            let size = if shape.len() == 2 { (7.0 / shape[0] as f64).sqrt() } else { 1.5 };
            let value =
                self.random.as_mut().map_or(least + (at * 7 % 11) as f32 / 8.0, |random| (random.real() * size) as f32);
            float::encode(4, &value, &mut tensor);
        }
        text(8, &name, &mut tensor);
        self.graph.extend(nested(5, tensor));
        name
    }

    fn output(&mut self, name: &str) {
        let mut port = Vec::new();
        text(1, name, &mut port);
        self.graph.extend(nested(12, port));
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn path(&self) -> PathBuf {
        self.write("model.onnx", [nested(7, self.graph.clone()), nested(8, integer(2, 13))].concat())
    }

    /// `samples` rows from -`size` to `size`, as an npy file.
    pub fn inputs(&self, samples: usize, size: f64) -> PathBuf {
        let mut random = Random(1);
        let width = self.widths[0].1;
        let values: Vec<_> = (0..samples * width).map(|_| random.real() * size).collect();
        self.write("x.npy", super::npy("<f8", npyz::Order::C, &[samples as u64, width as u64], &values))
    }

    /// `plan --json` with a configuration.
    pub fn plan(&self, configuration: &str, flags: &str) -> super::Outcome {
        bitbeat!("plan", self.path(), "--json", "--config", self.write("config.yml", configuration); flags)
    }
}
