//! The VCD format.

use std::io::{self, BufWriter, Write};

use ::vcd::{IdCode, TimescaleUnit, Value, VarType, Writer};

use super::{Body, Declaration};

pub(super) struct Vcd<W: Write> {
    writer: Writer<BufWriter<W>>,
    codes: Vec<IdCode>,
}

pub(super) fn start<W: Write>(file: W, declarations: &[Declaration]) -> io::Result<Vcd<W>> {
    let mut writer = Writer::new(BufWriter::new(file));
    let mut codes = Vec::new();
    writer.version("bitbeat")?;
    writer.timescale(1, TimescaleUnit::PS)?;
    for declaration in declarations {
        match declaration {
            Declaration::Enter(name) => writer.add_module(name)?,
            Declaration::Leave => writer.upscope()?,
            Declaration::Bits(name, width) => codes.push(writer.add_wire(*width, name)?),
            Declaration::Real(name) => codes.push(writer.add_var(VarType::Real, 64, name, None)?),
        }
    }
    writer.enddefinitions()?;
    Ok(Vcd { writer, codes })
}

impl<W: Write> Body for Vcd<W> {
    fn time(&mut self, time: u64) -> io::Result<()> {
        self.writer.timestamp(time)
    }

    fn bits(&mut self, signal: usize, digits: &[u8]) -> io::Result<()> {
        match digits {
            [only] => self.writer.change_scalar(self.codes[signal], *only == b'1'),
            _ => self.writer.change_vector(self.codes[signal], digits.iter().map(|&digit| Value::from(digit == b'1'))),
        }
    }

    fn real(&mut self, signal: usize, value: f64) -> io::Result<()> {
        self.writer.change_real(self.codes[signal], value)
    }

    fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
