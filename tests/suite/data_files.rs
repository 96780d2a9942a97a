//! Samples in and out, in every format.

use std::io::Write;

use crate::common::project::Project;
use crate::common::{Array, DIGITS, Outcome, npy, read_npy, read_npz};
use npyz::Order::{C, Fortran};

const SIX: [f64; 6] = [1.0, 2.0, 3.0, 4.0, 5.0, -6.0];

fn three_wide() -> Project {
    Project::identity("ap_fixed<16,6>", 3)
}

fn run(project: &Project, name: &str, contents: impl AsRef<[u8]>, flags: &str) -> Outcome {
    bitbeat!("run", project, "--input", project.write(name, contents), "--output", project.path("y.npy"); flags)
}

#[track_caller]
fn reads_as_six(name: &str, contents: impl AsRef<[u8]>) -> Outcome {
    let project = three_wide();
    let outcome = run(&project, name, contents, "").exits(0);
    assert_eq!(read_npy(project.path("y.npy")), Array { shape: vec![2, 3], values: SIX.to_vec() });
    outcome
}

fn npz(arrays: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in arrays {
        let deflated = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        archive.start_file(format!("{name}.npy"), deflated).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn with_header(element: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let fields = format!("{:<117}\n", format!("{{'descr': '{element}', 'fortran_order': False, 'shape': {shape}, }}"));
    [b"\x93NUMPY\x01\0\x76\0", fields.as_bytes(), data].concat()
}

#[test]
fn every_number_type_is_read_in_both_byte_orders_and_from_an_archive() {
    let values = [1u8, 2, 3, 4, 5, 31];
    let unit = |element: &str, value: u8| -> Vec<u8> {
        let top = value.ilog2();
        match element {
            "f2" => half::f16::from(value).to_le_bytes().into(),
            "f4" => f32::from(value).to_le_bytes().into(),
            "f8" => f64::from(value).to_le_bytes().into(),
            // The bytes that pad x87's ten hold anything.
            "f16" if cfg!(target_arch = "x86_64") => {
                (0xabc << 80 | u128::from(16383 + top) << 64 | u128::from(value) << (63 - top)).to_le_bytes().into()
            }
            "f16" => ((u128::from(16382 + top) << 112) + (u128::from(value) << (112 - top))).to_le_bytes().into(),
            _ => u64::from(value).to_le_bytes()[..element[1..].parse().unwrap()].into(),
        }
    };
    let project = three_wide();
    for element in ["f2", "f4", "f8", "f16", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"] {
        let little = values.map(|value| unit(element, value));
        let big = little.clone().map(|bytes| bytes.into_iter().rev().collect::<Vec<_>>());
        let [little, big] = [('<', little), ('>', big)]
            .map(|(order, units)| with_header(&format!("{order}{element}"), "(2, 3)", &units.concat()));
        for (name, bytes) in [("x.npy", little), ("x.npz", npz(&[("x", big)]))] {
            run(&project, name, bytes, "").exits(0);
            assert_eq!(read_npy::<f64>(project.path("y.npy")).values, values.map(f64::from), "{element}");
        }
    }
    reads_as_six("x.npz", npz(&[("x", npy(">i4", Fortran, &[2, 3], &[1, 4, 2, 5, 3, -6]))]));
}

#[test]
fn npy_of_any_number_type_order_and_shape_is_read() {
    reads_as_six("x.npy", npy("<f8", C, &[2, 3], &SIX));
    reads_as_six("x.npy", npy(">f8", C, &[2, 1, 3], &SIX));
    reads_as_six("x.bin", npy("<f4", C, &[2, 3], &SIX.map(|real| real as f32)));
    reads_as_six("x.npy", npy(">i2", C, &[2, 3], &SIX.map(|real| real as i16)));
    reads_as_six("x.npy", npy("<i8", Fortran, &[2, 3], &[1i64, 4, 2, 5, 3, -6]));

    let project = Project::identity("ap_fixed<16,6>", 4);
    run(&project, "x.npy", npy("|u1", Fortran, &[2, 2, 2], &[0u8, 4, 2, 6, 1, 5, 3, 7]), "").exits(0);
    assert_eq!(read_npy::<f64>(project.path("y.npy")).values, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    run(&project, "x.npy", npy("<f8", C, &[4], &SIX[..4]), "").exits(0);
    assert_eq!(read_npy::<f64>(project.path("y.npy")).shape, [1, 4]);
}

#[test]
fn an_npz_gives_its_only_array_or_the_one_named() {
    let six = npy("<f8", C, &[2, 3], &SIX);
    let zeros = npy("<f8", C, &[2, 3], &[0.0; 6]);
    reads_as_six("x.npz", npz(&[("arr_0", six.clone())]));
    let project = three_wide();
    run(&project, "x.npz", npz(&[("zeros", zeros), ("six", six)]), "").refuses(&["zeros, six", "x.npz:zeros"]);
    bitbeat!("run", project, "--input", project.path("x.npz:six")).exits(0).says(&["4.0 5.0 -6.0"]);
    bitbeat!("run", project, "--input", project.path("x.npz:seven")).refuses(&["no array `seven`"]);
}

#[test]
fn bad_data_is_refused_with_its_place_and_nothing_is_lost() {
    let whole = npy("<f8", C, &[2, 3], &SIX);
    let archive = npz(&[("x", whole.clone())]);
    let cases: [(&str, Vec<u8>, &[&str]); 20] = [
        ("x.csv", "1,2,3\n#N/A,5,6\n".into(), &["x.csv:2", "`#N/A` is not a number"]),
        ("x.csv", "1,2,3\n4,,\n".into(), &["x.csv:2", "missing"]),
        ("x.csv", "1,".repeat(1 << 20).into(), &["line 1 is far too long"]),
        ("x.csv", "1,2,3\n4,5\n".into(), &["x.csv:2", "2 values", "has 3"]),
        ("x.csv", "1,2,3\n\n4,,6\n".into(), &["x.csv:3", "element 1", "missing"]),
        ("x.csv", "1,2,3\na,b,c\n".into(), &["x.csv:2", "`a` is not a number"]),
        ("x.npy", with_header("|O", "(2, 3)", b"\x80\x04"), &["pickled"]),
        ("x.dat", "nan nan nan\n".into(), &["x.dat:1", "not a finite number"]),
        ("x.dat", "1 2 3\n1 1e999 3\n".into(), &["x.dat:2", "not a finite number"]),
        ("x.dat", "# nothing\n".into(), &["no samples"]),
        ("x.dat", b"1\0 \x002\0".into(), &["UTF-16"]),
        ("x.h5", b"\x89HDF\0\0".into(), &["neither npy"]),
        ("x.npy", npy("<f8", C, &[3, 2], &SIX), &["[3, 2]", "3 values"]),
        ("x.npy", npy("<f8", C, &[0, 3], &SIX[..0]), &["no samples"]),
        ("x.npy", npy("<f4", C, &[2, 3], &[0.0, 0.0, 0.0, 0.0, f32::INFINITY, 0.0]), &["sample 1, element 1", "inf"]),
        ("x.npy", whole[..whole.len() - 1].into(), &["cut off", "2 samples"]),
        ("x.npy", whole[..40].into(), &["cut off"]),
        ("x.npy", whole.repeat(2), &["more data"]),
        ("x.npy", "1 2 3 4 5 6 7 8\n".into(), &["not an npy file"]),
        ("x.npz", archive[..archive.len() - 30].into(), &["damaged"]),
    ];
    for (name, contents, parts) in cases {
        let project = three_wide();
        project.write("y.npy", "precious");
        let trace = project.path("trace.npz");
        let waveform = project.path("wave.vcd");
        let input = project.write(name, contents);
        bitbeat!(
            "run",
            project,
            "--input",
            input,
            "--output",
            project.path("y.npy"),
            "--trace",
            trace,
            "--vcd",
            waveform
        )
        .refuses(&[&[name], parts].concat());
        assert_eq!(project.read("y.npy"), "precious");
        assert_eq!(crate::common::folders(project.path("")).len(), 4, "a file was left behind");
    }
}

#[test]
fn many_chunks_keep_their_order_on_any_number_of_threads_and_a_late_fault_leaves_nothing() {
    let project = three_wide();
    let mut values: Vec<_> = (0..3 * 50_001).map(|at| f64::from(at % 30_011) / 1024.0).collect();
    let by_column: Vec<_> = (0..3).flat_map(|column| values.iter().skip(column).step_by(3).copied()).collect();
    for flags in ["--threads 1", "--threads 3", "--engine cycle"] {
        let report = run(&project, "x.npy", npy("<f8", Fortran, &[50_001, 3], &by_column), &format!("--json {flags}"))
            .exits(0)
            .json();
        assert!(read_npy::<f64>(project.path("y.npy")).values == values, "{flags}");
        assert_eq!([&report["samples"], &report["cycles"]], [50_001, 50_000]);
    }
    project.remove("y.npy");
    values[150_000] = f64::NAN;
    run(&project, "x.npy", npy("<f8", C, &[50_001, 3], &values), "--threads 3")
        .refuses(&["sample 50000, element 0", "NaN"]);
    assert!(!project.path("y.npy").exists());
}

#[test]
fn outputs_take_the_format_of_their_name() {
    let project = three_wide();
    let input = project.write("x.dat", "0.3 -1 31.9999\n");
    let written = |name| {
        bitbeat!("run", project, "--input", input, "--output", project.path(name)).exits(0);
        name
    };
    assert_eq!(project.read(written("y.csv")), "0.2998046875,-1.0,31.9990234375\n");
    assert_eq!(project.read(written("y.dat")), "0.2998046875 -1.0 31.9990234375\n");
    assert_eq!(read_npz(project.path(written("y.npz")))["output"].values, [0.2998046875, -1.0, 31.9990234375]);
}

#[test]
fn outputs_that_cannot_or_must_not_be_written_are_refused() {
    let project = three_wide();
    let input = project.write("x.dat", "1 2 3\n");
    let with = |flag, name| {
        bitbeat!("run", project, "--input", input, "--output", project.path("y.npz"), flag, project.path(name))
    };
    with("--vcd", "firmware/../x.dat").refuses(&["already reads"]);
    with("--vcd", "firmware/new.h").refuses(&["already reads"]);
    with("--vcd", "/dev/stdout").refuses(&["carries the report"]);
    if cfg!(target_os = "linux") {
        with("--vcd", "/dev/full").refuses(&["no space"]);
    }
    with("--trace", "y.npz").refuses(&["already writes"]);
    with("--trace", "trace.npy").refuses(&[".npz"]);
    with("--vcd", "firmware").refuses(&["is a folder"]);
    with("--vcd", "nowhere/wave.vcd").refuses(&["folder does not exist"]);
    assert_eq!(project.read("x.dat"), "1 2 3\n");
    assert!(!project.path("y.npz").exists());
}

#[cfg(unix)]
#[test]
fn replacing_an_output_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = three_wide();
    let real = project.write("real.npy", "old");
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, project.path("y.npy")).unwrap();
    run(&project, "x.dat", "1 2 3", "").exits(0);
    assert_eq!(read_npy::<f64>(&real).values, SIX[..3]);
    assert!(project.path("y.npy").is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn raw_values_keep_all_64_bits() {
    let project = Project::identity("ap_fixed<64,20>", 3);
    let raw = [i64::MIN, i64::MAX, (1 << 60) + 1];
    assert_eq!(run(&project, "x.npy", npy("<i8", C, &[1, 3], &raw), "--raw").exits(0).stderr, "");
    assert_eq!(read_npy::<i64>(project.path("y.npy")).values, raw);
    run(&project, "x.dat", "1 2 3", "").exits(0).says(&["warning", "more bits than a float64"]);
    run(&project, "x.dat", "1 2.5 3", "--raw").refuses(&["x.dat:1", "2.5 is not an exact integer"]);
    run(&three_wide(), "x.dat", "1 32768 3", "--raw").refuses(&["32768 is no raw value", "-32768 to 32767"]);
    run(&Project::identity("ap_int<80>", 3), "x.dat", "1 2 3", "--raw").refuses(&["write a text file"]);
}

#[test]
fn without_input_the_test_bench_data_or_seeded_stimulus_is_used_and_named() {
    let project = three_wide();
    let output = |flags| {
        let outcome = bitbeat!("run", project, "--output", project.path("y.npy"); flags).exits(0);
        (read_npy::<f64>(project.path("y.npy")), outcome)
    };
    let (first, outcome) = output("");
    outcome.says(&["1000 samples of seeded stimulus"]);
    assert!(first.values.iter().any(|&real| real < -1.9) && first.values.iter().all(|real| real.abs() <= 2.0));
    assert_eq!(output("--engine cycle").0, first);
    assert_ne!(output("--seed 1").0, first);

    // As a float, the first value is 1. As a double it would be truncated to the step below.
    project.write("tb_data/tb_input_features.dat", "0.99999999999 2 3\n");
    let (from_bench, outcome) = output("");
    outcome.says(&["tb_input_features.dat"]);
    assert_eq!(from_bench.values, SIX[..3]);
    assert_eq!(output("--samples 7").0.shape, [7, 3]);
}

#[test]
fn the_instruction_set_can_be_chosen() {
    let with = |name| {
        let mut command = crate::common::command(&[])
            .with(format!("check models/digits --json --input {DIGITS} --expect golden/digits/digits_csim.npy"));
        command.0.env("BITBEAT_SIMD", name);
        command.outcome()
    };
    assert_eq!(with("portable").exits(0).json()["simd"], "portable");
    with("mmx").refuses(&["BITBEAT_SIMD", "portable"]);
}
