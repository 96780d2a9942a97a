//! A layer inside the loop of a TimeDistributed one. Its signals hold all time steps, and it treats each alike.

use std::sync::Arc;

use super::operation::{LayerContext, Operation, Schedule};
use super::signal::Signal;
use super::tables::Tables;
use super::time_loop::TimeLoop;
use super::types::{InnerType, ResultType, Role};
use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::build::settings::Strategy;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Dialect, Gather, Matrix, Step, check_size};
use crate::num::Format;

#[derive(Clone, Debug)]
pub(crate) struct Repeated {
    pub layer: Arc<dyn Operation>,
    pub time_loop: TimeLoop,
}

impl PartialEq for Repeated {
    fn eq(&self, other: &Self) -> bool {
        *self.layer == *other.layer && self.time_loop == other.time_loop
    }
}

impl Repeated {
    /// Calls `work` with the context of one time step.
    fn within<T>(&self, context: &LayerContext, work: impl FnOnce(&LayerContext) -> T) -> T {
        let time_steps = self.time_loop.time_steps;
        let inputs: Vec<Signal> = context.inputs.iter().map(|input| input.of_one_time_step(time_steps)).collect();
        let output = context.output.of_one_time_step(time_steps);
        work(&LayerContext { inputs: inputs.iter().collect(), output: &output, ..*context })
    }

    fn with_time_axis(&self, shape: Vec<usize>) -> Vec<usize> {
        [self.time_loop.time_steps].into_iter().chain(shape).collect()
    }

    /// `window` for each time step in turn. `lens` are those of one time step of each input.
    fn repeated_window(&self, window: Gather, lens: [usize; 2]) -> Gather {
        let time_steps = self.time_loop.time_steps;
        let padding = window.padding;
        let len = time_steps * window.len();
        let pick = move |output: usize| {
            let time_step = output / window.len();
            let input = window.pick(output % window.len())?;
            Some(match input.checked_sub(lens[0]) {
                None => time_step * lens[0] + input,
                Some(of_second) => time_steps * lens[0] + time_step * lens[1] + of_second,
            })
        };
        Gather::new(len, pick).padded_with(padding)
    }
}

impl Operation for Repeated {
    fn kind(&self) -> &'static str {
        self.layer.kind()
    }

    fn class(&self) -> &'static str {
        self.layer.class()
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        let time_steps = [self.time_loop.time_steps];
        let of_one: Option<Vec<_>> = inputs.iter().map(|shape| shape.strip_prefix(&time_steps)).collect();
        self.layer.shape(&of_one?).map(|shape| self.with_time_axis(shape))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        self.layer.input_shape().map(|shape| self.with_time_axis(shape))
    }

    /// All steps but a window loop over groups, and so take any number of time steps as they are.
    fn steps(&self, context: &LayerContext, build: Build) -> Result<Vec<Step>> {
        let time_steps = self.time_loop.time_steps;
        let mut steps = self.within(context, |context| self.layer.steps(context, build))?;
        if let Some(Step::Window(window)) = steps.first_mut() {
            check_size(time_steps, window.len())?;
            let lens = [0, 1].map(|input| context.inputs.get(input).map_or(0, |input| input.len / time_steps));
            *window = self.repeated_window(window.clone(), lens);
        } else if context.inputs.len() > 1 {
            return Err(Error::new("this layer of several inputs is not supported inside a TimeDistributed one"));
        }
        Ok(steps)
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        let formula = self.within(context, |context| self.layer.float(context))?;
        Ok(float::at_each_time_step(formula, self.time_loop.time_steps))
    }

    fn domain(&self) -> Option<[f64; 2]> {
        self.layer.domain()
    }

    fn schedule(&self) -> Schedule {
        match self.layer.schedule() {
            // It joins no fused chain.
            Schedule::Matrix => Schedule::MatrixAtPositions(1),
            other => other,
        }
    }

    fn time_loop(&self) -> Option<&TimeLoop> {
        Some(&self.time_loop)
    }

    fn reuse_size(&self) -> Option<(usize, usize)> {
        self.layer.reuse_size()
    }

    fn matrix(&self) -> Option<&Matrix> {
        self.layer.matrix()
    }

    fn in_place_of_fused(&self) -> Strategy {
        self.layer.in_place_of_fused()
    }

    fn skips_zeros(&self) -> bool {
        self.layer.skips_zeros()
    }

    fn check_build(&self, build: Build, dialect: Dialect) -> Result<()> {
        self.layer.check_build(build, dialect)
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.layer.inner_types()
    }

    fn result_type(&self) -> ResultType {
        self.layer.result_type()
    }

    fn set(&mut self, key: &str, value: &str, input: Format) -> Result<bool> {
        dyn_clone::arc_make_mut(&mut self.layer).set(key, value, input)
    }

    fn follow_input(&mut self, old: Format, new: Format) -> Result<()> {
        dyn_clone::arc_make_mut(&mut self.layer).follow_input(old, new)
    }

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        self.layer.tables()
    }

    fn inner_values(&self, role: Role, context: &LayerContext) -> Result<Option<Formula>> {
        let formula = self.within(context, |context| self.layer.inner_values(role, context))?;
        Ok(formula.map(|formula| float::at_each_time_step(formula, self.time_loop.time_steps)))
    }

    fn accumulator_scale(&self) -> f64 {
        self.layer.accumulator_scale()
    }

    fn is_identity(&self) -> bool {
        self.layer.is_identity()
    }

    fn classes(&self) -> Option<usize> {
        self.layer.classes()
    }
}
