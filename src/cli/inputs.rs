//! Where a run's samples come from.

use super::arguments::RunArguments;
use crate::error::{Error, Result, counted};
use crate::finding::Finding;
use crate::hls::plan::Plan;
use crate::hls::stimulus::Stimulus;
use crate::io::{Encoding, Layout, SampleReader, Values};

const DEFAULT_SAMPLES: u64 = 1000;

pub(super) enum Inputs {
    File(SampleReader),
    /// hls4ml's test bench reads its data as single-precision floats.
    TestBench(SampleReader),
    Seeded {
        stimulus: Box<Stimulus>,
        samples: u64,
        seed: u64,
    },
}

impl Inputs {
    pub fn open(plan: &Plan, arguments: &RunArguments, encoding: Encoding) -> Result<Self> {
        let layout = Layout { role: "input", columns: plan.input.len, format: plan.input.format, encoding };
        if let Some(path) = arguments.design.input.first() {
            return SampleReader::open(path, layout).map(Self::File);
        }
        let test_bench = arguments.design.design.join("tb_data").join("tb_input_features.dat");
        if arguments.samples.or(arguments.seed).is_none() && test_bench.metadata().is_ok_and(|file| file.len() > 0) {
            return SampleReader::open(&test_bench, Layout { encoding: Encoding::Reals, ..layout })
                .map(Self::TestBench);
        }
        let (samples, seed) = (arguments.samples.unwrap_or(DEFAULT_SAMPLES), arguments.seed.unwrap_or(0));
        Ok(Self::Seeded { stimulus: Box::new(Stimulus::new(&plan.input, samples, seed)), samples, seed })
    }

    pub fn reader(&self) -> Option<&SampleReader> {
        if let Self::File(reader) | Self::TestBench(reader) = self { Some(reader) } else { None }
    }

    pub fn total(&self) -> Option<u64> {
        if let Self::Seeded { samples, .. } = self { Some(*samples) } else { self.reader()?.total() }
    }

    pub fn next(&mut self, samples: usize) -> Result<Option<Values>> {
        match self {
            Self::File(reader) => reader.next(samples),
            Self::Seeded { stimulus, .. } => Ok(stimulus.next(samples)),
            Self::TestBench(reader) => {
                let Some(Values::Reals(mut reals)) = reader.next(samples)? else { return Ok(None) };
                reals.iter_mut().for_each(|real| *real = f64::from(*real as f32));
                if reals.iter().any(|real| real.is_infinite()) {
                    return Err(Error::in_file(
                        reader.path(),
                        "holds a value too large for the float that the test bench reads it into",
                    ));
                }
                Ok(Some(Values::Reals(reals)))
            }
        }
    }

    pub fn findings(&self, plan: &Plan) -> Vec<Finding> {
        let note = match self {
            Self::File(_) => None,
            Self::TestBench(reader) => {
                Some(format!("no --input, so the samples are the test-bench data in {}", reader.path().display()))
            }
            Self::Seeded { samples, seed, .. } => Some(format!(
                "no --input, so the run uses {} of seeded stimulus (seed {seed})",
                counted(*samples, "sample")
            )),
        };
        let note = note.map(|message| Finding::note("stimulus", &plan.name, message));
        note.into_iter().chain(self.reader().into_iter().flat_map(|reader| reader.findings().to_vec())).collect()
    }
}
