//! The C simulation of an emitted HLS project.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use super::comparison::{Difference, EventKind, Side, Tally};
use crate::error::{Error, Result};
use crate::hls::emit::cpp::{self, EXPECTED, INPUTS};
use crate::hls::plan::Plan;
use crate::hls::read::installed;
use crate::io::generated::{Files, digest};
use crate::io::leftovers::Scratch;
use crate::io::tools::{Built, Cache, first_error, output_of, printed, version};
use crate::io::{Limit, failed, read_bytes, read_text};

/// Optimising the `ap_fixed` templates takes longer than it saves on a thousand samples.
const FLAGS: [&str; 5] = ["-std=c++14", "-O0", "-w", "-o", "program"];

/// The folder of `ap_fixed.h`: the one given, else that of the project, else that of an installed hls4ml.
pub(crate) fn headers(given: Option<&Path>, design: &Path) -> Result<PathBuf> {
    let missing = "the C simulation needs the ap_fixed headers; install them with `pip install hls4ml`, or name their \
                   folder with --ap-types";
    match given {
        Some(given) => installed::ap_types_in(given).ok_or_else(|| Error::in_file(given, "holds no ap_fixed.h")),
        None => installed::ap_types(&design.join("firmware")).ok_or_else(|| Error::of_tool(missing)),
    }
}

/// `announce` is called before a build that is not in the cache.
pub(crate) fn build(plan: &Plan, headers: &Path, announce: impl FnOnce()) -> Result<Built> {
    let files = cpp::files(plan)?;
    let library = ["ap_fixed_base.h", "ap_int_base.h", "hls_stream.h"]
        .map(|name| read_bytes(&headers.join(name), Limit::NONE).unwrap_or_default());
    let tools = [version("g++")?, FLAGS.concat(), headers.display().to_string(), digest(library)];
    Cache::open()?.program(&digest(tools.iter().chain(files.values())), |build_dir| {
        announce();
        files.iter().try_for_each(|(name, text)| build_dir.write(name, text))?;
        build_dir.run(
            Command::new("g++")
                .args(FLAGS)
                .arg("-I")
                .arg(headers)
                .args(files.keys().filter(|name| name.ends_with(".cpp"))),
        )
    })
}

/// `data` are the test bench's files. Also returns the seconds that it ran.
pub(crate) fn run(plan: &Plan, built: &Built, data: &Files) -> Result<(Tally, f64)> {
    let scratch = Scratch::new()?;
    let [inputs, expected, results] = ["inputs", "expected", "results"].map(|name| scratch.path().join(name));
    [(&inputs, INPUTS), (&expected, EXPECTED)]
        .into_iter()
        .try_for_each(|(path, name)| std::fs::write(path, &data[name]).map_err(failed(path)))?;
    let start = Instant::now();
    let output = output_of(Command::new(&built.program).args([&inputs, &expected, &results]))?;
    let seconds = start.elapsed().as_secs_f64();
    let broke = || {
        Error::of_tool(format_args!(
            "the C simulation ended with {}: {}",
            output.status,
            first_error(&printed(&output))
        ))
    };
    if !matches!(output.status.code(), Some(0 | 1)) {
        return Err(broke());
    }

    let ports = plan.output_ports();
    let results = read_text(&results, Limit::NONE)?;
    let mut tally = Tally::default();
    let mut values = results.split_whitespace();
    for (sample, line) in (0..).zip(data[EXPECTED].lines()) {
        let elements = ports.each.iter().flat_map(|port| (0..port.len).map(move |element| (port, element)));
        for ((port, element), ours) in elements.zip(line.split(' ')) {
            let theirs = values.next().ok_or_else(broke)?;
            let side = |hex| {
                Side::new(None, i128::from_str_radix(hex, 16).ok().map(|bits| port.format.wrap(bits)), port.format)
            };
            if ours != theirs {
                tally.mismatches += 1;
                let layer = port.name.clone();
                tally.first.get_or_insert(Difference {
                    cycle: None,
                    layer,
                    event: EventKind::Output,
                    sample,
                    element,
                    simulation: side(ours),
                    witness: side(theirs),
                });
            }
            tally.values += 1;
        }
        tally.samples += 1;
    }
    // The test bench must have come to the same verdict.
    tally.bits_differ = tally.mismatches > 0;
    if output.status.success() == tally.bits_differ { Err(broke()) } else { Ok((tally, seconds)) }
}
