//! The Verilog around a design: how it is driven, and what is watched.

use serde_json::json;

use super::interface::{Lane, lanes};
use super::verilog::Verilog;
use crate::error::{Error, Result};
use crate::hls::emit::rtl::Names;
use crate::hls::layer::Signal;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::streams::Stream;
use crate::hls::schedule::wiring::{Edge, edges};
use crate::io::templates::{Templates, templates};

/// What the bench prints before the peak of each FIFO.
pub(super) const PEAK: &str = "bitbeat peak ";

/// Something that both sides do, at some cycle and with some values.
#[derive(Clone, Debug)]
pub(super) struct Probe {
    /// Its channel, in the order of `wiring::edges`.
    pub edge: usize,
    pub from: Source,
    pub kind: Kind,
    /// The layer that does it.
    pub layer: String,
    /// How often it happens for a sample.
    pub per_sample: usize,
    /// The width of its values, in 32-bit words.
    pub words: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// A layer puts an entry into the channel.
    Write,
    /// A layer has done with one.
    Release,
    /// `ap_done`, as a sample leaves.
    Done,
    /// `ap_idle` is wrong. The simulation never does that.
    Idle,
    /// A word leaves the design.
    Output(Lane),
}

pub(super) struct Bench {
    pub inputs: Vec<Lane>,
    /// Causes come before their effects.
    pub probes: Vec<Probe>,
    pub streams: bool,
    /// The vendor's FIFOs, whose peaks the bench prints as it ends.
    pub fifos: Vec<Stream>,
    pub text: String,
}

/// Whether it is our own Verilog, with one handshake for a whole sample. The bench then tests that handshake too.
fn moves_whole_samples(plan: &Plan, verilog: &Verilog) -> bool {
    verilog.is_ours && !plan.has_long_streams()
}

/// The channels inside Verilog of our own, each with its probe's signal and values.
fn inner_probes(plan: &Plan, verilog: &Verilog, all: &[Edge]) -> Vec<(Probe, String, Option<String>)> {
    let mut probes = Vec::new();
    if verilog.is_ours {
        for ((index, edge), name) in all.iter().enumerate().zip(Names::of(plan).edges) {
            let signal = plan.signal(edge.from);
            let len = plan.entry_len(edge.from);
            let probe = |kind, layer: &str, words| Probe {
                edge: index,
                from: edge.from,
                kind,
                layer: layer.into(),
                per_sample: signal.len / len,
                words,
            };
            let [channel, pop] = ["channel", "pop"]
                .map(|part| Some(format!("{name}_{part}")).filter(|name| verilog.words.contains(name)));
            if let Some(channel) = channel {
                let probe =
                    probe(Kind::Write, plan.name_of(edge.from), (len * signal.format.width() as usize).div_ceil(32));
                probes.push((probe, format!("dut.{channel}.write"), Some(format!("dut.{channel}.write_data"))));
            }
            if let Some((pop, reader)) = pop.zip(edge.to) {
                probes.push((probe(Kind::Release, &plan.stages[reader].name, 0), format!("dut.{pop}"), None));
            }
        }
    }
    if let Some((index, edge)) =
        all.iter().enumerate().rfind(|(_, edge)| edge.to.is_none() && moves_whole_samples(plan, verilog))
    {
        for (kind, per_sample, fired) in [(Kind::Done, 1, "done && accept"), (Kind::Idle, 0, "idles_wrongly")] {
            probes.push((
                Probe { edge: index, from: edge.from, kind, layer: plan.name.clone(), per_sample, words: 0 },
                fired.into(),
                None,
            ));
        }
    }
    probes
}

/// The streams that a vendor's Verilog has as FIFOs, each with its instance. Vivado HLS makes one for each element of
/// a word, and they move together.
fn vendors_fifos(plan: &Plan, verilog: &Verilog) -> Vec<(Stream, String)> {
    let instance_of = |stream: Stream| {
        let names = ["_U", "_V_data_V_U", "_V_data_0_V_U"].map(|ending| format!("{}{ending}", stream.variable));
        Some((stream, names.into_iter().find(|name| verilog.words.contains(name))?))
    };
    let is_watched = plan.has_long_streams() && !verilog.is_ours;
    if is_watched { plan.fifos().into_iter().filter_map(instance_of).collect() } else { Vec::new() }
}

impl Bench {
    pub fn new(plan: &Plan, verilog: &Verilog, stalls: bool) -> Result<Self> {
        let has = |name: &str| verilog.pins.iter().any(|pin| pin.name == name);
        let refuse =
            |cause: &str| Err(Error::in_file(&verilog.folder, format_args!("module `{}` {cause}", verilog.top)));
        let inputs = lanes(verilog, &plan.inputs.iter().collect::<Vec<_>>(), true)?;
        let signals: Vec<&Signal> = plan.outputs.iter().map(|&stage| &plan.stages[stage].output).collect();
        let outputs = lanes(verilog, &signals, false)?;
        if inputs.iter().any(|lane| lane.ready.is_none() && !has("ap_ready"))
            || outputs.iter().any(|lane| lane.valid.is_none() && !has("ap_done"))
        {
            return refuse("has no handshake on its ports, which is not supported");
        }
        let can_wait = outputs.iter().all(|lane| lane.ready.is_some());
        if stalls && !can_wait && !has("ap_continue") {
            return refuse(
                "has neither ap_continue nor TREADY, so nothing can hold its outputs back; leave out --back-pressure",
            );
        }

        if stalls && plan.has_long_streams() && signals.len() > 1 {
            return refuse("has several outputs that move on their own, so --back-pressure is not supported");
        }

        let withholds = moves_whole_samples(plan, verilog);
        let controls = [
            ("ap_clk", "clock"),
            ("ap_rst", "reset"),
            ("ap_rst_n", "!reset"),
            ("ap_ce", "1'b1"),
            ("start_full_n", "1'b1"),
            ("ap_start", if withholds { "starts" } else { "start" }),
            ("ap_continue", "accept"),
            ("ap_ready", "ready"),
            ("ap_done", "done"),
            ("ap_idle", "idle"),
        ];
        let mut connections: Vec<(String, String)> = controls
            .into_iter()
            .filter(|&(pin, _)| has(pin) && (pin != "ap_continue" || stalls || !verilog.is_ours))
            .map(|(pin, signal)| (pin.into(), signal.into()))
            .collect();
        let mut connect = |lane: &Lane, signals: [String; 3]| {
            let pins = [Some(&lane.data.name), lane.valid.as_ref(), lane.ready.as_ref()];
            connections.extend(pins.into_iter().zip(signals).filter_map(|(pin, signal)| Some((pin?.clone(), signal))));
        };
        let pending = match can_wait {
            true if outputs.iter().any(Lane::writes_a_fifo) => "1'b1",
            true => "|valid",
            false => "done",
        };
        let mut assignments = vec![("pending".to_owned(), pending.to_owned())];
        let mut input_words = 0;
        let mut value_words = 0;
        let mut probes = Vec::new();
        for (index, lane) in inputs.iter().enumerate() {
            let valid = format!("offered[{index}]")
                + &if withholds { format!(" || withheld != {index}") } else { String::new() };
            connect(
                lane,
                [format!("inputs[{}+:{}]", input_words * 32, lane.data.width), valid, format!("taken[{index}]")],
            );
            if lane.ready.is_none() {
                assignments.push((format!("taken[{index}]"), "ready".into()));
            }
            input_words += lane.data.width.div_ceil(32);
        }
        let all = edges(plan);
        for (probe, fired, values) in inner_probes(plan, verilog, &all) {
            assignments.push((format!("fired[{}]", probes.len()), fired));
            assignments
                .extend(values.map(|values| (format!("values[{}+:{}]", value_words * 32, probe.words * 32), values)));
            value_words += probes.push_mut(probe).words;
        }
        for lane in outputs {
            let valid = format!("valid[{}]", probes.len());
            connect(
                &lane,
                [format!("values[{}+:{}]", value_words * 32, lane.data.width), valid.clone(), "accept".into()],
            );
            let fired = match (&lane.valid, &lane.ready) {
                (None, _) => "done && accept".into(),
                (_, None) => valid,
                _ => valid + " && accept",
            };
            assignments.push((format!("fired[{}]", probes.len()), fired));
            let from = Source::Layer(plan.outputs[lane.port]);
            let words = lane.data.width.div_ceil(32);
            let edge = all.iter().position(|edge| edge.to.is_none() && edge.operand == lane.port).unwrap_or_default();
            probes.push(Probe {
                edge,
                from,
                layer: plan.name_of(from).into(),
                per_sample: signals[lane.port].words,
                words,
                kind: Kind::Output(lane),
            });
            value_words += words;
        }

        // The driver takes each vector for an array of words, as Verilator makes those above 64 bits.
        let wide = |bits: usize| bits.next_multiple_of(32).max(96);
        let first_output = probes.iter().position(|probe| matches!(probe.kind, Kind::Output(_))).unwrap_or(0);
        if first_output > 0 {
            assignments.push((format!("valid[{}:0]", first_output - 1), "0".into()));
        }
        if wide(probes.len()) > probes.len() {
            for vector in ["fired", "valid"] {
                assignments.push((format!("{vector}[{}:{}]", wide(probes.len()) - 1, probes.len()), "0".into()));
            }
        }
        let (fifos, instances): (Vec<_>, Vec<_>) = vendors_fifos(plan, verilog).into_iter().unzip();
        let context = json!({
            "lane_bits": wide(inputs.len()), "input_bits": wide(input_words * 32), "probe_bits": wide(probes.len()), "value_bits": wide(value_words * 32),
            "withholds": withholds, "chains": verilog.is_ours && stalls, "inputs": inputs.len(), "connections": connections, "assignments": assignments,
            "fifos": instances, "peak": PEAK,
        });
        let text = Templates::new(templates!("bench.v"), &verilog.top)?.render("bench.v", &context)?;
        Ok(Self { streams: inputs.iter().all(Lane::is_stream), inputs, probes, fifos, text })
    }
}
