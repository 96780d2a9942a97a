//! Text tables, as people and their programs save them.

use crate::common::project::Project;
use crate::common::{Outcome, read_npy};

const SIX: [f64; 6] = [1.5, 2.0, 3.25, 4.0, 5.5, -6.125];

/// Also what was read, if anything.
fn run(columns: usize, contents: impl AsRef<[u8]>, flags: &str) -> (Outcome, Vec<f64>) {
    let project = Project::identity("ap_fixed<24,12>", columns);
    let input = project.write("x.csv", contents);
    let output = project.path("y.npy");
    let outcome = bitbeat!("run", project, "--input", input, "--output", output; flags);
    (outcome, if output.exists() { read_npy(output).values } else { Vec::new() })
}

#[track_caller]
fn reads_as_six(contents: impl AsRef<[u8]>, flags: &str) -> Outcome {
    let (outcome, values) = run(3, &contents, flags);
    assert_eq!(values, SIX, "{}\n{}", String::from_utf8_lossy(contents.as_ref()), outcome.stderr);
    outcome
}

#[test]
fn every_separator_goes_with_every_other_form() {
    let separators =
        [(" ", "."), ("\t", "."), (",", "."), (", ", "."), (";", "."), (";", ","), ("\t", ","), (" ", ",")];
    for (separator, mark) in separators {
        let table = |quote: &str, end: &str| {
            let cell = |value: &f64| format!("{quote}{}{quote}", value.to_string().replace('.', mark));
            let rows = SIX.chunks(3).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + end);
            rows.collect::<String>()
        };
        let clean = table("", "\n");
        let header = ["pt", "eta", "x1\n"].join(separator);
        let everything =
            format!("Jets of run 12, März\n\n# note\n{header}{}", table("\"", &format!("{separator}\r\n")));
        let units = || "\u{feff}".encode_utf16().chain(everything.encode_utf16());
        for contents in [
            clean.trim_end().into(),
            table("", "\r").into_bytes(),
            format!("\u{feff}{}", table("", "\r\n")).into(),
            table("", " # seen\n\n% note\n").into(),
            format!("{header}{clean}{separator}{separator}\n").into(),
            format!("Title{separator}{separator}\n{separator}{separator}\n{header}{clean}").into(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            [b"M\xe4rz\n", clean.as_bytes()].concat(),
        ] {
            reads_as_six(contents, "");
        }
    }
    reads_as_six("\"1,5\",2,\"3,25\"\n4,\"5,5\",\"\u{2212}6,125\"\n", "");
    reads_as_six("sep=;\n\"a; b\";c;d\n 1.5;+2.;325e-2;;\n4;5.5;-6.125\n\x1a", "");
}

#[test]
fn what_is_skipped_is_named() {
    let rows = "1.5,2,3.25\n4,5.5,-6.125\n";
    assert!(!reads_as_six(rows, "").stdout.contains("taken for"));
    let headed = reads_as_six(format!("2026-01-05 jets\na,b,c\n{rows}"), "");
    assert_eq!(headed.says(&["x.csv:1: this row is taken for a title", "x.csv:2", "column names"]).stderr, "");
    reads_as_six(format!("Samples,2\n{rows}"), "").says(&["warning", "x.csv:1", "has a number"]);
    reads_as_six(rows.replacen('\n', "\n,,\n", 1), "").says(&["warning", "x.csv:2", "empty cells"]);
    for indexed in [",0,1,2\n0,1.5,2,3.25\n1,4,5.5,-6.125", ",a,b,c\nr,1.5,2,3.25\ns,4,5.5,-6.125"] {
        reads_as_six(indexed, "").says(&["row labels"]);
        reads_as_six(indexed.replace(',', "\t"), "").says(&["row labels"]);
    }
}

#[test]
fn an_ambiguous_table_names_the_option_that_settles_it() {
    for (contents, option) in [
        ("0,1.5,2,3.25\n1,4,5.5,-6.125", "--index-column"),
        ("id a b c\nr 1.5 2 3.25\ns 4 5.5 -6.125", "--index-column"),
        ("2026 results\n1.5 2 3.25\n4 5.5 -6.125", "--skip-rows 1"),
        ("# units\n1st,2nd,3rd\n1.5,2,3.25\n4,5.5,-6.125", "--skip-rows 2"),
        ("1,500\t2,000\t3,250\n4,000\t5,500\t-6,125", "--decimal-comma"),
    ] {
        run(3, contents, "").0.refuses(&[option]);
        reads_as_six(contents, option);
    }
    run(1, "1,5\n2,25\n", "").0.refuses(&["--index-column", "--decimal-comma"]);
    run(1, "1\n2,25\n", "").0.refuses(&["x.csv:2", "--decimal-comma"]);
    assert_eq!(run(1, "1,5\n2,25\n", "--decimal-comma").1, [1.5, 2.25]);
    assert_eq!(run(1, "1,5\n2,25\n", "--index-column").1, [5.0, 25.0]);

    let project = Project::identity("ap_fixed<16,6>", 2);
    let files = [("x.csv", "7,1,2\n"), ("y.csv", "1st,2nd\n1,2\n")].map(|(name, text)| project.write(name, text));
    let check = |flags| bitbeat!("check", project, "--index-column", "--input", files[0], "--expect", files[1]; flags);
    check("").refuses(&["y.csv:1", "--skip-expected-rows 1"]);
    check("--skip-expected-rows 1").exits(0);
}

#[test]
fn a_bad_row_is_never_taken_for_a_title() {
    let bad = [
        "1,2,x",
        "x,2,3",
        "1,2",
        ",2,3",
        "1,,3",
        "NA,NA,NA",
        "#N/A,#N/A,#N/A",
        "1.0.0,2x,3x",
        "1,2,3,4,5",
        "1;2;x",
        "1 2 x",
    ];
    for row in bad {
        run(3, format!("{row}\n1,2,3\n"), "").0.refuses(&["x.csv:1"]);
        run(3, format!("Title\na,b,c\n{row}\n1,2,3\n"), "").0.refuses(&["x.csv:3"]);
    }
    for row in bad.into_iter().chain(["Title", "a,b,c", "####,1,2", "#N/B,5,6", "4,5,-1.#IND00"]) {
        run(3, format!("1,2,3\n{row}\n1,2,3\n"), "").0.refuses(&["x.csv:2"]);
    }
    run(3, ",a,b\n0,1.5,2.5\n", "").0.refuses(&["x.csv:2", "2 values beside its label"]);
    run(3, "1|2|3\n#N/A|5|6\n", "").0.refuses(&["x.csv:2"]);
    reads_as_six("PKT,a,b,c\n#1,1.5,2,3.25\n#7,8,9\n#2,4,5.5,-6.125", "--index-column");
    reads_as_six("1.5\t2\t3.25\n\t\t\n4\t5.5\t-6.125", "").says(&["warning", "empty cells"]);
    run(1, "1O\n2\n", "").0.refuses(&["x.csv:1", "`1O` is not a number"]);
    run(3, "1.234,5;2;3\n4;5;6", "").0.refuses(&["x.csv:1", "thousands"]);
    run(3, "1.234;2;3\n4,5;5;6", "").0.refuses(&["x.csv:2", "both points and commas"]);
}

#[test]
fn a_first_row_that_may_be_column_names_is_never_silently_a_sample() {
    for names in ["0,1,2", "1,2,3", "0\t1\t2", "\"1\";\"2\";\"3\""] {
        let separator = names.chars().find(|it| ",;\t".contains(*it)).unwrap().to_string();
        let table = format!("{names}\n{}", "1.5,2,3.25\n4,5.5,-6.125".replace(',', &separator));
        run(3, &table, "").0.refuses(&["x.csv:1", "column names", "--skip-rows 1", "--skip-rows 0"]);
        reads_as_six(&table, "--skip-rows 1");
        assert_eq!(run(3, &table, "--skip-rows 0").1[3..], SIX);
    }
    for (columns, table) in
        [(1, "0\n1.5"), (3, "0,1,2\n7,7,7"), (5, "1 2 3 4 5\n7 7 7 7 7"), (5, "10,20,30,40,50\n1,1,1,1,0.5")]
    {
        run(columns, table, "").0.refuses(&["x.csv:1", "--skip-rows 1"]);
    }
    // A short row of whole numbers among others is likelier a sample, and one under names certainly is.
    run(3, "1,2,3\n6,5,4", "").0.exits(0).says(&["x.csv:1", "--skip-rows 1"]);
    assert_eq!(run(3, "a,b,c\n0,1,2\n0.5,1,1", "").1.len(), 6);
}

#[test]
fn an_empty_cell_between_tabs_never_shifts_a_column() {
    for table in ["1.5\t2\t3.25\n4\t\t5.5\t-6.125", "1.5\t2\t3.25\t\n\t4\t5.5\t-6.125", "1.5\t2\t3.25\n4\t \t5.5\t6"] {
        run(3, table, "").0.refuses(&["x.csv:2", "empty cell"]);
    }
    reads_as_six("\t1.5\t2\t3.25\n\t4\t5.5\t-6.125", "");
}
