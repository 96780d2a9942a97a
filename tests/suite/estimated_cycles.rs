//! Rules of the timing model that come from what the vendor's tools do. `src/hls/tests/calibration.rs` has its errors.

use crate::common::found;
use crate::common::project::{Project, TOP};
use serde_json::Value;

fn plan(design: impl AsRef<std::ffi::OsStr>, flags: &str) -> Value {
    bitbeat!("plan", design, "--json"; flags).exits(0).json()
}

/// Gives the Dense layer at that `position` these weights.
fn set_weights(project: &Project, position: usize, weights: &[f64]) {
    let text = project.read(TOP);
    // Each layer has weights and biases.
    let (start, _) = text.match_indices("] = {").nth(2 * position).unwrap();
    let end = start + text[start..].find('}').unwrap();
    let list: Vec<_> = weights.iter().map(f64::to_string).collect();
    project.write(TOP, format!("{}] = {{{}{}", &text[..start], list.join(","), &text[end..]));
}

#[test]
fn a_neuron_that_nothing_reads_or_feeds_takes_no_multiplier_and_no_turn() {
    let project = Project::of_layers("ap_fixed<16,16>", "1 fc1:4 act:relu fc2:1");
    let figures = |first: &[f64], second: &[f64]| {
        set_weights(&project, 0, first);
        set_weights(&project, 1, second);
        [&plan(&project, "")["area"]["dsp"], &plan(&project, "--reuse 4")["interval"]].map(|it| it.as_u64().unwrap())
    };
    let all = [11.0, 13.0, 19.0, 21.0];
    assert_eq!(figures(&all, &all), [8, 4]);
    assert_eq!(figures(&all, &[11.0, 0.0, 0.0, 0.0]), [2, 1]);
    assert_eq!(figures(&[11.0, 0.0, 0.0, 0.0], &all), [2, 1]);
}

#[test]
fn a_scale_by_powers_of_two_does_not_wait_for_its_reuse_factor() {
    let report = plan("tests/cases/hls/alpha_shift/config.yml", "");
    let scales: Vec<_> = report["layers"].as_array().unwrap().iter().filter(|it| it["kind"] == "normalize").collect();
    assert!(scales.len() == 2 && scales.iter().all(|scale| scale["reuse_factor"] == 32 && scale["interval"] == 1));
    // The report of josema060603/capstone-hls4ml, which has these layers.
    assert!(report["latency"].as_u64().unwrap().abs_diff(103) <= 4, "{}", report["latency"]);
}

#[test]
fn vitis_fills_an_exp_table_of_too_wide_a_span_for_each_sample() {
    let with = |integer_bits: u32, flags: &str| {
        plan("models/digits.keras", &format!("--set LayerName.fc4.Precision.result=fixed<20,{integer_bits}> {flags}"))
    };
    let interval = |report: &Value| report["interval"].as_u64().unwrap();
    for io in ["", "--set IOType=io_stream"] {
        // The softmax of kojos03/fpga_cnn_hls4ml takes 1,053 cycles in its report.
        let wide = with(11, io);
        assert!(interval(&wide).abs_diff(1053) <= 5 && found(&wide, "estimate") == ["softmax"], "{wide:#}");
        for usual in [with(10, io), with(11, &format!("{io} --set Backend=Vivado"))] {
            assert!(interval(&usual) < 20 && found(&usual, "estimate").is_empty());
        }
    }
}
