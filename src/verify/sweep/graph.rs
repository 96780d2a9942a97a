//! A graph on more or fewer columns, with smaller tiles, and at other depths.

use serde_json::json;

use super::{Point, Trials};
use crate::aie::device::Device;
use crate::aie::execute::{DesignRun, Options, execute};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Limits;
use crate::aie::op::{Functions, Kernel};
use crate::control::Searching;
use crate::error::{Result, counted};
use crate::finding::Severity;
use crate::num::tensor::Tensor;

/// What `options` already limits stays so.
pub(crate) fn sweep(
    file: &GraphFile,
    tensors: &[Tensor],
    functions: &Functions,
    device: Device,
    options: &Options,
    threads: usize,
    search: &Searching,
) -> Result<Vec<Point>> {
    let given = options.limits;
    let mut all = Vec::new();
    let unless = |given: Option<usize>, usual: &[usize]| given.map_or(usual.to_vec(), |only| vec![only]);
    for columns in unless(given.columns.map(|most| most.min(device.columns())), &[1, 2, 4, 8])
        .into_iter()
        .filter(|&columns| columns <= device.columns())
    {
        for tile_kib in unless(given.tile_kib, &[8, 16, 32, 64]) {
            all.extend(unless(given.depth, &[1, 2, 3]).into_iter().map(|depth| (columns, tile_kib, depth)));
        }
    }
    let trials = Trials::new(search, threads, Some(all.len()), "points");
    let point = |&(columns, tile_kib, depth): &(usize, usize, usize)| {
        let limits = Limits { columns: Some(columns), tile_kib: Some(tile_kib), depth: Some(depth) };
        let kernels = [Kernel::compiled(functions)];
        let graph = Graph::new(&GraphFile { limits, ..file.clone() }, tensors, &[], &kernels).ok()?;
        let execution = execute(&graph, &Options { limits, ..options.clone() }, &mut ()).ok()?;
        if !execution.findings.iter().all(|finding| finding.severity != Severity::Error) {
            return None;
        }
        let most = |of: fn(&DesignRun) -> usize| execution.nodes.iter().flatten().map(of).max().unwrap_or(0) as u64;
        Some(Point {
            name: format!("up to {}, {tile_kib} KiB, depth {depth}", counted(columns, "column")),
            flags: format!("--columns {columns} --tile-kib {tile_kib} --depth {depth}"),
            costs: [
                ("cycles", execution.cycles),
                ("cores", most(|design| design.cores)),
                ("core_bytes", most(|design| design.usage.core_bytes)),
            ]
            .into(),
            details: json!({"columns": columns, "tile_kib": tile_kib, "depth": depth}),
            on_front: false,
            assignments: Vec::new(),
            area: None,
            within_error_of: None,
            is_fused: false,
        })
    };
    Ok(trials.map(&all, point)?.into_iter().flatten().collect())
}
