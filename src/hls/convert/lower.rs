//! The converted layers as a network: what hls4ml's templates and its writer make of them.

use std::sync::Arc;

use super::graph::Graph;
use super::unit::Unit;
use crate::choice::Choice;
use crate::error::{Error, Place, Result};
use crate::hls::kernel::Dialect;
use crate::hls::layer::{CloneStream, IoType, Operation, Parallelism, Repeated, Schedule, Signal, TimeLoop};
use crate::hls::model::TimeAxis;
use crate::hls::network::wrapper::Wrapper;
use crate::hls::network::{Layer, Network, Source};

impl Graph<'_> {
    fn operation(&mut self, index: usize) -> Result<Arc<dyn Operation>> {
        let unit = &self.units[index];
        let converting = self.converting(unit);
        if self.io == IoType::Stream && !unit.layer.streams(&converting) {
            let class = unit.layer.class();
            return Err(Error::new(format_args!(
                "this {class} is not supported in io_stream; `--set IOType=io_parallel` builds it"
            )));
        }
        let operation = unit.layer.lower(&unit.types, &converting)?;
        let name = unit.name.clone();
        for message in converting.departures.into_inner() {
            self.departs(&name, message);
        }
        Ok(operation)
    }

    /// A word of a stream holds the last axis.
    fn signal(&self, unit: &Unit, name: String) -> Result<Signal> {
        let mut signal = Signal::new(name, unit.types.result.format()?, unit.len());
        signal.shape = unit.shape.clone();
        if self.io == IoType::Stream {
            signal.words = unit.len() / unit.shape[unit.shape.len() - 1];
            signal.depth = Some(signal.words);
        }
        Ok(signal)
    }

    /// The loop that the layers after an end of a TimeDistributed layer stand in.
    fn time_loop(&self, index: usize) -> Result<Option<TimeLoop>> {
        let unit = &self.units[index];
        let before = &self.units[unit.sources[0]];
        if self.io == IoType::Stream {
            return Err(self.error(index, "hls4ml has no TimeDistributed layer for io_stream"));
        }
        if unit.types.result != before.types.result {
            let format = before.types.result.format()?;
            let cause = format_args!(
                "hls4ml's C++ does not compile unless its result has the type of `{}`, {format}",
                before.name
            );
            return Err(self.error(index, cause));
        }
        if unit.layer.get() == Some(&TimeAxis::Join) {
            return Ok(None);
        }
        let parallelism = self.configuration.attribute(unit.selector(), "time_step_loop_parallelism");
        let parallelism = parallelism.map_or(Ok(Parallelism::Off), |entry| entry.parse(Parallelism::parse))?;
        Ok(Some(TimeLoop { name: unit.name.clone(), time_steps: before.shape[0], parallelism }))
    }

    /// Its layers are the units for which `is_layer` holds.
    pub fn network(&mut self, name: String) -> Result<Network> {
        let inputs = self.inputs.iter().map(|&index| &self.units[index]);
        let inputs = inputs.map(|unit| self.signal(unit, unit.name.clone())).collect::<Result<_>>()?;
        let mut network =
            Network { name, io: self.io, wrapper: Wrapper::default(), inputs, layers: Vec::new(), outputs: Vec::new() };
        // Where the network has the values of each unit.
        let mut found = Vec::new();
        let mut time_loops: Vec<Option<TimeLoop>> = Vec::new();
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if unit.is::<TimeAxis>() {
                time_loops.push(self.time_loop(index)?);
                found.push(found[unit.sources[0]]);
                continue;
            }
            let time_loop = unit.sources.first().and_then(|&source| time_loops[source].clone());
            time_loops.push(time_loop.clone());
            if let Some(input) = self.inputs.iter().position(|&unit| unit == index) {
                found.push(Source::Input(input));
                continue;
            }
            let mut operation = self
                .operation(index)
                .map_err(|error| if error.place().is_some() { error } else { self.error(index, error) })?;
            let unit = &self.units[index];
            let sources: Vec<_> = unit.sources.iter().map(|&source| found[source]).collect();
            if unit.is::<CloneStream>() && network.signal(sources[0]).word_len() != unit.shape[unit.shape.len() - 1] {
                return Err(self.error(
                    index,
                    "in io_stream, a Flatten with several readers is not supported: hls4ml garbles its clone",
                ));
            }
            let mut output = if operation.schedule() == Schedule::Alias {
                Signal { len: unit.len(), shape: unit.shape.clone(), ..network.signal(sources[0]).clone() }
            } else {
                self.signal(unit, format!("{}_out", unit.name))?
            };
            if let Some(time_loop) = time_loop {
                output = output.of_all_time_steps(time_loop.time_steps);
                operation = Arc::new(Repeated { layer: operation, time_loop });
            }
            found.push(Source::Layer(network.layers.len()));
            let place = Place::file(&self.model.path);
            network.layers.push(Layer {
                name: unit.name.clone(),
                operation,
                dialect: Dialect::default(),
                sources,
                output,
                place,
            });
        }
        for &output in &self.outputs {
            match found[output] {
                Source::Layer(layer) if !network.outputs.contains(&layer) => network.outputs.push(layer),
                _ => {
                    return Err(
                        self.error(output, "hls4ml cannot build an output that is an input or another output again")
                    );
                }
            }
        }
        network.name_copies();
        Ok(network)
    }
}
