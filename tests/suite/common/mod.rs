//! Running the command, and the files that go in and out of it.

/// Runs `bitbeat` from the repository's root on strings and paths.
macro_rules! bitbeat {
    ($($argument:expr),* $(; $rest:expr)?) => {
        $crate::common::command(&[$(std::ffi::OsStr::new(&$argument)),*])$(.with($rest))?.outcome()
    };
}

pub mod ggml;
pub mod graph;
pub mod mlir;
pub mod onnx;
pub mod project;

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};

use npyz::WriterBuilder;
use serde_json::Value;

pub const DIGITS: &str = "golden/digits/input.npy";

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub struct Command(pub assert_cmd::Command);

pub fn command(arguments: &[&OsStr]) -> Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_bitbeat"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env("BITBEAT_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
    Command(command)
}

impl Command {
    /// More arguments, with spaces between them.
    pub fn with(mut self, words: impl AsRef<str>) -> Self {
        self.0.args(words.as_ref().split_whitespace());
        self
    }

    pub fn outcome(mut self) -> Outcome {
        let output = self.0.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Each of `parts` is somewhere in what it printed.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(
                self.stdout.contains(part) || self.stderr.contains(part),
                "no `{part}` in\n{}\n{}",
                self.stdout,
                self.stderr
            );
        }
        self
    }

    /// Exit status 2, with each of `parts` on standard error.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) {
        Outcome { stdout: String::new(), ..self.exits(2) }.says(parts);
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error} in\n{}\n{}", self.stdout, self.stderr))
    }
}

/// One field of each object in a list, as a JSON list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// One field of each layer of a report.
pub fn layers(report: &Value, field: &str) -> Value {
    column(&report["layers"], field)
}

/// The places of the findings with that code.
pub fn found(report: &Value, code: &str) -> Vec<String> {
    let findings = report["findings"].as_array().unwrap().iter().filter(|finding| finding["code"] == code);
    findings.map(|finding| finding["where"].as_str().unwrap().to_owned()).collect()
}

pub fn folders(parent: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut folders: Vec<_> = std::fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path()).collect();
    folders.sort();
    folders
}

/// The folders in a folder.
pub fn cases(parent: impl AsRef<Path>) -> Vec<PathBuf> {
    folders(parent).into_iter().filter(|path| path.is_dir()).collect()
}

/// The file of a case whose name begins so.
pub fn file_of(case: &Path, start: &str) -> PathBuf {
    folders(case).into_iter().find(|path| path.file_name().unwrap().to_str().unwrap().starts_with(start)).unwrap()
}

#[derive(Debug, PartialEq)]
pub struct Array<T = f64> {
    pub shape: Vec<u64>,
    pub values: Vec<T>,
}

fn array<T: npyz::Deserialize>(bytes: impl std::io::Read) -> Array<T> {
    let file = npyz::NpyFile::new(bytes).unwrap();
    Array { shape: file.shape().to_vec(), values: file.into_vec().unwrap() }
}

pub fn read_npy<T: npyz::Deserialize>(path: impl AsRef<Path>) -> Array<T> {
    array(std::io::BufReader::new(File::open(path).unwrap()))
}

/// An array of float64 or of any integers.
fn reals(bytes: impl std::io::Read) -> Array {
    fn widened<T: npyz::Deserialize>(file: npyz::NpyFile<impl std::io::Read>, real: fn(T) -> f64) -> Vec<f64> {
        file.into_vec().unwrap().into_iter().map(real).collect()
    }
    let file = npyz::NpyFile::new(bytes).unwrap();
    let shape = file.shape().to_vec();
    let values = match &file.dtype().descr()[2..4] {
        "i1" => widened::<i8>(file, f64::from),
        "i2" => widened::<i16>(file, f64::from),
        "i4" => widened::<i32>(file, f64::from),
        "i8" => widened(file, |whole: i64| whole as f64),
        "u1" => widened::<u8>(file, f64::from),
        "u2" => widened::<u16>(file, f64::from),
        "u4" => widened::<u32>(file, f64::from),
        _ => file.into_vec().unwrap(),
    };
    Array { shape, values }
}

pub fn read_npz(path: impl AsRef<Path>) -> std::collections::BTreeMap<String, Array> {
    let mut archive = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let len = archive.len();
    let member = |index| {
        let member = archive.by_index(index).unwrap();
        (String::from_utf8_lossy(member.name_raw()).trim_end_matches(".npy").to_owned(), reals(member))
    };
    (0..len).map(member).collect()
}

/// An npy file with the NumPy type `element`, such as `<f8`.
pub fn npy<T: npyz::Serialize + Copy>(element: &str, order: npyz::Order, shape: &[u64], values: &[T]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let options = npyz::WriteOptions::new().dtype(npyz::DType::Plain(element.parse().unwrap()));
    let mut writer = options.order(order).shape(shape).writer(&mut bytes).begin_nd().unwrap();
    writer.extend(values.iter().copied()).unwrap();
    writer.finish().unwrap();
    bytes
}

/// An environment variable that steers a comparison with an outside tool.
pub fn setting(name: &str, default: &str) -> String {
    std::env::var(name).unwrap_or(default.into())
}

/// The arguments of the README's first command that has `word` in it.
pub fn readme_command(word: &str) -> String {
    let readme = std::fs::read_to_string("README.md").unwrap().replace("\\\n", "");
    readme
        .lines()
        .filter(|line| line.contains(word))
        .find_map(|line| line.strip_prefix("cargo run --release -- "))
        .unwrap()
        .into()
}

/// Runs a script of golden/ into `folder`, and returns the cases that it made.
pub fn fresh_cases(script: &str, folder: &Path, arguments: &[&str]) -> Vec<PathBuf> {
    python(
        script,
        &[OsStr::new("--out"), folder.as_ref()].into_iter().chain(arguments.iter().map(OsStr::new)).collect::<Vec<_>>(),
    );
    folders(folder)
}

/// Numbers that depend on nothing but the seed.
pub struct Random(pub u64);

impl Random {
    /// From -1 to 1.
    pub fn real(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.0 ^ self.0 >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[((self.real() + 1.0) / 2.0 * choices.len() as f64) as usize]
    }
}

/// A list of values of `--set`, as flags.
pub fn set_flags(values: &Value) -> String {
    values.as_array().unwrap().iter().map(|value| format!(" --set {}", value.as_str().unwrap())).collect()
}

#[track_caller]
pub fn python(script: &str, arguments: &[&OsStr]) {
    let status = std::process::Command::new("python3").arg(script).args(arguments).status();
    assert!(status.unwrap().success(), "{script} failed");
}
