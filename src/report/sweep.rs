//! The report on a sweep.

use std::fmt::{self, Write};

use serde::Serialize;

use super::network::area;
use super::table::{row, table};
use super::units::{count, grouped};
use super::{Detail, Text};
use crate::sim::TimingSource;
use crate::verify::fit::Sourced;
use crate::verify::numeric::Accuracy;
use crate::verify::sweep::Point;
use crate::verify::sweep::precision::Precisions;
use crate::words::{number, percent};

#[derive(Debug, Serialize)]
pub(crate) struct SweepReport {
    pub design: String,
    pub timing: TimingSource,
    /// The names of the costs, in the order of their weight.
    pub costs: [&'static str; 3],
    pub points: Vec<Point>,
    pub front: Vec<Point>,
    /// The point that the constraints pick, or the nearest.
    pub chosen: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub precision: Option<Precisions>,
    pub interrupted: bool,
}

fn in_words(accuracy: Accuracy) -> String {
    let agreement = accuracy.agreement.map_or(String::new(), |share| format!("agreement {}, ", percent(share)));
    let measures = accuracy.measures.map_or(String::new(), |measures| format!("{measures}, "));
    format!("{measures}{agreement}NMSE {}", number(accuracy.nmse))
}

/// The table of the front shows every so many points, to stay within this.
const MOST_ROWS: usize = 40;

fn write_precision(text: &mut String, precision: &Precisions) -> fmt::Result {
    let (area, area_before) = (grouped(precision.lut_equivalents), grouped(precision.lut_equivalents_before));
    writeln!(text, "types     take {area} LUT equivalents as the design is built, from {area_before}")?;
    writeln!(text, "bits      {} in all types, from {}", precision.bits, precision.bits_before)?;
    for setting in precision.settings.iter().filter(|setting| !setting.key.starts_with("Precision.")) {
        writeln!(text, "table     {setting}")?;
    }
    let label = if precision.is_met { "confirmed" } else { "missed   " };
    let held_out = count(precision.held_out, "sample");
    write!(text, "{label} on {held_out} that the search of {} did not see", grouped(precision.searched))?;
    if precision.refused > 0 {
        write!(text, ", after they had refused {}", count(precision.refused, "narrower choice"))?;
    }
    writeln!(text, "\nbefore    {}\nafter     {}", in_words(precision.before), in_words(precision.after))
}

fn heading(cost: &str) -> String {
    cost.replace("lut_", "LUT ")
}

impl SweepReport {
    /// The front, without the points that the model cannot tell from another.
    fn distinct(&self) -> Vec<&Point> {
        self.front.iter().filter(|point| point.within_error_of.is_none()).collect()
    }

    fn front_table(&self) -> String {
        let distinct = self.distinct();
        let every = distinct.len().div_ceil(MOST_ROWS).max(1);
        let is_shown = |index: usize| index.is_multiple_of(every) || index + 1 == distinct.len();
        let shown = distinct.iter().enumerate().filter(|&(index, _)| is_shown(index));
        let of_point = |point: &Point| {
            let amounts = point.area.into_iter().flat_map(|it| area::cells(Some(it.area)));
            row(&[&point.name], self.costs.map(|cost| point.costs[cost])).into_iter().chain(amounts).collect()
        };
        let costs = self.costs.map(heading);
        let mut headings = vec!["Pareto front"];
        headings.extend(costs.iter().map(String::as_str));
        if self.front.iter().any(|point| point.area.is_some()) {
            headings.extend(area::HEADINGS);
        }
        table(&headings, 1, shown.map(|(_, point)| of_point(point)))
    }
}

impl Text for SweepReport {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        if let Some(point) = &self.chosen {
            let costs = self.costs.map(|cost| format!("{} {}", heading(cost), grouped(point.costs[cost])));
            writeln!(text, "chosen    {}: {}", point.name, costs.join(", "))?;
            if let Some(Sourced { area, .. }) = point.area {
                let amounts =
                    area::cells(Some(area)).zip(area::HEADINGS).map(|(amount, noun)| format!("{amount} {noun}"));
                writeln!(text, "          {}", amounts.collect::<Vec<_>>().join(", "))?;
            }
            writeln!(text, "          {}", point.flags)?;
        }
        let points = count(self.points.len(), "point");
        let distinct = self.distinct().len();
        let more =
            if distinct > MOST_ROWS { "; the table has a selection, and --json and --html have all" } else { "" };
        writeln!(text, "swept     {points} of {}, {} on the front{more}", self.design, self.front.len())?;
        if let close @ 1.. = self.front.len() - distinct {
            writeln!(
                text,
                "          {close} of those are within the model's error of a cheaper one, and are not in the table"
            )?;
        }
        writeln!(text, "timing    {}: an estimate", self.timing)?;
        self.precision.iter().try_for_each(|precision| write_precision(text, precision))
    }

    fn tables(&self, _: Detail) -> Vec<String> {
        let types = self.precision.iter().flat_map(|precision| &precision.types);
        let types =
            types.map(|site| vec![site.layer.clone(), site.role.into(), site.before.clone(), site.r#type.clone()]);
        vec![table(&["layer", "type of", "was", "narrowest"], 4, types), self.front_table()]
    }
}
