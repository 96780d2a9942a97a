//! The calls of recurrent layers.

use super::cell::{Equations, Kind, Squash};
use super::{Direction, Recurrent};
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::kernel::{Dialect, Matrix, Quirk, Sequence};
use crate::hls::layer::IoType;
use crate::hls::layers::dense::read_configured;
use crate::hls::read::project::{Caller, Config, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

const fn streaming(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::Recurrent, read)
        .streaming_len(|config, _| Ok(config.size(&["n_sequence_out", "n_state"])))
        .reading_len(|config, _| Some(config.size(&["n_sequence", "n_in"])))
}

register!(
    streaming("lstm_stack", |call| read_one_direction(call, true)),
    streaming("gru_stack", |call| read_one_direction(call, false)),
    FirmwareFunction::new("bidirectional_stack", Signature::Arrays(8), read_two_directions),
);

/// A direction, with what its kernels are built as.
struct Built {
    direction: Direction,
    builds: [Build; 2],
    /// That of its Dense kernels.
    dialect: Dialect,
}

/// The quirks of functions that a cell calls on arrays, whatever the design's kind of IO is.
fn dialect(call: &LayerCall, roots: &[&str]) -> Result<Dialect> {
    let caller = Caller { io: IoType::Parallel, ..call.caller() };
    let dialect = call.context.library.dialect(roots, &["dense"], caller)?;
    if dialect.has(Quirk::GatesInResultType) {
        return Err(call.span.error("the recurrent kernels from before hls4ml 0.7 are not supported"));
    }
    Ok(dialect)
}

fn read_squash(call: &LayerCall, config: &Config, member: &str) -> Result<Squash> {
    let alias = config.alias(member).ok_or_else(|| config.error(format_args!("it has no `{member}`")))?;
    let squash = Squash::parse(alias.last()).map_err(|error| alias.span.error(error))?;
    dialect(call, &[squash.name()])?;
    Ok(squash)
}

/// One of a cell's two Dense kernels.
fn read_matrix(call: &LayerCall, config: Config, arrays: [usize; 2], size: (usize, usize)) -> Result<(Matrix, Part)> {
    config.require("n_in", size.0, "what it multiplies")?;
    config.require("n_out", size.1, "all gates")?;
    let no_matrix = config.error("this kernel is not supported in a recurrent layer");
    let part = call.inner_dense(config, arrays, read_configured)?.remove(0);
    Ok((part.operation.matrix().ok_or(no_matrix)?.clone(), part))
}

/// Its four arrays start at `first_array` among the call's.
fn read_direction(call: &LayerCall, config: &Config, is_lstm: bool, first_array: usize) -> Result<Built> {
    let resets_first = config.unsigned("pytorch_order", 0, Some(0))? != 0;
    let kind = if is_lstm { Kind::Lstm } else { Kind::Gru { resets_first } };
    let equations = Equations {
        kind,
        of_gates: read_squash(call, config, "activation_recr")?,
        of_candidate: read_squash(call, config, "activation")?,
    };
    let units = config.count("n_state")?;
    let gates = units.saturating_mul(kind.gates());
    let table = |member, len| {
        let config = config.nested(member)?;
        config.require("n_in", len, "what it activates")?;
        config.table("table_size")
    };
    let tables = [
        table(if is_lstm { "ACT_CONFIG_LSTM" } else { "ACT_CONFIG_GRU" }, gates - units)?,
        table("ACT_CONFIG_T", units)?,
    ];

    let features = call.config.count("n_in")?;
    let (of_input, first) =
        read_matrix(call, config.nested("mult_config1")?, [first_array, first_array + 2], (features, gates))?;
    let (of_output, second) =
        read_matrix(call, config.nested("mult_config2")?, [first_array + 1, first_array + 3], (units, gates))?;
    let direction =
        Direction { equations, matrices: [of_input, of_output], accumulator: config.format("accum_t")?, tables };
    Ok(Built { direction, builds: [first.build, second.build], dialect: first.dialect.with(second.dialect) })
}

fn part(call: &LayerCall, built: Vec<Built>, is_static: bool) -> Result<Vec<Part>> {
    let config = &call.config;
    let state = |Built { direction, .. }: &Built| direction.equations.kind.state(direction.matrices[1].size().0);
    let time_steps = config.count("n_sequence")?;
    let sequence = Sequence {
        time_steps,
        features: config.count("n_in")?,
        states: built.iter().map(state).collect(),
        returns_sequences: config.count("n_sequence_out")? > 1,
        has_initial_state: call.inputs.len() > 1,
    };
    call.require_sizes(time_steps.saturating_mul(sequence.features), sequence.output_len())?;
    call.require_words(&[sequence.features], sequence.units())?;
    let first = sequence.states[0];
    let state_lens = call.inputs[1..].iter().map(|state| state.len);
    if sequence.has_initial_state
        && (call.io == IoType::Stream || !state_lens.eq([first.units].repeat(first.variables)))
    {
        return Err(config.error("its initial states do not fit it"));
    }

    let build = built[0].builds[0];
    if built.iter().flat_map(|direction| direction.builds).any(|other| other.strategy() != build.strategy()) {
        return Err(config.error("a recurrent layer whose matrices have different strategies is not supported"));
    }
    let dialect = built.iter().fold(Dialect::default(), |all, direction| all.with(direction.dialect));
    let as_built = Some((build, built.iter().map(|direction| direction.builds).collect()));
    let directions = built.into_iter().map(|built| built.direction).collect();
    Ok(vec![Part { build, ..call.part(Recurrent { sequence, directions, is_static, as_built }, dialect)? }])
}

fn read_one_direction(call: &LayerCall, is_lstm: bool) -> Result<Vec<Part>> {
    dialect(call, &[call.function, if is_lstm { "lstm_config" } else { "gru_config" }])?;
    // With an initial state, hls4ml calls the cell that keeps none of its own.
    let is_static = call.config.unsigned("use_static", 0, Some(1))? != 0 && call.inputs.len() == 1;
    part(call, vec![read_direction(call, &call.config, is_lstm, 0)?], is_static)
}

fn read_two_directions(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let mut built = Vec::new();
    let mut is_static = false;
    for (class, member) in [("RNNfunc_forward", "FORWARD_CONFIG"), ("RNNfunc_backward", "BACKWARD_CONFIG")] {
        let class = config.alias(class).map_or("", |class| class.last());
        let is_lstm = match class.trim_end_matches("_static") {
            "lstm_class" => true,
            "gru_class" => false,
            _ => {
                return Err(
                    config.error(format_args!("the cell `{class}` is not supported; the cells are LSTM and GRU"))
                );
            }
        };
        dialect(call, &[call.function, class, "single_layer_config"])?;
        is_static |= class.ends_with("_static");
        built.push(read_direction(call, &config.nested(member)?, is_lstm, 4 * built.len())?);
    }
    part(call, built, is_static)
}
