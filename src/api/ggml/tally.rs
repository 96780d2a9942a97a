//! From the journals of a program's processes to its report.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use super::journal::{Graph, Record, Shape};
use crate::aie::device::Device;
use crate::aie::dispatch::Dispatches;
use crate::error::Result;
use crate::io::failed;
use crate::report::program::{Batches, Declined, NodeRow, ProgramReport, ShapeRow, Spent};

#[derive(Default)]
pub(super) struct Tally {
    pub was_loaded: bool,
    pub failures: Vec<String>,
    graphs: u64,
    /// Prefill and decoding.
    phases: [Batches; 2],
    /// By operator and description. Shapes that differ only in their strides may differ in their cycles too.
    shapes: BTreeMap<(String, String, u64), ShapeRow>,
    /// In the order in which they first ran.
    nodes: Vec<NodeRow>,
    node_numbers: HashMap<(String, String), usize>,
    declined: BTreeMap<(String, String), Declined>,
}

/// What one process has told so far.
#[derive(Default)]
struct Process {
    shapes: Vec<Shape>,
    graphs: Vec<Runs>,
    /// The first weights that it has multiplied. Each further product with them begins a batch.
    first_weights: Option<String>,
    phase: Option<usize>,
}

/// A graph, and its runs.
struct Runs {
    graph: Graph,
    /// What each node takes in one run.
    spent: Vec<Spent>,
    count: u64,
    /// The sums of each node's errors.
    errors: Vec<[f64; 2]>,
}

impl Runs {
    fn new(graph: Graph, shapes: &[Shape]) -> Self {
        let mut loaded = None;
        let spent = |&(_, shape): &(String, usize)| {
            let Shape { cycles, roofline_cycles, ref configurations, .. } = shapes[shape];
            Spent {
                calls: 1,
                cycles,
                roofline_cycles,
                dispatches: Dispatches::after(&mut loaded, configurations.iter().copied()),
            }
        };
        Self { spent: graph.nodes.iter().map(spent).collect(), graph, count: 0, errors: Vec::new() }
    }
}

impl Tally {
    pub fn of(folder: &Path) -> Result<Self> {
        let mut tally = Self::default();
        for entry in std::fs::read_dir(folder).map_err(failed(folder))? {
            let path = entry.map_err(failed(folder))?.path();
            let mut process = Process::default();
            for line in BufReader::new(File::open(&path).map_err(failed(&path))?).split(b'\n') {
                // A program that is killed may leave half a line.
                let Ok(record) = serde_json::from_slice(&line.map_err(failed(&path))?) else { break };
                tally.add(record, &mut process);
            }
            tally.add_nodes(&process);
        }
        Ok(tally)
    }

    fn add(&mut self, record: Record, process: &mut Process) {
        match record {
            Record::Loaded => self.was_loaded = true,
            Record::Failure(cause) => self.failures.push(cause),
            Record::Shape(shape) => process.shapes.push(shape),
            Record::Graph(graph) => process.graphs.push(Runs::new(graph, &process.shapes)),
            Record::Run { graph, errors } => self.add_run(graph, &errors, process),
            Record::Declined { op, shape, reason } => {
                let key = (op.clone(), reason.clone());
                self.declined.entry(key).or_insert(Declined { op, reason, example: shape, shapes: 0 }).shapes += 1;
            }
        }
    }

    fn add_run(&mut self, graph: usize, errors: &[[f64; 2]], process: &mut Process) {
        let Runs { graph, spent, count, errors: sums } = &mut process.graphs[graph];
        self.graphs += 1;
        *count += 1;
        sums.resize(errors.len(), [0.0; 2]);
        sums.as_flattened_mut().iter_mut().zip(errors.as_flattened()).for_each(|(sum, more)| *sum += more);
        if let Some((weights, tokens)) = &graph.weights_and_tokens
            && process.first_weights.get_or_insert_with(|| weights.clone()) == weights
        {
            let phase = *process.phase.insert(usize::from(*tokens == 1));
            self.phases[phase].tokens += *tokens as u64;
        }
        if let Some(phase) = process.phase {
            self.phases[phase].graphs += 1;
            spent.iter().for_each(|&spent| self.phases[phase].spent += spent);
        }
    }

    fn add_nodes(&mut self, process: &Process) {
        for Runs { graph, spent, count, errors } in process.graphs.iter().filter(|runs| runs.count > 0) {
            for (index, (name, shape)) in graph.nodes.iter().enumerate() {
                let Shape { op, text, cycles, bound, configurations, kernels, .. } = &process.shapes[*shape];
                let spent = spent[index].repeated(*count);
                let cores = configurations.iter().map(|configuration| configuration.cores).max().unwrap_or(0);
                let new_shape = || ShapeRow::new(op, text, bound, cores, kernels);
                self.shapes.entry((op.clone(), text.clone(), *cycles)).or_insert_with(new_shape).spent += spent;
                let number = *self.node_numbers.entry((name.clone(), op.clone())).or_insert(self.nodes.len());
                if number == self.nodes.len() {
                    self.nodes.push(NodeRow::new(name, op));
                }
                self.nodes[number].add(spent, errors.get(index).copied());
            }
        }
    }

    pub fn has_graphs(&self) -> bool {
        self.graphs > 0
    }

    pub fn report(self, device: Device, exit_status: u8) -> ProgramReport {
        let shapes = self.shapes.into_values().collect();
        let declined = self.declined.into_values().collect();
        ProgramReport::new(device, (exit_status, self.graphs), self.phases, shapes, self.nodes, declined)
    }
}
