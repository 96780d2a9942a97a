//! Building Verilog and its bench into a program.

use std::process::Command;

use super::verilog::Verilog;
use crate::error::{Error, Result};
use crate::io::generated::digest;
use crate::io::tools::{Built, Cache, answer_of, version};

const DRIVER: &str = include_str!("templates/driver.cpp");
const LEAST_VERSION: f64 = 5.006;
/// Vendors' Verilog has delays, and is far from clean.
const FLAGS: &str = "--cc --exe --no-timing -Wno-fatal -Wno-lint -Wno-style --Mdir objects -o ../program";
/// Verilator's own library. It takes longer to compile than a small design, and is the same for all.
const RUNTIME: [&str; 3] = ["verilated.o", "verilated_dpi.o", "verilated_threads.o"];

/// The flags that let a `generate` loop have as many rounds as a layer has multipliers.
fn unrolling() -> Result<String> {
    const ROUNDS: usize = 1 << 20;
    // Older versions allow 16 times their `--unroll-count`, and refuse the newer flag.
    let probe = answer_of(Command::new("verilator").args(["--unroll-limit", "1", "--version"]))?;
    let has_limit = probe.is_some_and(|output| output.status.success());
    let limit = if has_limit { format!(" --unroll-limit {ROUNDS}") } else { String::new() };
    Ok(format!("--unroll-count {}{limit}", ROUNDS / 16))
}

pub(super) fn build(verilog: &Verilog, bench: &str, announce: impl FnOnce()) -> Result<Built> {
    let in_folder = |name| format!("sources/{name}");
    let sources = verilog.sources.iter().map(|(name, text)| (in_folder(name.as_str()), text.as_str()));
    let files: Vec<_> = [("bench.v".into(), bench), ("driver.cpp".into(), DRIVER)].into_iter().chain(sources).collect();
    // A vendor's shallow FIFOs are shift registers, which Verilator takes only if it may unroll their loops.
    let unrolling = if verilog.is_ours { unrolling()? } else { "--unroll-count 1024".into() };
    let options = format!("-Isources --top-module bitbeat_bench --prefix Vbench {unrolling} bench.v driver.cpp");
    let arguments: Vec<_> =
        options.split_whitespace().map(String::from).chain(verilog.modules().map(|name| in_folder(name))).collect();
    build_files(&files, &arguments, &["-f", "Vbench.mk"], announce)
}

/// `files` have their paths and texts. `arguments` go to Verilator, and `to_make` to make.
pub(super) fn build_files(
    files: &[(String, &str)],
    arguments: &[String],
    to_make: &[&str],
    announce: impl FnOnce(),
) -> Result<Built> {
    let verilator = version("verilator")?;
    if verilator
        .split(' ')
        .nth(1)
        .and_then(|number| number.parse().ok())
        .is_some_and(|number: f64| number < LEAST_VERSION)
    {
        return Err(Error::of_tool(format_args!(
            "{verilator} is too old; co-simulation needs {LEAST_VERSION} or later, as in Debian 12"
        )));
    }
    let tools = digest([&verilator, &version("g++")?, FLAGS]);
    let texts = files.iter().flat_map(|(name, text)| [name.as_str(), text]);
    let cache = Cache::open()?;
    cache.program(&digest([&tools].into_iter().chain(arguments).map(String::as_str).chain(texts)), |build_dir| {
        version("make")?;
        announce();
        files.iter().try_for_each(|(name, text)| build_dir.write(name, text))?;
        build_dir.run(Command::new("verilator").args(FLAGS.split_whitespace()).args(arguments))?;

        let objects =
            RUNTIME.map(|name| (cache.path(&tools, &format!("-{name}")), build_dir.path(&format!("objects/{name}"))));
        let missing: Vec<_> =
            objects.iter().filter(|(cached, object)| std::fs::copy(cached, object).is_err()).collect();
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        build_dir.run(Command::new("make").args(["-C", "objects", &format!("-j{jobs}")]).args(to_make))?;
        missing
            .into_iter()
            .filter(|(_, object)| object.exists())
            .try_for_each(|(cached, object)| cache.store(object, cached))
    })
}
