//! What the text shows, and in which order.

use crate::common::DIGITS;

const TABLES: [&str; 3] = ["fused dot", "awaiting input", "NMSE caused"];

#[test]
fn a_check_leads_with_its_verdict_and_keeps_its_tables_for_verbose() {
    let flags = format!("--input {DIGITS} --min-agreement 0.98");
    let brief = bitbeat!("check", "models/digits_fused"; &flags).exits(0).stdout;
    assert!(brief.starts_with("PASSED\n\ndesign    "), "{brief}");
    assert!(brief.contains("360 samples in 29,994 cycles"), "{brief}");
    let verbose = bitbeat!("check", "models/digits_fused", "--verbose"; flags).exits(0).says(&TABLES).stdout;
    assert!(verbose.starts_with(&brief));
    assert!(TABLES.iter().all(|heading| !brief.contains(heading)), "{brief}");
    // Its faster layers wait for the slowest, as in any pipeline.
    assert!(!verbose.contains("starved") && !verbose.contains("because of"), "{verbose}");
}

#[test]
fn a_failure_leads_with_its_findings() {
    let text = bitbeat!("check", "models/digits_fused"; "--max-latency 100").exits(1).stdout;
    assert!(text.starts_with("FAILED: myproject: the latency is 197 cycles"), "{text}");
}

#[test]
fn a_plan_has_its_figures_before_its_layers_and_times_in_a_fitting_unit() {
    let text = bitbeat!("plan", "models/digits_fused"; "--set ClockPeriod=10").exits(0).stdout;
    let place = |words| text.find(words).unwrap_or_else(|| panic!("no `{words}` in\n{text}"));
    assert!(place("latency   195 cycles (1.95 µs)") < place("fused dot"));
}

#[test]
fn a_design_that_hangs_has_no_latency() {
    let text = bitbeat!("run", "models/aie/faults/broadcast_too_shallow.mlir").exits(1).stdout;
    assert!(text.contains("until the run stops") && !text.contains("latency"), "{text}");
}
