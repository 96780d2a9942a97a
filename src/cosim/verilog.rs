//! A folder of Verilog: its files, its top module, and that module's ports.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::hls::emit::{MARK, rtl};
use crate::hls::plan::Plan;
use crate::io::generated::{Files, write_folder};
use crate::io::leftovers::Scratch;
use crate::io::{Limit, failed, has_extension, read_text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pin {
    pub name: String,
    pub is_input: bool,
    pub width: usize,
}

pub(crate) struct Verilog {
    /// Its ROMs load from here.
    pub folder: PathBuf,
    pub(super) sources: Files,
    pub top: String,
    pub(super) pins: Vec<Pin>,
    /// The words of the top module.
    pub(super) words: Vec<String>,
    /// Whether bitbeat wrote it, so that its cycles must be those of the simulation.
    pub is_ours: bool,
    _scratch: Option<Scratch>,
}

/// Names, numbers, strings and single marks, without comments and directives.
fn tokens(text: &str) -> Vec<&str> {
    let mut rest = text.trim_start();
    let mut tokens = Vec::new();
    let is_word = |character: char| character.is_ascii_alphanumeric() || "_$".contains(character);
    while let Some(first) = rest.chars().next() {
        let through = |from: usize, end: &str| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
        let (len, is_kept) = match first {
            '/' if rest.starts_with("//") => (through(2, "\n"), false),
            '/' if rest.starts_with("/*") => (through(2, "*/"), false),
            '(' if rest.starts_with("(*") && !rest.starts_with("(*)") => (through(2, "*)"), false),
            '`' => (through(1, "\n"), false),
            '"' => (through(1, "\""), true),
            _ if is_word(first) => (rest.find(|character| !is_word(character)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), true),
        };
        if is_kept {
            tokens.push(&rest[..len]);
        }
        rest = rest[len..].trim_start();
    }
    tokens
}

/// In the order of their declaring, in either style of Verilog.
fn pins(module: &[&str]) -> Result<Vec<Pin>> {
    let mut pins = Vec::new();
    let mut rest = module;
    let mut open = None;
    while let [token, after @ ..] = rest {
        rest = after;
        match (*token, &mut open) {
            ("function" | "task", _) => {
                rest = &rest[rest
                    .iter()
                    .position(|token| token.starts_with("endf") || *token == "endtask")
                    .unwrap_or(rest.len())..]
            }
            ("input" | "output" | "inout", _) => open = Some((*token != "output", 1)),
            (";" | ")", _) => open = None,
            ("wire" | "reg" | "logic" | "signed" | ",", _) | (_, None) => {}
            ("[", Some((_, width))) => match rest {
                [high, ":", "0", "]", after @ ..] if let Ok(high) = high.parse::<u32>() => {
                    (*width, rest) = (high as usize + 1, after)
                }
                _ => return Err(Error::new("a port whose range is not `[N:0]` with a plain number is not supported")),
            },
            (name, &mut Some((is_input, width))) => pins.push(Pin { name: name.into(), is_input, width }),
        }
    }
    Ok(pins)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder).map_err(failed(folder))?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn is_module_file(path: &Path) -> bool {
    has_extension(path, "v") || has_extension(path, "sv")
}

/// The folder itself, or the `syn/verilog` of the project or solution that it is.
fn locate(given: &Path) -> Result<PathBuf> {
    if entries(given)?.iter().any(|path| is_module_file(path)) {
        return Ok(given.into());
    }
    let mut level = vec![given.to_owned()];
    let mut found = Vec::new();
    for _ in 0..4 {
        level =
            level.iter().flat_map(|folder| entries(folder).unwrap_or_default()).filter(|path| path.is_dir()).collect();
        found.extend(level.iter().filter(|path| path.ends_with("syn/verilog")).cloned());
    }
    match &found[..] {
        [only] => Ok(only.clone()),
        [] => Err(Error::in_file(given, "holds no Verilog, and no syn/verilog folder")),
        [first, second, ..] => Err(Error::in_file(
            given,
            format_args!("holds several solutions; name one, such as {} or {}", first.display(), second.display()),
        )),
    }
}

impl Verilog {
    pub fn emit(plan: &Plan) -> Result<Self> {
        let scratch = Scratch::new()?;
        write_folder(scratch.path(), "rtl", &rtl::files(plan)?, |_| Ok(()))?;
        let verilog = Self::read(scratch.path(), &plan.name)?;
        Ok(Self { _scratch: Some(scratch), ..verilog })
    }

    /// The top module is `name` if there is one, and else the only one that no other uses.
    pub fn read(given: &Path, name: &str) -> Result<Self> {
        let folder = locate(given)?;
        let mut sources = Files::new();
        let mut paths = entries(&folder)?;
        paths.retain(|path| is_module_file(path) || has_extension(path, "vh") || has_extension(path, "svh"));
        for path in &paths {
            // The name goes onto a command line, and into a makefile.
            let safe = |character: char| {
                if character.is_ascii_alphanumeric() || "._-".contains(character) { character } else { '_' }
            };
            let mut name: String = path.file_name().unwrap_or_default().to_string_lossy().chars().map(safe).collect();
            while sources.contains_key(&name) {
                name.insert(0, '_');
            }
            sources.insert(name, read_text(path, Limit::SOURCE)?);
        }
        let files: Vec<_> = sources.values().map(|text| (text, tokens(text))).collect();
        for module in files.iter().flat_map(|(_, tokens)| tokens.split(|token| *token == "module")) {
            check_roms(&folder, module)?;
        }

        let modules = files.iter().flat_map(|(text, tokens)| {
            tokens.split(|token| *token == "module").skip(1).filter_map(move |body| Some((text, body.split_first()?)))
        });
        let modules: Vec<_> = modules.collect();
        let used: std::collections::HashSet<_> = modules.iter().flat_map(|(_, (_, body))| body.iter()).collect();
        let mut tops: Vec<_> = modules.iter().filter(|(_, (module, _))| **module == name).collect();
        if tops.is_empty() {
            tops.extend(
                modules.iter().filter(|(_, (module, body))| !used.contains(module) && body.contains(&"ap_clk")),
            );
        }
        let [&(text, (top, body))] = tops[..] else {
            let names: Vec<_> = tops.iter().map(|(_, (module, _))| **module).collect();
            let cause = if names.is_empty() {
                format!("has no module `{name}`, and no other top module with `ap_clk`")
            } else {
                format!("has several top modules: {}", names.join(", "))
            };
            return Err(Error::in_file(&folder, cause));
        };
        let pins = pins(body).map_err(|error| Error::in_file(&folder, format_args!("module `{top}`: {error}")))?;
        let top = top.to_string();
        let words = body.iter().map(|&word| word.into()).collect();
        let is_ours = text.contains(MARK);
        Ok(Self { folder, sources, top, pins, words, is_ours, _scratch: None })
    }

    /// The names of the files that are no headers.
    pub(super) fn modules(&self) -> impl Iterator<Item = &String> {
        self.sources.keys().filter(|name| is_module_file(Path::new(name)))
    }
}

/// Refuses a module whose ROM files do not load. Verilator only warns of a missing one, and says nothing of a short one.
fn check_roms(folder: &Path, module: &[&str]) -> Result<()> {
    let depth = module.windows(3).find_map(|window| match window {
        ["AddressRange" | "MEM_SIZE", "=", number] => number.parse::<usize>().ok(),
        _ => None,
    });
    let mut names = module.windows(3).filter_map(|window| match window {
        ["$readmemh" | "$readmemb" | "FILE", "(", name] => name.strip_prefix('"')?.strip_suffix('"'),
        _ => None,
    });
    let check = |name: &str| {
        let path = folder.join(name.trim_start_matches("./"));
        let text = read_text(&path, Limit::SOURCE).unwrap_or_default();
        let cause = match (text.split_whitespace().count(), depth) {
            (0, _) => "is missing or empty".into(),
            (words, Some(depth)) if words < depth && !text.contains('@') => format!("has {words} of its {depth} words"),
            _ => return Ok(()),
        };
        Err(Error::in_file(&path, format_args!("the Verilog loads a ROM from this file, which {cause}")))
    };
    names.try_for_each(check)
}

#[test]
fn ports_are_read_in_both_styles() {
    let pin = |name: &str, is_input, width| Pin { name: name.into(), is_input, width };
    let expected = [pin("a", true, 1), pin("b", true, 16), pin("c", true, 16), pin("d", false, 3)];
    let old = "(* mark = \"input x\" *) (a, b, c, d); // input e;\ninput a; input [15:0] b, c; function f(input g); endfunction output reg [2:0] d;";
    let new = "(input wire a,\n`ifdef B\ninput signed [15:0] b, c,\n`endif\n/* input e, */ output [2:0] d); wire h; always @(*) ;";
    for module in [old, new] {
        assert_eq!(pins(&tokens(module)).unwrap(), expected);
    }
}
