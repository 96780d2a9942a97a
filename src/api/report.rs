//! What a command found, with its verdict.

use std::fmt;

use super::request::Request;
use crate::error::Result;
use crate::finding::{Code, Finding, Severity};
use crate::hls::build::area::Area;
use crate::io::Array;
use crate::num::tensor::Tensor;
use crate::report::{Body, Detail, Draft, LayerReport, NodeReport, documents};
use crate::sim::TimingSource;
use crate::verify::measures::Measures;
use crate::verify::sweep::Point;
use crate::verify::{Comparison, TensorComparison};

/// What a report comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The command makes no claim, and nothing failed.
    Done,
    /// The values and any claims on cycles hold.
    Passed,
    /// The claims on cycles and on area hold, and there was none on the values.
    PassedOnCycles,
    /// The design fails. The findings say why.
    Failed,
    /// A sweep was stopped early, and the report has what it had found.
    Interrupted,
}

impl Verdict {
    /// Whether the command line would exit with status 0.
    pub fn is_ok(self) -> bool {
        !matches!(self, Self::Failed | Self::Interrupted)
    }

    fn headline(self) -> Option<&'static str> {
        match self {
            Self::Done => None,
            Self::Passed => Some("PASSED"),
            Self::PassedOnCycles => Some("PASSED on cycles alone; the values were not checked"),
            Self::Failed | Self::Interrupted => Some("FAILED"),
        }
    }
}

/// What a command found. It prints as the command line does, without the [`warnings`](Self::warnings).
#[derive(Debug)]
pub struct Report {
    title: String,
    verdict: Verdict,
    headline: Option<&'static str>,
    /// How much the text shows unless more is asked for.
    detail: Detail,
    draft: Draft<Body>,
}

impl Report {
    pub(super) fn conclude(request: &Request, mut draft: Draft<Body>) -> Self {
        let verdict = match request {
            _ if draft.findings.iter().any(|finding| finding.code == Code::Interrupted) => Verdict::Interrupted,
            _ if !draft.ok => Verdict::Failed,
            Request::Check(check) if !check.checks_values() => Verdict::PassedOnCycles,
            Request::Check(_) | Request::Cosim(_) => Verdict::Passed,
            Request::Plan(_) | Request::Run(_) | Request::Emit(_) | Request::Sweep(_) => Verdict::Done,
        };
        if let Request::Check(check) = request {
            draft.values_checked = Some(check.checks_values());
        }
        let detail = if let Request::Plan(_) | Request::Sweep(_) = request { Detail::Structure } else { Detail::Brief };
        let headline = match request {
            Request::Check(check) if verdict == Verdict::PassedOnCycles && check.area.are_made() => {
                Some("PASSED on its claims alone; the values were not checked")
            }
            _ => verdict.headline(),
        };
        Self { title: request.design().path.display().to_string(), verdict, headline, detail, draft }
    }

    pub(super) fn add_remarks(&mut self, remarks: Vec<String>) {
        self.draft.remarks.extend(remarks);
    }

    /// Whether the design passed.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// All that the caller should know. The causes of a failure come first.
    pub fn findings(&self) -> &[Finding] {
        &self.draft.findings
    }

    /// The warnings among the findings, each as a line of text.
    pub fn warnings(&self) -> Vec<String> {
        Finding::lines(self.findings(), Severity::Warning)
    }

    /// The cycles to the first output. A sweep has none, and nor has a design with a kernel or a layer whose cycles
    /// are unknown.
    pub fn latency(&self) -> Option<u64> {
        match &self.draft.body {
            Body::Network(network) => network.figures.as_ref().map(|figures| figures.latency),
            Body::Graph(graph) => Some(graph.cycles),
            Body::Mlir(mlir) => mlir.latency,
            Body::Sweep(_) => None,
        }
    }

    /// The cycles between outputs in the steady state, where there is a [`latency`](Self::latency).
    pub fn interval(&self) -> Option<u64> {
        match &self.draft.body {
            Body::Network(network) => network.figures.as_ref().map(|figures| figures.interval),
            Body::Graph(graph) => Some(graph.cycles),
            Body::Mlir(mlir) => mlir.interval,
            Body::Sweep(_) => None,
        }
    }

    /// The cycles of the whole run, where there is a [`latency`](Self::latency). A network's plan has 0.
    pub fn cycles(&self) -> Option<u64> {
        match &self.draft.body {
            Body::Network(network) => network.cycles,
            Body::Graph(graph) => Some(graph.cycles),
            Body::Mlir(mlir) => mlir.cycles,
            Body::Sweep(_) => None,
        }
    }

    /// Where the cycles come from.
    pub fn timing(&self) -> TimingSource {
        match &self.draft.body {
            Body::Network(network) => network.timing,
            Body::Graph(graph) => graph.totals.timing,
            Body::Mlir(mlir) => mlir.totals.timing,
            Body::Sweep(sweep) => sweep.timing,
        }
    }

    /// The layers of a network.
    pub fn layers(&self) -> &[LayerReport] {
        if let Body::Network(network) = &self.draft.body { &network.layers } else { &[] }
    }

    /// The nodes of a graph.
    pub fn nodes(&self) -> &[NodeReport] {
        if let Body::Graph(graph) = &self.draft.body { &graph.nodes } else { &[] }
    }

    /// How a network's outputs compared in a check.
    pub fn comparison(&self) -> Option<&Comparison> {
        if let Body::Network(network) = &self.draft.body { network.comparison.as_ref() } else { None }
    }

    /// What a network takes of its FPGA, after a plan or a check with claims on that.
    pub fn area(&self) -> Option<Area> {
        if let Body::Network(network) = &self.draft.body { Some(network.fit.as_ref()?.area?.area) } else { None }
    }

    /// How well a network tells the classes apart, after a check with labels.
    pub fn measures(&self) -> Option<Measures> {
        if let Body::Network(network) = &self.draft.body {
            network.measures.as_ref().map(|all| all.design)
        } else {
            None
        }
    }

    /// How each output of a graph or of an MLIR design compared in a check.
    pub fn tensor_comparisons(&self) -> &[TensorComparison] {
        match &self.draft.body {
            Body::Graph(graph) => &graph.comparisons,
            Body::Mlir(mlir) => &mlir.comparisons,
            Body::Network(_) | Body::Sweep(_) => &[],
        }
    }

    /// The outputs of a network or of an MLIR design, if the request was to
    /// [`keep_outputs`](super::RunRequest::keep_outputs). A network's are float64, with a row for each sample.
    pub fn arrays(&self) -> &[Array] {
        &self.draft.arrays
    }

    /// The outputs of a graph, if the request was to [`keep_outputs`](super::RunRequest::keep_outputs).
    pub fn tensors(&self) -> &[Tensor] {
        &self.draft.tensors
    }

    /// What `emit` wrote, by the paths within its folder.
    pub fn files(&self) -> &[String] {
        match &self.draft.body {
            Body::Network(network) => &network.files,
            Body::Graph(graph) => &graph.files,
            Body::Mlir(mlir) => &mlir.files,
            Body::Sweep(_) => &[],
        }
    }

    /// The points that a sweep of a network or of a graph has tried.
    pub fn points(&self) -> &[Point] {
        if let Body::Sweep(sweep) = &self.draft.body { &sweep.points } else { &[] }
    }

    /// The point that a sweep's constraints pick. If none meets them, it is the nearest, and the sweep has failed.
    pub fn chosen(&self) -> Option<&Point> {
        if let Body::Sweep(sweep) = &self.draft.body { sweep.chosen.as_ref() } else { None }
    }

    /// All of the report, as `--json` prints it.
    pub fn to_json(&self) -> Result<String> {
        self.draft.to_json()
    }

    /// The page that `--html` writes. It has a timeline if the request was [`for_page`](super::DesignOptions::for_page).
    pub fn to_html(&self) -> Result<String> {
        documents::html(&self.title, self.headline, &self.draft, self.draft.timeline.as_ref())
    }

    /// The text with all its tables, as `--verbose` prints it.
    pub fn to_verbose_text(&self) -> String {
        self.text(Detail::Verbose)
    }

    fn text(&self, detail: Detail) -> String {
        // A failure's findings are its headline.
        let headline = if self.verdict.is_ok() { self.headline } else { None };
        self.draft.text(headline, detail)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(self.detail))
    }
}
