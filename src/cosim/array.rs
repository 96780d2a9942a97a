//! The Verilog of an array's design, against its simulation.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use super::verilator::build_files;
use crate::aie::array::{ArrayDesign, Hardware, Ledger};
use crate::aie::device::WORD;
use crate::aie::emit::rtl;
use crate::aie::execute::Witnessed;
use crate::error::{Error, Result};
use crate::io::generated::{Files, digest};
use crate::io::leftovers::Scratch;
use crate::io::tools::{Built, Cache, first_error, output_of, printed, version};
use crate::io::wave::{Level, Waveform};
use crate::io::{Limit, failed, read_bytes, read_text};

// The codes of `bench.cpp`.
const HOST_STEP: u64 = 1 << 32;
const ENDED: u64 = HOST_STEP + 1;

/// What the Verilog did.
struct Events {
    ledgers: Vec<[Ledger; 2]>,
    host_steps: Vec<u64>,
    end: Option<u64>,
    /// The cycle on which it left its memory, or a core's code ran on without end.
    astray: Option<u64>,
}

/// How one design fared.
pub(crate) struct Outcome {
    /// The acquires, releases and steps of the host, and the bytes of the host's buffers, that were compared.
    pub events: usize,
    pub bytes: usize,
    /// The cycles that Verilator counted.
    pub cycles: Option<u64>,
    /// The first of each.
    pub other_cycle: Option<String>,
    pub other_byte: Option<String>,
    /// `None` if the build was in the cache.
    pub build_seconds: Option<f64>,
    pub run_seconds: f64,
    ledgers: Vec<[Ledger; 2]>,
}

/// The files that `emit` wrote to `folder`, or else new ones.
fn files(design: &ArrayDesign, hardware: &Hardware, folder: Option<&Path>) -> Result<Files> {
    let fresh = rtl::files(design, hardware)?;
    let Some(folder) = folder else { return Ok(fresh) };
    // An earlier release wrote fewer headers. The compiler names any that the folder's own code lacks.
    let names = fresh.into_keys().filter(|name| !name.ends_with(".h") || folder.join(name).exists());
    names.map(|name| read_text(&folder.join(&name), Limit::SOURCE).map(|text| (name, text))).collect()
}

/// The Verilog with its bench, which serves all designs of its size, and the code of the cores as a library.
fn build(files: &Files, announce: impl FnOnce()) -> Result<[Built; 2]> {
    let chosen = |is_wanted: fn(&str) -> bool| {
        files
            .iter()
            .filter(|(name, _)| is_wanted(name))
            .map(|(name, text)| (name.clone(), text.as_str()))
            .collect::<Vec<_>>()
    };
    // Each file of C++ parses the headers of all instances, so few large files build fastest.
    let flags = "--top-module array --prefix Varray -fno-expand --output-split 250000 --output-split-cfuncs 5000 --unroll-count 4096 -LDFLAGS -ldl bench.cpp";
    let arguments: Vec<_> = flags.split(' ').chain(rtl::MODULES).map(String::from).collect();
    let array = build_files(
        &chosen(|name| name.ends_with(".sv") || name.starts_with("bench.")),
        &arguments,
        &["-f", "Varray.mk", "OPT_FAST=-Og"],
        announce,
    )?;

    // A fused multiply-add would change the last bit of a result.
    let flags = "-std=c++20 -O1 -ffp-contract=off -shared -fPIC cores.cpp -o program";
    let sources = chosen(|name| name.ends_with(".h") || ["cores.cpp", "kernel.cc"].contains(&name));
    let compiler = version("g++")?;
    let cores = Cache::open()?.program(
        &digest([&*compiler, flags].into_iter().chain(sources.iter().map(|&(_, text)| text))),
        |build_dir| {
            sources.iter().try_for_each(|(name, text)| build_dir.write(name, text))?;
            build_dir.run(Command::new("g++").args(flags.split(' ')))
        },
    )?;
    Ok([array, cores])
}

pub(crate) fn compare(seen: &Witnessed, folder: Option<&Path>, announce: impl FnOnce()) -> Result<Outcome> {
    let files = files(seen.design, seen.hardware, folder)?;
    let [array, cores] = build(&files, announce)?;
    let roms = files.iter().filter(|(name, _)| name.ends_with(".hex"));
    let scratch = Scratch::new()?;
    let inputs = roms.map(|(name, text)| (name.as_str(), text.as_bytes())).chain([("memory", &seen.before.bytes[..])]);
    { inputs }.try_for_each(|(name, bytes)| {
        std::fs::write(scratch.path().join(name), bytes).map_err(failed(scratch.path()))
    })?;
    let has_sequence = !seen.design.sequence.is_empty();
    let start = Instant::now();
    let last_cycle =
        if has_sequence { seen.run.cycles.saturating_mul(2).saturating_add(100_000) } else { seen.run.cycles };
    let mut command = Command::new(&array.program);
    let output = output_of(
        command
            .current_dir(scratch.path())
            .args(["memory", "events", &last_cycle.to_string(), if has_sequence { "1" } else { "0" }])
            .arg(&cores.program),
    )?;
    // Verilator only warns of a file that does not load.
    if !output.status.success() || !printed(&output).is_empty() {
        return Err(Error::of_tool(format_args!("the Verilated design failed: {}", first_error(&printed(&output)))));
    }
    let events = Events::read(&read_bytes(&scratch.path().join("events"), Limit::NONE)?, seen.hardware);
    let memory = read_bytes(&scratch.path().join("memory"), Limit::NONE)?;
    let (event_count, other_cycle) = events.first_difference(seen);
    Ok(Outcome {
        events: event_count,
        bytes: seen.design.buffers.iter().map(|words| words.len() * WORD).sum(),
        cycles: events.end.or((!has_sequence && other_cycle.is_none()).then_some(seen.run.cycles)),
        other_cycle,
        other_byte: other_byte(seen, &memory),
        build_seconds: [array.seconds, cores.seconds].into_iter().flatten().reduce(|first, second| first + second),
        run_seconds: start.elapsed().as_secs_f64(),
        ledgers: events.ledgers,
    })
}

fn cycles(ledger: &Ledger, is_release: bool) -> &[u64] {
    ledger.cycles.as_ref().map_or(&[], |cycles| &cycles[usize::from(is_release)])
}

impl Events {
    fn read(bytes: &[u8], hardware: &Hardware) -> Self {
        let ledger = Ledger { cycles: Some(Default::default()), ..Ledger::default() };
        let mut events = Self {
            ledgers: vec![[ledger.clone(), ledger]; hardware.pools.len()],
            host_steps: Vec::new(),
            end: None,
            astray: None,
        };
        for &[cycle, what] in bytemuck::pod_collect_to_vec::<u8, u64>(bytes).as_chunks().0 {
            match (what, events.ledgers.get_mut(what as usize / 4)) {
                (HOST_STEP, _) => events.host_steps.push(cycle),
                (ENDED, _) => events.end = Some(cycle),
                (_, Some(sides)) => sides[what as usize / 2 % 2].enter(what % 2 == 1, cycle),
                (_, None) => events.astray = Some(cycle),
            }
        }
        events
    }

    /// Up to the simulation's end. Also counts the events.
    fn first_difference(&self, &Witnessed { design, hardware, run, .. }: &Witnessed) -> (usize, Option<String>) {
        let mut count = 0;
        let mut differences = Vec::new();
        let mut compare = |simulated: &[u64], counted: &[u64], what: &dyn Fn(usize) -> String| {
            let until_the_end = |cycles: &[u64]| cycles.partition_point(|&cycle| cycle <= run.cycles);
            let len = until_the_end(simulated).max(until_the_end(counted));
            count += len;
            if let Some(index) = (0..len).find(|&index| simulated.get(index) != counted.get(index)) {
                let both = [counted.get(index), simulated.get(index)];
                let [in_rtl, in_simulation] =
                    both.map(|cycle| cycle.map_or("never".into(), |cycle| format!("on cycle {cycle}")));
                let cycle = both.into_iter().flatten().min().copied().unwrap_or(0);
                differences.push((
                    cycle,
                    format!("{} {in_rtl} in the RTL, and {in_simulation} in the simulation", what(index)),
                ));
            }
        };
        for (pool, (simulated, counted)) in hardware.pools.iter().zip(run.ledgers.iter().zip(&self.ledgers)) {
            for (side, is_release) in [(1, false), (1, true), (0, false), (0, true)] {
                let role = ["consumer", "producer"][side];
                let verb = if is_release { "releases" } else { "acquires" };
                let name = &design.fifos[pool.fifo].name;
                let what = |object| format!("the {role} of `{name}` on {} {verb} object {object}", pool.tile);
                compare(cycles(&simulated[side], is_release), cycles(&counted[side], is_release), &what);
            }
        }
        let steps: Vec<_> = run.host_steps.iter().flatten().copied().collect();
        compare(&steps, &self.host_steps, &|step| format!("the host completes step {step} of its sequence"));
        if !design.sequence.is_empty() {
            compare(&[run.cycles], self.end.as_slice(), &|_| "the run ends".into());
        }
        let astray = self
            .astray
            .map(|cycle| (cycle, format!("on cycle {cycle} the RTL leaves its memory, or a core's code does not end")));
        (count, astray.into_iter().chain(differences).min_by_key(|&(cycle, _)| cycle).map(|(_, message)| message))
    }
}

fn other_byte(&Witnessed { design, after, .. }: &Witnessed, memory: &[u8]) -> Option<String> {
    let mut differing =
        (0..after.bytes.len()).filter(|&at| memory.get(at) != Some(&after.bytes[at]) && after.is_known(at..at + 1));
    let first = differing.next()?;
    let buffer = design.buffers.iter().enumerate().rfind(|(_, words)| words.contains(&(first / WORD)));
    let place = buffer.map_or(format!("byte {first}, outside all buffers,"), |(index, words)| {
        format!("byte {} of the host's buffer {index}", first - words.start * WORD)
    });
    let got = memory.get(first).copied().unwrap_or(0);
    let wanted = after.bytes[first];
    Some(format!(
        "{place} is {got:#04x} in the RTL, and {wanted:#04x} in the simulation; {} bytes differ",
        1 + differing.count()
    ))
}

impl Outcome {
    /// Adds, for both sides, how many buffers each user of each pool holds.
    pub fn draw(&self, seen: &Witnessed, waveform: &mut Waveform, start: u64) {
        for (scope, ledgers) in [("simulation", &seen.run.ledgers), ("rtl", &self.ledgers)] {
            waveform.enter(scope);
            for (pool, sides) in seen.hardware.pools.iter().zip(ledgers) {
                for (role, ledger) in ["consumer", "producer"].iter().zip(sides) {
                    let signal =
                        waveform.bits(&format!("{}_{}_{role}_holds", pool.tile, seen.design.fifos[pool.fifo].name), 8);
                    let mut steps: Vec<_> = [(false, 1), (true, -1)]
                        .iter()
                        .flat_map(|&(is_release, step)| {
                            cycles(ledger, is_release).iter().map(move |&cycle| (cycle, step))
                        })
                        .collect();
                    steps.sort_unstable();
                    steps.into_iter().take_while(|&(cycle, _)| cycle <= seen.run.cycles).fold(
                        0i16,
                        |held, (cycle, step)| {
                            waveform.set(start + cycle, signal, Level::Bits(((held + step) as u8).into()));
                            held + step
                        },
                    );
                }
            }
            waveform.leave();
        }
    }
}
