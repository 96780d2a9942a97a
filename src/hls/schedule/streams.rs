//! The FIFOs of a plan whose depths are the designer's.

use super::wiring::{Edge, edges};
use crate::error::{Error, Result, suggestion};
use crate::hls::network::Source;
use crate::hls::plan::Plan;

#[derive(Clone, Debug)]
pub(crate) struct Stream {
    /// As `--fifo-depth` takes it: the layer that writes it, and for one of a clone's streams `@` and its reader.
    pub name: String,
    /// The variable of its `STREAM` pragma.
    pub variable: String,
    /// Its channel, in the order of `wiring::edges`.
    pub edge: usize,
    pub writer: usize,
    pub reader: usize,
    pub operand: usize,
    pub copy: usize,
    pub depth: usize,
    /// The bits of one word.
    pub bits: usize,
}

impl Plan {
    pub fn fifos(&self) -> Vec<Stream> {
        let stream = |(index, edge): (usize, Edge)| {
            let (Source::Layer(writer), Some(reader)) = (edge.from, edge.to) else { return None };
            let stage = &self.stages[writer];
            let copy = stage.output.copies.get(edge.copy);
            let has_its_own_depth = copy.is_some() || edge.copy == 0;
            (self.streams(writer) && has_its_own_depth).then(|| Stream {
                name: copy.map_or(stage.name.clone(), |_| format!("{}@{}", stage.name, edge.reader(self))),
                variable: copy.map_or(&stage.output.name, |copy| &copy.name).clone(),
                edge: index,
                writer,
                reader,
                operand: edge.operand,
                copy: edge.copy,
                depth: self.depth(writer, edge.copy),
                bits: self.entry_len(edge.from) * stage.output.format.width() as usize,
            })
        };
        edges(self).into_iter().enumerate().filter_map(stream).collect()
    }

    pub fn set_depth(&mut self, stream: &Stream, words: usize) {
        let output = &mut self.stages[stream.writer].output;
        *output.copies.get_mut(stream.copy).map_or(&mut output.depth, |copy| &mut copy.depth) = Some(words);
    }

    pub fn set_depths(&mut self, streams: &[Stream], depths: &[usize]) {
        streams.iter().zip(depths).for_each(|(stream, &words)| self.set_depth(stream, words));
    }

    /// Follows the `--fifo-depth` flags. The name of a clone alone stands for all its streams. A deadlock names a
    /// stream by its variable, so that will do too.
    pub fn set_named_depths(&mut self, depths: &[(String, usize)]) -> Result<()> {
        let streams = if depths.is_empty() { Vec::new() } else { self.fifos() };
        for (name, words) in depths {
            let is_named = |stream: &&Stream| stream.name == *name || self.stages[stream.writer].name == *name;
            let mut named: Vec<_> = streams.iter().filter(is_named).collect();
            if named.is_empty() {
                named.extend(streams.iter().find(|stream| stream.variable == *name));
            }
            if named.is_empty() {
                let advice = suggestion(name, streams.iter().map(|stream| stream.name.as_str()));
                return Err(Error::new(format_args!(
                    "--fifo-depth: no layer `{name}` writes a stream to another{advice}"
                )));
            }
            named.into_iter().for_each(|stream| self.set_depth(stream, *words));
        }
        Ok(())
    }
}
