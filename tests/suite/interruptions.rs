//! A full disk, a closed pipe, Ctrl-C, and another run on the same cache.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::folders;
use crate::common::project::Project;

/// Runs a line of shell in a folder, with `$0` for the command, `$1` for a small design, and temporary files kept there.
struct Place(tempfile::TempDir, Project);

impl Place {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), Project::chain("4-3"))
    }

    fn start(&self, line: &str) -> Child {
        let mut shell = Command::new("env");
        // A test in the background inherits Ctrl-C as ignored.
        shell.args(["--default-signal=INT", "bash", "-c", line, env!("CARGO_BIN_EXE_bitbeat")]).arg(&self.1);
        shell.current_dir(&self.0).env("TMPDIR", self.0.path()).env("BITBEAT_CACHE", self.1.path("cache"));
        shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn files(&self) -> Vec<String> {
        folders(&self.0).iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    /// The names of the live processes that were started here.
    fn processes(&self) -> Vec<String> {
        let mark = self.0.path().to_str().unwrap();
        let name = |process: &Path| {
            if !String::from_utf8_lossy(&std::fs::read(process.join("environ")).ok()?).contains(mark) {
                return None;
            }
            std::fs::read_to_string(process.join("comm")).ok().map(|name| name.trim().to_owned())
        };
        std::fs::read_dir("/proc").unwrap().filter_map(|entry| name(&entry.ok()?.path())).collect()
    }
}

#[track_caller]
fn wait_until(seconds: u64, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed().as_secs() < seconds, "it never came about");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn interrupt(mut child: Child, signal: Signal) {
    kill_process(Pid::from_child(&child), signal).unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(signal.as_raw()));
}

#[test]
fn a_full_disk_leaves_the_old_files_and_no_new_one() {
    for call in [
        "run $1 --output y.npy",
        "run $1 --output y.csv",
        "run $1 --trace t.npz",
        "run $1 --samples 1 --output y.npy --window 1 --vcd w.vcd",
        "plan $1 --html p.html",
        "emit $1 --to hls --out new/hls",
    ] {
        let place = Place::new();
        let line = format!("echo old > y.npy; trap '' XFSZ; exec prlimit --fsize=200 $0 {call}");
        let output = place.start(&line).wait_with_output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains("too large"), "{call}: {message}");
        assert_eq!(place.files(), ["y.npy"], "{call}");
        assert_eq!(std::fs::read(place.0.path().join("y.npy")).unwrap(), b"old\n");
    }
}

#[test]
fn a_closed_pipe_leaves_whole_files_or_none() {
    let place = Place::new();
    let mut child = place.start("read < <(sleep 0.1); exec $0 run $1 --output y.npy");
    drop((child.stdout.take(), child.stderr.take()));
    assert!(child.wait().unwrap().success());
    assert_eq!(crate::common::read_npy::<f64>(place.0.path().join("y.npy")).shape, [1000, 3]);

    let line = "rm y.npy; mkfifo pipe; head -c 1 pipe & exec $0 run $1 --samples 100000 --output pipe --trace t.npz";
    assert_eq!(place.start(line).wait().unwrap().code(), Some(2));
    assert_eq!(place.files(), ["pipe"]);
}

#[test]
fn a_signal_leaves_no_file() {
    for signal in [Signal::INT, Signal::TERM] {
        let place = Place::new();
        let child = place.start("exec $0 run $1 --samples 100000000 --engine cycle --output y.npy --vcd w.vcd");
        wait_until(60, || place.files().len() == 2);
        interrupt(child, signal);
        assert_eq!(place.files(), [""; 0]);
    }
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn ctrl_c_leaves_no_compiler_and_two_runs_then_share_the_cache() {
    let place = Place::new();
    let child = place.start("exec $0 cosim $1 --vcd w.vcd");
    wait_until(120, || place.processes().contains(&"cc1plus".into()));
    interrupt(child, Signal::INT);
    wait_until(1, || place.processes().is_empty());
    assert_eq!(place.files(), [""; 0]);

    let runs = [(); 2].map(|()| place.start("exec $0 cosim $1"));
    assert!(runs.into_iter().all(|run| run.wait_with_output().unwrap().status.success()));
    let again = place.start("exec $0 cosim $1").wait_with_output().unwrap();
    assert!(again.status.success() && again.stderr.is_empty(), "it built again");
}
