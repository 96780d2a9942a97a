//! The settings that synthesis uses: in `project.tcl`, or before hls4ml 0.7 in `build_prj.tcl`.

use std::path::{Path, PathBuf};

use crate::error::{Place, Result};
use crate::hls::build::target::Binding;
use crate::hls::configuration::Entry;
use crate::io::{Limit, read_text};

#[derive(Default)]
pub(super) struct Tcl {
    pub path: Option<PathBuf>,
    pub name: Option<Entry>,
    pub backend: Option<Entry>,
    pub clock_period: Option<Entry>,
    pub uncertainty: Option<Entry>,
    pub part: Option<Entry>,
}

/// The lines with their numbers, each joined to the next if it ends in a backslash that is not escaped.
fn joined_lines(text: &str) -> Vec<(String, usize)> {
    let mut lines: Vec<(String, usize)> = Vec::new();
    let mut goes_on = false;
    for (line, number) in text.lines().zip(1..) {
        match lines.last_mut() {
            Some((last, _)) if goes_on => last.replace_range(last.len() - 1.., &format!(" {line}")),
            _ => lines.push((line.into(), number)),
        }
        goes_on = line.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    }
    lines
}

/// The words after `key` in the last `command` that has it. Other options may lie between the two, or follow.
fn last_command(path: &Path, text: &str, command: &str, key: Option<&str>) -> Option<Entry> {
    let lines = joined_lines(text);
    let commands = lines.iter().flat_map(|(line, number)| {
        let commands = line.split([';', '\r']).take_while(|command| !command.trim_start().starts_with('#'));
        commands.map(move |command| (command, *number))
    });
    let matching = commands.filter_map(|(text, line)| {
        let words: Vec<_> = text.split_whitespace().collect();
        let mut rest = words.strip_prefix(&[command])?;
        if let Some(key) = key {
            let at = rest.iter().position(|word| *word == key).filter(|&at| at == 0 || key.starts_with('-'))?;
            rest = &rest[at + 1..];
        }
        let value = rest.split(|word| ["-name", "-tool"].contains(word)).next()?.join(" ");
        Some(Entry::new(value.trim_matches(['"', '{', '}']), Place::line(path, line)))
    });
    matching.last()
}

/// What the script that synthesises a project asks of its multipliers.
pub(super) fn binding(folder: &Path) -> Binding {
    let path = folder.join("build_prj.tcl");
    let options =
        read_text(&path, Limit::SOURCE).ok().and_then(|text| last_command(&path, &text, "config_op", Some("mul")));
    let words = options.iter().flat_map(|options| options.value.split(' '));
    match words.skip_while(|&word| word != "-impl").nth(1) {
        Some("dsp" | "dsp48") => Binding::Dsp,
        Some("fabric") => Binding::Fabric,
        _ => Binding::ByWidth,
    }
}

impl Tcl {
    pub fn read(folder: &Path) -> Result<Self> {
        let [project, build] = ["project.tcl", "build_prj.tcl"].map(|name| folder.join(name));
        if project.exists() {
            let text = read_text(&project, Limit::SOURCE)?;
            let last_set = |variable| {
                let end = Place::line(&project, text.lines().count().max(1));
                let never = || end.error(format_args!("the file never sets {variable}; is it cut off?"));
                last_command(&project, &text, "set", Some(variable)).map(Some).ok_or_else(never)
            };
            // The accelerator backend of 0.6 has a file of this name with other contents.
            if last_set("myproject").is_err() {
                let name = last_set("project_name")?;
                let backend = last_set("backend")?;
                let [uncertainty, part] =
                    ["clock_uncertainty", "part"].map(|variable| last_command(&project, &text, "set", Some(variable)));
                // hls4ml writes Python's `None` for a model graph that was given no clock.
                let clock_period = last_set("clock_period")?.filter(|entry| entry.value != "None");
                return Ok(Self { name, backend, uncertainty, part, clock_period, path: Some(project) });
            }
        }
        let Ok(text) = read_text(&build, Limit::SOURCE) else { return Ok(Self::default()) };
        let plain = |command, key| last_command(&build, &text, command, key).filter(|entry| !entry.value.contains('$'));
        let clock_period = plain("create_clock", Some("-period"));
        let part = plain("set_part", None);
        Ok(Self { clock_period, part, path: Some(build), ..Self::default() })
    }
}
