//! A plan as synthesisable Verilog. Each process becomes a kernel and each channel a FIFO, and their
//! handshakes are the rules of `hls::schedule::process` and `sim::Channel` in gates.

mod cast;
mod datapath;
mod pipeline;
mod recurrent;
mod stage;
mod wrapper;

use serde_json::{Value, json};

use super::MARK;
use crate::error::{Error, Result};
use crate::hls::layer::{IoType, Signal};
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::wiring::edges;
use crate::io::generated::Files;
use crate::io::templates::{Templates, templates};

pub(crate) use super::names::Names;

/// Each comes before those that it uses.
const LIBRARY: [&str; 8] = ["channel", "fifo", "collect", "select", "rom", "timer", "delay", "counter"];

struct Sources {
    templates: Templates,
    files: Files,
    /// The weights so far that have lines of Verilog of their own, and no place in a ROM.
    unrolled_weights: usize,
}

impl Sources {
    fn module(&mut self, name: &str, template: &str, context: &Value) -> Result<()> {
        self.files.insert(format!("{name}.v"), self.templates.render(template, context)?);
        Ok(())
    }

    /// Refuses weights past the limit, before their Verilog fills the memory.
    fn count_unrolled(&mut self, layer: &str, weights: usize) -> Result<()> {
        const MOST_WEIGHTS: usize = 1 << 21;
        self.unrolled_weights += weights;
        if self.unrolled_weights > MOST_WEIGHTS {
            return Err(Error::new(format_args!(
                "layer `{layer}`: Verilog with over {MOST_WEIGHTS} unrolled weights in all is not supported; \
                 use Resource or Fused with a reuse factor above 1"
            )));
        }
        Ok(())
    }

    /// Returns the file's name.
    fn rom(&mut self, name: String, words: impl Iterator<Item = String>) -> String {
        let file = name + ".dat";
        self.files.insert(file.clone(), words.map(|word| word + "\n").collect());
        file
    }
}

fn write_stage(sources: &mut Sources, plan: &Plan, stage: &Stage, module: &str) -> Result<()> {
    super::check_stage(stage)?;
    if stage.operation.time_loop().is_some() {
        let cause = "a layer inside a TimeDistributed one is not supported in RTL; `--to hls` emits it";
        return Err(Error::new(format_args!("layer `{}`: {cause}", stage.name)));
    }
    let inputs: Vec<_> = stage.sources.iter().map(|&source| plan.signal(source)).collect();
    match (&stage.script, stage.pace, stage.kernel.window()) {
        (Some(script), Pace::Streamed(pace), _) => {
            wrapper::Wrapper { sources, stage, module, inputs }.streamed(script, pace)
        }
        (_, _, Some(window)) => wrapper::Wrapper { sources, stage, module, inputs }.gathered(window),
        _ if inputs.len() > 1 => {
            let inputs = inputs.iter().flat_map(|input| vec![input.format; input.len]).collect();
            stage::StageWriter { sources, stage, module, inputs, parts: 1 }.write()
        }
        _ => stage::StageWriter { sources, stage, module, inputs: vec![inputs[0].format], parts: 1 }.write(),
    }
}

/// The templates count no further where they spell out a port's values.
fn check_ports(plan: &Plan) -> Result<()> {
    const MOST_VALUES: usize = 100_000;
    let inputs = if plan.io == IoType::Stream { plan.inputs.iter() } else { [].iter() };
    let mut spelt_out = inputs.chain(plan.outputs.iter().map(|&stage| &plan.stages[stage].output));
    spelt_out.find(|port| port.word_len() > MOST_VALUES).map_or(Ok(()), |port| {
        Err(Error::new(format_args!("`{}`: a port of over {MOST_VALUES} values is not supported in RTL", port.name)))
    })
}

fn top(plan: &Plan, names: &Names) -> Value {
    let all = edges(plan);
    let edge = |index: usize| {
        let edge = &all[index];
        let channel = all[index].channel;
        json!({
            "name": names.edges[index], "bits": plan.entry_len(edge.from) * plan.signal(edge.from).format.width() as usize,
            "depth": channel.depth(), "in_flight": channel.in_flight, "fall_through": u8::from(channel.latency == 0),
        })
    };
    let edges_of = |source| (0..all.len()).filter(|&index| all[index].from == source).collect::<Vec<_>>();
    let port = |name: &String, signal: &Signal, edges: Vec<usize>| {
        let width = signal.format.width();
        let depths: Vec<_> = edges.iter().map(|&index| all[index].channel.depth()).collect();
        let edges = edges.into_iter().map(|index| &names.edges[index]).collect::<Vec<_>>();
        json!({"name": name, "len": signal.word_len(), "words": signal.words, "type": signal.format.to_string(), "width": width, "stride": width.next_multiple_of(8), "edges": edges, "depths": depths})
    };
    let input = |index: usize| port(&names.inputs[index], &plan.inputs[index], edges_of(Source::Input(index)));
    let output = |(name, &stage): (&String, &usize)| {
        let leaving = edges_of(Source::Layer(stage)).into_iter().filter(|&index| all[index].to.is_none());
        port(name, &plan.stages[stage].output, leaving.collect())
    };
    let stage = |(index, name): (usize, &String)| {
        let source = Source::Layer(index);
        let operand = |operand| {
            all.iter().position(|edge| (edge.to, edge.operand) == (Some(index), operand)).map(|edge| &names.edges[edge])
        };
        json!({
            "name": name, "module": format!("{}_{name}_layer", names.top),
            "inputs": (0..plan.stages[index].sources.len()).map(operand).collect::<Vec<_>>(),
            "bits": plan.entry_len(source) * plan.signal(source).format.width() as usize,
            "edges": edges_of(source).into_iter().map(edge).collect::<Vec<_>>(),
        })
    };
    json!({
        "mark": MARK, "long_streams": plan.has_long_streams(), "streams": plan.io == IoType::Stream, "top_interval": plan.top_interval.unwrap_or(1),
        "capacity": all.iter().map(|edge| edge.channel.capacity() + 1).sum::<usize>(),
        "edges": (0..all.len()).map(edge).collect::<Vec<_>>(),
        "inputs": (0..plan.inputs.len()).map(input).collect::<Vec<_>>(),
        "outputs": names.outputs.iter().zip(&plan.outputs).map(output).collect::<Vec<_>>(),
        "stages": names.stages.iter().enumerate().map(stage).collect::<Vec<_>>(),
    })
}

pub(crate) fn files(plan: &Plan) -> Result<Files> {
    plan.backend.check_arithmetic()?;
    plan.need_unrolling("emitting Verilog")?;
    check_ports(plan)?;
    let names = Names::of(plan);
    let templates = templates!(
        "axpy.v",
        "cast.v",
        "channel.v",
        "collect.v",
        "counter.v",
        "datapath.v",
        "datapath_outputs.v",
        "delay.v",
        "dot.v",
        "elementwise.v",
        "fifo.v",
        "gathered.v",
        "latency.v",
        "parallel.v",
        "pipelined.v",
        "recurrent.v",
        "recurrent_cell.v",
        "recurrent_chain.v",
        "recurrent_word.v",
        "resource.v",
        "rom.v",
        "select.v",
        "stage.v",
        "streamed.v",
        "timer.v",
        "top.v",
        "word_inputs.v",
        "word_outputs.v"
    );
    let mut sources =
        Sources { templates: Templates::new(templates, &names.top)?, files: Files::new(), unrolled_weights: 0 };
    for (stage, name) in plan.stages.iter().zip(&names.stages) {
        write_stage(&mut sources, plan, stage, &format!("{}_{name}_layer", names.top))?;
    }
    sources.module(&names.top, "top.v", &top(plan, &names))?;
    for part in LIBRARY {
        // One that nothing uses would be a second top module.
        let module = format!("{}_{part}", names.top);
        if sources.files.values().any(|text| text.contains(&format!(" {module} #("))) {
            sources.module(&module, &format!("{part}.v"), &json!({}))?;
        }
    }
    Ok(sources.files)
}
