//! The search for causes after `check` has compared a network's outputs.

use super::truth::Truth;
use crate::error::Result;
use crate::hls::load::Loaded;
use crate::hls::model::Model;
use crate::verify::measures::Measured;
use crate::verify::numeric::{Case, Diagnosis, Given, Samples, Trial, Verdict, diagnose};
use crate::verify::{Against, Comparison, Tolerance};

/// Up to so many LSB, a difference from the expected bits looks like another rounding and not like a fault of a type.
const FEW_LSB: f64 = 8.0;

/// A comparison that has been made.
pub(super) struct Compared {
    pub comparison: Comparison,
    pub measured: Option<Measured>,
    /// The one that the values were held to.
    pub tolerance: Tolerance,
    pub has_failed: bool,
    pub samples: Samples,
}

impl Compared {
    fn verdict(&self) -> Verdict {
        let Comparison { against, max_error, max_error_lsb, nmse, .. } = self.comparison;
        let demands_equal_bits = against == Against::Expected && self.tolerance.demands_equal_bits();
        let is_near = max_error_lsb <= FEW_LSB || nmse.is_some_and(|nmse| nmse <= Tolerance::USUAL_NMSE);
        if self.has_failed {
            if demands_equal_bits && is_near { Verdict::NearMiss } else { Verdict::Failed }
        } else if against == Against::Expected && max_error == 0.0 {
            Verdict::Equal
        } else if self.tolerance.demands_equal_bits() {
            Verdict::NothingDemanded
        } else {
            Verdict::Tolerated
        }
    }

    pub fn diagnose(
        mut self,
        given: Given,
        loaded: &Loaded,
        model: Option<&Model>,
        threads: usize,
    ) -> Result<Diagnosis> {
        let verdict = self.verdict();
        let mut has_outside_truth = model.is_some() || self.comparison.against == Against::Expected;
        // Labels say too little, and bits that are equal say nothing, of what a conversion costs.
        if verdict == Verdict::Equal || self.comparison.against == Against::Labels {
            self.samples.truth = Truth::of(&loaded.network, model)?.predict(&self.samples.inputs)?;
            has_outside_truth = model.is_some();
        }
        let trial = Trial::new(loaded, &self.samples, self.tolerance);
        let against_labels = self.comparison.against == Against::Labels;
        diagnose(given, trial, Case { verdict, has_outside_truth, against_labels, model }, threads)
    }
}
