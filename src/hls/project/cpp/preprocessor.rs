//! Includes, conditions and object-like macros, as the C simulation sees them.
//!
//! The one exception is a header under `weights/`, which is read as synthesis sees it, since only
//! that side has the values.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::lexer::{Kind, MAX_TOKENS, Source, Span, Token, tokenize};
use crate::error::Result;

const MAX_NESTING: usize = 32;
/// Bounds what includes and macros that multiply themselves can cost.
const MAX_EXPANSIONS: usize = 100_000;

#[derive(Default)]
pub struct Preprocessed {
    pub tokens: Vec<Token>,
    /// Included headers under `weights/` that do not exist.
    pub missing_weights: Vec<PathBuf>,
    /// The first code that only synthesis sees, outside those headers.
    pub for_synthesis: Option<Span>,
}

#[derive(Default)]
struct Preprocessor {
    output: Preprocessed,
    follows_includes: bool,
    /// One with parameters has no body here. It stays unexpanded, and is refused as an unknown call where it is used.
    macros: HashMap<String, Option<Rc<[Token]>>>,
    read_once: HashSet<PathBuf>,
    expansions: usize,
    /// Those of every file and every macro, each time that it is met.
    tokens_met: usize,
}

/// An open `#if`.
struct Condition {
    opening: Span,
    active: bool,
    /// Whether no later branch may become active.
    settled: bool,
    /// Whether synthesis would take another branch.
    is_on_synthesis: bool,
}

pub fn preprocess(source: &Rc<Source>) -> Result<Preprocessed> {
    let mut preprocessor = Preprocessor { follows_includes: true, ..Preprocessor::default() };
    preprocessor.file(source, false, 0).map(|()| preprocessor.output)
}

/// The tokens of one file, without what it includes.
pub fn preprocess_alone(source: &Rc<Source>) -> Result<Vec<Token>> {
    let mut preprocessor = Preprocessor::default();
    preprocessor.file(source, false, 0).map(|()| preprocessor.output.tokens)
}

/// hls4ml's library and the vendor's, whose behaviour is built in.
fn is_library(header: &str) -> bool {
    ["nnet_utils/", "ap_types/", "ap_", "hls_"].iter().any(|prefix| header.starts_with(prefix))
}

/// The name between quotes or brackets, and the file of that name beside the one that has it.
fn header_path(quoted: &Span) -> (String, PathBuf) {
    let header = quoted.text().trim_matches(['"', '<', '>']).replace('\\', "/");
    let path = quoted.source.path.parent().unwrap_or(Path::new("")).join(&header);
    (header, path)
}

/// Whether a line could change the design by itself.
fn is_code(line: &[Token]) -> bool {
    match line {
        [hash, directive, ..] if hash.text() == "#" => ["define", "undef", "pragma"].contains(&directive.text()),
        _ => true,
    }
}

impl Preprocessor {
    fn file(&mut self, source: &Rc<Source>, synthesis: bool, nesting: usize) -> Result<()> {
        let tokens = tokenize(source)?;
        self.tokens_met += tokens.len();
        let mut conditions: Vec<Condition> = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let active = conditions.last().is_none_or(|innermost| innermost.active);
            if !active && conditions.last().is_some_and(|innermost| innermost.is_on_synthesis) && is_code(line) {
                self.output.for_synthesis.get_or_insert_with(|| line[0].span.clone());
            }
            let (directive, arguments) = match line {
                [hash, directive, arguments @ ..] if hash.text() == "#" => (directive, arguments),
                _ if active => {
                    self.expand(line, &mut Vec::new())?;
                    continue;
                }
                _ => continue,
            };
            let unopened = || directive.span.error(format_args!("`#{}` has no `#if`", directive.text()));
            match directive.text() {
                "if" | "ifdef" | "ifndef" => {
                    let holds = active && self.holds(directive, arguments, synthesis)?;
                    conditions.push(Condition {
                        opening: directive.span.clone(),
                        active: holds,
                        settled: holds || !active,
                        is_on_synthesis: active
                            && !synthesis
                            && arguments.iter().any(|word| word.text() == "__SYNTHESIS__"),
                    });
                }
                "elif" | "else" => {
                    let condition = conditions.last_mut().ok_or_else(unopened)?;
                    condition.active = !condition.settled && self.holds(directive, arguments, synthesis)?;
                    condition.settled |= condition.active;
                }
                "endif" => drop(conditions.pop().ok_or_else(unopened)?),
                _ if active => self.directive(directive, arguments, nesting)?,
                _ => {}
            }
        }
        match conditions.pop() {
            Some(Condition { opening, .. }) => Err(Span::end_of(source).error(format_args!(
                "the file ends before the `#endif` of the `#{}` on line {}; is it cut off?",
                opening.text(),
                opening.place().line.unwrap_or_default()
            ))),
            None => Ok(()),
        }
    }

    fn holds(&self, directive: &Token, arguments: &[Token], synthesis: bool) -> Result<bool> {
        let defined = |name: &str| {
            self.macros.contains_key(name) || name == "__cplusplus" || (synthesis && name == "__SYNTHESIS__")
        };
        let words: Vec<_> = arguments.iter().map(Token::text).filter(|&word| word != "(" && word != ")").collect();
        match (directive.text(), words.as_slice()) {
            ("else", _) | ("if" | "elif", ["1"]) => Ok(true),
            ("if" | "elif", ["0"]) => Ok(false),
            ("ifdef", [name]) | ("if" | "elif", ["defined", name]) => Ok(defined(name)),
            ("ifndef", [name]) | ("if" | "elif", ["!", "defined", name]) => Ok(!defined(name)),
            _ => Err(directive
                .span
                .error("this condition is not supported; only 0, 1 and whether one macro is defined are")),
        }
    }

    fn directive(&mut self, directive: &Token, arguments: &[Token], nesting: usize) -> Result<()> {
        match (directive.text(), arguments) {
            ("include", _) if !self.follows_includes => {}
            ("include", [open, .., close]) if open.text() == "<" && close.text() == ">" => {
                // The project's own folder is on the compiler's path.
                let bracketed = open.span.through(&close.span);
                if header_path(&bracketed).1.is_file() {
                    self.include(&bracketed, nesting)?;
                }
            }
            ("include", [header]) if header.kind == Kind::String => self.include(&header.span, nesting)?,
            ("define", [name, body @ ..]) => {
                let has_parameters =
                    body.first().is_some_and(|next| next.text() == "(" && next.span.bytes.start == name.span.bytes.end);
                self.macros.insert(name.text().into(), (!has_parameters).then(|| body.into()));
            }
            ("warning", _) => {}
            ("undef", [name]) => drop(self.macros.remove(name.text())),
            ("pragma", [word]) if word.text() == "once" => drop(self.read_once.insert(word.span.source.path.clone())),
            ("pragma", _) => {
                self.output.tokens.push(Token { kind: Kind::PragmaStart, ..directive.clone() });
                self.expand(arguments, &mut Vec::new())?;
                self.output.tokens.push(Token { kind: Kind::PragmaEnd, ..directive.clone() });
            }
            (name, _) => {
                return Err(directive.span.error(format_args!("this `#{name}` line is incomplete or not supported")));
            }
        }
        Ok(())
    }

    fn count_expansion(&mut self, at: &Span, nesting: usize) -> Result<()> {
        self.expansions += 1;
        if nesting >= MAX_NESTING {
            return Err(at.error("includes or macros go too deep here"));
        }
        if self.expansions > MAX_EXPANSIONS || self.tokens_met > MAX_TOKENS {
            return Err(at.error(format_args!(
                "includes or macros go too deep here, or are too many: the limits are {MAX_EXPANSIONS} uses and {MAX_TOKENS} tokens"
            )));
        }
        Ok(())
    }

    fn include(&mut self, quoted: &Span, nesting: usize) -> Result<()> {
        let (header, path) = header_path(quoted);
        let header = header.as_str();
        let holds_weights = header.starts_with("weights/");
        let is_vendors = matches!(header, "ap_int.h" | "ap_fixed.h" | "hls_stream.h");
        if is_library(header) && (is_vendors || header.contains('/') || !path.exists())
            || self.read_once.contains(&path)
        {
            return Ok(());
        }
        if holds_weights && !path.exists() {
            self.output.missing_weights.push(path);
            return Ok(());
        }
        self.count_expansion(quoted, nesting)?;
        self.file(&Source::read(&path).map_err(|error| quoted.error(error))?, holds_weights, nesting + 1)
    }

    /// `open` lists the macros under expansion, which do not expand again.
    fn expand(&mut self, tokens: &[Token], open: &mut Vec<String>) -> Result<()> {
        for token in tokens {
            let expands = token.kind == Kind::Word && !open.iter().any(|name| name == token.text());
            match expands.then(|| self.macros.get(token.text()).cloned().flatten()).flatten() {
                Some(body) => {
                    self.count_expansion(&token.span, open.len())?;
                    self.tokens_met += body.len();
                    open.push(token.text().into());
                    self.expand(&body, open)?;
                    open.pop();
                }
                None if token.text() == "\"" => {
                    return Err(token.span.error("this string never ends; is the file cut off?"));
                }
                None => self.output.tokens.push(token.clone()),
            }
        }
        Ok(())
    }
}
