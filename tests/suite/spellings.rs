//! Configurations, graph files and projects, as people type them and their tools rewrite them.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::graph::{node, write};
use crate::common::project::Project;
use crate::common::{DIGITS, folders, layers};

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_configuration_takes_any_letter_case_quoted_numbers_and_windows_habits() {
    let project = Project::identity("ap_int<8>", 1);
    project.write("nets/digits.keras", std::fs::read("models/digits.keras").unwrap());
    let clean = "KerasModel: nets/digits.keras\nClockPeriod: 4\nHLSConfig:\n  Model:\n    Precision: ap_fixed<14,6>\n    \
                 Strategy: Fused\n    ReuseFactor: 70\n    ReuseFactorAsInterval: true\n  LayerName:\n    fc2:\n      \
                 Precision:\n        weight: ap_fixed<6,2>\n";
    let run = |contents: Vec<u8>| {
        let file = project.write("config.yml", contents);
        let output = project.path("y.npy");
        let outcome = bitbeat!("run", file, "--json", "--input", DIGITS, "--output", output).exits(0);
        let report = outcome.json();
        ((std::fs::read(output).unwrap(), report["latency"].clone(), layers(&report, "multipliers")), outcome)
    };
    let (wanted, _) = run(clean.into());
    assert_ne!(run(clean.replace("weight", "bias").into()).0, wanted);
    let upper = clean.to_uppercase().replace("NETS/DIGITS.KERAS", "nets/digits.keras").replace("AP_FIXED", "ap_fixed");
    for text in [clean.to_lowercase(), upper] {
        let (got, outcome) = run(text.into());
        assert!(got == wanted);
        outcome.says(&["config.yml:7", "is read as `ReuseFactor`; spell it so for hls4ml"]);
    }
    for contents in [
        clean.replace("70", "\"70\"").replace("true", "'True'").replace(": 4", ": '4.0'").into(),
        clean.replace("nets/", "nets\\").replace('\n', "\r\n").into(),
        utf16(clean),
    ] {
        assert!(run(contents).0 == wanted);
    }
    project.write("digits.keras", std::fs::read("models/digits.keras").unwrap());
    assert!(run(clean.replace("nets/", "C:\\Users\\Zoë\\My nets\\").into()).0 == wanted);
}

#[test]
fn a_graph_file_takes_any_letter_case_quoted_numbers_and_windows_habits() {
    let folder = tempfile::tempdir().unwrap();
    let nodes = [
        node("1", "SCALE", &["x"], json!({"scale": 0.5, "bias": -1, "inplace": true})),
        node("2", "VIEW", &["1"], json!({"ne": [4, 2], "nb": [4, 32], "offset": 8})),
        node("3", "CAST", &["2"], json!({"type": "bf16"})),
        node("4", "ADD", &["2", "3"], json!({"inplace": "3"})),
    ];
    let [graph, input] = write(folder.path(), "npu2", &nodes, &[("x", &[8, 4])]);
    let clean = std::fs::read_to_string(&graph).unwrap();
    let output = folder.path().join("y.gguf");
    let run = |contents: Vec<u8>| -> (Vec<u8>, Value) {
        std::fs::write(&graph, contents).unwrap();
        let report = bitbeat!("run", graph, "--json", "--input", input, "--output", output).exits(0).json();
        (std::fs::read(&output).unwrap(), report["nodes"].clone())
    };
    let wanted = run(clean.clone().into());
    let quoted = clean.replace("0.5", "\"0.5\"").replace("true", "\"True\"").replace("[4,2]", "[\"4\",2.0]");
    for contents in [
        clean.to_lowercase().into(),
        clean.to_uppercase().replace("\"X\"", "\"x\"").replace("TRUE", "true").into(),
        quoted.replace(":8", ":\"8\"").into(),
        utf16(&clean.replace(',', ",\r\n")),
    ] {
        assert_eq!(run(contents), wanted);
    }
    std::fs::write(&graph, clean.replace("\"bias\"", "\"Scale\"")).unwrap();
    bitbeat!("plan", graph, "--input", input).refuses(&["duplicate field `scale`"]);
}

/// Comments between the lines, and line breaks within them, but not in what the preprocessor reads.
fn reformatted(source: &str) -> String {
    let line = |line: &str| match line.trim() {
        text if text.starts_with('#') => format!("  # {} /* sic */\r\n", &text[1..]),
        text if text.starts_with("//") => format!("{text}\r\n"),
        text => format!(
            "/* größer; {{ */\t{}\r\n\r\n",
            text.replace(", ", "\r\n  , ").replace('(', " ( ").replace("::", " :: ")
        ),
    };
    source.lines().map(line).collect()
}

fn copy_reformatted(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for path in folders(from) {
        let target = to.join(path.file_name().unwrap());
        match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.is_dir() => copy_reformatted(&path, &target),
            Some("h" | "cpp") => std::fs::write(target, reformatted(&std::fs::read_to_string(path).unwrap())).unwrap(),
            _ => std::fs::write(target, std::fs::read_to_string(path).unwrap().replace('\n', "\r\n")).unwrap(),
        }
    }
}

#[test]
fn a_project_survives_reformatting_comments_and_an_awkward_path() {
    for original in ["models/digits", "models/digits_fused"] {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("Zoë's réseau (v2)");
        copy_reformatted(original.as_ref(), &copy);
        let run = |project: &Path| {
            let output = folder.path().join("y.npy");
            let outcome = bitbeat!("run", project, "--json", "--input", DIGITS, "--output", output).exits(0);
            (outcome.json()["layers"].clone(), outcome.stderr, std::fs::read(output).unwrap())
        };
        let got = run(&copy);
        let wanted = run(original.as_ref());
        assert_eq!((got.0, got.1), (wanted.0, wanted.1));
        assert!(got.2 == wanted.2);
    }
}
