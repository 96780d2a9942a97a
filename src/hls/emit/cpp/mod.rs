//! A plan as a project for Vitis HLS.

mod layer;

use layer::{Layer, type_of};
use serde_json::{Value, json};

use super::MARK;
use super::names::Names;
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::build::Form;
use crate::hls::engine::{Engine, Wanted};
use crate::hls::layer::IoType;
use crate::hls::network::Source;
use crate::hls::plan::script::Script;
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::wiring::{Edge, edges};
use crate::io::generated::Files;
use crate::io::templates::{Templates, templates};
use crate::io::{Encoding, Port, Ports, Values};
use crate::num::{Packed, SimdLevel};

/// The test bench's files.
pub(crate) const INPUTS: &str = "tb_data/inputs.dat";
pub(crate) const EXPECTED: &str = "tb_data/expected.dat";

fn append_samples(text: &mut String, ports: &Ports, values: &[Values]) {
    for sample in 0..ports.samples(values) {
        let of_port = |(raw, port): (Vec<i128>, &Port)| {
            raw.into_iter().map(|raw| Packed::hex_of(raw, port.format.width())).collect::<Vec<_>>().join(" ")
        };
        *text += &ports.raw_sample(values, sample).zip(&ports.each).map(of_port).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
}

/// Those files for some chunks of samples, with the simulation's outputs as the expected ones.
pub(crate) fn test_data(plan: &Plan, samples: &[Vec<Values>]) -> Result<Files> {
    let mut inputs = String::new();
    let mut expected = String::new();
    samples.iter().for_each(|chunk| append_samples(&mut inputs, &plan.input_ports(), chunk));
    let mut chunks = samples.iter().cloned();
    let wanted = Wanted { every_stage: false, encoding: Encoding::Raw };
    Engine::Fast { simd: SimdLevel::chosen()?, threads: 1 }.run(
        plan,
        wanted,
        |_| Ok(chunks.next()),
        |outputs| {
            append_samples(&mut expected, &plan.output_ports(), &outputs);
            Ok(())
        },
    )?;
    Ok([(INPUTS.into(), inputs), (EXPECTED.into(), expected)].into())
}

fn kernel(stage: &Stage) -> &'static str {
    match (stage.build.form(), stage.build.strategy()) {
        _ if stage.kernel.recurrence().is_some() && stage.script.is_some() => "time_step",
        _ if stage.kernel.recurrence().is_some() => "recurrent",
        _ if stage.kernel.contraction().is_none() => "map",
        _ if stage.is_emitted_in_parallel() => "latency",
        (Some(Form::Dot), _) => "fused_dot",
        (Some(_), _) => "fused_axpy",
        (None, strategy) if strategy.is_resource() => "resource",
        (None, _) => "latency",
    }
}

fn line_buffers(script: &Script) -> Value {
    script.lines.iter().map(|line| line.depth).collect()
}

fn top(plan: &Plan, names: &Names) -> Value {
    let all = edges(plan);
    let signal = |source, name: &str, depth: usize| {
        let signal = plan.signal(source);
        let scalars = matches!(source, Source::Layer(stage) if plan.stages[stage].build.form() == Some(Form::Dot));
        json!({
            "name": name, "type": type_of(signal.format), "len": signal.len, "words": signal.words, "word_len": signal.word_len(), "depth": depth,
            "scalars": scalars, "streams": scalars || plan.io == IoType::Stream,
        })
    };
    // An input with one reader goes to it directly, and any other through a process that copies it.
    let is_direct =
        |source| matches!(source, Source::Input(_)) && all.iter().filter(|edge| edge.from == source).count() == 1;
    let port_of = |edge: &Edge| match (edge.from, edge.to) {
        (Source::Input(input), _) if is_direct(edge.from) => Some(&names.inputs[input]),
        (_, None) => Some(&names.outputs[edge.operand]),
        _ => None,
    };
    let chosen = |is_wanted: &dyn Fn(&Edge) -> bool| {
        let mut wanted: Vec<_> = all.iter().zip(&names.edges).filter(|(edge, _)| is_wanted(edge)).collect();
        wanted.sort_by_key(|(edge, _)| edge.operand);
        wanted
            .into_iter()
            .map(|(edge, name)| signal(edge.from, port_of(edge).unwrap_or(name), edge.channel.depth()))
            .collect::<Vec<_>>()
    };
    let inputs: Vec<_> =
        names.inputs.iter().enumerate().map(|(input, name)| signal(Source::Input(input), name, 1)).collect();
    let copies = (0..inputs.len()).filter(|&input| !is_direct(Source::Input(input))).map(|input| {
        json!({"name": names.inputs[input], "kernel": null, "reads": [inputs[input]], "writes": chosen(&|edge| edge.from == Source::Input(input))})
    });
    let stages = plan.stages.iter().zip(&names.stages).enumerate().map(|(index, (stage, name))| {
        json!({
            "name": name, "kernel": kernel(stage), "is_fused": stage.build.form().is_some(), "script": stage.script.as_deref().map(line_buffers), "result": signal(Source::Layer(index), "", 1),
            "reads": chosen(&|edge| edge.to == Some(index)), "writes": chosen(&|edge| edge.from == Source::Layer(index)),
        })
    });
    json!({
        "mark": MARK, "streams": plan.io == IoType::Stream, "style": plan.style.name(), "top_interval": plan.top_interval,
        "inputs": inputs, "outputs": chosen(&|edge| edge.to.is_none()), "signals": chosen(&|edge| port_of(edge).is_none()),
        "processes": copies.chain(stages).collect::<Vec<_>>(),
        "part": plan.target.part_for_tcl(), "clock_ns": plan.clock_ns, "uncertainty_ns": plan.target.uncertainty_ns(plan.clock_ns),
    })
}

/// All but the test bench's data.
pub(crate) fn files(plan: &Plan) -> Result<Files> {
    plan.backend.check_arithmetic()?;
    plan.need_unrolling("emitting C++")?;
    plan.stages.iter().try_for_each(super::check_stage)?;
    let names = Names::of(plan);
    let mut files = Files::new();
    let templates = templates!(
        "build.tcl",
        "constants.h",
        "kernels.h",
        "layers.h",
        "macros.cpp",
        "test.cpp",
        "top.cpp",
        "top.h",
        "types.h"
    );
    let templates = Templates::new(templates, &names.top)?;
    let mut write = |path: String, template, context: &Value| {
        templates.render(template, context).map(|text| drop(files.insert(path, text)))
    };

    let layer = |(stage, name): (&Stage, &String)| {
        Layer::all_of(stage, name, &stage.sources.iter().map(|&source| plan.signal(source)).collect::<Vec<_>>())
    };
    let layers: Vec<_> = plan.stages.iter().zip(&names.stages).flat_map(layer).collect();
    for layer in layers.iter().filter(|layer| !layer.arrays.is_empty()) {
        write(
            format!("firmware/weights/{}.h", layer.name),
            "constants.h",
            &json!({"name": layer.name, "arrays": layer.arrays}),
        )?;
    }
    write("firmware/layers.h".into(), "layers.h", &json!({"layers": layers}))?;
    let context = top(plan, &names);
    let top = &names.top;
    let rest = [
        (format!("firmware/{top}.cpp"), "top.cpp"),
        (format!("firmware/{top}.h"), "top.h"),
        (format!("{top}_test.cpp"), "test.cpp"),
        ("firmware/kernels.h".into(), "kernels.h"),
        ("firmware/types.h".into(), "types.h"),
        ("build.tcl".into(), "build.tcl"),
    ];
    rest.into_iter().try_for_each(|(path, template)| write(path, template, &context))?;
    Ok(files)
}
