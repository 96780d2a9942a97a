//! Running a graph in one of the two engines.

mod chains;
mod cycle;
mod design_run;
mod fast;
mod options;
mod runner;

pub(crate) use chains::{Designs, chains, lower_all};
pub(crate) use cycle::run_lowered;
pub(crate) use design_run::{DesignRun, Outcome};
pub(crate) use options::{Engine, Options};
pub(crate) use runner::{Execution, Observer, Witnessed};

use super::graph::Graph;
use crate::error::Result;

/// An observer that wants the designs gets the cycle engine, whatever `options` say.
pub(crate) fn execute(graph: &Graph, options: &Options, observer: &mut dyn Observer) -> Result<Execution> {
    match options.engine {
        Engine::Fast { threads } if !observer.wants_designs() => fast::execute(graph, options, threads, observer),
        _ => run_lowered(graph, &lower_all(graph, options)?, options.mode, observer),
    }
}
