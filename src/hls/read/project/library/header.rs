//! A header, split into the files that it includes and its definitions.

use std::collections::HashSet;

use super::essence::essence;
use super::tokens::{END_OF_DIRECTIVE, is_name, tokenize};

/// A function, a class, an enum or a macro.
pub struct Definition<'a> {
    /// A slice of the header's text, which tells where it stands.
    pub name: &'a str,
    pub is_macro: bool,
    /// Whether it stands under an `#if` other than the include guard.
    pub is_conditional: bool,
    /// Those that can change a bit.
    pub tokens: Vec<&'a str>,
}

#[derive(Default)]
pub struct Header<'a> {
    /// The names between quotes.
    pub includes: Vec<&'a str>,
    pub definitions: Vec<Definition<'a>>,
}

/// What a definition defines.
fn name<'a>(mut tokens: &[&'a str]) -> Option<&'a str> {
    while let ["template", "<", rest @ ..] = tokens {
        let mut depth = 1;
        let end = rest.iter().position(|&token| {
            depth += i32::from(token == "<") - i32::from(token == ">");
            depth == 0
        })?;
        tokens = &rest[end + 1..];
    }
    if let ["enum", "class", name, ..] | ["struct" | "class" | "enum", name, ..] = tokens {
        return Some(name).filter(|name| is_name(name)).copied();
    }
    // Brackets also stand in a return type, and between the name and the parameters of a specialisation.
    let mut depth = 0;
    let mut last_name = None;
    for &token in tokens {
        match token {
            "<" => depth += 1,
            ">" => depth -= 1,
            "(" if depth == 0 => return last_name,
            _ if depth == 0 && is_name(token) => last_name = Some(token),
            _ => {}
        }
    }
    None
}

struct Splitter<'a> {
    header: Header<'a>,
    namespaces: HashSet<&'a str>,
    /// For each open `#if`, whether it or one around it is more than an include guard.
    conditions: Vec<bool>,
    /// The definition so far, and the depth of its braces.
    tokens: Vec<&'a str>,
    depth: usize,
}

impl<'a> Splitter<'a> {
    fn add(&mut self, name: &'a str, is_macro: bool, tokens: Vec<&'a str>) {
        self.header.definitions.push(Definition { name, is_macro, is_conditional: self.is_conditional(), tokens });
    }

    fn is_conditional(&self) -> bool {
        self.conditions.last() == Some(&true)
    }

    /// `line` runs from the `#` to the end of the directive, and `next` follows it.
    fn directive(&mut self, line: &[&'a str], next: &[&'a str]) {
        match (&line[1..], next) {
            (["pragma", ..], _) => {}
            (["include", quoted, ..], _) if self.tokens.is_empty() => {
                self.header.includes.extend(quoted.strip_prefix('"').and_then(|name| name.strip_suffix('"')));
            }
            (["define" | "undef", name, ..], _) => self.add(name, true, line.to_vec()),
            _ if !self.tokens.is_empty() => self.tokens.extend(line),
            (["ifndef", guard, ..], ["#", "define", defined, ..]) if guard == defined => {
                self.conditions.push(self.is_conditional());
            }
            (["if" | "ifdef" | "ifndef", ..], _) => self.conditions.push(true),
            (["endif", ..], _) => drop(self.conditions.pop()),
            _ => {}
        }
    }

    fn token(&mut self, token: &'a str) {
        match (token, &self.tokens[..]) {
            ("{", ["namespace", names @ ..] | ["inline", "namespace", names @ ..]) => {
                self.namespaces.extend(names.iter().filter(|name| is_name(name)));
                return self.tokens.clear();
            }
            // It closes a namespace.
            ("}", _) if self.depth == 0 => return self.tokens.clear(),
            ("{", _) => self.depth += 1,
            ("}", _) => self.depth -= 1,
            _ => {}
        }
        self.tokens.push(token);
        if self.depth == 0 && token == "}" {
            let tokens = essence(&self.tokens, |name| self.namespaces.contains(name));
            if let Some(name) = name(&tokens) {
                self.add(name, false, tokens);
            }
        }
        if self.depth == 0 && matches!(token, "}" | ";") {
            self.tokens.clear();
        }
    }
}

impl<'a> Header<'a> {
    pub fn split(text: &'a str) -> Self {
        let mut splitter = Splitter {
            header: Self::default(),
            namespaces: HashSet::from(["nnet"]),
            conditions: Vec::new(),
            tokens: Vec::new(),
            depth: 0,
        };
        let tokens = tokenize(text);
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            rest = if *token == "#" {
                let len = rest.iter().position(|&token| token == END_OF_DIRECTIVE).map_or(rest.len(), |end| end + 1);
                splitter.directive(&rest[..len], &rest[len..]);
                &rest[len..]
            } else {
                splitter.token(token);
                after
            };
        }
        splitter.header
    }
}
