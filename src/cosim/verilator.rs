//! Building Verilog and its bench into a program.

use std::process::Command;

use super::tools::{Built, Cache, version};
use super::verilog::Verilog;
use crate::error::{Error, Result};
use crate::io::generated::digest;

const DRIVER: &str = include_str!("templates/driver.cpp");
const LEAST_VERSION: f64 = 5.006;
/// Vendors' Verilog has delays, and is far from clean.
const FLAGS: &str = "--cc --exe --no-timing -Wno-fatal -Wno-lint -Wno-style -Isources \
                     --top-module bitbeat_bench --prefix Vbench --Mdir objects -o ../program bench.v driver.cpp";
/// Verilator's own library. It takes longer to compile than a small design, and is the same for all.
const RUNTIME: [&str; 2] = ["verilated.o", "verilated_threads.o"];

pub(super) fn build(verilog: &Verilog, bench: &str, announce: impl FnOnce()) -> Result<Built> {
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
    let sources = verilog.sources.iter().flat_map(|(name, text)| [name.as_str(), text]);
    let cache = Cache::open()?;
    cache.program(&digest([&tools, DRIVER, bench].into_iter().chain(sources)), |workshop| {
        version("make")?;
        announce();
        workshop.write("bench.v", bench)?;
        workshop.write("driver.cpp", DRIVER)?;
        verilog.sources.iter().try_for_each(|(name, text)| workshop.write(&format!("sources/{name}"), text))?;
        let mut command = Command::new("verilator");
        command.args(FLAGS.split_whitespace()).args(verilog.modules().map(|name| format!("sources/{name}")));
        // The default allows a `generate` loop 1024 rounds.
        workshop.run(command.args(["--unroll-count", "65536"].iter().filter(|_| verilog.is_ours)))?;

        let objects =
            RUNTIME.map(|name| (cache.path(&tools, &format!("-{name}")), workshop.path(&format!("objects/{name}"))));
        let missing: Vec<_> = objects.iter().filter(|(cached, own)| std::fs::copy(cached, own).is_err()).collect();
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        workshop.run(Command::new("make").args(["-C", "objects", "-f", "Vbench.mk", &format!("-j{jobs}")]))?;
        missing.into_iter().filter(|(_, own)| own.exists()).try_for_each(|(cached, own)| cache.store(own, cached))
    })
}
