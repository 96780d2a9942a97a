//! How `cosim` calls Verilator, shown with a script in its place.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use crate::common::project::Project;
use crate::common::{Outcome, command};

/// `script` follows the answer to `--version`.
fn cosim_with(project: &Project, script: &str, flags: &str) -> Outcome {
    let verilator = format!("#!/bin/sh\n[ \"$1\" = --version ] && echo Verilator 5.052 && exit\n{script}\n");
    for (name, text) in [("verilator", verilator.as_str()), ("g++", "#!/bin/sh\n"), ("make", "#!/bin/sh\n")] {
        let path = project.write(&format!("bin/{name}"), text);
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut call = command(&["cosim".as_ref(), project.as_ref()]).with(flags);
    call.0.env("PATH", format!("{}:/usr/bin:/bin", project.path("bin").display()));
    call.0.env("BITBEAT_CACHE", project.path("cache"));
    call.outcome()
}

#[test]
fn a_program_that_hangs_is_stopped_with_all_that_it_started() {
    let project = Project::identity("ap_int<8>", 1);
    let late = project.path("late");
    let start = Instant::now();
    let hang = format!("[ \"$1\" = --unroll-limit ] && exit\n(sleep 2; touch {}) &\nsleep 600", late.display());
    cosim_with(&project, &hang, "--timeout 1").exits(3).says(&["verilator timed out after 1 s", "--timeout"]);
    std::thread::sleep(Duration::from_secs(2));
    assert!(!late.exists() && start.elapsed() < Duration::from_secs(300));
}

#[test]
fn generate_loops_get_their_limit_only_where_verilator_has_the_flag() {
    for (status, has_flag) in [(0, true), (1, false)] {
        let project = Project::identity("ap_int<8>", 1);
        let script = format!("[ \"$1\" = --unroll-limit ] && exit {status}\necho \"%Error: $*\"; exit 1");
        let outcome = cosim_with(&project, &script, "").exits(3).says(&["--unroll-count 65536"]);
        assert_eq!(outcome.stderr.contains("--unroll-limit 1048576"), has_flag);
    }
}
