//! The report on a sweep.

use std::fmt;

use serde::Serialize;

use super::table::Table;
use crate::error::counted;
use crate::verify::numeric::Accuracy;
use crate::verify::numeric::words::{number, percent};
use crate::verify::sweep::Point;
use crate::verify::sweep::precision::Precisions;

#[derive(Debug, Serialize)]
pub(crate) struct SweepReport {
    pub design: String,
    pub timing: &'static str,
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
    format!("{agreement}NMSE {}", number(accuracy.nmse))
}

impl fmt::Display for Precisions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows =
            self.types.iter().map(|it| vec![it.layer.clone(), it.role.into(), it.before.clone(), it.r#type.clone()]);
        writeln!(f, "{}", Table::new(&["layer", "type of", "was", "narrowest"], 4, rows))?;
        for setting in self.settings.iter().filter(|setting| !setting.key.starts_with("Precision.")) {
            writeln!(f, "table     {setting}")?;
        }
        writeln!(f, "bits      {} in all these types, from {}", self.bits, self.bits_before)?;
        write!(
            f,
            "{} on {} that the search of {} did not see",
            if self.is_met { "confirmed" } else { "missed   " },
            counted(self.held_out, "sample"),
            self.searched
        )?;
        if self.refused > 0 {
            write!(f, ", after they had refused {}", counted(self.refused, "narrower choice"))?;
        }
        writeln!(f, "\nbefore    {}\nafter     {}\n", in_words(self.before), in_words(self.after))
    }
}

impl fmt::Display for SweepReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_ROWS: usize = 40;
        self.precision.iter().try_for_each(|precision| precision.fmt(f))?;
        let every = self.front.len().div_ceil(MOST_ROWS).max(1);
        let shown =
            self.front.iter().enumerate().filter(|(index, _)| index % every == 0 || index + 1 == self.front.len());
        let row = |point: &Point| {
            [point.name.clone()].into_iter().chain(self.costs.map(|cost| point.costs[cost].to_string())).collect()
        };
        writeln!(
            f,
            "{}",
            Table::new(&[&["Pareto front"], &self.costs[..]].concat(), 1, shown.map(|(_, point)| row(point)))
        )?;
        let more = if every > 1 { "; --json and --html show them all" } else { "" };
        writeln!(
            f,
            "swept     {} of {}, {} on the front{more}",
            counted(self.points.len(), "point"),
            self.design,
            self.front.len()
        )?;
        writeln!(f, "timing    {}: an estimate", self.timing)?;
        self.chosen.iter().try_for_each(|point| {
            let costs = self.costs.map(|cost| format!("{cost} {}", point.costs[cost]));
            writeln!(f, "chosen    {}: {}\n          {}", point.name, costs.join(", "), point.flags)
        })
    }
}
