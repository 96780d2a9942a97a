//! What the driver and the firmware add to the array's cycles. docs/aie.md gives the sources of the figures.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::device::Device;

/// A change of configuration within a submission, and what each of the new design's cores adds to any change.
const SWITCH_US: f64 = 41.57;
const CORE_US: f64 = 4.55;

impl Device {
    /// A submission to an array that is configured already.
    pub fn submission_us(self) -> f64 {
        match self {
            Self::Npu1 => 144.0,
            Self::Npu2 => 72.0,
        }
    }

    /// The least that it takes to change to a design with so many cores, in the array's cycles.
    pub fn switch_cycles(self, cores: usize) -> f64 {
        (SWITCH_US + cores as f64 * CORE_US) * self.clock_mhz()
    }

    /// What a submission takes more if it brings a configuration of its own. `array::tests::whole_arrays` fits it.
    pub fn load_us(self) -> f64 {
        match self {
            Self::Npu1 => 301.0,
            Self::Npu2 => 96.0,
        }
    }
}

/// What a design loads into the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Configuration {
    pub cores: usize,
    digest: u64,
}

impl Configuration {
    /// `rest` is whatever else tells it from another.
    pub fn new(cores: usize, rest: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        rest.hash(&mut hasher);
        Self { cores, digest: hasher.finish() }
    }
}

/// Designs that run one after another.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dispatches {
    pub designs: u64,
    /// Those that change the array's configuration, and all their cores.
    changes: u64,
    configured_cores: u64,
}

impl Dispatches {
    pub fn of(designs: impl IntoIterator<Item = Configuration>) -> Self {
        Self::after(&mut None, designs)
    }

    /// `loaded` is what the array holds before them, and then what it holds after them.
    pub fn after(loaded: &mut Option<Configuration>, designs: impl IntoIterator<Item = Configuration>) -> Self {
        let mut all = Self::default();
        for design in designs {
            all.designs += 1;
            if loaded.replace(design) != Some(design) {
                all.changes += 1;
                all.configured_cores += design.cores as u64;
            }
        }
        all
    }

    pub fn times(self, count: u64) -> Self {
        Self {
            designs: count * self.designs,
            changes: count * self.changes,
            configured_cores: count * self.configured_cores,
        }
    }

    /// With a submission for each design, as ggml-hsa makes them.
    pub fn one_by_one_us(self, device: Device) -> f64 {
        self.designs as f64 * device.submission_us() + self.changes_us(device.load_us())
    }

    /// With whole graphs in so many submissions, as IRON's Llama makes them. Each of those loads a configuration.
    pub fn together_us(self, device: Device, submissions: u64) -> f64 {
        let submissions = submissions.min(self.changes) as f64;
        submissions * (device.submission_us() + device.load_us() - SWITCH_US) + self.changes_us(SWITCH_US)
    }

    fn changes_us(self, each_us: f64) -> f64 {
        self.changes as f64 * each_us + self.configured_cores as f64 * CORE_US
    }
}

impl AddAssign for Dispatches {
    fn add_assign(&mut self, more: Self) {
        self.designs += more.designs;
        self.changes += more.changes;
        self.configured_cores += more.configured_cores;
    }
}

#[test]
fn only_a_change_of_configuration_is_charged_by_its_cores() {
    use approx::assert_relative_eq;

    let device = Device::Npu2;
    let [relu, add] = [Configuration::new(8, "relu"), Configuration::new(2, "add")];
    let one = Dispatches::of([relu]);
    let alone = one.one_by_one_us(device);
    assert_relative_eq!(one.together_us(device, 1), alone, max_relative = 1e-12);
    let three = Dispatches::of([relu, relu, add]);
    assert_relative_eq!(three.one_by_one_us(device), alone + 2.0 * 72.0 + device.load_us() + 9.1, max_relative = 1e-12);
    assert_relative_eq!(three.together_us(device, 1), alone + 41.57 + 9.1, max_relative = 1e-12);
    assert_eq!(Dispatches::default().together_us(device, 1), 0.0);
}
