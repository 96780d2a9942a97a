//! What hls4ml builds of a layer that is in no fused chain.

use crate::choice::Choice;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::Build;
use crate::hls::build::resource::{divisors, listed, nearest_reuse_factor, valid_reuse_factors};
use crate::hls::build::settings::{Settings, Strategy};
use crate::hls::layer::{IoType, Schedule};
use crate::hls::network::{Layer, Network};

pub(super) fn build(
    network: &Network,
    settings: &Settings,
    index: usize,
    findings: &mut Vec<Finding>,
) -> Result<Build> {
    let layer = &network.layers[index];
    let request = settings.requests[index];
    let Some((n_in, n_out)) = layer.operation.reuse_size() else { return Ok(Build::Latency { reuse: request.reuse }) };
    let foreign_strategy = settings.backend.foreign_strategy(request.strategy);
    let strategy = foreign_strategy.unwrap_or(match request.strategy {
        Strategy::Fused => layer.operation.in_place_of_fused(),
        asked => asked,
    });
    let shared = strategy == Strategy::Resource;
    let reuse = if shared { nearest_reuse_factor(n_in, n_out, request.reuse) } else { request.reuse };

    if request.strategy == Strategy::Fused {
        let why = if foreign_strategy.is_some() {
            format!("the {} backend does not have", settings.backend.name())
        } else if !layer.is_dense() {
            "is for Dense layers only".into()
        } else if network.reads_of(index) > 1 {
            format!("needs an output with a single reader, and this one has {}", network.reads_of(index))
        } else {
            "needs two or more Dense layers in a row".into()
        };
        let built = if shared { "Resource" } else { "Latency" };
        let message = format!("asks for Fused, which {why}; it is built with {built} at reuse factor {reuse}");
        findings.push(Finding::warning(Code::NotFused, &layer.name, message));
    } else if reuse != request.reuse {
        let valid = listed(valid_reuse_factors(n_in, n_out));
        let message =
            format!("Resource cannot build reuse factor {} and uses {reuse}; it can build {valid}", request.reuse);
        findings.push(Finding::warning(Code::ReuseFactor, &layer.name, message));
    }

    let build = match layer.operation.schedule() {
        // A stream brings one pixel at a time, whatever the ParallelizationFactor is.
        Schedule::MatrixAtPositions(partitions) if network.io == IoType::Stream => {
            Build::Partitioned { reuse, shared, partitions }
        }
        Schedule::MatrixAtPositions(positions) => {
            Build::Partitioned { reuse, shared, partitions: partitions(layer, positions, request.pixels, findings) }
        }
        _ if shared => Build::Resource { reuse },
        _ => Build::Latency { reuse },
    };
    if foreign_strategy.is_none() {
        layer.operation.check_build(build, layer.dialect).map_err(|error| layer.error(error))?;
    }
    Ok(build)
}

/// `asked` is the `ParallelizationFactor`.
fn partitions(layer: &Layer, positions: usize, asked: usize, findings: &mut Vec<Finding>) -> usize {
    let pixels = divisors(positions).min_by_key(|valid| valid.abs_diff(asked)).unwrap_or(1);
    if pixels != asked {
        let valid = listed(divisors(positions));
        let message = format!("ParallelizationFactor {asked} cannot be built and becomes {pixels}; it can be {valid}");
        findings.push(Finding::warning(Code::Parallelization, &layer.name, message));
    }
    positions / pixels
}
