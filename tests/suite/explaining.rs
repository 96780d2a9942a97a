//! A diagnosis names only what it has shown, and says how much that explains.

use npyz::Order;
use serde_json::{Value, json};

use crate::common::project::Project;
use crate::common::{DIGITS, Random, column, found, npy, read_npy};

const OTHER_AXIS: &str = "golden/particular/other_axis";

fn errors(report: &Value) -> Vec<&str> {
    let errors = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "error");
    errors.map(|finding| finding["code"].as_str().unwrap()).collect()
}

#[test]
fn a_cause_that_explains_the_error_says_so() {
    let flags = "--json --set LayerName.fc3.Precision.accum=ap_fixed<12,2>";
    let report =
        bitbeat!("check", "models/digits", "--input", DIGITS; flags).exits(1).says(&["named causes explain"]).json();
    assert!(report["diagnosis"]["explained"].as_f64() > Some(0.9), "{report:#}");
    assert_eq!(errors(&report)[0], "overflow");
}

#[test]
fn small_causes_of_a_large_error_are_ranked_and_not_given_as_the_failure() {
    // Of 100 samples, one wraps at the input and ten saturate later. The expected values are off by far more.
    let project = Project::of_layers("ap_fixed<16,6>", "1 first:linear second:linear");
    let mut random = Random(1);
    let mut samples: Vec<_> = (0..100).map(|_| 7.0 * random.real()).collect();
    samples[0] = 33.0;
    samples[1..11].fill(30.0);
    let expected: Vec<_> = samples.iter().enumerate().map(|(at, x)| x + if at > 10 { 40.0 } else { 0.0 }).collect();
    let [x, y] = [("x.npy", samples), ("y.npy", expected)]
        .map(|(name, values)| project.write(name, npy("<f8", Order::C, &[100, 1], &values)));
    let flags = "--json --nmse 0.01 --set LayerName.second.Precision.result=ap_fixed<14,4,AP_TRN,AP_SAT>";
    let outcome = bitbeat!("check", project, "--input", x, "--expect", y; flags).exits(1);
    let report = outcome.says(&["most of the error is unexplained"]).json();
    assert_eq!((&report["findings"][0]["code"], errors(&report)), (&json!("no_cause"), vec!["nmse"]));
    assert!(found(&report, "overflow").contains(&"second".into()), "{report:#}");
    assert!(report["diagnosis"]["explained"].as_f64() < Some(0.1));
}

#[test]
fn a_miss_by_a_few_lsb_gets_no_offer_to_widen_a_type() {
    let project = Project::copy_of("models/digits");
    let exact = read_npy::<f64>("golden/digits/digits_csim.npy");
    let nudge = |(at, value): (usize, &f64)| value + (at % 3) as f64 / 1024.0;
    let nudged: Vec<_> = exact.values.iter().enumerate().map(nudge).collect();
    let nudged = project.write("y.npy", npy("<f8", Order::C, &exact.shape, &nudged));

    // These come from a wider accumulator and wider weights. Neither type is wrong, and neither alone gives them.
    let chain = Project::chain("6-5-4");
    let mut random = Random(2);
    let input = chain.write("x.npy", npy("<f8", Order::C, &[50, 6], &Vec::from_iter((0..300).map(|_| random.real()))));
    let rounding = "--set LayerType.Dense.Precision.accum=ap_fixed<16,6,AP_RND>";
    bitbeat!("run", chain, "--input", input, "--output", chain.path("y.npy"); rounding).exits(0);

    for (design, input, expected) in [(&project, DIGITS.into(), nudged), (&chain, input, chain.path("y.npy"))] {
        let outcome = bitbeat!("check", design, "--input", input, "--expect", expected, "--json").exits(1);
        assert!(!outcome.stdout.contains("Tried"), "{}", outcome.stdout);
        let report = outcome.says(&["no type is shown to be at fault"]).json();
        assert_eq!(errors(&report), ["mismatch"]);
    }
}

#[test]
fn a_near_miss_names_the_one_change_that_makes_the_bits_equal() {
    let project = Project::identity("ap_fixed<16,6>", 1);
    let input = project.write("x.dat", "20.25\n-17.75\n3");
    let flags = "--json --set LayerName.copy.Precision.result=ap_fixed<7,6>";
    let report = bitbeat!("check", project, "--input", input, "--expect", input; flags).exits(1).json();
    assert_eq!(
        (errors(&report), &report["findings"][0]["change"]["after"]["nmse"]),
        (vec!["rounding", "mismatch"], &json!(0.0))
    );
}

#[test]
fn the_model_in_a_project_shows_what_hls4ml_has_misconverted() {
    let check =
        |flags: &str| bitbeat!("check"; format!("{OTHER_AXIS}/project --input {OTHER_AXIS}/input.npy --json {flags}"));
    check(&format!("--expect {OTHER_AXIS}/expected.npy")).exits(0);
    let [against_keras, against_itself] = [format!("--expect {OTHER_AXIS}/keras.npy --atol 0.05"), String::new()]
        .map(|flags| check(&flags).exits(1).says(&["hls4ml normalises only along the last axis"]).json());
    for report in [&against_keras, &against_itself] {
        assert_eq!([&report["findings"][0]["code"], &report["findings"][0]["where"]], ["misconverted", "norm"]);
    }
    // So the model is computed as Keras does.
    let [keras, own] = [against_keras, against_itself].map(|report| report["comparison"]["nmse"].as_f64().unwrap());
    approx::assert_relative_eq!(keras, own, max_relative = 1e-5);
    bitbeat!("plan"; format!("{OTHER_AXIS}/model.keras")).refuses(&["only along the last axis"]);
}

#[test]
fn the_model_in_a_project_is_its_truth_unless_it_is_another() {
    let project = Project::copy_of("models/digits");
    let check = || bitbeat!("check", project, "--input", DIGITS, "--json", "--weights-from", "h");
    project.write("keras_model.keras", std::fs::read("models/digits.keras").unwrap());
    assert_eq!(check().exits(0).json()["comparison"]["against"], "model");

    // Against its own weights, this project would pass.
    project.edit("firmware/weights/b6.h", "b6[32] = {", "b6[32] = {25 + ");
    assert_eq!(found(&check().exits(1).json(), "misconverted"), ["fc3"]);

    project.write("keras_model.keras", std::fs::read("tests/cases/hls/cnn.keras").unwrap());
    let report = check().says(&["not those of the firmware"]).json();
    assert!(
        report["comparison"]["against"] == "project"
            && column(&report["findings"], "code").as_array().unwrap().contains(&json!("model"))
    );
}
