//! Arrays are read as they are meant: by their axes, as one image, or as labels.

use npyz::Order;
use serde_json::json;

use crate::common::mlir::{Bench, numbers, one_core};
use crate::common::project::Project;
use crate::common::{Array, DIGITS, npy, read_npy};

const LABELS: &str = "golden/digits/labels.npy";

fn run_cnn(input: impl AsRef<std::ffi::OsStr>) -> crate::common::Outcome {
    bitbeat!("run", "tests/cases/hls/cnn.keras", "--input", input, "--json")
}

#[test]
fn images_with_their_channels_first_are_refused_with_both_shapes() {
    run_cnn("tests/cases/hls/nhwc.npy").exits(0);
    run_cnn("tests/cases/hls/nchw.npy").refuses(&["[2, 3, 8, 8]", "[N, 8, 8, 3]", "another order"]);
    let bench = Bench::new();
    let with_shape = |shape: &[u64]| {
        let values = vec![0.5; shape.iter().product::<u64>() as usize];
        std::fs::write(bench.path("x.npy"), npy("<f8", Order::C, shape, &values)).unwrap();
        run_cnn(bench.path("x.npy"))
    };
    with_shape(&[3, 8, 8]).refuses(&["[3, 8, 8]", "[N, 8, 8, 3]"]);
    with_shape(&[2, 3, 64]).exits(2);
    with_shape(&[2, 192]).exits(0);
}

#[test]
fn a_single_image_is_one_sample() {
    let bench = Bench::new();
    let outputs = |input: &std::path::Path| {
        bitbeat!("run", "tests/cases/hls/cnn.keras", "--input", input, "--output", bench.path("y.npy")).exits(0);
        read_npy::<f64>(bench.path("y.npy"))
    };
    let image = read_npy::<f64>("tests/cases/hls/img.npy");
    std::fs::write(bench.path("batch.npy"), npy("<f8", Order::C, &[1, 8, 8, 3], &image.values)).unwrap();
    assert_eq!(image.shape, [8, 8, 3]);
    assert_eq!(outputs("tests/cases/hls/img.npy".as_ref()), outputs(&bench.path("batch.npy")));
}

#[test]
fn labels_give_the_accuracy() {
    let labels = read_npy::<i64>(LABELS).values;
    let scores = read_npy::<f64>("golden/digits/digits_csim.npy").values;
    let is_top = |&(row, &label): &(&[f64], &i64)| {
        let best = row.iter().copied().fold(0.0, f64::max);
        row.iter().position(|&score| score == best) == Some(label as usize)
    };
    let right = scores.chunks(10).zip(&labels).filter(is_top).count();

    let project = Project::copy_of("models/digits");
    let as_text: String = labels.iter().map(|label| format!("{label}\n")).collect();
    let check = |file: &std::path::Path, flags| bitbeat!("check", project, "--input", DIGITS, "--expect", file; flags);
    for file in [
        LABELS.into(),
        project.write("column.npy", npy("<i8", Order::C, &[360, 1], &labels)),
        project.write("labels.csv", format!("digit\n{as_text}")),
    ] {
        let comparison = check(&file, "--min-agreement 0.9 --json").exits(0).json()["comparison"].clone();
        assert_eq!([&comparison["against"], &comparison["nmse"]], [&json!("labels"), &json!(null)]);
        assert_eq!((comparison["agreement"].as_f64().unwrap() * 360.0).round() as usize, right);
    }
    check(LABELS.as_ref(), "--min-agreement 1").exits(1).says(&["have their label as the top class"]);
    for flags in ["", "--atol 1", "--min-agreement 0.9 --nmse 1"] {
        check(LABELS.as_ref(), flags).refuses(&["labels", "--min-agreement"]);
    }
    let from_one = project.write("from_one.csv", as_text.replace('0', "10"));
    check(&from_one, "--min-agreement 0.9").refuses(&["has 10", "the classes are 0 to 9"]);
}

fn copying_design(bench: &Bench, element: &str) -> std::path::PathBuf {
    let of = format!("8x{element}");
    let body = format!(
        "%c8 = arith.constant 8 : index
         scf.for %i = %c0 to %c8 step %c1 {{
           %v = memref.load %x[%i] : memref<{of}>
           memref.store %v, %y[%i] : memref<{of}>
         }}"
    );
    let text = one_core([&of, &of], "", &body);
    let (device, sequence) = text.split_once("runtime_sequence").unwrap();
    bench.design(&format!("{device}runtime_sequence{}", sequence.replace(&of, &format!("2x4x{element}"))))
}

#[test]
fn an_mlir_buffer_keeps_its_integers_and_its_shape() {
    let bench = Bench::new();
    let design = copying_design(&bench, "i32");
    let values = numbers(8, 1);
    bench.call("run", &design, &[&values], &format!("--output {}", bench.path("y.npy").display())).exits(0);
    let integers = values.iter().map(|&value| value as i32).collect();
    assert_eq!(read_npy::<i32>(bench.path("y.npy")), Array { shape: vec![2, 4], values: integers });

    std::fs::write(bench.path("turned.npy"), npy("<f8", Order::C, &[4, 2], &values)).unwrap();
    bitbeat!("run", design, "--input", bench.path("turned.npy")).refuses(&["[4, 2]", "memref<2x4xi32>"]);
}
