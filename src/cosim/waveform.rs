//! Both sides of a co-simulation in one waveform.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use super::Session;
use super::bench::{Kind, Probe};
use super::comparison::{Event, Pair};
use crate::error::{Error, Result, counted};
use crate::hls::plan::Plan;
use crate::hls::schedule::wiring::edges;
use crate::io::PendingFile;
use crate::io::wave::{Level, Waveform};

/// Each is held in memory until the file is written.
const MOST_VALUES: usize = 1 << 21;

fn show_probe<'a>(waveform: &mut Waveform, plan: &Plan, probe: &Probe, events: impl Iterator<Item = &'a Event>) {
    let format = plan.signal(probe.from).format;
    let (flag, elements) = match &probe.kind {
        Kind::Write => ("write".into(), 0..plan.entry_len(probe.from)),
        Kind::Release => ("release".into(), 0..0),
        Kind::Done => ("ap_done".into(), 0..0),
        Kind::Idle => ("wrong_ap_idle".into(), 0..0),
        Kind::Output(lane) => (format!("valid_{}", lane.elements.start), lane.elements.clone()),
    };
    let flag = waveform.bits(&flag, 1);
    let declare = |element| {
        (waveform.bits(&format!("data_{element}"), format.width()), waveform.real(&format!("real_{element}")))
    };
    let signals: Vec<_> = elements.map(declare).collect();
    for event in events {
        waveform.set(event.cycle, flag, Level::Bits(1));
        waveform.set(event.cycle + 1, flag, Level::Bits(0));
        for (&raw, &(bits, real)) in event.values.iter().zip(&signals) {
            waveform.set(event.cycle, bits, Level::Bits(raw as u128));
            waveform.set(event.cycle, real, Level::Real(format.real(raw)));
        }
    }
}

pub(super) fn write(session: &Session, window: Range<u64>, file: &mut PendingFile) -> Result<Range<u64>> {
    let plan = session.rig.plan;
    let probes = &session.rig.bench.probes;
    let mut pairs = HashMap::<usize, Vec<Pair>>::new();
    let mut values = 0;
    let mut seen = 0;
    let keep = |pair: Pair| {
        if window.contains(&pair.sample) {
            values += pair.simulation.iter().chain(&pair.witness).map(|event| event.values.len() + 1).sum::<usize>();
            pairs.entry(pair.probe).or_default().push(pair);
        }
        if values <= MOST_VALUES {
            Ok(())
        } else {
            Err(Error::new("the waveform would be too large; use a smaller --window"))
        }
    };
    session.walk(keep, |done| {
        seen = done;
        if done > window.end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if window.start >= seen {
        return Err(Error::in_file(
            file.path(),
            format_args!("the window starts at sample {}, but the run has {}", window.start, counted(seen, "sample")),
        ));
    }

    let mut waveform = Waveform::new(&plan.name, plan.clock_ns);
    waveform.show_clock();
    let differs = waveform.bits("differs", 1);
    let mut cycles: Vec<_> =
        pairs.values().flatten().filter(|pair| pair.differs(session.rig.verilog.is_ours)).map(Pair::cycle).collect();
    cycles.sort_unstable();
    for cycle in cycles {
        waveform.set(cycle, differs, Level::Bits(1));
        waveform.set(cycle + 1, differs, Level::Bits(0));
    }
    let all = edges(plan);
    let scope = |probe: &Probe| match probe.kind {
        Kind::Output(_) => format!("{} output", probe.layer),
        Kind::Done | Kind::Idle => "control".into(),
        _ => format!("{} to {}", plan.name_of(probe.from), all[probe.edge].reader(plan)),
    };
    let numbered: Vec<_> = probes.iter().enumerate().collect();
    for side in ["simulation", "rtl"] {
        waveform.enter(side);
        for group in numbered.chunk_by(|(_, a), (_, b)| scope(a) == scope(b)) {
            waveform.enter(&scope(group[0].1));
            for (index, probe) in group {
                let of_probe = pairs.get(index).into_iter().flatten();
                show_probe(
                    &mut waveform,
                    plan,
                    probe,
                    of_probe.filter_map(
                        |pair| if side == "rtl" { pair.witness.as_ref() } else { pair.simulation.as_ref() },
                    ),
                );
            }
            waveform.leave();
        }
        waveform.leave();
    }
    let cycles =
        pairs.values().flatten().flat_map(|pair| pair.simulation.iter().chain(&pair.witness)).map(|event| event.cycle);
    let first = if window.start == 0 { 0 } else { cycles.clone().min().unwrap_or(0) };
    waveform.write(file, first, cycles.max().unwrap_or(0) + 1)?;
    Ok(window.start..window.end.min(seen))
}
