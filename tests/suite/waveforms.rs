//! Waveforms, read back by `wellen`.

use std::collections::BTreeMap;
use std::path::Path;

use crate::common::{DIGITS, read_npy, read_npz};
use wellen::SignalValueRef;

/// Each signal's value at every rising edge, by its name below the top scope.
#[derive(Debug, PartialEq)]
struct Cycles {
    first: usize,
    signals: BTreeMap<String, Vec<f64>>,
}

const PERIOD_PS: u64 = 5000;

fn read(path: &Path) -> Cycles {
    let mut file = wellen::simple::read(path).unwrap();
    let hierarchy = file.hierarchy();
    let variables = hierarchy.all_vars().map(|id| (hierarchy[id].full_name(hierarchy), hierarchy[id].signal_ref()));
    let variables: Vec<_> = variables.collect();
    file.load_signals(&variables.iter().map(|&(_, signal)| signal).collect::<Vec<_>>());
    let value = |signal, step: usize| {
        let signal = file.get_signal(signal).unwrap();
        match signal.get_value_at(&signal.get_offset(step as u32).unwrap(), 0) {
            SignalValueRef::Real(real) => real,
            bits => u64::from_str_radix(&bits.to_bit_string().unwrap(), 2).map_or(f64::NAN, |bits| bits as f64),
        }
    };
    let clock = variables[0].1;
    let times = file.time_table();
    assert!(variables[0].0.ends_with(".clk"));
    let edges: Vec<_> = (0..times.len()).filter(|&step| value(clock, step) == 1.0).collect();
    assert!(edges.windows(2).all(|pair| times[pair[1]] - times[pair[0]] == PERIOD_PS));
    let at_edges = |(name, signal): &(String, _)| {
        (name.split_once('.').unwrap().1.into(), edges.iter().map(|&step| value(*signal, step)).collect())
    };
    Cycles { first: (times[edges[0]] / PERIOD_PS) as usize, signals: variables.iter().map(at_edges).collect() }
}

impl Cycles {
    fn of(&self, signal: &str) -> &[f64] {
        self.signals.get(signal).unwrap_or_else(|| panic!("no signal {signal}"))
    }

    /// The cycles on which an entry of the channel moves.
    fn transfers(&self, channel: &str) -> Vec<usize> {
        let valid = self.of(&format!("{channel}.valid"));
        let ready = self.of(&format!("{channel}.ready"));
        (0..valid.len()).filter(|&cycle| valid[cycle] == 1.0 && ready[cycle] == 1.0).collect()
    }

    /// The values that move through a channel, from the signals `data` or `real`.
    fn carried(&self, channel: &str, kind: &str) -> Vec<f64> {
        let single = self.signals.get(&format!("{channel}.{kind}"));
        let elements: Vec<_> =
            single.into_iter().chain((0..).map_while(|k| self.signals.get(&format!("{channel}.{kind}_{k}")))).collect();
        self.transfers(channel)
            .into_iter()
            .flat_map(|cycle| elements.iter().map(move |element| element[cycle]))
            .collect()
    }

    fn count(&self, flag: &str) -> u64 {
        self.of(flag).iter().sum::<f64>() as u64
    }
}

fn with_waveform(arguments: &str, waveform: &Path) -> crate::common::Outcome {
    let mut command = crate::common::command(&[]).with(arguments);
    command.0.arg("--vcd").arg(waveform);
    command.outcome().exits(0)
}

#[test]
fn the_readmes_first_command_checks_against_keras_and_shows_every_output_on_its_cycle() {
    let command = crate::common::readme_command("");
    let (flags, _) = command.split_once("--vcd").unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let run = |more: &str| with_waveform(&format!("{flags} {more}"), &scratch.path().join("digits.vcd"));
    run("").says(&["every layer on the tuned path", "agreement 99.", "latency ", "interval ", "PASSED"]);
    let report = run("--json").json();

    let cycles = read(&scratch.path().join("digits.vcd"));
    let [latency, interval] = ["latency", "interval"].map(|field| report[field].as_u64().unwrap() as usize);
    assert_eq!(cycles.transfers("input")[0], 0);
    assert_eq!(cycles.transfers("softmax.out"), (0..16).map(|sample| latency + sample * interval).collect::<Vec<_>>());
    assert_eq!(
        cycles.carried("softmax.out", "real"),
        read_npy::<f64>("golden/digits/digits_fused_csim.npy").values[..160]
    );
}

#[test]
fn every_channel_and_process_shows_what_the_run_reports() {
    let scratch = tempfile::tempdir().unwrap();
    let waveform = scratch.path().join("all.vcd");
    for (case, project) in
        [("golden/fused/case_02", "fused"), ("golden/fused/case_01", "fused"), ("golden/projects/case_01", "")]
    {
        let case = Path::new(case);
        let flags = "--json --window 64 --set ClockPeriod=5";
        let report = bitbeat!("run", case.join(project), "--input", case.join("input.npy"), "--vcd", waveform; flags)
            .exits(0)
            .json();
        let cycles = read(&waveform);
        let trace = read_npz(case.join("trace.npz"));
        for (layer, channel) in
            report["layers"].as_array().unwrap().iter().zip(&report["channels"].as_array().unwrap()[1..])
        {
            let name = layer["name"].as_str().unwrap();
            let out = format!("{name}.out");
            assert_eq!(cycles.carried(&out, "real"), trace[name].values, "{name} of {case:?}");
            let format: bitbeat::num::Format = layer["output_type"].as_str().unwrap().parse().unwrap();
            let bits = trace[name]
                .values
                .iter()
                .map(|real| (real * 2f64.powi(format.fraction())).rem_euclid(2f64.powi(format.width() as i32)));
            assert_eq!(cycles.carried(&out, "data"), bits.collect::<Vec<_>>(), "{name} of {case:?}");
            assert_eq!(
                channel["peak_occupancy"],
                cycles.of(&format!("{out}.occupancy")).iter().fold(0.0, |a: f64, &b| a.max(b)) as u64
            );
            for (flag, code) in ["busy", "starved", "blocked", "waiting"].into_iter().zip(1..) {
                assert_eq!(layer[flag], cycles.count(&format!("{name}.{flag}")), "{flag} of {name} of {case:?}");
                assert_eq!(
                    layer[flag],
                    cycles.of(&format!("{name}.state")).iter().filter(|&&state| state == f64::from(code)).count()
                );
            }
        }
    }
}

#[test]
fn a_window_is_a_part_of_the_whole_waveform_in_either_format() {
    let scratch = tempfile::tempdir().unwrap();
    let write = |model: &str, name, window: &str| {
        let path = scratch.path().join(name);
        bitbeat!("run", model, "--input", DIGITS, "--vcd", path, "--window", window).exits(0);
        read(&path)
    };
    for model in ["models/digits_fused", "models/digits"] {
        let whole = write(model, "whole.vcd", "90");
        let part = write(model, "part.vcd", "70..73");
        assert!(part.first >= 70);
        for (name, values) in &part.signals {
            assert_eq!(values[..], whole.of(name)[part.first..][..values.len()], "{name} of {model}");
        }
        assert!(write(model, "part.fst", "70..73") == part && write(model, "whole.fst", "90") == whole);
    }
    assert_ne!(std::fs::read(scratch.path().join("part.fst")).unwrap()[0], b'$');
    bitbeat!("run", "models/digits", "--vcd", scratch.path().join("late.vcd"); "--window 10..12")
        .refuses(&["sample 10", "has 10 samples"]);
    assert!(!scratch.path().join("late.vcd").exists());
}

/// waveforms/README.md has the commands.
#[test]
fn the_reference_waveforms_are_current_and_their_viewer_setups_name_real_signals() {
    let scratch = tempfile::tempdir().unwrap();
    let readme = std::fs::read_to_string("waveforms/README.md").unwrap();
    let commands: Vec<_> =
        readme.lines().filter_map(|line| line.strip_prefix("bitbeat ")?.split_once(" --vcd ")).collect();
    let shows = ["fc3.busy", "fc1.blocked", "fc3.waiting", "clone_relu1.blocked"];
    assert_eq!(commands.len(), shows.len());
    for ((flags, stored), shows) in commands.into_iter().zip(shows) {
        let fresh = scratch.path().join("fresh.vcd");
        with_waveform(flags, &fresh);
        assert!(std::fs::read(&fresh).unwrap() == std::fs::read(stored).unwrap(), "{stored} is out of date");

        let cycles = read(&fresh);
        assert!(cycles.count(shows) > 0, "{stored} does not show {shows}");
        let setup = std::fs::read_to_string(Path::new(stored).with_extension("gtkw")).unwrap();
        let signals: Vec<_> =
            setup.lines().filter_map(|line| line.strip_prefix("myproject.")?.split('[').next()).collect();
        assert!(signals.contains(&shows) && signals.iter().all(|signal| cycles.signals.contains_key(*signal)));
    }
}

#[test]
fn a_deep_fifo_costs_a_window_nothing_and_a_huge_waveform_is_refused() {
    let project = crate::common::project::Project::copy_of("models/digits_stream");
    project.edit(crate::common::project::TOP, "depth=1", "depth=4000000");
    let with = |flags| bitbeat!("run", project, "--vcd", project.path("wave.vcd"); flags);
    with("--samples 20000").exits(0);
    with("--samples 20000 --window 20000").refuses(&["smaller --window"]);
    bitbeat!("run", "models/digits_fused", "--vcd", project.path("wave.vcd"); "--interval 4000000")
        .refuses(&["cycles", "smaller --window"]);
}

#[test]
fn names_stay_apart_and_a_period_is_rounded_as_a_whole() {
    let project = crate::common::project::Project::of_layers("ap_int<8>", "2 a.b:linear a_b:linear");
    let path = project.path("a.vcd");
    bitbeat!("run", project, "--vcd", path; "--samples 2 --set ClockPeriod=3.3333").exits(0);
    let file = wellen::simple::read(path).unwrap();
    let mut names: Vec<_> =
        file.hierarchy().all_vars().map(|id| file.hierarchy()[id].full_name(file.hierarchy())).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    assert_eq!(file.time_table()[..3], [0, 1666, 3333]);
}

#[test]
fn a_deep_and_wide_design_can_show_one_sample() {
    let layers: String = (0..32).map(|at| format!(" r{at}:relu")).collect();
    let project = crate::common::project::Project::of_layers("ap_int<8>", &format!("1024{layers}"));
    bitbeat!("run", project, "--vcd", project.path("a.vcd"); "--samples 100 --window 0..1").exits(0);
}
