//! The FST format.

use std::io::{self, Seek, Write};

use fst_writer::{
    FstBodyWriter, FstFileType, FstHeaderWriter, FstInfo, FstScopeType, FstSignalId, FstSignalType, FstVarDirection,
    FstVarType,
};

use super::{Body, Declaration};

/// The changes that are kept in memory before they go out as one compressed block.
const BLOCK_BYTES: usize = 32 << 20;

pub(super) struct Fst<W: Write + Seek> {
    writer: FstBodyWriter<W>,
    ids: Vec<FstSignalId>,
}

pub(super) fn start<W: Write + Seek>(file: W, declarations: &[Declaration], start_time: u64) -> io::Result<Fst<W>> {
    let info = FstInfo {
        start_time,
        timescale_exponent: -12,
        version: "bitbeat".into(),
        date: String::new(),
        file_type: FstFileType::Verilog,
    };
    let mut header = FstHeaderWriter::new(file, &info).map_err(io::Error::other)?;
    let mut ids = Vec::new();
    for declaration in declarations {
        let mut variable =
            |name, signal, kind| header.var(name, signal, kind, FstVarDirection::Implicit, None).map(|id| ids.push(id));
        match declaration {
            Declaration::Bits(name, width) => variable(name, FstSignalType::bit_vec(*width), FstVarType::Wire),
            Declaration::Real(name) => variable(name, FstSignalType::real(), FstVarType::Real),
            Declaration::Enter(name) => header.scope(name, "", FstScopeType::Module),
            Declaration::Leave => header.up_scope(),
        }
        .map_err(io::Error::other)?;
    }
    Ok(Fst { writer: header.finish().map_err(io::Error::other)?, ids })
}

impl<W: Write + Seek> Body for Fst<W> {
    fn time(&mut self, time: u64) -> io::Result<()> {
        if self.writer.size() > BLOCK_BYTES {
            self.writer.flush().map_err(io::Error::other)?;
        }
        self.writer.time_change(time).map_err(io::Error::other)
    }

    fn bits(&mut self, signal: usize, digits: &[u8]) -> io::Result<()> {
        self.writer.signal_change(self.ids[signal], digits).map_err(io::Error::other)
    }

    fn real(&mut self, signal: usize, value: f64) -> io::Result<()> {
        self.bits(signal, &value.to_le_bytes())
    }

    fn finish(self) -> io::Result<()> {
        self.writer.finish().map(drop).map_err(io::Error::other)
    }
}
