//! Users' names as identifiers that are safe in Verilog, C++, Tcl and file names.

use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::wiring::{Edge, edges};

/// Keywords of the languages, and what their libraries and the templates declare.
const RESERVED: &str = include_str!("reserved.txt");
const MOST_CHARACTERS: usize = 48;

/// The templates add endings to these. So that no two results can be the same, no name is another
/// followed by `_` and one of these endings or a number.
const ENDINGS: &str = "ap axpy channel claim collect counter data delay done drained fifo given kernel layer pop process result rom \
                       room select taken tdata test timer tready tvalid unused valid values add finish product sums datapath";

pub(crate) struct Names {
    pub top: String,
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    pub stages: Vec<String>,
    /// The name of each edge, in the order of `wiring::edges`.
    pub edges: Vec<String>,
}

fn clash(a: &str, b: &str) -> bool {
    let extends = |long: &str, short: &str| {
        let Some(rest) = long.strip_prefix(short) else { return false };
        let ending = rest.strip_prefix('_').and_then(|rest| rest.split('_').next());
        rest.is_empty()
            || ending
                .is_some_and(|word| word.parse::<usize>().is_ok() || ENDINGS.split(' ').any(|ending| ending == word))
    };
    // Some file systems ignore case.
    let a = a.to_lowercase();
    let b = b.to_lowercase();
    extends(&a, &b) || extends(&b, &a)
}

#[derive(Default)]
struct Taken(Vec<String>);

impl Taken {
    fn add(&mut self, name: &str) -> String {
        let words = name.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut safe = words.collect::<Vec<_>>().join("_");
        safe.truncate(MOST_CHARACTERS);
        let mut safe = safe.trim_end_matches('_').to_owned();
        if !safe.starts_with(|first: char| first.is_ascii_alphabetic()) || safe == "ap" || safe.starts_with("ap_") {
            safe.insert(0, 'n');
        }
        // A macro of the C library is most often in capitals.
        let may_be_macro = safe.len() > 2 && !safe.contains(|character: char| character.is_ascii_lowercase());
        if may_be_macro || RESERVED.split_whitespace().any(|word| word == safe) {
            safe += "_r";
        }
        // `dense_1` could be element 1 of `dense`, and `dense1` cannot.
        let others = (2..).map(|number| format!("{}x{number}", safe.replace('_', "")));
        let mut choices = [safe.clone(), safe.replace('_', "")]
            .into_iter()
            .filter(|choice| !RESERVED.split_whitespace().any(|word| word == choice))
            .chain(others);
        let free = choices.find(|choice| !self.0.iter().any(|taken| clash(taken, choice))).unwrap_or_default();
        self.0.push(free.clone());
        free
    }
}

impl Names {
    pub fn of(plan: &Plan) -> Self {
        let mut taken = Taken::default();
        let top = taken.add(&plan.name);
        let inputs: Vec<_> = plan.inputs.iter().map(|input| taken.add(&input.name)).collect();
        let outputs = plan.outputs.iter().map(|&stage| taken.add(&plan.stages[stage].output.name)).collect();
        let stages: Vec<_> = plan.stages.iter().map(|stage| taken.add(&stage.name)).collect();
        let of_edge = |edge: &Edge| {
            let from = match edge.from {
                Source::Input(input) => &inputs[input],
                Source::Layer(stage) => &stages[stage],
            };
            taken.add(&format!("{from}_to_{}", edge.to.map_or("port", |stage| &stages[stage])))
        };
        let edges = edges(plan).iter().map(of_edge).collect();
        Self { top, inputs, outputs, stages, edges }
    }
}

#[test]
fn names_are_safe_and_distinct() {
    let mut taken = Taken::default();
    let given = [
        "fc1",
        "FC1",
        "fc1_done",
        "fc1_relu",
        "dense",
        "dense_1",
        "input",
        "9 lives",
        "ap_clk",
        "EOF",
        "*/ $system(\"ls\");\n",
        "é",
    ];
    let safe = [
        "fc1",
        "FC1_r",
        "fc1done",
        "fc1_relu",
        "dense",
        "dense1",
        "input_r",
        "n9_lives",
        "nap_clk",
        "EOF_r",
        "system_ls",
        "n",
    ];
    assert_eq!(given.map(|name| taken.add(name)), safe);
}
