//! The safe half of the GGML backend. The library in `backend/` turns GGML's structs into these calls.

use std::collections::HashMap;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::journal::{self, Record, Settings, VARIABLE};
use crate::aie::execute::{DesignRun, Engine, Options};
use crate::aie::hosted::capture::Capture;
pub use crate::aie::hosted::{HostNode, HostTensor};
use crate::aie::hosted::{InF32, Npu, Prepared, Signature, Timed};
use crate::aie::lower::Workers;
pub use crate::aie::view::HostMemory;
use crate::api::files::{Complete, commit_all};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::io::{PendingFile, failed, gguf};
use crate::parallel::threads;

/// The name by which GGML knows the device.
pub const DEVICE_NAME: &std::ffi::CStr = c"BITBEAT0";

/// The simulated NPU of one process.
pub struct Backend {
    npu: Npu,
    journal: Option<(PathBuf, File)>,
    capture: Option<PathBuf>,
    in_f32: Option<InF32>,
    admitted: HashMap<Signature, bool>,
    /// The number of each shape among `shapes`.
    shape_numbers: HashMap<Signature, usize>,
    shapes: Vec<Prepared>,
    timed: Timed,
    /// The number of each shape that the journal has been told of, by its record.
    told: HashMap<journal::Shape, usize>,
    /// The number of each distinct graph, by a hash of its nodes.
    graph_numbers: HashMap<u64, usize>,
    hasher: RandomState,
}

/// The sums of the squared errors and of the squared true values. Equal infinities, as in a mask, are no error.
fn squared_sums(actual: &[f64], truth: &[f64]) -> [f64; 2] {
    let pairs = actual.iter().zip(truth).filter(|(_, truth)| truth.is_finite());
    let sums = pairs.fold([0.0; 2], |[errors, values], (actual, truth)| {
        [errors + (actual - truth).powi(2), values + truth * truth]
    });
    // JSON has no infinity and no NaN.
    sums.map(|sum| sum.min(f32::MAX.into()))
}

/// Makes the first of `graph-1`, `graph-2` and so on that does not exist, since several processes may share `parent`.
fn new_graph_folder(parent: &Path) -> Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let folder = parent.join(format!("graph-{number}"));
        match std::fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return outcome.map_err(failed(&folder)).map(|()| folder.clone()),
        }
    }
}

fn save(capture: &Capture, memory: &dyn HostMemory, parent: &Path) -> Result<()> {
    let folder = new_graph_folder(parent)?;
    let mut files = vec![Complete::filled(PendingFile::create(&folder.join("graph.json"))?, &capture.text)?];
    for (name, tensors) in [("tensors.gguf", &capture.inputs), ("results.gguf", &capture.outputs(memory)?)] {
        let mut file = PendingFile::create(&folder.join(name))?;
        gguf::write(&mut file, tensors)?;
        files.push(file.into());
    }
    commit_all(files).map(drop)
}

impl Backend {
    /// With the settings of `bitbeat ggml`, or with the defaults if something else has started the program.
    pub fn from_environment() -> Result<Self> {
        let settings = std::env::var(VARIABLE).map_or(Ok(Settings::default()), |text| serde_json::from_str(&text));
        Self::new(settings.map_err(|error| {
            Error::new(format_args!("the backend and the command are of different versions: {error}"))
        })?)
    }

    pub(super) fn new(settings: Settings) -> Result<Self> {
        let Settings { journals, device, modes, formats, fuses, moves_every_byte, finds_errors, capture } = settings;
        let engine = if moves_every_byte { Engine::Cycle } else { Options::default().engine };
        let options = Options { modes, engine, fuses, ..Options::default() };
        let npu = Npu { search: options.search(device), formats, options, workers: Workers::new(threads(None)) };
        let open = |folder: PathBuf| {
            let made = tempfile::NamedTempFile::new_in(&folder).and_then(|file| Ok(file.keep()?));
            made.map(|(file, path)| (path, file)).map_err(failed(&folder))
        };
        let (admitted, shape_numbers, shapes, timed, told, graph_numbers, hasher) = Default::default();
        let journal = journals.map(open).transpose()?;
        let in_f32 = finds_errors.then(|| InF32::beside(&npu));
        let mut backend =
            Self { npu, journal, capture, in_f32, admitted, shape_numbers, shapes, timed, told, graph_numbers, hasher };
        backend.record(&Record::Loaded).map(|()| backend)
    }

    /// A line for GGML's list of devices.
    pub fn description(&self) -> String {
        format!("bitbeat's simulated {}", self.npu.search.device.name())
    }

    /// Sets the threads that compute values.
    pub fn set_threads(&mut self, count: usize) {
        if count != self.npu.workers.count() {
            self.npu.workers = Workers::new(count);
        }
    }

    fn record(&mut self, record: &Record) -> Result<()> {
        let Some((path, file)) = &mut self.journal else { return Ok(()) };
        let line = serde_json::to_string(record).map_err(Error::new)? + "\n";
        file.write_all(line.as_bytes()).map_err(failed(path))
    }

    /// Notes for the report why the backend cannot go on.
    pub fn fail(&mut self, cause: &str) {
        // If the journal is the cause, the caller's message is all that is left.
        let _ = self.record(&Record::Failure(cause.into()));
    }

    /// Whether the array can run a node. Its tensors need no memory yet.
    pub fn supports(&mut self, node: &HostNode) -> Result<bool> {
        if node.is_idle() {
            return Ok(true);
        }
        let signature = node.signature();
        if let Some(&is_admitted) = self.admitted.get(&signature) {
            return Ok(is_admitted);
        }
        let refusal = self.npu.admit(node).err();
        self.admitted.insert(signature, refusal.is_none());
        let Some(refusal) = refusal else { return Ok(true) };
        self.record(&Record::Declined { op: node.op.into(), shape: node.describe(), reason: refusal.to_string() })?;
        Ok(false)
    }

    fn shape_number(&mut self, node: &HostNode) -> Result<usize> {
        let signature = node.signature();
        if let Some(&number) = self.shape_numbers.get(&signature) {
            return Ok(number);
        }
        let prepared = self.npu.prepare(node)?;
        self.shape_numbers.insert(signature, self.shapes.len());
        self.shapes.push(prepared);
        Ok(self.shapes.len() - 1)
    }

    /// Tells the journal of a node's designs, unless it knows them. Returns the number that it knows them by.
    fn tell_of(&mut self, node: &HostNode, designs: &[DesignRun]) -> Result<usize> {
        let shape = journal::Shape {
            op: node.op.into(),
            text: node.describe(),
            cycles: designs.iter().map(|design| design.run.cycles).sum(),
            roofline_cycles: designs.iter().map(|design| design.roofline_cycles).sum(),
            configurations: designs.iter().map(DesignRun::configuration).collect(),
            bound: DesignRun::bound(designs).unwrap_or("fused").into(),
            kernels: designs.iter().flat_map(|design| &design.kernels).map(|kernel| kernel.name.clone()).collect(),
        };
        let next = self.told.len();
        let number = *self.told.entry(shape.clone()).or_insert(next);
        if number == next {
            self.record(&Record::Shape(shape))?;
        }
        Ok(number)
    }

    /// Also returns whether the graph is new.
    fn graph_number(&mut self, nodes: &[&HostNode], shapes: &[usize]) -> Result<(usize, bool)> {
        let named: Vec<_> = nodes.iter().map(|node| &*node.result.name).zip(shapes).collect();
        let weights_and_tokens = nodes.iter().find_map(|node| node.weights_and_tokens());
        let next = self.graph_numbers.len();
        let number = *self.graph_numbers.entry(self.hasher.hash_one((&named, weights_and_tokens))).or_insert(next);
        if number == next && self.journal.is_some() {
            let designs = self.npu.designs(nodes, &mut self.timed)?;
            let told = nodes
                .iter()
                .zip(designs)
                .map(|(node, designs)| Ok((node.result.name.to_string(), self.tell_of(node, &designs)?)));
            let nodes = told.collect::<Result<_>>()?;
            self.record(&Record::Graph(journal::Graph {
                nodes,
                weights_and_tokens: weights_and_tokens.map(|(name, tokens)| (name.into(), tokens)),
            }))?;
        }
        Ok((number, number == next))
    }

    /// Returns its `squared_sums` if errors are asked for.
    fn run(&mut self, node: &HostNode, shape: usize, memory: &mut dyn HostMemory) -> Result<Option<[f64; 2]>> {
        let truth = self.in_f32.as_mut().map(|in_f32| in_f32.values(node, memory)).transpose()?;
        self.npu.run(&self.shapes[shape], node, memory)?;
        Ok(match truth {
            Some(Some(truth)) => Some(squared_sums(&node.result.values(memory)?, &truth)),
            Some(None) => Some([0.0; 2]),
            None => None,
        })
    }

    /// Runs the nodes of a graph in their order.
    pub fn compute(&mut self, nodes: &[HostNode], memory: &mut dyn HostMemory) -> Result<()> {
        let nodes: Vec<_> = nodes.iter().filter(|node| !node.is_idle()).collect();
        if nodes.is_empty() {
            return Ok(());
        }
        let blame =
            |node: &HostNode, error: Error| Error::new(format_args!("{} `{}`: {error}", node.op, node.result.name));
        let shapes = nodes.iter().map(|node| self.shape_number(node).map_err(|error| blame(node, error)));
        let shapes = shapes.collect::<Result<Vec<_>>>()?;
        let (graph, is_new) = self.graph_number(&nodes, &shapes)?;
        let capture = (is_new && self.capture.is_some())
            .then(|| Capture::of(&nodes, self.npu.search.device, memory))
            .transpose()?;
        let mut errors = Vec::new();
        for (node, shape) in nodes.iter().zip(shapes) {
            errors.extend(self.run(node, shape, memory).map_err(|error| blame(node, error))?);
        }
        if let Some((capture, folder)) = capture.zip(self.capture.as_ref()) {
            save(&capture, memory, folder)?;
        }
        self.record(&Record::Run { graph, errors })
    }
}
