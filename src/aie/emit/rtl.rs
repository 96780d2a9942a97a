//! A design's data movement as SystemVerilog, with its bench.

use serde_json::json;

use super::layout::Layout;
use super::roms::Rom;
use super::{code, kernel, render_all, safe};
use crate::aie::array::{
    Action, ArrayDesign, Dram, Hardware, HostStep, Task, User, burst_words, start_cycles, statements, stream_between,
};
use crate::aie::device::Device;
use crate::error::{Error, Result};
use crate::io::generated::Files;

/// In the order in which a compiler needs them.
pub(crate) const MODULES: [&str; 9] = [
    "types.sv",
    "timed_fifo.sv",
    "stream.sv",
    "pool_side.sv",
    "dma.sv",
    "task_queue.sv",
    "host.sv",
    "core.sv",
    "array.sv",
];

/// Also adds their descriptors.
fn channels(layout: &Layout, descriptors: &mut Rom) -> Rom {
    let Layout { design, hardware, size, .. } = layout;
    let dram = Dram::of(design, hardware);
    let mut rom =
        Rom::new("first descriptor, descriptors, total, lanes, word parts, source, stream depth, stream latency");
    for (sends, end) in [(true, size.channels), (false, 2 * size.channels)] {
        for dma in hardware.dmas.iter().filter(|dma| dma.sends == sends) {
            let comment = format!(
                "{} {} {}",
                dma.tile,
                if sends { "sends" } else { "receives" },
                safe(design.name_of(dma.carrier))
            );
            let first = descriptors.len;
            descriptors.comment(&comment);
            descriptors.add_descriptors(layout, dma, &dram);
            let count = descriptors.len - first;
            let rounds = if dma.visits.is_empty() { Some(1) } else { dma.objects };
            let source =
                hardware.dmas.iter().position(|source| source.sends && source.carrier == dma.carrier && !sends);
            let (latency, depth) = source.map_or((0, 0), |source| stream_between(hardware.dmas[source].tile, dma.tile));
            let pace = [(design.target.device.stream_words(), 2), (design.target.pace.word_parts as usize, 8)];
            let stream = [
                (source.map_or(size.channels, |source| layout.user(User::Dma(source))), 4),
                (depth, 2),
                (latency as usize, 8),
            ];
            rom.comment(&comment);
            rom.add(
                [(first, 8), (count, 8), (rounds.map_or(usize::MAX, |rounds| rounds * count), 16)]
                    .into_iter()
                    .chain(pace)
                    .chain(stream),
            );
        }
        rom.comment("unused");
        (rom.len..end)
            .for_each(|_| rom.add([(0, 8), (0, 8), (0, 16), (1, 2), (0, 8), (size.channels, 4), (0, 2), (0, 8)]));
    }
    rom
}

fn sides(layout: &Layout) -> Rom {
    let Layout { design, hardware, size, .. } = layout;
    let mut rom = Rom::new("user, depth, lock at the start, start cycles");
    let add = |rom: &mut Rom, user, depth, lock, cycles: u32| {
        rom.add([(layout.user(user), 4), (depth, 2), (lock, 2), (cycles as usize, 8)])
    };
    for &shim in &layout.shims {
        rom.comment(&format!("the task queue of {}", safe(design.name_of(hardware.dmas[shim].carrier))));
        add(&mut rom, User::Dma(shim), 0, 0, start_cycles(&hardware.dmas[shim]));
    }
    rom.comment("unused");
    (rom.len..size.queues).for_each(|_| add(&mut rom, User::Nobody, 0, 0, 0));
    for pool in &hardware.pools {
        for ((role, lock), user) in [("consumer", pool.initial.len()), ("producer", pool.depth - pool.initial.len())]
            .into_iter()
            .zip(pool.users)
        {
            rom.comment(&format!("the {role} of {} on {}", safe(&design.fifos[pool.fifo].name), pool.tile));
            add(&mut rom, user, pool.depth, lock, 0);
        }
    }
    rom.comment("unused");
    (rom.len..size.queues + size.sides).for_each(|_| add(&mut rom, User::Nobody, 0, 0, 0));
    rom
}

/// Also adds their programs. A core with none starts past the last, where it halts.
fn cores(layout: &Layout, programs: &mut Rom) -> Rom {
    let mut rom = Rom::new("first instruction");
    for index in 0..layout.size.cores {
        rom.add([(programs.len, 8)]);
        if let Some(core) = layout.design.cores.get(index) {
            programs.comment(&core.tile.to_string());
            programs.add_program(layout, index);
        }
    }
    programs.add([(0, 1)]);
    rom
}

/// The first thing in a design that the Verilog has no part for.
fn beyond_fifos(design: &ArrayDesign) -> Option<&'static str> {
    let mut actions = design.cores.iter().flat_map(|core| statements(&core.body)).map(|statement| &statement.action);
    let has_chained_tasks =
        |task: &Task| task.loops_to.is_some() || task.transfers.iter().any(|transfer| transfer.host_buffer().is_none());
    let parts = [
        (!design.locks.is_empty(), "locks of its own"),
        (!design.channels.is_empty(), "flows or DMA channels of its own"),
        (!design.cascades.is_empty() || actions.any(|action| matches!(action, Action::Cascade { .. })), "a cascade"),
        (
            design.sequence.iter().any(|step| matches!(step, HostStep::Write(..))),
            "writes of the host to a tile's memory",
        ),
        (design.shared_locals().contains(&true), "a buffer that several cores use"),
        (design.all_tasks().any(has_chained_tasks), "a task that loops, or that is not on the host's buffers"),
    ];
    parts.into_iter().find_map(|(is_there, part)| is_there.then_some(part))
}

/// For a design that has passed its checks.
pub(crate) fn files(design: &ArrayDesign, hardware: &Hardware) -> Result<Files> {
    if let Some(part) = beyond_fifos(design) {
        return Err(Error::new(format_args!("the design has {part}, which is not supported in Verilog")));
    }
    let layout = Layout::new(design, hardware);
    let device = design.target.device;
    let mut descriptors = Rom::new(
        "side, acquires, releases, token, base, buffer words, words, filler, DRAM parts; for dimensions 3 to 0: padding, size, stride",
    );
    let mut programs = Rom::new("operation, side, count, result, target; three times: is a register, value");
    let mut sequence = Rom::new("deed, shim, cycles");
    sequence.add_sequence(&layout);
    let roms = [
        ("channels.hex", channels(&layout, &mut descriptors)),
        ("cores.hex", cores(&layout, &mut programs)),
        ("sides.hex", sides(&layout)),
        ("descriptors.hex", descriptors),
        ("programs.hex", programs),
        ("sequence.hex", sequence),
    ];
    let longest = roms.iter().map(|(_, rom)| rom.len).max().unwrap_or(0);
    let context = json!({
        "channels": layout.size.channels,
        "cores": layout.size.cores,
        "queues": layout.size.queues,
        "sides": layout.size.sides,
        "rom_depth": (longest + 1).next_power_of_two().max(1 << 16),
        "burst_cycles": burst_words(device) / device.stream_words(),
        "descriptor_cycles": Device::DESCRIPTOR_CYCLES,
        "lock_cycles": Device::LOCK_CYCLES,
        "task_queue": Device::TASK_QUEUE,
    });
    let mut files = render_all(&[&MODULES[..], &["bench.cpp", "bench.h", "numbers.h", "scalar.h"]].concat(), &context)?;
    files.extend(roms.map(|(name, rom)| (name.into(), rom.text)));
    let operator = code::kernel_of(&layout)?;
    files.extend(render_all(&["cores.cpp"], &code::context(&layout, operator))?);
    if let Some(operator) = operator {
        files.extend(kernel::headers()?);
        files.insert("kernel.cc".into(), kernel::source(operator)?);
    }
    Ok(files)
}
