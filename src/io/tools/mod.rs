//! Outside programs, and the cache of what they build.

mod includes;
mod process;
mod server;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::control::Control;
use crate::error::{Error, Result};
use crate::io::leftovers::{Leftover, Scratch, list};
use crate::io::{describe, failed};

pub(crate) use includes::included_files;
pub(crate) use process::{Timeout, USUAL_SECONDS, answer_of, output_of, printed, start};
pub(crate) use server::Server;

/// A program in the cache.
#[derive(Debug)]
pub(crate) struct Built {
    pub program: PathBuf,
    /// `None` if it was there already.
    pub seconds: Option<f64>,
}

/// The first line of `program --version`. Its Debian package has the same name.
pub(crate) fn version(program: &str) -> Result<String> {
    let output = answer_of(Command::new(program).arg("--version"))?.filter(|output| output.status.success());
    let missing = || {
        Error::of_tool(format_args!(
            "`{program}` is not on the PATH; on Debian or Ubuntu, install it with `sudo apt install {program}`"
        ))
    };
    output.map(|output| printed(&output).lines().next().unwrap_or_default().into()).ok_or_else(missing)
}

/// The line of a tool's output that says most about its failure.
pub(crate) fn first_error(text: &str) -> String {
    let is_error = |line: &&str| {
        line.starts_with("%Error")
            || ["error:", "Assertion", "undefined reference"].iter().any(|mark| line.contains(mark))
    };
    let mut lines = text.lines();
    let error = lines.find(is_error).or(text.lines().rfind(|line| !line.trim().is_empty()));
    let error = error.unwrap_or("it printed nothing").trim();
    // Only the line that g++ quotes next tells what a `static_assert` without a message wants.
    match lines.next().and_then(|quoted| quoted.split_once('|')) {
        Some((_, source)) if error.ends_with("static assertion failed") => format!("{error}: {}", source.trim()),
        _ => error.into(),
    }
}

/// Anything in it can be deleted at any time.
pub(crate) struct Cache(PathBuf);

impl Cache {
    pub fn open() -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let usual = || {
            variable("XDG_CACHE_HOME")
                .or_else(|| Some(std::env::home_dir()?.join(".cache")))
                .map(|cache| cache.join("bitbeat"))
        };
        let folder = Control::current()
            .own_folder
            .map(|folder| folder.join("cache"))
            .or_else(|| variable("BITBEAT_CACHE"))
            .or_else(usual)
            .ok_or_else(|| Error::new("there is no home folder; set BITBEAT_CACHE to a folder for builds"))?;
        let unusable = |error| {
            Error::in_file(
                &folder,
                format_args!("{}; set BITBEAT_CACHE to another folder for builds", describe(&error)),
            )
        };
        fs::create_dir_all(&folder).and_then(|()| fs::canonicalize(&folder)).map(Self).map_err(unusable)
    }

    pub fn path(&self, key: &str, ending: &str) -> PathBuf {
        self.0.join(format!("{}{ending}", &key[..24]))
    }

    /// Another run sees all of the file or none of it.
    pub fn store(&self, file: &Path, to: &Path) -> Result<()> {
        let create = || Ok(tempfile::NamedTempFile::new_in(&self.0)?.into_temp_path());
        let (copy, _listed) = list(create, |path| Leftover::File(path.into())).map_err(failed(&self.0))?;
        fs::copy(file, &copy).and_then(|_| Ok(copy.persist(to)?)).map_err(failed(to))
    }

    /// The folder for `key`. If it is not there, `fill` makes it under another name.
    pub fn folder(&self, key: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.path(key, "");
        if !folder.is_dir() {
            let create = || tempfile::tempdir_in(&self.0);
            let (new, _listed) = list(create, |new| Leftover::Folder(new.path().into())).map_err(failed(&self.0))?;
            fill(new.path())?;
            // Another run may have made the same one meanwhile.
            fs::rename(new.path(), &folder)
                .or_else(|error| folder.is_dir().then_some(()).ok_or(error))
                .map_err(failed(&folder))?;
        }
        Ok(folder)
    }

    /// The program for `key`. If it is not there, `build` makes `program` in a build_dir.
    pub fn program(&self, key: &str, build: impl FnOnce(&mut BuildDir) -> Result<()>) -> Result<Built> {
        let program = self.path(key, std::env::consts::EXE_SUFFIX);
        let start = Instant::now();
        if program.is_file() {
            return Ok(Built { program, seconds: None });
        }
        let folder = Scratch::new()?;
        let mut build_dir = BuildDir { folder, log: Vec::new(), log_path: self.path(key, ".log") };
        build(&mut build_dir)?;
        self.store(&build_dir.path("program"), &program)?;
        Ok(Built { program, seconds: Some(start.elapsed().as_secs_f64()) })
    }
}

/// A temporary folder for one build. Users' paths, which `make` could trip over, stay out of it.
pub(crate) struct BuildDir {
    folder: Scratch,
    log: Vec<u8>,
    log_path: PathBuf,
}

impl BuildDir {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, contents))
            .map_err(failed(&path))
    }

    pub fn run(&mut self, command: &mut Command) -> Result<()> {
        let output = output_of(command.current_dir(self.folder.path()).env("TMPDIR", self.folder.path()))?;
        let text = printed(&output);
        writeln!(self.log, "{command:?}\n{text}").map_err(Error::new)?;
        if output.status.success() {
            return Ok(());
        }
        fs::write(&self.log_path, &self.log).map_err(failed(&self.log_path))?;
        Err(Error::of_tool(format_args!(
            "the build failed: {}; the log is {}",
            first_error(&text),
            self.log_path.display()
        )))
    }
}

#[test]
fn a_bare_static_assert_is_given_with_its_condition() {
    let log =
        "mm.cc: In function 'f':\nmm.cc:9:3: error: static assertion failed\n    9 |   static_assert(m % 4 == 0);\n";
    assert_eq!(first_error(log), "mm.cc:9:3: error: static assertion failed: static_assert(m % 4 == 0);");
}
