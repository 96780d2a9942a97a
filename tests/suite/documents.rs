//! `--html` and `--junit`.

use std::path::{Path, PathBuf};

use crate::common::DIGITS;
use crate::common::graph::{node, write};
use serde_json::Value;

const MARKUP: &str = "</script><img src=x onerror=alert(1)>&<!--";
const MNIST: &str =
    "models/mnist/mnist_bf16.json --input models/mnist/weights_bf16.gguf --input models/mnist/digits.gguf";

fn page(folder: &Path, name: &str, call: &str, status: i32) -> PathBuf {
    let path = folder.join(format!("{name}.html"));
    bitbeat!(; format!("{call} --html {}", path.display())).exits(status);
    assert!(path.metadata().unwrap().len() < 5_000_000);
    path
}

fn page_with_markup(folder: &Path) -> PathBuf {
    let [graph, input] = write(folder, "npu1", &[node(MARKUP, "RELU", &["x"], Value::Null)], &[("x", &[64])]);
    page(folder, "markup", &format!("run {} --input {}", graph.display(), input.display()), 0)
}

#[test]
fn a_page_stays_small_for_a_long_run_and_names_stay_data() {
    let scratch = tempfile::tempdir().unwrap();
    let long = page(scratch.path(), "long", &format!("plan {MNIST} --tile-kib 4"), 0);
    assert!(std::fs::read_to_string(long).unwrap().contains("\"is_averaged\":true"));
    let text = std::fs::read_to_string(page_with_markup(scratch.path())).unwrap();
    assert!(text.contains("onerror") && !text.contains("<img") && !text.contains("<!--"));
    bitbeat!("plan", "models/digits.yml"; "--html models/digits.keras").refuses(&["already reads"]);
}

#[test]
#[ignore = "needs Chromium and Playwright; scripts/test installs them"]
fn the_pages_work_in_a_browser_with_no_error_and_no_request() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("BITBEAT_PAGES").map_or(scratch.path().to_owned(), PathBuf::from);
    let failing = format!(
        "check models/digits_fused --input {DIGITS} --labels golden/digits/labels.npy --min-agreement 0.98 \
         --set LayerName.fc3.Precision.accum=ap_fixed<14,3>"
    );
    let pages = [
        page(&folder, "network", &failing, 1),
        page(&folder, "graph", &format!("check {MNIST}"), 0),
        page(&folder, "design", "run models/aie/faults/broadcast_too_shallow.mlir", 1),
        page(&folder, "sweep", "sweep models/digits --points 200 --max-interval 100", 0),
        page_with_markup(&folder),
    ];
    crate::common::python(
        "tests/browser.py",
        &[MARKUP.as_ref()].into_iter().chain(pages.iter().map(AsRef::as_ref)).collect::<Vec<_>>(),
    );
}

#[test]
fn junit_has_a_case_for_each_claim_and_is_written_for_bad_input_too() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("junit.xml");
    let cases = |call: &str, status: i32| {
        bitbeat!("check", "--junit", path; call).exits(status);
        let text = std::fs::read_to_string(&path).unwrap();
        let document = roxmltree::Document::parse(&text).unwrap();
        let outcome = |case: roxmltree::Node| {
            format!(
                "{} {}",
                case.attribute("name").unwrap(),
                case.first_element_child().map_or("passed", |it| it.tag_name().name())
            )
        };
        let cases: Vec<_> = document.descendants().filter(|it| it.has_tag_name("testcase")).map(outcome).collect();
        let failures = cases.iter().filter(|case| case.ends_with("failure")).count();
        assert_eq!(document.root_element().attribute("failures"), Some(&*failures.to_string()));
        cases.join(", ")
    };
    let call = format!("models/digits --input {DIGITS} --min-agreement 0.98 --max-interval 1");
    assert_eq!(
        cases(&format!("{call} --max-latency 2"), 1),
        "design passed, values passed, latency failure, interval passed"
    );
    assert_eq!(
        cases(&format!("{call} --set LayerName.fc1.Precision.result=ap_int<2>"), 1),
        "design passed, values failure, interval passed"
    );
    assert_eq!(
        cases(&format!("{call} --set LayerName.<\u{1}&\">.ReuseFactor=2"), 2),
        "design error, values skipped, interval skipped"
    );
    assert_eq!(cases("models/digits --max-dsp 1 --max-latency 100", 1), "design passed, latency passed, area failure");
    assert_eq!(
        cases(&format!("{call} --labels golden/digits/labels.npy --min-accuracy 1"), 1),
        "design passed, values failure, interval passed"
    );
    assert_eq!(cases("models/aie/faults/half_a_word.mlir --max-latency 9999", 1), "design failure, latency skipped");
}
