//! How well a design's scores tell the classes of labelled samples apart.
//!
//! Each class is set against all the others. Samples with equal scores pass a threshold together, as they do in hardware.

use std::fmt;

use serde::Serialize;

use crate::words::percent;

/// The false-positive rate of an efficiency, unless the user gives one.
pub(crate) const USUAL_FPR: f64 = 0.01;

/// The first of the largest values, as NumPy's argmax gives it.
pub(super) fn top_class<T: PartialOrd>(values: &[T]) -> usize {
    (1..values.len()).fold(0, |top, index| if values[index] > values[top] { index } else { top })
}

/// How well a network's scores tell the classes apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measures {
    /// The share of samples whose top class is their label. A single score has one only if it is a sigmoid's.
    pub accuracy: Option<f64>,
    /// The area under the ROC curve, as a mean over the classes.
    pub auc: f64,
    /// The share of a class that passes a threshold at the false-positive rate, as a mean over the classes.
    pub efficiency: f64,
}

impl Measures {
    /// Their names in messages, and in the flags `--min-NAME`.
    pub(crate) const NAMES: [&str; 3] = ["accuracy", "AUC", "efficiency"];

    pub(crate) fn each(self) -> [Option<f64>; 3] {
        [self.accuracy, Some(self.auc), Some(self.efficiency)]
    }
}

impl fmt::Display for Measures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.accuracy.iter().try_for_each(|&share| write!(f, "accuracy {}, ", percent(share)))?;
        write!(f, "AUC {:.4}, efficiency {}", self.auc, percent(self.efficiency))
    }
}

/// The least of each measure, in the order of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Floors(pub [Option<f64>; 3]);

impl Floors {
    pub fn are_set(self) -> bool {
        self != Self::default()
    }

    /// Whether any holds the scores to more than their top class.
    pub fn guard_thresholds(self) -> bool {
        self.0[1..].iter().any(Option::is_some)
    }

    /// The place of each measure that is too low, with its value and its floor.
    pub fn missed_by(self, measures: Measures) -> impl Iterator<Item = (usize, f64, f64)> {
        let pairs = measures.each().into_iter().zip(self.0).enumerate();
        pairs
            .filter_map(|(which, (value, floor))| Some((which, value?, floor?)))
            .filter(|(_, value, floor)| value < floor)
    }

    /// The floors that leave `share` of the room below `to` that these leave below `from`.
    pub fn moved(self, from: Measures, to: Measures, share: f64) -> Self {
        Self(std::array::from_fn(|which| Some(to.each()[which]? - share * (from.each()[which]? - self.0[which]?))))
    }

    pub fn flags(self) -> impl Iterator<Item = String> {
        let named = Measures::NAMES.into_iter().zip(self.0);
        named.filter_map(|(name, floor)| Some(format!("--min-{} {}", name.to_lowercase(), floor?)))
    }
}

/// A threshold, with the samples of the class and of the others that reach it.
#[derive(Clone, Copy)]
struct Cut {
    threshold: f64,
    signal: usize,
    background: usize,
}

/// From the cut that nothing passes to the one that all pass.
struct Roc(Vec<Cut>);

impl Roc {
    /// Each sample has a score, and is of the class or not. `None` unless there are samples of both kinds.
    fn new(mut samples: Vec<(f64, bool)>) -> Option<Self> {
        samples.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut cut = Cut { threshold: f64::INFINITY, signal: 0, background: 0 };
        let mut cuts = vec![cut];
        for tied in samples.chunk_by(|a, b| a.0 == b.0) {
            let signal = tied.iter().filter(|(_, is_signal)| *is_signal).count();
            cut = Cut {
                threshold: tied[0].0,
                signal: cut.signal + signal,
                background: cut.background + tied.len() - signal,
            };
            cuts.push(cut);
        }
        (cut.signal > 0 && cut.background > 0).then_some(Self(cuts))
    }

    fn all(&self) -> Cut {
        self.0[self.0.len() - 1]
    }

    fn area(&self) -> f64 {
        let strip =
            |pair: &[Cut]| (pair[1].background - pair[0].background) as f64 * (pair[0].signal + pair[1].signal) as f64;
        self.0.windows(2).map(strip).sum::<f64>() / (2.0 * self.all().signal as f64 * self.all().background as f64)
    }

    /// The loosest cut that keeps to a false-positive rate.
    fn cut_at(&self, fpr: f64) -> Cut {
        let allowed = self.0.partition_point(|cut| cut.background as f64 / self.all().background as f64 <= fpr);
        self.0[allowed - 1]
    }

    fn efficiency(&self, fpr: f64) -> f64 {
        self.cut_at(fpr).signal as f64 / self.all().signal as f64
    }
}

/// The classes of some samples, and how scores are held to them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    pub classes: Vec<usize>,
    /// The scores of a sample. A single one is that of class 1 against class 0.
    pub width: usize,
    /// Where a single score turns from class 0 to class 1, if that is known.
    pub turning_point: Option<f64>,
    pub fpr: f64,
}

#[derive(Debug, Serialize)]
struct Curve {
    auc: f64,
    efficiency: f64,
    /// The least score that passes. `None` if none can at this rate.
    threshold: Option<f64>,
    /// The efficiency at each of the report's `rates`.
    efficiencies: Vec<f64>,
}

#[derive(Debug, Serialize)]
struct OfClass {
    class: usize,
    samples: usize,
    design: Curve,
    float: Option<Curve>,
}

/// All that a check tells of its labels.
#[derive(Debug, Serialize)]
pub(crate) struct Measured {
    pub fpr: f64,
    pub design: Measures,
    /// `None` if the design cannot be computed in floating point.
    pub float: Option<Measures>,
    rates: Vec<f64>,
    classes: Vec<OfClass>,
}

impl Labels {
    /// The curve of each class that some samples are of, and some not.
    fn curves<'a>(&'a self, scores: &'a [f64]) -> impl Iterator<Item = (usize, Roc)> + 'a {
        (0..self.width).filter_map(|column| {
            let class = if self.width == 1 { 1 } else { column };
            let samples =
                scores.chunks(self.width).zip(&self.classes).map(|(row, &label)| (row[column], label == class));
            Some((class, Roc::new(samples.collect())?))
        })
    }

    fn accuracy(&self, scores: &[f64]) -> Option<f64> {
        let guess = |row: &[f64]| match row {
            [score] => self.turning_point.map(|point| usize::from(*score > point)),
            _ => Some(top_class(row)),
        };
        let hits =
            scores.chunks(self.width).zip(&self.classes).map(|(row, &label)| Some(usize::from(guess(row)? == label)));
        Some(hits.sum::<Option<usize>>()? as f64 / self.classes.len() as f64)
    }

    /// `each` has the AUC and the efficiency of each curve of the `scores`.
    fn mean(&self, scores: &[f64], each: impl Iterator<Item = [f64; 2]>) -> Option<Measures> {
        let each: Vec<_> = each.collect();
        let [auc, efficiency] =
            [0, 1].map(|which| each.iter().map(|pair| pair[which]).sum::<f64>() / each.len() as f64);
        (!each.is_empty()).then(|| Measures { accuracy: self.accuracy(scores), auc, efficiency })
    }

    /// `None` if all samples are of one class.
    pub fn measure(&self, scores: &[f64]) -> Option<Measures> {
        self.mean(scores, self.curves(scores).map(|(_, roc)| [roc.area(), roc.efficiency(self.fpr)]))
    }

    /// The same with the curves, for the scores of the design and of its floating-point self.
    pub fn report(&self, design: &[f64], float: Option<&[f64]>) -> Option<Measured> {
        const STEPS_IN_A_DECADE: i32 = 12;
        let decades = self.classes.len().max(1).ilog10() as i32 + 1;
        let rate = |step| 10f64.powf(f64::from(step) / f64::from(STEPS_IN_A_DECADE));
        let rates: Vec<_> = (-decades * STEPS_IN_A_DECADE..=0).map(rate).collect();
        let curve = |roc: &Roc| Curve {
            auc: roc.area(),
            efficiency: roc.efficiency(self.fpr),
            threshold: Some(roc.cut_at(self.fpr).threshold).filter(|threshold| threshold.is_finite()),
            efficiencies: rates.iter().map(|&rate| roc.efficiency(rate)).collect(),
        };
        let mut in_float = float.into_iter().flat_map(|scores| self.curves(scores)).map(|(_, roc)| curve(&roc));
        let of_class = |(class, roc): (usize, Roc)| OfClass {
            class,
            samples: roc.all().signal,
            design: curve(&roc),
            float: in_float.next(),
        };
        let classes: Vec<_> = self.curves(design).map(of_class).collect();
        drop(in_float);
        let figures = |curve: &Curve| [curve.auc, curve.efficiency];
        let design = self.mean(design, classes.iter().map(|class| figures(&class.design)))?;
        let float = float.and_then(|scores| self.mean(scores, classes.iter().flat_map(|it| &it.float).map(figures)));
        Some(Measured { fpr: self.fpr, design, float, rates, classes })
    }
}
