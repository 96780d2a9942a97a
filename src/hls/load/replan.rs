//! The plan of a project: as its firmware has it, or as hls4ml would build it after some changes.

use crate::choice::Choice;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::resource::nearest_reuse_factor;
use crate::hls::build::settings::{Request, Settings, Strategy, parse_flag, parse_reuse, parse_style};
use crate::hls::build::{Build, Builds};
use crate::hls::changes::Changes;
use crate::hls::layer::Schedule;
use crate::hls::network::Layer;
use crate::hls::plan::decide;
use crate::hls::read::project::Project;

impl Project {
    /// The settings that gave this firmware. Where the two disagree, the firmware wins.
    fn settings(&self) -> Result<Settings> {
        let configuration = &self.configuration;
        let mut requests = Vec::new();
        for (layer, &build) in self.network.layers.iter().zip(&self.builds.layers) {
            let positions = layer.operation.schedule().positions().unwrap_or(1);
            let reuse = build.reuse();
            let pixels = positions / build.partitions();
            let mut request = Request { strategy: build.strategy(), reuse, as_interval: build.wait() > 0, pixels };
            let configured = |key| configuration.of_layer(layer.selector(), &[key]).map(|(_, entry)| entry);
            if layer.is_dense()
                && let Some(entry) = configured("ReuseFactorAsInterval")
            {
                request.as_interval = entry.parse(|value| parse_flag("ReuseFactorAsInterval", value))?;
            }
            if let Some((n_in, n_out)) = layer.operation.reuse_size()
                && build.strategy() == Strategy::Resource
            {
                // hls4ml may have moved the reuse factor, or fallen back from Fused.
                let nearest = |asked: &usize| nearest_reuse_factor(n_in, n_out, *asked);
                let asked = configured("ReuseFactor").and_then(|entry| parse_reuse(&entry.value).ok());
                request.reuse = asked.filter(|asked| nearest(asked) == reuse).unwrap_or(reuse);
                if configured("Strategy").is_some_and(|entry| Strategy::parse(&entry.value) == Ok(Strategy::Fused)) {
                    request.strategy = Strategy::Fused;
                }
            }
            requests.push(request);
        }
        let fused_report =
            configuration.of_model("FusedReport").map(|entry| entry.parse(|value| parse_flag("FusedReport", value)));
        Ok(Settings {
            backend: self.backend,
            clock_ns: self.clock_ns,
            target: self.target.clone(),
            // hls4ml takes a style that it does not know for `auto`.
            style: configuration.of_model("PipelineStyle").and_then(|entry| parse_style(&entry.value).ok()?),
            fused_report: fused_report.transpose()?.unwrap_or(true),
            requests,
        })
    }

    pub fn builds_after(&self, changes: &Changes) -> Result<(Builds, Settings, Vec<Finding>)> {
        let mut settings = self.settings()?;
        let mut findings = self.findings.clone();
        let replans = changes.apply(&mut settings, &self.network, &self.configuration, &mut findings)?;
        let decided = decide(&self.network, &settings);
        if replans {
            let (mut builds, remarks) = decided?;
            let was_unrolled = self.builds.layers.iter().any(|build| build.strategy() == Strategy::ResourceUnrolled);
            if builds.style == self.builds.style && !was_unrolled {
                builds.top_interval = builds.top_interval.or(self.builds.top_interval);
            }
            findings.extend(remarks);

            findings.extend(self.kept_reuse_factors(changes, &settings));
            return Ok((builds, settings, findings));
        }
        match decided {
            Ok((builds, remarks)) if builds.layers == self.builds.layers => findings.extend(remarks),
            _ if settings.requests.iter().all(|request| request.strategy != Strategy::Fused) => {}
            other => {
                let why = other.err().map_or(String::new(), |error| format!(" ({error})"));
                let message =
                    format!("its settings would not give this firmware{why}; the results follow the firmware");
                findings.push(Finding::warning(Code::Edited, &self.network.name, message));
            }
        }
        Ok((self.builds.clone(), settings, findings))
    }

    /// Warnings for layers whose reuse factor is not what a new run of hls4ml might give them.
    fn kept_reuse_factors(&self, changes: &Changes, settings: &Settings) -> Vec<Finding> {
        let of_layer = |((layer, request), build): ((&Layer, &Request), &Build)| {
            let schedule = layer.operation.schedule();
            let shares =
                schedule.is_shared_by_values(self.network.io) || matches!(schedule, Schedule::MatrixAtPositions(_));
            let configured = self
                .configuration
                .of_layer(layer.selector(), &["ReuseFactor"])
                .map(|(_, entry)| parse_reuse(&entry.value).ok());
            let why = match changes.reuse {
                Some((asked, _)) if shares && asked != request.reuse => {
                    "--reuse and --interval change only Dense layers"
                }
                None if build.strategy() == Strategy::Resource
                    && configured.is_some_and(|configured| configured != Some(request.reuse)) =>
                {
                    "the configuration does not explain the firmware's"
                }
                _ => return None,
            };
            let message = format!(
                "keeps reuse factor {}, since {why}; --set LayerName.{}.ReuseFactor=N changes it",
                request.reuse, layer.name
            );
            (request.reuse == build.reuse()).then(|| Finding::warning(Code::ReuseFactor, &layer.name, message))
        };
        self.network.layers.iter().zip(&settings.requests).zip(&self.builds.layers).filter_map(of_layer).collect()
    }
}
