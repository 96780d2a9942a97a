//! An activation that is a table with an entry for each value of its input, as HGQ makes them.

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Constants, Rom, Step};
use crate::hls::layer::{LayerContext, Operation};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::Format;

register!(
    FirmwareFunction::new("unary_lut", Signature::Arrays(1), read_call).streaming(),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Debug, PartialEq)]
struct Lookup {
    /// The unsigned type with the bits of the input.
    index: Format,
    entries: Constants,
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let input = call.input().format;
    let table = call.config.table("table_size")?;
    if table.size.ilog2() < input.width() {
        return Err(call.config.error(format_args!(
            "a table of {} entries for {input} is not supported: the C simulation reads past its end",
            table.size
        )));
    }
    let entries = call.constants(0, table.format, table.size)?;
    call.only_part(Lookup { index: Format::ufixed(input.width(), input.integer())?, entries })
}

impl Operation for Lookup {
    fn kind(&self) -> &'static str {
        "unary_lut"
    }

    fn class(&self) -> &'static str {
        "UnaryLUT"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let rom = Rom { format: self.entries.format, entries: self.entries.raw[..].into() };
        let b = Builder::default();
        let entry = b.input(0, context.input()).to(self.index).look_up(&rom);
        Ok(vec![Step::Datapath(b.finish(&[entry.to(context.result())], context.result())?)])
    }

    /// The table is all that tells its function.
    fn float(&self, context: &LayerContext) -> Result<Formula> {
        let input = context.input();
        let index = self.index;
        let entries = self.entries.reals();
        Ok(float::each(move |_, x| entries[index.wrap(input.quantize_f64(x).unwrap_or_default()) as usize]))
    }

    fn follow_input(&mut self, _: Format, new: Format) -> Result<()> {
        if (new.width(), new.integer()) == (self.index.width(), self.index.integer()) {
            return Ok(());
        }
        Err(Error::new("a lookup table takes the bits of this type for its index, so they cannot change"))
    }
}
