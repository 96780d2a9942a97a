//! Layers that join two signals, or only convert one.

use super::builder::{Builder, sum};
use super::{Datapath, Gather};
use crate::error::Result;
use crate::hls::dialect::Quirk;
use crate::hls::network::{Layer, Merge, Signal};
use crate::num::{Fixed, Format};

pub(super) fn elementwise(merge: Merge, first: &Signal, second: &Signal, layer: &Layer) -> Result<(Gather, Datapath)> {
    let output = &layer.output;
    let pairs = (0..output.len).flat_map(|element| [element % first.len, first.len + element % second.len]);
    let (b, result) = (Builder::default(), output.format);
    let (x, y) = (b.input(0, first.format), b.input(1, second.format));
    let two = [result.quantize(&Fixed::from(2))];
    let merged = match merge {
        Merge::Add => (x + y).to(result),
        Merge::Subtract => (x - y).to(result),
        Merge::Multiply => (x * y).to(result),
        Merge::Average if layer.dialect.has(Quirk::AverageOfProduct) => {
            (x * y).divided(&two, result.fraction())?.to(result)
        }
        Merge::Average if layer.dialect.has(Quirk::AverageDivides) => {
            (x + y).divided(&two, result.fraction())?.to(result)
        }
        Merge::Average => ((x + y) * b.assigned(0.5, Format::ufixed(1, 0)?)).to(result),
        Merge::Maximum => x.if_above(y, x.to(result), y.to(result)),
        Merge::Minimum => y.if_above(x, x.to(result), y.to(result)),
    };
    Ok((Gather::new(pairs.map(Some), 0), b.finish(&[merged], result)?))
}

/// A group is one run of each input.
pub(super) fn concatenate(
    runs: [usize; 2],
    first: &Signal,
    second: &Signal,
    result: Format,
) -> Result<(Gather, Datapath)> {
    let run = |start: usize, len: usize, group: usize| start + group * len..start + (group + 1) * len;
    let picks = (0..first.len / runs[0]).flat_map(|group| run(0, runs[0], group).chain(run(first.len, runs[1], group)));
    let b = Builder::default();
    let format = |element| if element < runs[0] { first.format } else { second.format };
    let elements: Vec<_> = (0..runs[0] + runs[1]).map(|element| b.input(element, format(element)).to(result)).collect();
    Ok((Gather::new(picks.map(Some), 0), b.finish(&elements, result)?))
}

pub(super) fn dot(accumulator: Format, first: &Signal, second: &Signal, result: Format) -> Result<Datapath> {
    let b = Builder::default();
    let product =
        |element| (b.input(element, first.format) * b.input(first.len + element, second.format)).to(accumulator);
    let products: Vec<_> = (0..first.len).map(product).collect();
    b.finish(&[sum(&products, accumulator).to(result)], result)
}

pub(super) fn copy(input: Format, result: Format) -> Result<Datapath> {
    let b = Builder::default();
    b.finish(&[b.input(0, input).to(result)], result)
}

pub(super) fn requantise(each: &[Option<Format>], input: Format, result: Format) -> Result<Datapath> {
    let b = Builder::default();
    let convert = |(element, format): (usize, &Option<Format>)| {
        let x = b.input(element, input);
        format.map_or_else(|| b.int(0), |format| x.to(format)).to(result)
    };
    b.finish(&each.iter().enumerate().map(convert).collect::<Vec<_>>(), result)
}
