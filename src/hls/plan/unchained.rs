//! What hls4ml builds of a layer that is in no fused chain.

use super::Build;
use super::resource::{divisors, nearest_reuse_factor, valid_reuse_factors};
use super::settings::{Request, Settings, Strategy};
use crate::choice::Choice;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::dialect::Quirk;
use crate::hls::network::{Convolution, Layer, Network, Operation};

fn listed(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

pub(super) fn build(
    network: &Network,
    settings: &Settings,
    index: usize,
    findings: &mut Vec<Finding>,
) -> Result<Build> {
    let (layer, request) = (&network.layers[index], settings.requests[index]);
    let Some(dense) = layer.operation.matrix() else { return Ok(Build::Latency { reuse: request.reuse }) };
    let convolution = if let Operation::Convolution(convolution) = &layer.operation { Some(convolution) } else { None };
    let own_strategy = settings.backend.own_strategy(request.strategy);
    let strategy = own_strategy.unwrap_or(match request.strategy {
        Strategy::Fused if convolution.is_some_and(|it| it.depthwise) => Strategy::Latency,
        Strategy::Fused => Strategy::Resource,
        asked => asked,
    });
    let (shared, (n_in, n_out)) = (strategy == Strategy::Resource, dense.size());
    let reuse = if shared { nearest_reuse_factor(n_in, n_out, request.reuse) } else { request.reuse };

    if request.strategy == Strategy::Fused {
        let why = match convolution {
            _ if own_strategy.is_some() => format!("the {} backend does not have", settings.backend.name()),
            Some(_) => "is for Dense layers only".into(),
            None if network.reads_of(index) > 1 => {
                format!("needs an output with a single reader, and this one has {}", network.reads_of(index))
            }
            None => "needs two or more Dense layers in a row".into(),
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
    Ok(match convolution {
        Some(convolution) => {
            if shared && own_strategy.is_none() {
                check_resource(layer, convolution, reuse)?;
            }
            Build::Partitioned { reuse, shared, partitions: partitions(layer, convolution, request, findings) }
        }
        None if shared => Build::Resource { reuse },
        None => Build::Latency { reuse },
    })
}

/// hls4ml writes such a project, but its C simulation aborts or reads past its arrays.
pub(crate) fn check_resource(layer: &Layer, convolution: &Convolution, reuse: usize) -> Result<()> {
    let n_in = convolution.dense.size().0;
    if convolution.depthwise {
        return Err(
            layer.error("hls4ml has no Resource kernel for a depthwise convolution in io_parallel; give it Latency")
        );
    }
    let is_built = n_in.is_multiple_of(reuse) || (reuse > n_in && layer.dialect.has(Quirk::ConvThroughDense));
    if !is_built {
        return Err(layer.error(format_args!(
            "hls4ml's Resource kernel for a convolution in io_parallel is wrong at reuse factor {reuse}; give it one of {}",
            listed(divisors(n_in))
        )));
    }
    Ok(())
}

fn partitions(layer: &Layer, convolution: &Convolution, request: Request, findings: &mut Vec<Finding>) -> usize {
    let (positions, asked) = (convolution.window.positions(), request.pixels);
    let pixels = divisors(positions).min_by_key(|valid| valid.abs_diff(asked)).unwrap_or(1);
    if pixels != asked {
        let valid = listed(divisors(positions));
        let message = format!("ParallelizationFactor {asked} cannot be built and becomes {pixels}; it can be {valid}");
        findings.push(Finding::warning(Code::Parallelization, &layer.name, message));
    }
    positions / pixels
}
