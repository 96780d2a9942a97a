//! A report as a page, and as JUnit XML. Both are made of its JSON.

use base64::Engine;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::finding::{Code, Finding, Severity};
use crate::io::templates::{Templates, templates};
use crate::io::timeline::Timeline;

const SCRIPTS: [&str; 6] = [
    include_str!("templates/elements.js"),
    include_str!("templates/maps.js"),
    include_str!("templates/timeline.js"),
    include_str!("templates/plots.js"),
    include_str!("templates/program.js"),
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

/// A test case of JUnit.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Claim {
    /// That the design can be read and runs at all.
    Design,
    Values,
    Latency,
    Interval,
    Area,
}

impl Claim {
    /// The one that `finding` speaks against.
    fn of(finding: &Finding) -> Self {
        match finding.code {
            Code::Latency => Self::Latency,
            Code::Interval => Self::Interval,
            Code::Area => Self::Area,
            Code::Mismatch | Code::Nmse | Code::Agreement | Code::NotFinite | Code::Constant => Self::Values,
            Code::Misconverted | Code::Accumulator | Code::Measure => Self::Values,
            _ if finding.details.is_some() => Self::Values,
            _ => Self::Design,
        }
    }
}

/// There is a case for each of `claims`, and one for the design itself. `is_refused` for exit status 2 and 3.
pub(crate) fn junit(design: &str, claims: &[Claim], findings: &[Finding], is_refused: bool) -> Result<String> {
    let (errors, others): (Vec<_>, Vec<_>) = findings.iter().partition(|finding| finding.severity == Severity::Error);
    let case_of =
        |finding: &Finding| if claims.contains(&Claim::of(finding)) { Claim::of(finding) } else { Claim::Design };
    let is_broken = errors.iter().any(|finding| case_of(finding) == Claim::Design);
    let lines = |findings: &[&Finding]| -> Vec<String> {
        findings.iter().map(|finding| escaped(&format!("{}: {}", finding.subject, finding.message))).collect()
    };
    let case = |&claim: &Claim| {
        let failures: Vec<_> = errors.iter().copied().filter(|finding| case_of(finding) == claim).collect();
        let outcome = match failures.first() {
            None if is_broken => "skipped",
            None => "passed",
            Some(_) if is_refused => "error",
            Some(_) => "failure",
        };
        let code = failures.first().map(|finding| finding.code);
        json!({"name": claim, "outcome": outcome, "code": code, "lines": lines(&failures)})
    };
    let cases: Vec<_> = [Claim::Design].iter().chain(claims).map(case).collect();
    render("junit.xml", &json!({"design": escaped(design), "cases": cases, "others": lines(&others)}))
}
