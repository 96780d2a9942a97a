//! What `check` holds a network to if the user does not say, and what its verdict then means.

use serde_json::json;

use crate::common::project::{Project, TOP};
use crate::common::{DIGITS, Outcome, found, npy, read_npy};

fn check_digits(flags: &str) -> Outcome {
    bitbeat!("check", "models/digits.yml", "--input", DIGITS; flags)
}

#[test]
fn a_classifier_must_agree_with_its_floating_point_self() {
    let report = check_digits("--json").exits(0).json();
    assert_eq!(report["comparison"]["default_tolerance"], "--min-agreement 0.98");
    assert_eq!(report["values_checked"], true);
    let ruined = check_digits("--set Model.Precision=fixed<4,1>").exits(1).says(&["below 0.98"]);
    assert!(!ruined.stdout.contains("PASSED"));
}

#[test]
fn other_outputs_must_keep_an_nmse_of_a_thousandth() {
    // In steps of 1/4, 7.2 becomes 7 and 6.2 becomes 6: errors of 0.00077 and 0.00104.
    let project = Project::identity("ap_fixed<8,6>", 1);
    let check = |samples| bitbeat!("check", project, "--input", project.write("x.dat", samples));
    check("7.2").exits(0).says(&["--nmse 1e-3"]);
    check("6.2").exits(1).says(&["above the limit of 1e-3"]);
}

#[test]
fn constant_outputs_fail_even_where_they_agree() {
    // The inputs saturate. The first class is always the top one, so the agreement is perfect.
    let project = Project::of_layers("ap_fixed<16,1,AP_TRN,AP_SAT>", "2 scores:softmax");
    let softmax = "static const unsigned n_in = 2; static const unsigned table_size = 1024; typedef ap_fixed<18,8> \
                   exp_table_t; typedef exp_table_t inv_table_t; static const int implementation = nnet::stable;";
    project.edit(TOP, "static const unsigned n_in = 2;", softmax);
    let input = project.write("x.dat", "1 -1\n3 -1\n2 -4");
    let report = bitbeat!("check", project, "--input", input, "--json").exits(1).json();
    assert_eq!((&report["comparison"]["agreement"], found(&report, "constant")), (&json!(1.0), vec!["scores".into()]));

    let offset = Project::identity("ap_ufixed<7,7,AP_TRN,AP_SAT>", 1);
    let check = |samples| bitbeat!("check", offset, "--input", offset.write("x.dat", samples));
    check("127\n129\n128").exits(1).says(&["the same for every sample"]);
    check("100.1\n100.2").exits(0);
}

#[test]
fn with_only_claims_on_cycles_the_verdict_says_that_values_were_not_checked() {
    let ruined = "--set Model.Precision=fixed<4,1> --max-latency 999";
    check_digits(ruined).exits(0).says(&["PASSED on cycles alone; the values were not checked"]);
    assert_eq!(check_digits(&format!("{ruined} --json")).json()["values_checked"], false);
    bitbeat!("check", "models/digits"; "--max-interval 9").exits(0).says(&["the values were not checked"]);
    assert!(check_digits("--max-latency 999 --min-agreement 0.9").exits(0).stdout.starts_with("PASSED\n"));
}

#[test]
fn an_output_that_the_expected_values_lack_must_be_left_out_by_name() {
    let project = Project::of_layers("ap_fixed<8,6>", "2 first:linear second:relu");
    project.edit(TOP, "    t v1[2];\n", "");
    project.edit(TOP, "t v0[2], ", "t v0[2], t v1[2], ");
    let input = project.write("x.dat", "-1 2");
    let second = project.write("y.dat", "0 2");
    let check = |flags| bitbeat!("check", project, "--input", input, "--expect", second; flags);
    check("").refuses(&["has 2 values", "output has 4"]);
    check("--compare second").exits(0).says(&["all 2 are equal"]);
    check("--compare first").exits(1).says(&["first: sample 0, element 0"]);
    check("--compare secnd").refuses(&["did you mean `second`"]);
}

#[test]
fn run_counts_the_inputs_that_wrap() {
    let project = Project::copy_of("models/digits");
    let pixels = read_npy::<f32>(DIGITS);
    let bytes: Vec<_> = pixels.values.iter().map(|pixel| (pixel * 255.0) as u8).collect();
    let input = project.write("x.npy", npy("|u1", npyz::Order::C, &pixels.shape, &bytes));
    let count = format!("{} of 23040 input values wrap", bytes.iter().filter(|&&byte| byte >= 32).count());
    bitbeat!("run", project, "--input", input).exits(0).says(&["warning", &count]);
    assert_eq!(bitbeat!("run", project, "--input", DIGITS).stderr, "");

    // The type holds -2 to 1.75, and how it rounds decides what lies just outside.
    for (modes, count) in
        [("AP_TRN,AP_WRAP", "3 of 5"), ("AP_RND,AP_WRAP", "3 of 5"), ("AP_TRN_ZERO,AP_WRAP", "1 of 5")]
    {
        let project = Project::identity(&format!("ap_fixed<4,2,{modes}>"), 5);
        bitbeat!("run", project, "--input", project.write("x.dat", "-2.2 -2.1 1.8 1.9 2")).says(&[count]);
    }
    let saturating = Project::identity("ap_fixed<4,2,AP_TRN,AP_SAT>", 1);
    assert_eq!(bitbeat!("run", saturating, "--input", saturating.write("x.dat", "9")).stderr, "");
}
