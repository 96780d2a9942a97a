//! The paces of a plan as a synthesis report gives them.

use crate::error::{Error, Result};
use crate::hls::build::settings::{Strategy, Style};
use crate::hls::layer::{IoType, WordLoop};
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::streamed::WordPace;
use crate::hls::plan::{Plan, Stage};
use crate::hls::read::project::report::{Cycles, Synthesis, layer_number};
use crate::hls::schedule::timing::{last_output, outcome_of};

/// The first word of a module's name is that of the layer's function, but for these.
fn family(function: &str) -> &str {
    match function
        .split('_')
        .next()
        .unwrap_or_default()
        .trim_end_matches("1d")
        .trim_end_matches("2d")
        .trim_end_matches("3d")
    {
        "pointwise" | "depthwise" => "conv",
        word => word,
    }
}

/// hls4ml numbers a layer's output as it does its configuration.
fn number(stage: &Stage) -> Option<usize> {
    stage.output.name.strip_prefix("layer")?.strip_suffix("_out")?.parse().ok()
}

/// The width and the integer bits of each type that a module's name has kept, as in `ap_fixed_16_6_5_3_0`.
fn named_types(module: &str) -> impl Iterator<Item = (u32, i32)> {
    module.split("fixed_").skip(1).filter_map(|rest| {
        let numbers: Vec<i32> = rest.split('_').map_while(|word| word.parse().ok()).collect();
        (numbers.len() >= 5).then(|| (numbers[0] as u32, numbers[1]))
    })
}

/// Whether a module can be that of a Dense layer with this strategy, reuse factor and types.
fn is_built_so(plan: &Plan, stage: &Stage, module: &str, cycles: Cycles) -> bool {
    let reuse = stage.build.reuse();
    let tells_reuse = plan.io == IoType::Parallel && cycles.is_pipelined;
    let types =
        [plan.signal(stage.sources[0]), &stage.output].map(|signal| (signal.format.width(), signal.format.integer()));
    let has_the_types = stage.folded.is_some()
        || layer_number(module).is_none()
        || named_types(module).all(|named| types.contains(&named));
    let most_reuse = plan.stages.iter().map(|stage| stage.build.reuse()).max().unwrap_or(1);
    has_the_types
        && match stage.build.strategy() {
            Strategy::Latency => {
                let intervals = reuse.min(cycles.least_latency + 1)..=most_reuse;
                !module.starts_with("dense_resource")
                    && !module.starts_with("dense_fused")
                    && (!tells_reuse || intervals.contains(&cycles.interval))
            }
            Strategy::ResourceUnrolled => module.starts_with("dense"),
            Strategy::Resource => {
                !module.starts_with("dense_latency")
                    && (!tells_reuse || plan.style == Style::Pipeline || cycles.interval == reuse)
            }
            Strategy::Fused => module.starts_with("dense_fused"),
        }
}

/// Each stage's figures. `None` for one that the tool merged into the top function.
fn assign(plan: &Plan, report: &Synthesis) -> Result<Vec<Option<Cycles>>> {
    let mut found = vec![None; plan.stages.len()];
    let mut nameless = Vec::new();
    let of_family = |module: &str| {
        (0..plan.stages.len())
            .filter(|&stage| family(plan.stages[stage].function()) == family(module))
            .collect::<Vec<_>>()
    };
    for module @ (name, cycles) in &report.modules {
        match of_family(name)
            .into_iter()
            .find(|&stage| layer_number(name).is_some() && number(&plan.stages[stage]) == layer_number(name))
        {
            Some(stage) => found[stage] = Some((name, *cycles)),
            None if layer_number(name).is_some() || !of_family(name).is_empty() => nameless.push(module),
            // The tool adds processes of its own.
            None => {}
        }
    }
    // Vivado HLS drops the numbers from long names. The slowest module then goes to the layer that is estimated slowest.
    nameless.sort_by_key(|(_, cycles)| std::cmp::Reverse((cycles.interval, cycles.least_latency)));
    for (name, cycles) in nameless {
        let free = of_family(name).into_iter().filter(|&stage| found[stage].is_none());
        let slowest = free.max_by_key(|&stage| (plan.stages[stage].bounds(), plan.stages[stage].n_in));
        // hls4ml gives a new number to the configuration of some layers that it rewrites.
        let may_differ = |&stage: &usize| {
            let stage = &plan.stages[stage];
            layer_number(name).is_none()
                || number(stage).is_none()
                || stage.folded.is_some()
                || stage.operation.may_be_renumbered()
        };
        let stage = slowest.filter(may_differ);
        found[stage.ok_or_else(|| Error::new(format_args!("the firmware has no layer for its module `{name}`")))?] =
            Some((name, *cycles));
    }
    let lists_dense = report.modules.iter().any(|(name, _)| family(name) == "dense");
    for (stage, found) in plan.stages.iter().zip(&found).filter(|(stage, _)| stage.is_dense()) {
        if found.map_or(lists_dense, |(name, cycles)| !is_built_so(plan, stage, name, cycles)) {
            return Err(Error::new(format_args!(
                "it has {} in another form than the firmware, or not at all",
                stage.name
            )));
        }
    }
    Ok(found.into_iter().map(|found| found.map(|(_, cycles)| cycles)).collect())
}

fn check_ports(plan: &Plan, report: &Synthesis) -> Result<()> {
    let built = [plan.input_ports(), plan.output_ports()]
        .map(|ports| ports.each.iter().map(|port| port.len * port.format.width() as usize).sum::<usize>());
    if plan.wrapper.has_layers {
        return Ok(());
    }
    for (built, reported) in built.into_iter().zip(report.port_bits) {
        if reported > 0 && built != reported {
            return Err(Error::new(format_args!("it has ports of {reported} bits where the firmware has {built}")));
        }
    }
    Ok(())
}

/// The modules leave open what the top function spends between them, and its own latency tells.
fn settle_hand_overs(plan: &mut Plan, top: Cycles) -> Result<()> {
    /// What is left over after that goes to the last layers.
    const MOST_HAND_OVER: u32 = 3;
    let wanted = top.least_latency as u64..=top.most_latency.max(top.least_latency) as u64;
    let latency = |plan: &Plan| outcome_of(plan, 1).map(|outcome| last_output(plan, &outcome));
    let inner: Vec<_> = (0..plan.stages.len())
        .filter(|&stage| {
            matches!(
                (plan.stages[stage].pace, plan.stages[stage].sources[0]),
                (Pace::Pipelined { .. }, Source::Layer(_))
            )
        })
        .collect();
    let is_late = latency(plan)? > *wanted.end();
    for cycles in if is_late { 0..=0 } else { 1..=MOST_HAND_OVER } {
        for &stage in &inner {
            if !wanted.contains(&latency(plan)?) {
                plan.stages[stage].hand_over = cycles;
            }
        }
    }
    for stage in (0..plan.stages.len()).rev() {
        let now = latency(plan)?;
        if let Pace::Pipelined { latency, .. } = &mut plan.stages[stage].pace {
            *latency = (*latency as u64 + now.clamp(*wanted.start(), *wanted.end())).saturating_sub(now) as usize;
        }
    }
    Ok(())
}

/// A module's latency gives the interval and the depth of its loop, since its script tells how many turns it takes.
pub(super) fn streamed_pace(stage: &Stage, cycles: Cycles) -> Pace {
    /// In a shorter loop, the depth cannot be told from the interval.
    const LONG_LOOP: usize = 16;
    let Cycles { least_latency: least, most_latency: most, .. } = cycles;
    let (Some(script), Pace::Streamed(estimated)) = (&stage.script, stage.pace) else {
        let interval = cycles.interval + usize::from(!cycles.is_pipelined);
        return Pace::Pipelined { interval: interval.max(1), latency: most, holds: false };
    };
    let turns = script.len();
    Pace::Streamed(match stage.operation.word_loop() {
        // The two latencies are those with no full window, and with only full ones.
        WordLoop::Convolution { .. } if most > least + 1 => {
            WordPace::sequential(script, (least / turns).max(1), (most / turns).max(1), 2)
        }
        WordLoop::TimeSteps => {
            WordPace::sequential(script, (most / turns).max(1), (most / turns).max(1), 1 + most % turns)
        }
        WordLoop::Padding => WordPace::sequential(script, 1, 1, (most + 1).saturating_sub(turns)),
        _ if script.firings == 1 => WordPace::sequential(script, 1, (most + 2).saturating_sub(turns).max(1), 0),
        _ => {
            let longest = (most.saturating_sub(2) / (turns - 1)).max(1);
            let interval = if turns > LONG_LOOP { longest } else { longest.min(estimated.full) };
            let after_last_read = (most + 1).saturating_sub(interval * (turns - 1));
            let depth = after_last_read.saturating_sub(4);
            WordPace::pipelined(interval, depth, after_last_read - depth)
        }
    })
}

/// Fails, with the reason, if the report is that of another design.
pub(crate) fn follow(mut plan: Plan, report: &Synthesis) -> Result<Plan> {
    check_ports(&plan, report)?;
    let found = assign(&plan, report)?;
    let top_interval = report.top.interval + usize::from(!report.top.is_pipelined);
    if let Some(source) = &report.changed_source {
        return Err(Error::new(format_args!(
            "{} was changed after it; synthesise again, or touch the report if the design is the same",
            source.display()
        )));
    }
    if plan.io == IoType::Stream {
        // The top function's figures are of no use: the tools count every pixel of a convolution as a full window.
        for (stage, cycles) in plan.stages.iter_mut().zip(found) {
            stage.has_cycles |= cycles.is_some();
            stage.pace = cycles.map_or(stage.pace, |cycles| streamed_pace(stage, cycles));
        }
        return Ok(Plan { is_reported: true, ..plan });
    }
    for (stage, cycles) in plan.stages.iter_mut().zip(found) {
        let (work, _) = stage.bounds();
        stage.has_cycles = true;
        stage.hand_over = if cycles.is_some() { stage.hand_over } else { 0 };
        let (module_latency, module_interval) =
            cycles.map_or((0, 1), |cycles| (cycles.least_latency, cycles.interval + usize::from(!cycles.is_pipelined)));
        match &mut stage.pace {
            Pace::Pipelined { interval, latency, .. } => {
                *interval = module_interval.min(top_interval).max(1);
                *latency = module_latency;
            }
            Pace::Streamed(_) => {}
            Pace::Fused { depth, wait, .. } => *depth = module_latency.saturating_sub(work + *wait),
        }
    }
    let slowest = plan.stages.iter().map(|stage| stage.bounds().0).max();
    plan.top_interval = Some(top_interval).filter(|&interval| Some(interval) > slowest);
    settle_hand_overs(&mut plan, report.top)?;
    Ok(Plan { is_reported: true, ..plan })
}
