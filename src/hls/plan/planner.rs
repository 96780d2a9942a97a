//! hls4ml's decisions: which layers form chains, and what each is built with.

use super::unchained;
use crate::choice::Choice;
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::{Settings, Strategy, Style};
use crate::hls::build::{Build, Builds, Form, Link};
use crate::hls::layer::IoType;
use crate::hls::network::Network;
use crate::hls::network::readers::Readers;

struct Planner<'a> {
    network: &'a Network,
    readers: Readers,
    settings: &'a Settings,
    builds: Vec<Build>,
    findings: Vec<Finding>,
}

/// A layer of a chain, with its index in the network.
type Member = (usize, Link);

pub(crate) fn decide(network: &Network, settings: &Settings) -> Result<(Builds, Vec<Finding>)> {
    let builds = settings.requests.iter().map(|request| Build::Latency { reuse: request.reuse }).collect();
    let mut planner = Planner { network, readers: Readers::new(network), settings, builds, findings: Vec::new() };
    planner.check_platform()?;
    for chain in planner.chains() {
        planner.fuse(&chain)?;
    }
    for layer in 0..network.layers.len() {
        if planner.builds[layer].form().is_none() {
            planner.builds[layer] =
                unchained::build(network, &planner.readers, settings, layer, &mut planner.findings)?;
            if planner.fuses(layer) {
                planner.reject_reuse_one(layer, None)?;
            }
        }
    }
    planner.warn_of_idle_interval();
    let style = planner.style();
    // hls4ml pipelines such a design at its largest reuse factor.
    let is_unrolled = planner.builds.iter().any(|build| build.strategy() == Strategy::ResourceUnrolled);
    let largest_reuse = planner.builds.iter().map(|build| build.reuse()).max();
    let top_interval = if is_unrolled && style == Style::Pipeline { largest_reuse } else { None };
    Ok((Builds { layers: planner.builds, style, top_interval }, planner.findings))
}

impl<'a> Planner<'a> {
    fn name(&self, layer: usize) -> &'a str {
        &self.network.layers[layer].name
    }

    fn asks_for_fused(&self, layer: usize) -> bool {
        self.network.layers[layer].operation.matrix().is_some()
            && self.settings.requests[layer].strategy == Strategy::Fused
            && self.settings.backend.foreign_strategy(Strategy::Fused).is_none()
    }

    /// Whether it is a Dense layer that asks for Fused.
    fn fuses(&self, layer: usize) -> bool {
        self.asks_for_fused(layer) && self.network.layers[layer].is_dense()
    }

    /// Adds a part of the report that `FusedReport` can turn off.
    fn report(&mut self, code: Code, subject: &str, message: String) {
        if self.settings.fused_report {
            self.findings.push(Finding::note(code, subject, message));
        }
    }

    fn check_platform(&mut self) -> Result<()> {
        if self.settings.backend.check_arithmetic().is_err() {
            let message = format!(
                "the {} backend has kernels of its own; the multipliers and cycles are those of their counterparts \
                 under Vitis",
                self.settings.backend.name()
            );
            self.findings.push(Finding::warning(Code::Backend, &self.network.name, message));
        }
        let Some(layer) = (0..self.builds.len()).find(|&layer| self.asks_for_fused(layer)) else { return Ok(()) };
        let asks = format!("layer `{}` asks for the Fused strategy", self.name(layer));
        if !self.settings.backend.is_vitis() {
            return Err(Error::new(format_args!(
                "{asks}, which the {} backend does not have; `--set Backend=Vitis` shows it under Vitis",
                self.settings.backend.name()
            )));
        }
        if self.network.io == IoType::Stream {
            return Err(Error::new(format_args!("{asks}, which needs io_parallel, but the design uses io_stream")));
        }
        Ok(())
    }

    fn chains(&self) -> Vec<Vec<Member>> {
        let network = self.network;
        let readers = &self.readers;
        let may_join = |layer: &usize| self.fuses(*layer) && readers.reads_of(network, *layer) <= 1;
        let next = |&layer: &usize| {
            let last = readers.foldable_after(network, layer).unwrap_or(layer);
            readers.sole_reader(network, last).filter(may_join)
        };
        let mut runs: Vec<Vec<usize>> = Vec::new();
        let mut is_in_a_run = vec![false; self.builds.len()];
        for first in (0..self.builds.len()).filter(may_join) {
            if !is_in_a_run[first] {
                let run: Vec<_> = std::iter::successors(Some(first), next).collect();
                run.iter().for_each(|&layer| is_in_a_run[layer] = true);
                runs.push(run);
            }
        }
        let members = |run: Vec<usize>| {
            let member = |(position, &layer): (usize, &usize)| {
                let (n_in, n_out) = network.layers[layer].operation.matrix()?.size();
                Some((layer, Link { form: Form::at(position, run.len()), n_in, n_out }))
            };
            run.iter().enumerate().filter_map(member).collect()
        };
        runs.into_iter().filter(|run| run.len() > 1).map(members).collect()
    }

    fn fuse(&mut self, chain: &[Member]) -> Result<()> {
        for pair in chain.windows(2) {
            self.check_agreement(pair[0].0, pair[1].0)?;
        }
        let first = chain[0].0;
        let before = self.findings.len();
        let request = self.settings.requests[first];
        let sizes = if request.as_interval { self.fit_interval(chain, request.reuse)? } else { self.balance(chain)? };

        let mut list = Vec::new();
        for (&(layer, Link { form, .. }), (multipliers, wait)) in chain.iter().zip(sizes) {
            let reuse = self.settings.requests[layer].reuse;
            let folds = self.readers.foldable_after(self.network, layer).is_some();
            self.builds[layer] = Build::Fused { reuse, form, multipliers, wait, folds };
            list.push(format!("{} ({}, {})", self.name(layer), form.name(), counted(multipliers, "multiplier")));
        }
        let details = self.findings.split_off(before);
        self.report(Code::Chain, self.name(first), format!("{} run as one fused chain", list.join(", ")));
        self.findings.extend(details);
        Ok(())
    }

    fn check_agreement(&self, first: usize, second: usize) -> Result<()> {
        let a = self.settings.requests[first];
        let b = self.settings.requests[second];
        let both = format!(
            "layers `{}` and `{}` are in one chain, which has one interval",
            self.name(first),
            self.name(second)
        );
        if a.as_interval != b.as_interval {
            let only = self.name(if a.as_interval { first } else { second });
            return Err(Error::new(format_args!(
                "{both}, but only `{only}` sets ReuseFactorAsInterval; set it for all or none"
            )));
        }
        if a.as_interval && a.reuse != b.reuse {
            return Err(Error::new(format_args!("{both}, but they ask for intervals of {} and {}", a.reuse, b.reuse)));
        }
        Ok(())
    }

    fn reject_reuse_one(&self, layer: usize, link: Option<Link>) -> Result<()> {
        if self.settings.requests[layer].reuse > 1 {
            return Ok(());
        }
        let advice = link.map_or(String::new(), |link| {
            format!(" The most parallel fused design has reuse factor {}.", link.reuse_of(link.width()).max(2))
        });
        Err(Error::new(format_args!(
            "layer `{}` asks for the Fused strategy with reuse factor 1, but a fused kernel shares its multipliers \
             over several cycles.{advice} For a fully parallel layer use Latency or distributed_arithmetic",
            self.name(layer)
        )))
    }

    /// Multipliers and waits when the reuse factor has its usual meaning.
    fn balance(&mut self, chain: &[Member]) -> Result<Vec<(usize, usize)>> {
        let requests = &self.settings.requests;
        let allowed = |&(layer, link): &Member| link.allowed(requests[layer].reuse);
        let estimate = |member: &Member| member.1.estimate(allowed(member));
        let slowest = chain
            .iter()
            .fold(&chain[0], |slowest, next| if estimate(next) > estimate(slowest) { next } else { slowest });
        let pace = estimate(slowest);
        let slowest = self.name(slowest.0);

        let mut sizes = Vec::new();
        for member @ &(layer, link) in chain {
            self.reject_reuse_one(layer, Some(link))?;
            let name = self.name(layer);
            let asked = requests[layer].reuse;
            let allowed = allowed(member);
            let multipliers = link.fewest_within(pace).map_or(allowed, |fewest| fewest.min(allowed));
            if link.reuse_of(allowed) > asked {
                let message = format!(
                    "reuse factor {asked} cannot be built: it gives the {} form {}, which is reuse factor {}",
                    link.form.name(),
                    counted(allowed, "multiplier"),
                    link.reuse_of(allowed)
                );
                self.findings.push(Finding::warning(Code::ReuseFactor, name, message));
            }
            if multipliers < allowed {
                let message = format!(
                    "lowered to {multipliers} of the {allowed} multipliers that its reuse factor allows; more would not \
                     speed up a chain in which {slowest} takes about {pace} cycles"
                );
                self.report(Code::Lowered, name, message);
            }
            sizes.push((multipliers, 0));
        }
        Ok(sizes)
    }

    /// Multipliers and waits under `ReuseFactorAsInterval`.
    fn fit_interval(&mut self, chain: &[Member], interval: usize) -> Result<Vec<(usize, usize)>> {
        let fastest = |link: Link| link.estimate(link.width());
        let mut sizes = Vec::new();
        for &(layer, link) in chain {
            let multipliers = link.fewest_within(interval).ok_or_else(|| {
                Error::new(format_args!(
                    "layer `{}` cannot reach an interval of {interval}, even with every multiplier in use; the smallest \
                     interval that its chain can reach is {}",
                    self.name(layer),
                    chain.iter().map(|&(_, link)| fastest(link)).max().unwrap_or_default()
                ))
            })?;
            sizes.push((multipliers, interval - link.estimate(multipliers)));
        }
        for dot in (0..chain.len()).filter(|&position| chain[position].1.form == Form::Dot) {
            // The quicker of a pair already loses time to the slower one.
            let wait = sizes[dot].1.min(sizes[dot + 1].1);
            (sizes[dot].1, sizes[dot + 1].1) = (wait, wait);
        }
        for (&(layer, link), &(multipliers, wait)) in chain.iter().zip(&sizes) {
            let message = format!(
                "built for an interval of {interval} with {} and {}; its interval will lie between {} and {interval}",
                counted(multipliers, "multiplier"),
                counted(wait, "wait cycle"),
                interval - link.slack(multipliers)
            );
            self.findings.push(Finding::note(Code::Interval, self.name(layer), message));
        }
        Ok(sizes)
    }

    /// Warns of Dense layers that ask for an interval where that has no meaning.
    fn warn_of_idle_interval(&mut self) {
        let is_idle = |&layer: &usize| {
            let is_dense = self.network.layers[layer].is_dense();
            is_dense && self.settings.requests[layer].as_interval && self.builds[layer].form().is_none()
        };
        let names: Vec<_> = (0..self.builds.len()).filter(is_idle).map(|layer| self.name(layer)).collect();
        let message = format!(
            "only a fused chain reads its reuse factor as an interval; {} take it as a plain one",
            names.join(", ")
        );
        if !names.is_empty() {
            self.findings.push(Finding::warning(Code::Interval, &self.network.name, message));
        }
    }

    fn style(&mut self) -> Style {
        let fused = self.builds.iter().any(|build| build.strategy() == Strategy::Fused);
        let shared = self.builds.iter().any(|build| build.needs_dataflow());
        let design = &self.network.name;
        match self.settings.style {
            Some(Style::Pipeline) if fused => {
                let message = "PipelineStyle pipeline is replaced by dataflow, which a fused chain needs";
                self.findings.push(Finding::warning(Code::PipelineStyle, design, message));
                Style::Dataflow
            }
            Some(chosen) => chosen,
            None if shared || self.network.io == IoType::Stream => {
                if (0..self.builds.len()).any(|layer| self.asks_for_fused(layer)) {
                    self.report(Code::PipelineStyle, design, "the pipeline style is set to dataflow".into());
                }
                Style::Dataflow
            }
            None => Style::Pipeline,
        }
    }
}
