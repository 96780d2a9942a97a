//! The library's `Check`, and the commands that take no design.

use crate::common::DIGITS;
use crate::common::project::Project;
use bitbeat::Check;

#[test]
fn a_check_gives_its_cycles_or_all_that_the_command_would_print() {
    let digits =
        || Check::new("models/digits_fused").input(DIGITS).expect("golden/digits/keras.npy").min_agreement(0.98);
    let passed = digits().max_latency(197).assert();
    assert_eq!((passed.latency, passed.interval), (197, 83));
    let broken = "LayerName.fc3.Precision.accum=ap_fixed<12,2>";
    let flags = format!(
        "--input {DIGITS} --expect golden/digits/keras.npy --min-agreement 0.98 --max-interval 80 --set {broken}"
    );
    let printed = bitbeat!("check", "models/digits_fused"; flags).exits(1).stdout;
    assert_eq!(digits().max_interval(80).set(broken).run().unwrap_err().to_string(), printed);
    assert!(digits().flag("nmes", "1").run().unwrap_err().to_string().contains("--nmse"));
}

#[test]
#[should_panic(expected = "sample 1, element 0: got 0.25, expected 0.5, 1 LSB apart")]
fn vectors_need_no_file() {
    let project = Project::identity("ap_fixed<4,2>", 2);
    Check::new(project.path("")).vectors(&[[0.3, 1.0]], &[[0.25, 1.0]]).assert();
    Check::new(project.path("")).vectors(&[[0.0, 0.0], [0.3, 1.0]], &[[0.0, 0.0], [0.5, 1.0]]).assert();
}

#[test]
fn the_example_replaces_nothing_and_completions_know_the_commands() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new");
    (0..2).for_each(|_| drop(bitbeat!("example", folder).exits(0)));
    bitbeat!("plan", folder.join("digits.yml")).exits(0);
    std::fs::write(folder.join("digits.yml"), "mine").unwrap();
    bitbeat!("example", folder).refuses(&["digits.yml: is in the way"]);
    assert_eq!(std::fs::read(folder.join("digits.yml")).unwrap(), b"mine");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        bitbeat!("completions", shell).exits(0).says(&["sweep", "min-agreement"]);
    }
}
