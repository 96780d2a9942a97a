//! Results as JSON, which is a report serialised, and as text.
//!
//! Programs depend on the field names. Add to them, and change none.

mod array;
pub(crate) mod documents;
mod graph;
mod mlir;
mod network;
pub(crate) mod program;
mod sweep;
mod table;
mod units;

use std::fmt::{self, Write};

pub(crate) use array::ArrayCosimReport;
pub(crate) use graph::GraphReport;
pub use graph::NodeReport;
pub(crate) use mlir::MlirReport;
pub use network::LayerReport;
pub(crate) use network::{NetworkReport, Witness};
use serde::Serialize;
pub(crate) use sweep::SweepReport;

use crate::error::{Error, Result};
use crate::finding::{Finding, Severity};
use crate::io::Array;
use crate::io::timeline::Timeline;
use crate::num::tensor::Tensor;
use crate::printable::{printable, printable_json, printable_lines};

const SCHEMA: u32 = 1;

/// A report while its command is still filling it in. That on an error has `()` for its body.
#[derive(Debug, Serialize)]
pub(crate) struct Draft<B> {
    schema: u32,
    pub ok: bool,
    /// Whether `check` compared values. It is false if the check was given only claims on cycles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values_checked: Option<bool>,
    #[serde(flatten)]
    pub body: B,
    pub findings: Vec<Finding>,
    /// Lines for the text alone, such as the files that were written.
    #[serde(skip)]
    pub remarks: Vec<String>,
    /// Only the HTML page shows this.
    #[serde(skip)]
    pub timeline: Option<Timeline>,
    /// The outputs of a network or of an MLIR design, for a caller that keeps them in memory.
    #[serde(skip)]
    pub arrays: Vec<Array>,
    /// The same for a graph.
    #[serde(skip)]
    pub tensors: Vec<Tensor>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "a command has one")]
pub(crate) enum Body {
    Network(NetworkReport),
    Graph(GraphReport),
    Mlir(MlirReport),
    Sweep(SweepReport),
}

/// Which tables the text has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Only those that hold the command's results.
    Brief,
    /// Also those that show what is built.
    Structure,
    /// Also those that show what each part did.
    Verbose,
}

/// The text of a body.
pub(crate) trait Text {
    /// The few lines that answer the command, each after a label of ten columns.
    fn write_figures(&self, text: &mut String) -> fmt::Result;

    /// The paragraphs that follow the findings. Empty ones are left out.
    fn tables(&self, detail: Detail) -> Vec<String>;
}

impl<B> Draft<B> {
    pub fn new(body: B, findings: Vec<Finding>) -> Self {
        let mut report = Self {
            schema: SCHEMA,
            ok: true,
            values_checked: None,
            body,
            findings: Vec::new(),
            remarks: Vec::new(),
            timeline: None,
            arrays: Vec::new(),
            tensors: Vec::new(),
        };
        report.add_findings(findings);
        report
    }

    pub fn map<C>(self, wrap: impl FnOnce(B) -> C) -> Draft<C> {
        let Self { schema, ok, values_checked, body, findings, remarks, timeline, arrays, tensors } = self;
        Draft { schema, ok, values_checked, body: wrap(body), findings, remarks, timeline, arrays, tensors }
    }

    /// Puts causes before all else.
    pub fn lead_with(&mut self, causes: Vec<Finding>) {
        let others = std::mem::replace(&mut self.findings, causes);
        self.add_findings(others);
    }

    pub fn add_findings(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.findings.extend(findings);
        self.ok = self.findings.iter().all(|finding| finding.severity != Severity::Error);
    }
}

impl<B: Serialize> Draft<B> {
    pub fn to_json(&self) -> Result<String> {
        serde_json::to_string_pretty(self).map(|text| printable_json(&text) + "\n").map_err(Error::new)
    }
}

impl Body {
    fn as_text(&self) -> &dyn Text {
        match self {
            Self::Network(network) => network,
            Self::Graph(graph) => graph,
            Self::Mlir(mlir) => mlir,
            Self::Sweep(sweep) => sweep,
        }
    }
}

impl Text for Body {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        self.as_text().write_figures(text)
    }

    fn tables(&self, detail: Detail) -> Vec<String> {
        self.as_text().tables(detail)
    }
}

impl<B: Text> Draft<B> {
    /// The text for people: the verdict, the figures, the notes, and then any tables. Warnings are left out, since
    /// they go to standard error.
    pub fn text(&self, headline: Option<&str>, detail: Detail) -> String {
        let body = &self.body;
        let labelled =
            |lines: Vec<String>, label: &str| lines.iter().map(|line| format!("{label}: {line}\n")).collect::<String>();
        let verdict = headline.map_or_else(
            || labelled(Finding::lines(&self.findings, Severity::Error), "FAILED"),
            |headline| format!("{headline}\n"),
        );
        let mut figures = String::new();
        // Writing to a string cannot fail.
        let _ = body.write_figures(&mut figures);
        let _ = self.remarks.iter().try_for_each(|remark| writeln!(figures, "{}", printable(remark)));

        let mut paragraphs = vec![verdict, figures, labelled(Finding::note_lines(&self.findings), "note")];
        paragraphs.extend(body.tables(detail));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        printable_lines(&paragraphs.join("\n"))
    }
}
