//! A call of a concatenation.

use super::Concatenate;
use crate::error::Result;
use crate::hls::kernel::Quirk;
use crate::hls::model::shapes::product;
use crate::hls::read::project::{FirmwareFunction, LayerCall, Part, Signature, other_than};
use crate::hls::read::register;

const fn function(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::TwoInputs, read)
        .streaming_len(|_, inputs| Ok(inputs[0].len + inputs[1].len))
        .reading_len(|config, input| Some(config.size(&SIZES[input])))
}

register!(
    function("concatenate1d", read::<1>),
    function("concatenate2d", read::<2>),
    function("concatenate3d", read::<3>)
);

const SIZES: [[&str; 3]; 2] = [["n_elem1_0", "n_elem1_1", "n_elem1_2"], ["n_elem2_0", "n_elem2_1", "n_elem2_2"]];
const KERNELS_BY_AXIS: [&str; 5] =
    ["concatenate2d_0", "concatenate2d_1", "concatenate3d_0", "concatenate3d_1", "concatenate3d_2"];

/// The headers take the first axis for any number that they do not know.
fn read_axis(call: &LayerCall, rank: usize) -> Result<usize> {
    let counts_batch = !call.entry_quirks()?.has(Quirk::ConcatAxisFromZero);
    let (axis, span) = call.config.constant("axis")?;
    Ok(match axis.integer(span)? {
        -1 => rank - 1,
        -2 if rank == 3 && counts_batch => 1,
        given => usize::try_from(given - i128::from(counts_batch)).ok().filter(|&axis| axis < rank).unwrap_or(0),
    })
}

fn read<const RANK: usize>(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let shape_of =
        |input: usize| SIZES[input][..RANK].iter().map(|size| config.count(size)).collect::<Result<Vec<_>>>();
    let first = shape_of(0)?;
    let second = shape_of(1)?;
    let axis = read_axis(call, RANK)?;

    let dialect = call.dialect(&[], &other_than(&format!("{}_{axis}", call.function), &KERNELS_BY_AXIS))?;
    if dialect.has(Quirk::ConcatStrayWrite)
        || (dialect.has(Quirk::ConcatFirstDepth) && first[axis] != second[axis])
        || (dialect.has(Quirk::ConcatOneWord) && call.inputs.iter().any(|input| input.words > 1))
    {
        return Err(call.span.error("this concatenation is not supported: the project's headers garble it"));
    }
    let lens = [call.inputs[0].len, call.inputs[1].len];
    if [product(&first), product(&second)] != lens
        || lens[0] + lens[1] != call.output.len
        || product(&first[..axis]) != product(&second[..axis])
    {
        return Err(config.error("these shapes do not fit each other or the variables of the call"));
    }
    let words = [first[RANK - 1], second[RANK - 1]];
    if RANK == 1 {
        call.require_words(&[], call.output.len)?;
    } else {
        call.require_words(&words, if axis == RANK - 1 { words[0] + words[1] } else { words[0] })?;
    }
    Ok(vec![call.part(Concatenate::along(axis, &first, &second), dialect)?])
}
