//! Accuracy, AUC and efficiency on labels.

use crate::common::project::Project;
use crate::common::{DIGITS, Outcome, column, found, set_flags};
use approx::assert_relative_eq;
use serde_json::{Value, json};

const LABELS: &str = "golden/digits/labels.npy";

fn on_digits(command: &str, flags: &str) -> Outcome {
    bitbeat!(command, "models/digits.yml", "--input", DIGITS, "--labels", LABELS; flags)
}

/// Each line of `samples` has its scores, and of `labels` its class.
fn on_scores(project: &Project, samples: &str, labels: &str, flags: &str) -> Outcome {
    let files = [project.write("x.csv", samples), project.write("labels.csv", labels)];
    bitbeat!("check", project, "--input", files[0], "--labels", files[1], "--json"; flags)
}

#[test]
fn the_measures_are_those_of_scikit_learn() {
    let golden: Value = serde_json::from_slice(&std::fs::read("golden/digits/measures.json").unwrap()).unwrap();
    for rate in ["0.0", "0.01", "0.1"] {
        let report = on_digits("check", &format!("--json --fpr {rate}")).exits(0).json();
        for side in ["design", "float"] {
            let [ours, theirs] = [&report["measures"][side], &golden[side]];
            let pairs = [
                ("accuracy", &theirs["accuracy"]),
                ("auc", &theirs["auc"]),
                ("efficiency", &theirs["efficiency"][rate]),
            ];
            for (measure, theirs) in pairs {
                assert_relative_eq!(ours[measure].as_f64().unwrap(), theirs.as_f64().unwrap(), epsilon = 1e-12);
            }
        }
    }
}

#[test]
fn scores_that_the_type_makes_equal_pass_a_threshold_together() {
    // As whole numbers they are 0, 1, 1, 1 and 2.
    let project = Project::identity("ap_fixed<4,4>", 1);
    let report =
        on_scores(&project, "0.5\n1.1\n1.5\n1.9\n2.5\n", "0\n0\n1\n1\n1\n", "--fpr 0.4 --min-auc 0.9").exits(1).json();
    let measures = &report["measures"];
    assert_eq!(measures["design"], json!({"accuracy": null, "auc": 5.0 / 6.0, "efficiency": 1.0 / 3.0}));
    assert_eq!(measures["float"], json!({"accuracy": null, "auc": 1.0, "efficiency": 1.0}));
    assert_eq!(measures["classes"][0]["design"]["threshold"], 2.0);
    assert_eq!(found(&report, "measure"), ["copy"]);
}

#[test]
fn a_missed_floor_is_traced_to_its_type() {
    let narrow = "--min-auc 0.999 --json --set LayerName.fc3.Precision.accum=fixed<12,2>";
    let cause = on_digits("check", narrow).exits(1).json()["findings"][0].clone();
    assert_eq!([&cause["code"], &cause["where"]], ["overflow", "fc3"]);
    on_digits("check", &format!("{narrow} {}", set_flags(&cause["change"]["set"]))).exits(0);
}

#[test]
fn a_check_is_held_to_each_floor() {
    on_digits("check", "--min-accuracy 0.95 --min-auc 0.999 --min-efficiency 0.98")
        .exits(0)
        .says(&["labels    accuracy 96.", "in float  accuracy"]);
    for (flag, name) in [("accuracy", "accuracy"), ("auc", "AUC"), ("efficiency", "efficiency")] {
        on_digits("check", &format!("--min-{flag} 1"))
            .exits(1)
            .says(&[&format!("the {name} is 0.9"), "in floating point it is"]);
    }
    // The expected values are still held to their bits.
    on_digits("check", "--min-auc 0.9 --expect golden/digits/keras.npy").exits(1).says(&["values differ"]);
    on_digits("check", "--min-auc 0.9 --expect golden/digits/digits_csim.npy")
        .exits(0)
        .says(&["equal in bits", "in float"]);
}

#[test]
fn labels_are_classes_or_one_hot_rows_and_nothing_else() {
    let project = Project::identity("ap_fixed<8,4>", 3);
    let samples = "3,1,0\n0,2,1\n1,2,0\n";
    let measures = |labels| on_scores(&project, samples, labels, "").exits(0).json()["measures"].clone();
    assert_eq!(measures("0\n1\n0\n"), measures("1,0,0\n0,1,0\n1,0,0\n"));
    assert_eq!(column(&measures("0\n1\n0\n")["classes"], "class"), json!([0, 1]));
    for (labels, cause) in [
        ("0\n1\n", "fewer samples"),
        ("o\n1\n0\n", "labels.csv:1: this row is taken for"),
        ("0\n1\n0\n1\n", "more samples"),
        ("0\n1\n3\n", "the classes are 0 to 2"),
        ("1\n1\n1\n", "of one class"),
        ("1,0,0\n0.5,0.5,0\n1,0,0\n", "sample 1 has no label"),
    ] {
        on_scores(&project, samples, labels, "").refuses(&["labels.csv", cause]);
    }
    on_scores(&Project::identity("ap_fixed<8,4>", 1), "1\n2\n", "0\n1\n", "--min-accuracy 0.5")
        .refuses(&["has no accuracy"]);
    bitbeat!("check", "models/digits", "--input", DIGITS, "--min-auc", "0.9").refuses(&["--labels"]);
    let labels = project.path("labels.csv");
    bitbeat!("check", project, "--input", project.path("x.csv"), "--labels", labels, "--output", labels).exits(2);
    assert!(project.read("labels.csv").contains("0.5"));
}

#[test]
fn a_search_for_types_keeps_the_floors() {
    let floors = "--min-auc 0.997 --min-efficiency 0.9";
    let report = on_digits("sweep", &format!("--json --points 1 {floors}")).exits(0).json();
    let precision = &report["precision"];
    assert!(precision["bits"].as_u64() < precision["bits_before"].as_u64());
    on_digits("check", &format!("{floors} {}", set_flags(&precision["set"]))).exits(0);
    on_digits("sweep", "--min-auc 1").refuses(&["even in floating point the AUC is 0.9993"]);
}

#[test]
fn a_search_for_the_top_class_alone_leaves_the_scores_their_type() {
    let report = bitbeat!("sweep", "models/digits.yml", "--input", DIGITS; "--json --points 1").exits(0).json();
    let scores = report["precision"]["types"].as_array().unwrap().last().unwrap();
    assert_eq!([&scores["layer"], &scores["type"]], [&json!("softmax"), &scores["before"]]);
    on_digits("check", &format!("--min-auc 0.99 {}", set_flags(&report["precision"]["set"]))).exits(0);
}
