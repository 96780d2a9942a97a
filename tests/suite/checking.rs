//! `check`: its verdicts, its exit statuses and its JSON.

use crate::common::project::Project;
use crate::common::{Outcome, found};
use serde_json::json;

/// The design puts out 1 2 3 and 6 5 4, in steps of 0.25.
fn check(expected: &str, flags: &str) -> Outcome {
    let project = Project::identity("ap_fixed<8,6>", 3);
    let input = project.write("x.dat", if flags.contains("--raw") { "4 8 12\n24 20 16" } else { "1 2 3\n6 5 4" });
    bitbeat!("check", project, "--input", input, "--expect", project.write("y.dat", expected); flags)
}

#[test]
fn with_no_tolerance_every_bit_must_be_equal() {
    check("1 2 3\n6 5 4", "").exits(0).says(&["all 6 are equal in bits", "PASSED"]);
    let message = "sample 1, element 1: got 5.0, expected 5.75, 3 LSB apart; 2 of 6 values differ";
    assert!(!check("1 2 3\n6 5.75 0", "").exits(1).says(&["FAILED", message]).stdout.contains("PASSED"));
    check("1 2 3\n6 5 4.000001", "").exits(1).says(&["within half an LSB", "--atol 0.125"]);
    check("4 8 12\n24 20 16", "--raw").exits(0);
    check("4 8 12\n24 20 15", "--raw").exits(1).says(&["got 16, expected 15, 1 LSB apart"]);
}

#[test]
fn each_tolerance_passes_at_its_limit_and_fails_past_it() {
    // One error of 1, on an expected 4; the squares of the expected values add up to 98.
    let cases = [
        ("--atol 1", "--atol 0.99"),
        ("--rtol 0.25", "--rtol 0.24"),
        ("--atol 0.5 --rtol 0.125", "--atol 0.5 --rtol 0.12"),
        ("--nmse 0.0103", "--nmse 0.0102"),
    ];
    for (enough, too_little) in cases {
        check("1 2 4\n6 5 4", enough).exits(0);
        check("1 2 4\n6 5 4", too_little).exits(1);
    }
    check("0 0 1\n0 1 0", "--min-agreement 0.5").exits(0).says(&["50.00%"]);
    check("0 0 1\n0 1 0", "--min-agreement 0.51").exits(1).says(&["first differs at sample 1"]);
    check("0 0 1\n1 0 0", "--min-agreement 1 --atol 1").exits(1);
    check("0 0 0\n0 0 0", "--nmse 1e300").exits(1);
}

#[test]
fn claims_of_cycles_are_held_to_the_simulation() {
    let planned = bitbeat!("plan", "models/digits_fused", "--json").json();
    let [latency, interval] = ["latency", "interval"].map(|field| planned[field].as_u64().unwrap());
    let claim = |latency, interval| bitbeat!("check", "models/digits_fused"; format!("--json --max-latency {latency} --max-interval {interval}"));
    let report = claim(latency, interval).exits(0).json();
    assert_eq!(report["cycles"], latency + 9 * interval);
    assert_eq!(found(&claim(latency - 1, interval).exits(1).json(), "latency"), ["myproject"]);
    assert_eq!(found(&claim(latency, interval - 1).exits(1).json(), "interval"), ["fc2"]);
}

#[test]
fn a_check_that_could_not_fail_is_refused() {
    bitbeat!("check", "models/digits").refuses(&["nothing to check"]);
    bitbeat!("check", "models/digits"; "--atol 1 --max-latency 99").refuses(&["--input"]);
    check("1 2 3", "").refuses(&["y.dat", "has 1 sample, but the input has more"]);
    check("1 2 3\n6 5 4\n0 0 0", "").refuses(&["y.dat", "more than the input's 2 samples"]);
    check("1 2\n6 5", "").refuses(&["y.dat:1", "output has 3"]);
    check("1 2 3\n6 5 nan", "--atol 1").refuses(&["y.dat:2", "not a finite number"]);
    for flag in ["--atol nan", "--rtol=-1", "--min-agreement 98"] {
        check("1 2 3\n6 5 4", flag).refuses(&["but must be"]);
    }
    let single = Project::identity("ap_int<8>", 1);
    let data = single.write("x.dat", "1");
    bitbeat!("check", single, "--input", data, "--expect", data; "--min-agreement 1").refuses(&["single output"]);
}

#[test]
fn floats_cannot_prove_more_than_53_bits_equal() {
    let project = Project::identity("ap_int<60>", 1);
    let input = project.write("x.dat", "144115188075855872");
    let next = project.write("y.dat", "144115188075855873");
    let check = |expected, flags| bitbeat!("check", project, "--input", input, "--expect", expected; flags);
    check(&next, "").refuses(&["--raw"]);
    assert_eq!(check(&next, "--atol 0 --json").exits(0).json()["comparison"]["equal_bits"], false);
    check(&next, "--raw").exits(1).says(&["1 LSB apart"]);
    check(&input, "--raw").exits(0).says(&["equal in bits"]);
}

#[test]
fn json_is_one_object_whatever_the_outcome() {
    let report = check("1 2 3\n6 5.75 4", "--json").exits(1).json();
    for (field, value) in [
        ("schema", json!(1)),
        ("ok", json!(false)),
        ("samples", json!(2)),
        ("cycles", json!(1)),
        ("latency", json!(0)),
        ("interval", json!(1)),
        ("timing", json!("model")),
    ] {
        assert_eq!(report[field], value, "{field}");
    }
    for (field, value) in [
        ("name", json!("copy")),
        ("strategy", json!("latency")),
        ("form", json!(null)),
        ("multipliers", json!(0)),
        ("wait_cycles", json!(0)),
    ] {
        assert_eq!(report["layers"][0].get(field), Some(&value), "{field}");
    }
    assert_eq!(found(&report, "mismatch"), ["copy"]);
    assert_eq!(
        report["comparison"]["first_mismatch"],
        json!({"sample": 1, "element": 1, "actual": 5.0, "expected": 5.75, "lsb": 3.0})
    );

    for refused in [check("1 2", "--json"), check("", "--json --no-such-flag")] {
        let report = refused.exits(2).json();
        assert_eq!(
            [&report["schema"], &report["ok"], &report["findings"][0]["code"]],
            [&json!(1), &json!(false), &json!("bad_input")]
        );
    }
}

#[test]
fn float32_expectations_that_only_round_the_output_are_neither_a_failure_nor_proof() {
    let project = Project::identity("ap_fixed<36,16>", 1);
    let input = project.write("x.dat", "23.419434547424316");
    let check = |expected: f32, flags| {
        let expected = project.write("y.npy", crate::common::npy("<f4", npyz::Order::C, &[1], &[expected]));
        bitbeat!("check", project, "--input", input, "--expect", expected; flags)
    };
    check(23.419434, "").refuses(&["24-bit floats", "float64 inputs"]);
    check(23.419434, "--rtol 1e-7").exits(0);
    check(23.41944, "").exits(1);
}
