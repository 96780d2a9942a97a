//! The waveform of a run on the array, in which a nanosecond stands for a cycle.

use super::array::{Run, Watched};
use super::device::Device;
use super::execute::Execution;
use super::graph::Graph;
use crate::choice::Choice;
use crate::error::Result;
use crate::io::PendingFile;
use crate::io::wave::{Level, Waveform};

fn draw(waveform: &mut Waveform, run: &Run, start: u64) {
    let running = waveform.bits("running", 1);
    waveform.set(start, running, Level::Bits(1));
    waveform.set(start.saturating_add(run.cycles), running, Level::Bits(0));
    let mut activities: Vec<_> = run.activities.iter().collect();
    activities.sort_by_key(|activity| activity.tile);
    for on_tile in activities.chunk_by(|a, b| a.tile == b.tile) {
        waveform.enter(&on_tile[0].tile.to_string());
        for activity in on_tile {
            let suffix = if activity.of == Watched::Pool { "_occupancy" } else { "" };
            let signal = waveform.bits(&format!("{}{suffix}", activity.name), activity.most.ilog2() + 1);
            let mut steps = activity.steps.clone();
            let mut count = 0;
            steps.sort();
            for (cycle, step) in steps.iter().take_while(|&(cycle, _)| cycle <= run.cycles) {
                count += step;
                waveform.set(start.saturating_add(cycle), signal, Level::Bits(count as u128));
            }
        }
        waveform.leave();
    }
}

pub(crate) fn write(file: &mut PendingFile, graph: &Graph, execution: &Execution) -> Result<()> {
    let mut waveform = Waveform::new(graph.device.name(), 1.0);
    for (node, designs) in graph.nodes.iter().zip(&execution.nodes) {
        for (design, number) in designs.iter().zip(1..) {
            waveform.enter(&if designs.len() == 1 { node.name.clone() } else { format!("{}_pass{number}", node.name) });
            draw(&mut waveform, &design.run, design.start);
            waveform.leave();
        }
    }
    waveform.write(file, 0, execution.cycles)
}

pub(crate) fn write_design(file: &mut PendingFile, device: Device, run: &Run) -> Result<()> {
    let mut waveform = Waveform::new(device.name(), 1.0);
    draw(&mut waveform, run, 0);
    waveform.write(file, 0, run.cycles)
}
