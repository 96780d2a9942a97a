//! The cycles that a user gives the layers that run as C++.

use super::reported::streamed_pace;
use crate::error::{Error, Result, suggestion};
use crate::hls::changes::NativeCycles;
use crate::hls::plan::Plan;
use crate::hls::plan::pace::Pace;
use crate::hls::read::project::report::Cycles;

pub(super) fn give(plan: &mut Plan, &NativeCycles { ref layer, latency, interval }: &NativeCycles) -> Result<()> {
    let refused = |cause: &str| Error::new(format_args!("--native-cycles of `{layer}`: {cause}"));
    let others = suggestion(layer, plan.native_stages().map(|stage| stage.name.as_str()));
    let stage = plan.stages.iter_mut().find(|stage| stage.kernel.native().is_some() && stage.name == *layer);
    let stage = stage.ok_or_else(|| refused(&format!("no layer of that name runs as C++{others}")))?;
    let latency = latency as usize;
    stage.has_cycles = true;
    match (&mut stage.pace, interval) {
        (Pace::Pipelined { interval: own_interval, latency: own_latency, .. }, _) => {
            *own_interval = interval.map_or(latency + 1, |interval| interval as usize);
            *own_latency = latency;
        }
        (_, Some(_)) => return Err(refused("it takes a stream word by word, so give its latency alone")),
        (_, None) => {
            let cycles =
                Cycles { least_latency: latency, most_latency: latency, interval: latency, is_pipelined: false };
            stage.pace = streamed_pace(stage, cycles);
        }
    }
    Ok(())
}
