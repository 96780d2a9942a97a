//! Lowered designs, written as MLIR and read back.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use crate::aie::array::{Memory, Mode};
use crate::aie::device::{Release, WORD};
use crate::aie::emit::{Container, Language, design_text};
use crate::aie::execute::{Observer, Options, Witnessed, lower_all, run_lowered};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Lowered;
use crate::aie::mlir;
use crate::error::Result;
use crate::finding::Finding;
use crate::io::gguf::TensorReader;

struct Rereader<'a> {
    lowered: &'a [Vec<Lowered>],
    designs: usize,
}

impl Observer for Rereader<'_> {
    fn wants_designs(&self) -> bool {
        true
    }

    fn design_done(&mut self, node: usize, pass: usize, seen: Witnessed) -> Result<Vec<Finding>> {
        let names: Vec<_> = (0..seen.design.buffers.len()).map(|buffer| format!("buffer{buffer}")).collect();
        let release = [Release::V1_3, Release::V1_4][self.designs % 2];
        let lowered = &self.lowered[node][pass];
        let followed =
            Lowered { design: seen.design.clone(), kernel: lowered.kernel.clone(), picked: Vec::new(), ..*lowered };
        let text = design_text(&followed, "design", &names, Language::Mlir, release, Container::Xclbin)?;
        let design = mlir::Design::parse(&text, Path::new("emitted"), &mlir::Options::default())?;
        assert_eq!(
            (design.array().target, &design.faults[..], &design.warnings[..]),
            (crate::aie::device::Target { release, ..seen.design.target }, &[][..], &[][..])
        );

        let bytes = |memory: &Memory, words: &std::ops::Range<usize>| {
            memory.bytes[words.start * WORD..words.end * WORD].to_vec()
        };
        let memory = RefCell::new(Memory::known(
            seen.design.buffers.iter().flat_map(|words| bytes(seen.before, words)).collect(),
        ));
        let run = design.simulate(&memory, Mode { records: true, ..Mode::RUN })?;
        assert_eq!((run.cycles, &run.faults, &run.ledgers), (seen.run.cycles, &seen.run.faults, &seen.run.ledgers));
        let written = design.used(false);
        for (buffer, output) in written.into_iter().zip(design.outputs(&memory.borrow())) {
            assert!(
                output.unknown == 0 && output.bytes == bytes(seen.after, &seen.design.buffers[buffer]),
                "node {node}"
            );
        }
        self.designs += 1;
        Ok(Vec::new())
    }
}

/// Returns the number of designs.
fn reread(graph: &Path, inputs: &[PathBuf]) -> usize {
    let file = GraphFile::parse(&std::fs::read_to_string(graph).unwrap(), graph).unwrap();
    let read = |path: &PathBuf| {
        let data = crate::io::Data::file(path);
        let mut input = TensorReader::open(&data).unwrap();
        file.inputs().into_iter().filter_map(|name| input.read(name).unwrap()).collect::<Vec<_>>()
    };
    let tensors: Vec<_> = inputs.iter().flat_map(read).collect();
    let graph = Graph::new(&file, &tensors, &[], &[]).unwrap();
    let options = Options { mode: Mode { records: true, ..Mode::RUN }, ..Options::default() };
    let lowered = lower_all(&graph, &options).unwrap();
    let mut rereader = Rereader { lowered: &lowered, designs: 0 };
    run_lowered(&graph, &lowered, options.mode, &mut rereader).unwrap();
    assert_eq!(rereader.designs, lowered.iter().map(Vec::len).sum::<usize>());
    rereader.designs
}

#[test]
fn every_design_of_the_stored_graphs_and_of_mnist_keeps_its_bytes_and_cycles() {
    let cases = std::fs::read_dir("golden/ggml/graphs").unwrap().map(|entry| entry.unwrap().path());
    let random: usize = cases.map(|case| reread(&case.join("graph.json"), &[case.join("input.gguf")])).sum();
    let inputs = ["weights_bf16", "digits"].map(|name| PathBuf::from(format!("models/mnist/{name}.gguf")));
    let mnist = reread(Path::new("models/mnist/mnist_bf16.json"), &inputs);
    println!("{random} and {mnist} designs");
    assert!(random > 150 && mnist >= 8);
}
