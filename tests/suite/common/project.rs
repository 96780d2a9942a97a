//! Project folders that a test may change.

use std::ffi::OsStr;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub const TOP: &str = "firmware/myproject.cpp";
pub const PARAMETERS: &str = "firmware/parameters.h";
pub const DEFINES: &str = "firmware/defines.h";
pub const CONFIG: &str = "hls4ml_config.yml";

pub struct Project(TempDir);

impl AsRef<OsStr> for Project {
    fn as_ref(&self) -> &OsStr {
        self.0.path().as_os_str()
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in super::folders(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() { copy(&path, &target) } else { fs::copy(&path, target).map(drop).unwrap() }
    }
}

impl Project {
    pub fn copy_of(folder: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        copy(Path::new(folder), project.0.path());
        project
    }

    /// One linear layer, `copy`, whose output is its input.
    pub fn identity(of_type: &str, len: usize) -> Self {
        Self::of_layers(of_type, &format!("{len} copy:linear"))
    }

    /// Dense layers `fc1`, `fc2` and so on under Latency, with widths such as `8-4-2`.
    pub fn chain(widths: &str) -> Self {
        let (first, rest) = widths.split_once('-').unwrap();
        let layers: Vec<_> = rest.split('-').zip(1..).map(|(width, number)| format!("fc{number}:{width}")).collect();
        Self::of_layers("ap_fixed<16,6>", &format!("{first} {}", layers.join(" ")))
    }

    /// The input's width, and then each layer as `name:width` for a Dense or `name:activation`.
    pub fn of_layers(of_type: &str, layers: &str) -> Self {
        let mut words = layers.split(' ');
        let first: usize = words.next().unwrap().parse().unwrap();
        let layers: Vec<_> = words.map(|layer| layer.split_once(':').unwrap()).collect();
        let mut head = format!("typedef {of_type} t;\n");
        let mut body = String::new();
        let mut n_in = first;
        for (&(name, kind), k) in layers.iter().zip(1..) {
            let n_out = kind.parse().unwrap_or(n_in);
            let from = k - 1;
            let mut members = format!("static const unsigned n_in = {n_in};");
            let call = if kind.parse::<usize>().is_ok() {
                members +=
                    &format!(" static const unsigned n_out = {n_out}; static const unsigned strategy = nnet::latency;");
                members += " typedef t accum_t; typedef t weight_t; typedef t bias_t;";
                let values = |len: usize| {
                    (0..len).map(|at| format!("{}, ", (at * 7 % 11) as f64 / 8.0 - 0.5)).collect::<String>()
                };
                writeln!(
                    head,
                    "t w{k}[{}] = {{{}}};\nt b{k}[{n_out}] = {{{}}};",
                    n_in * n_out,
                    values(n_in * n_out),
                    values(n_out)
                )
                .unwrap();
                format!("dense<t, t, config{k}>(v{from}, v{k}, w{k}, b{k})")
            } else {
                format!("{kind}<t, t, config{k}>(v{from}, v{k})")
            };
            writeln!(head, "struct config{k} {{ {members} }};").unwrap();
            if k < layers.len() {
                writeln!(body, "    t v{k}[{n_out}];").unwrap();
            }
            writeln!(body, "    nnet::{call}; // {name}").unwrap();
            n_in = n_out;
        }
        let project = Self(TempDir::new().unwrap());
        let ports = format!("t v0[{first}], t v{}[{n_in}]", layers.len());
        project.write(TOP, format!("{head}void myproject({ports}) {{\n    #pragma HLS PIPELINE\n{body}}}\n"));
        project.write("project.tcl", "set project_name myproject\nset backend vitis\nset clock_period 5\n");
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self.path(file)
    }

    /// Replaces the first `old`, and returns `name:line` for the line that it began on.
    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) -> String {
        let text = self.read(file);
        let at = text.find(old).unwrap_or_else(|| panic!("{file} has no `{old}`"));
        self.write(file, text.replacen(old, new, 1));
        format!("{}:{}", file.rsplit('/').next().unwrap(), text[..at].matches('\n').count() + 1)
    }

    pub fn remove(&self, file: &str) {
        fs::remove_file(self.path(file)).unwrap();
    }
}
