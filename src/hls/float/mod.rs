//! Layers in float64. One interpreter serves a model as its framework computes it, and a network without its conversions.

mod formulas;
mod graph;

pub(crate) use formulas::{Formula, at_each_time_step, contraction, copy, dot, each, gathered, matrix};
pub(crate) use graph::{FloatGraph, FloatNode};
