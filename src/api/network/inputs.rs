//! Where a run's samples come from.

use std::path::Path;

use crate::api::request::{DesignOptions, SampleOptions};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::hls::engine::stimulus::Stimulus;
use crate::hls::network::wrapper::through_float;
use crate::hls::plan::Plan;
use crate::io::{Data, Encoding, PortReader, SampleReader, Values};

pub(super) const USUAL_SAMPLES: u64 = 1000;

pub(super) enum Inputs {
    Files(PortReader),
    /// hls4ml's test bench reads its data as single-precision floats.
    TestBench(PortReader),
    Seeded {
        stimulus: Box<Stimulus>,
        samples: u64,
        seed: u64,
    },
}

impl Inputs {
    /// Seeded stimulus has the `usual` number of samples unless the `options` give one.
    pub fn open(
        plan: &Plan,
        test_bench: Option<&Path>,
        design: &DesignOptions,
        options: &SampleOptions,
        usual: u64,
    ) -> Result<Self> {
        let ports = plan.input_ports();
        let table = design.tables.of_input();
        if !design.input.is_empty() {
            return PortReader::open(&design.input, ports, options.encoding(), table).map(Self::Files);
        }
        if let Some(path) = test_bench
            && !options.ask_for_stimulus()
        {
            return PortReader::open(&[Data::file(path)], ports, Encoding::Reals, table).map(Self::TestBench);
        }
        let samples = options.count.unwrap_or(usual);
        let seed = options.seed.unwrap_or(0);
        Ok(Self::Seeded { stimulus: Box::new(Stimulus::new(plan, samples, seed)), samples, seed })
    }

    pub fn files(&self) -> &[SampleReader] {
        if let Self::Files(reader) | Self::TestBench(reader) = self { &reader.files } else { &[] }
    }

    pub fn total(&self) -> Option<u64> {
        if let Self::Seeded { samples, .. } = self { Some(*samples) } else { self.files().first()?.total() }
    }

    pub fn next(&mut self, samples: usize) -> Result<Option<Vec<Values>>> {
        match self {
            Self::Files(reader) => reader.next(samples),
            Self::Seeded { stimulus, .. } => Ok(stimulus.next(samples)),
            Self::TestBench(reader) => {
                let mut inputs = reader.next(samples)?;
                for values in inputs.iter_mut().flatten() {
                    if matches!(values, Values::Reals(reals) if reals.iter().any(|&real| (real as f32).is_infinite())) {
                        let cause = "holds a value too large for the float that the test bench reads it into";
                        return Err(Error::in_file(reader.file_of(0).path(), cause));
                    }
                    through_float(values);
                }
                Ok(inputs)
            }
        }
    }

    pub fn findings(&self, plan: &Plan) -> Vec<Finding> {
        let note = match self {
            Self::Files(_) => None,
            Self::TestBench(reader) => Some(format!(
                "no --input, so the samples are the test-bench data in {}",
                reader.file_of(0).path().display()
            )),
            Self::Seeded { samples, seed, .. } => Some(format!(
                "no --input, so the run uses {} of seeded stimulus (seed {seed})",
                counted(*samples, "sample")
            )),
        };
        let note = note.map(|message| Finding::note(Code::Stimulus, &plan.name, message));
        note.into_iter().chain(self.files().iter().flat_map(|reader| reader.findings().to_vec())).collect()
    }
}
