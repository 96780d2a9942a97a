//! `project.tcl`, which holds the settings that synthesis uses.

use std::path::Path;

use crate::error::{Place, Result};
use crate::hls::configuration::Entry;
use crate::io::read_text;

pub(super) struct ProjectTcl {
    pub name: Entry,
    pub backend: Entry,
    pub clock_period: Entry,
}

impl ProjectTcl {
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_text(path)?;
        let commands = text.lines().zip(1..).flat_map(|(line, number)| {
            let commands = line.split([';', '\r']).take_while(|command| !command.trim_start().starts_with('#'));
            commands.map(move |command| (command, number))
        });
        let commands: Vec<_> = commands.collect();
        let last_set = |variable: &str| {
            let value = commands.iter().rev().find_map(|&(command, line)| {
                let mut words = command.split_whitespace();
                (words.next() == Some("set") && words.next() == Some(variable)).then(|| {
                    let value = words.collect::<Vec<_>>().join(" ").trim_matches(['"', '{', '}']).to_owned();
                    Entry { value, place: Place::line(path, line) }
                })
            });
            let end = Place::line(path, text.lines().count().max(1));
            value.ok_or_else(|| end.error(format_args!("the file never sets {variable}; is it cut off?")))
        };
        Ok(Self {
            name: last_set("project_name")?,
            backend: last_set("backend")?,
            clock_period: last_set("clock_period")?,
        })
    }
}
