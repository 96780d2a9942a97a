//! A report as a page, and as JUnit XML. Both are made of its JSON.

use base64::Engine;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::finding::{Code, Finding, Severity};
use crate::io::templates::{Templates, templates};
use crate::io::timeline::Timeline;

const SCRIPTS: [&str; 5] = [
    include_str!("templates/elements.js"),
    include_str!("templates/maps.js"),
    include_str!("templates/timeline.js"),
    include_str!("templates/plots.js"),
    include_str!("templates/page.js"),
];

fn render(name: &str, context: &Value) -> Result<String> {
    Templates::new(templates!["page.html", "junit.xml"], "")?.render(name, context)
}

/// Names reach the page only as data, and its policy lets nothing load or run but its own script.
pub(crate) fn html(
    title: &str,
    verdict: Option<&str>,
    report: &impl Serialize,
    timeline: Option<&Timeline>,
) -> Result<String> {
    #[derive(Serialize)]
    struct Data<'a, R> {
        title: &'a str,
        verdict: Option<&'a str>,
        report: R,
        timeline: Option<&'a Timeline>,
    }

    let data = serde_json::to_string(&Data { title, verdict, report, timeline }).map_err(Error::new)?;
    let script = SCRIPTS.concat();
    let hash = base64::engine::general_purpose::STANDARD.encode(Sha256::digest(&script));
    let data = data.replace('<', "\\u003c");
    render(
        "page.html",
        &json!({"data": data, "script": script, "hash": hash, "style": include_str!("templates/page.css")}),
    )
}

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '<' | '>' | '&' | '"' | '\n' | '\t' => format!("&#{};", character as u32),
        ..' ' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}'.into(),
        _ => character.into(),
    };
    text.chars().map(escape).collect()
}

/// There is a case for each of `claims`, and one for the design itself. `is_refused` for exit status 2 and 3.
pub(crate) fn junit(design: &str, claims: &[&str], findings: &[Finding], is_refused: bool) -> Result<String> {
    let claim_of = |finding: &Finding| match finding.code {
        Code::Latency => "latency",
        Code::Interval => "interval",
        Code::Mismatch | Code::Nmse | Code::Agreement | Code::NotFinite | Code::Constant => "values",
        Code::Misconverted | Code::Accumulator => "values",
        _ if finding.details.is_some() => "values",
        _ => "design",
    };
    let errors = || findings.iter().filter(|finding| finding.severity == Severity::Error);
    let case_of =
        |finding: &Finding| Some(claim_of(finding)).filter(|claim| claims.contains(claim)).unwrap_or("design");
    let is_broken = errors().any(|finding| case_of(finding) == "design");
    let line = |finding: &Finding| escaped(&format!("{}: {}", finding.subject, finding.message));
    let case = |name: &str| {
        let own: Vec<_> = errors().filter(|finding| case_of(finding) == name).collect();
        let outcome = match (own.is_empty(), is_refused) {
            (true, _) if is_broken => "skipped",
            (true, _) => "passed",
            (false, true) => "error",
            (false, false) => "failure",
        };
        json!({"name": name, "outcome": outcome, "code": own.first().map(|it| it.code), "lines": own.into_iter().map(line).collect::<Vec<_>>()})
    };
    let cases: Vec<_> = ["design"].iter().chain(claims).map(|name| case(name)).collect();
    let others: Vec<_> = findings.iter().filter(|finding| finding.severity != Severity::Error).map(line).collect();
    render("junit.xml", &json!({"design": escaped(design), "cases": cases, "others": others}))
}
