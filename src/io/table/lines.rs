//! The lines of a table that say something.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::cells::is_error_code;
use crate::error::counted;

pub(super) struct Line {
    /// From 1.
    pub number: usize,
    /// Without its comment.
    pub text: String,
}

pub(super) struct Lines {
    file: BufReader<DecodeReaderBytes<BufReader<File>, Vec<u8>>>,
    columns: usize,
    count: usize,
}

/// A spreadsheet's `#N/A` or `#DIV/0!` is no comment but a bad value.
fn without_comment(line: &str) -> &str {
    let is_comment = |at: &usize| !is_error_code(line[*at..].split([',', ';', ' ', '\t', '"']).next().unwrap_or(""));
    let row = &line[..line.find('#').filter(is_comment).unwrap_or(line.len())];
    let start = row.trim_start();
    // A spreadsheet puts a comment in quotes, and DOS ends a file with Ctrl-Z.
    if start == "\"" || ["%", "//", "\x1a"].iter().any(|mark| start.starts_with(mark)) { "" } else { row.trim_end() }
}

impl Lines {
    pub fn new(file: BufReader<File>, columns: usize) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        Self { file: BufReader::new(text), columns, count: 0 }
    }

    pub fn is_binary(file: &mut BufReader<File>) -> io::Result<bool> {
        let start = file.fill_buf()?;
        Ok(start.contains(&0) && encoding_rs::Encoding::for_bom(start).is_none())
    }

    pub fn skip(&mut self, lines: usize) -> io::Result<()> {
        while self.count < lines && self.read()?.is_some() {}
        Ok(())
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.read()? {
            let text = without_comment(&String::from_utf8_lossy(&bytes)).to_owned();
            if !text.is_empty() {
                return Ok(Some(Line { number: self.count, text }));
            }
        }
        Ok(None)
    }

    /// Up to `\n`, `\r\n` or `\r`.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.count += 1;
        loop {
            let buffer = self.file.fill_buf()?;
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            if line.len() > (1 << 20) + 400 * self.columns {
                let row = counted(self.columns, "value");
                return Err(io::Error::other(format!("line {} is far too long for a row of {row}", self.count)));
            }
            let ending = end.map(|end| buffer[end]);
            self.file.consume(length + usize::from(end.is_some()));
            if ending == Some(b'\r') && self.file.fill_buf()?.starts_with(b"\n") {
                self.file.consume(1);
            }
            if ending.is_some() || length == 0 {
                return Ok((ending.is_some() || !line.is_empty()).then_some(line));
            }
        }
    }
}
