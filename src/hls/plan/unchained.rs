//! What hls4ml builds of a layer that is in no fused chain.

use crate::choice::Choice;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::Build;
use crate::hls::build::resource::{divisors, listed, valid_reuse_factors};
use crate::hls::build::settings::{Request, Settings, Strategy};
use crate::hls::layer::{IoType, Schedule};
use crate::hls::network::readers::Readers;
use crate::hls::network::{Layer, Network};

pub(crate) fn build(
    network: &Network,
    readers: &Readers,
    settings: &Settings,
    index: usize,
    findings: &mut Vec<Finding>,
) -> Result<Build> {
    let layer = &network.layers[index];
    let mut request = settings.requests[index];
    if request.strategy == Strategy::ResourceUnrolled && !layer.operation.skips_zeros() {
        request.strategy = Strategy::Resource;
    }
    let schedule = layer.operation.schedule();
    // A stream brings one pixel at a time, whatever the ParallelizationFactor is.
    let partitions_of = |positions, findings: &mut Vec<Finding>| match network.io {
        IoType::Stream => positions,
        IoType::Parallel => partitions(layer, positions, request.pixels, findings),
    };
    let size = match (schedule, layer.operation.reuse_size()) {
        (Schedule::Recurrent, _) => return Ok(recurrent(request)),
        (Schedule::UnrolledAtPositions(positions), _) => {
            return Ok(Build::Latency { reuse: 1 }.partitioned(partitions_of(positions, findings)));
        }
        (_, Some(size)) => size,
        (_, None) => return Ok(Build::Latency { reuse: request.reuse }),
    };
    let foreign_strategy = settings.backend.foreign_strategy(request.strategy);
    let strategy = foreign_strategy.unwrap_or(match request.strategy {
        Strategy::Fused => layer.operation.in_place_of_fused(),
        asked => asked,
    });
    let kernel = Build::nearest(strategy, request.reuse, size);
    let reuse = kernel.reuse();
    if request.strategy == Strategy::Fused {
        let why = if foreign_strategy.is_some() {
            format!("the {} backend does not have", settings.backend.name())
        } else if !layer.is_dense() {
            "is for Dense layers only".into()
        } else if readers.reads_of(network, index) > 1 {
            format!("needs an output with a single reader, and this one has {}", readers.reads_of(network, index))
        } else {
            "needs two or more Dense layers in a row".into()
        };
        let built = if strategy.is_resource() { "Resource" } else { "Latency" };
        let message = format!("asks for Fused, which {why}; it is built with {built} at reuse factor {reuse}");
        findings.push(Finding::warning(Code::NotFused, &layer.name, message));
    } else if reuse != request.reuse {
        let valid = listed(valid_reuse_factors(size.0, size.1));
        let message =
            format!("Resource cannot build reuse factor {} and uses {reuse}; it can build {valid}", request.reuse);
        findings.push(Finding::warning(Code::ReuseFactor, &layer.name, message));
    }

    let build = schedule.positions().map_or(kernel, |positions| kernel.partitioned(partitions_of(positions, findings)));
    if foreign_strategy.is_none() {
        layer.operation.check_build(build, layer.dialect).map_err(|error| layer.error(error))?;
    }
    Ok(build)
}

/// Each matrix of a recurrent layer finds its own nearest reuse factor.
fn recurrent(request: Request) -> Build {
    match request.strategy {
        Strategy::ResourceUnrolled if request.reuse == 1 => Build::Resource { reuse: 1 },
        strategy => Build::of_matrix(strategy, request.reuse),
    }
}

/// `asked` is the `ParallelizationFactor`.
fn partitions(layer: &Layer, positions: usize, asked: usize, findings: &mut Vec<Finding>) -> usize {
    let pixels = divisors(positions).min_by_key(|valid| valid.abs_diff(asked)).unwrap_or(1);
    if pixels != asked && asked != Request::ALL_POSITIONS {
        let valid = listed(divisors(positions));
        let message = format!("ParallelizationFactor {asked} cannot be built and becomes {pixels}; it can be {valid}");
        findings.push(Finding::warning(Code::Parallelization, &layer.name, message));
    }
    positions / pixels
}
