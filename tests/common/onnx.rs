//! Small ONNX models, written out field by field.

use std::path::PathBuf;

use prost::encoding::{bytes, float, int64, string};
use tempfile::TempDir;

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
}

impl Onnx {
    /// Steps between spaces: `x:8` first is an input, `fc:4` a MatMul and `act:Relu` any other node.
    /// A step reads the one before, or else those after `<`, as in `sum:Add<a,b`. `>fc` is an output,
    /// and without one the last step is.
    pub fn of(steps: &str) -> Self {
        let mut model = Self { graph: Vec::new(), widths: Vec::new(), folder: TempDir::new().unwrap() };
        for step in steps.split(' ') {
            if let Some(name) = step.strip_prefix('>') {
                model.output(name);
                continue;
            }
            let (step, sources) =
                step.split_once('<').unwrap_or((step, model.widths.last().map_or("", |(name, _)| name)));
            let (name, kind) = step.split_once(':').unwrap();
            let (name, kind, sources) = (name.to_owned(), kind.to_owned(), sources.to_owned());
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
        let (name, mut tensor) = (format!("{owner}.constant"), integer(2, 1));
        tensor.extend(shape.iter().flat_map(|&len| integer(1, len)));
        (0..shape.iter().product())
            .for_each(|at: usize| float::encode(4, &(least + (at * 7 % 11) as f32 / 8.0), &mut tensor));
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

    /// `plan --json` with a configuration.
    pub fn plan(&self, configuration: &str, flags: &str) -> super::Outcome {
        crate::bitbeat!("plan", self.path(), "--json", "--config", self.write("config.yml", configuration); flags)
    }
}
