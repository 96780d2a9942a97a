//! Includes, conditions and object-like macros, as the C simulation sees them.
//!
//! The one exception is a header under `weights/`, which is read as synthesis sees it, since only
//! that side has the values.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::lexer::{Kind, MAX_TOKENS, Source, Span, Token, tokenize};
use crate::error::{Error, Result};

const MAX_NESTING: usize = 32;
/// Bounds what includes and macros that multiply themselves can cost.
const MAX_EXPANSIONS: usize = 100_000;
const STANDARD_HEADERS: [&str; 10] = [
    "assert.h",
    "complex.h",
    "float.h",
    "limits.h",
    "math.h",
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
];

/// One with parameters has no body here. It stays unexpanded, and is refused as an unknown call where it is used.
pub type Macros = HashMap<String, Option<Rc<[Token]>>>;

#[derive(Default)]
pub struct Preprocessed {
    pub tokens: Vec<Token>,
    /// Included headers under `weights/` that do not exist.
    pub missing_weights: Vec<PathBuf>,
    /// The first pragma that only synthesis sees.
    pub for_synthesis: Option<Span>,
    /// The included headers of hls4ml's library, which are not read here.
    pub library: Vec<PathBuf>,
    /// The included files that were read.
    pub files: Vec<PathBuf>,
    /// Those that `nnet_code_gen.h` sees, or if it is not included, those at the end.
    pub macros: Macros,
}

#[derive(Default)]
struct Preprocessor<'a> {
    output: Preprocessed,
    /// The words to look for, if the file is only searched.
    sought: Option<&'a [&'a str]>,
    follows_includes: bool,
    macros: Macros,
    macros_for_generated_code: Option<Macros>,
    /// Those that may be defined or not, under a condition that is not understood.
    in_doubt: HashMap<String, Error>,
    /// Those that synthesis defines otherwise than the C simulation, each with that place.
    differ_in_synthesis: HashMap<String, Span>,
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
    /// Why it is not known which branch holds. None is then active.
    doubt: Option<Error>,
}

pub fn preprocess(source: &Rc<Source>) -> Result<Preprocessed> {
    let mut preprocessor = Preprocessor { follows_includes: true, ..Preprocessor::default() };
    preprocessor.file(source, false, 0)?;
    let macros = preprocessor.macros_for_generated_code.unwrap_or(preprocessor.macros);
    Ok(Preprocessed { macros, ..preprocessor.output })
}

/// The tokens of a file in which only lines with the `sought` words matter, without its pragmas. A condition that
/// is not understood is an error only around such a line. The `given` macros stand for all that the file includes.
pub fn search(source: &Rc<Source>, sought: &[&str], given: Option<Macros>) -> Result<Vec<Token>> {
    let follows_includes = given.is_none();
    let macros = given.unwrap_or_default();
    let mut preprocessor = Preprocessor { sought: Some(sought), follows_includes, macros, ..Preprocessor::default() };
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

fn only_synthesis_sees(code: &Span) -> Error {
    code.error(
        "only synthesis sees this, so the hardware may compute otherwise than the C simulation that bitbeat follows",
    )
}

impl Condition {
    /// Turns to a branch, which `holds` or not.
    fn enter(&mut self, holds: Result<bool>, arguments: &[Token]) {
        self.is_on_synthesis |= !self.settled && arguments.iter().any(|word| word.text() == "__SYNTHESIS__");
        self.active = matches!(holds, Ok(true));
        self.settled |= !matches!(holds, Ok(false));
        self.doubt = self.doubt.take().or(holds.err());
    }
}

impl Preprocessor<'_> {
    fn file(&mut self, source: &Rc<Source>, synthesis: bool, nesting: usize) -> Result<()> {
        let tokens = tokenize(source)?;
        self.tokens_met += tokens.len();
        let mut conditions: Vec<Condition> = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let active = conditions.last().is_none_or(|innermost| innermost.active);
            if let Some(innermost) = conditions.last()
                && !active
            {
                self.skip(line, innermost, synthesis)?;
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
                "if" | "ifdef" | "ifndef" | "elif" | "else" => {
                    if directive.text().starts_with("if") {
                        let skipped = if !active { conditions.last() } else { None };
                        conditions.push(Condition {
                            opening: directive.span.clone(),
                            active: false,
                            settled: !active,
                            is_on_synthesis: skipped.is_some_and(|outer| outer.is_on_synthesis),
                            doubt: skipped.and_then(|outer| outer.doubt.clone()),
                        });
                    }
                    let condition = conditions.last_mut().ok_or_else(unopened)?;
                    match if condition.settled { Ok(false) } else { self.holds(directive, arguments, synthesis) } {
                        Err(error) if self.sought.is_none() => return Err(error),
                        holds => condition.enter(holds, arguments),
                    }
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

    /// Takes note of a line that `condition` leaves out.
    fn skip(&mut self, line: &[Token], condition: &Condition, synthesis: bool) -> Result<()> {
        if condition.is_on_synthesis && !synthesis {
            self.skip_for_synthesis(line)?;
        }
        let (Some(doubt), Some(sought)) = (&condition.doubt, self.sought) else { return Ok(()) };
        match line {
            [_, directive, name, ..] if ["define", "undef"].contains(&directive.text()) => {
                self.in_doubt.insert(name.text().into(), doubt.clone());
            }
            _ if line.iter().any(|word| sought.contains(&word.text())) => return Err(doubt.clone()),
            _ => {}
        }
        Ok(())
    }

    /// A pragma can change only the cycles. Any other line that only synthesis sees can change the bits.
    fn skip_for_synthesis(&mut self, line: &[Token]) -> Result<()> {
        let words: Vec<_> = line.iter().take(3).map(Token::text).collect();
        match words[..] {
            ["#", "pragma", ..] => drop(self.output.for_synthesis.get_or_insert_with(|| line[0].span.clone())),
            ["#", "define" | "undef", name] => drop(self.differ_in_synthesis.insert(name.into(), line[0].span.clone())),
            ["#", "include", "<"] => {}
            ["#", "include", _] if is_library(&header_path(&line[2].span).0) => {}
            ["#", directive, ..] if directive != "include" => {}
            _ if self.sought.is_some() => {}
            _ => return Err(only_synthesis_sees(&line[0].span)),
        }
        Ok(())
    }

    fn holds(&self, directive: &Token, arguments: &[Token], synthesis: bool) -> Result<bool> {
        if let Some(doubt) = arguments.iter().find_map(|word| self.in_doubt.get(word.text())) {
            return Err(doubt.clone());
        }
        if let Some(definition) = arguments.iter().find_map(|word| self.differ_in_synthesis.get(word.text())) {
            return Err(only_synthesis_sees(definition));
        }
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
                // Who writes this for a header of the project has put its folder on the compiler's path.
                let bracketed = open.span.through(&close.span);
                let (header, path) = header_path(&bracketed);
                if path.is_file() && header.contains('.') && !STANDARD_HEADERS.contains(&&*header) {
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
            ("pragma", _) if self.sought.is_some() => {}
            ("pragma", _) => {
                self.output.tokens.push(Token { kind: Kind::PragmaStart, ..directive.clone() });
                // In a pragma, a macro of synthesis can change only the cycles.
                let differ_in_synthesis = std::mem::take(&mut self.differ_in_synthesis);
                if let Some(definition) = arguments.iter().find_map(|word| differ_in_synthesis.get(word.text())) {
                    self.output.for_synthesis.get_or_insert_with(|| definition.clone());
                }
                self.expand(arguments, &mut Vec::new())?;
                self.differ_in_synthesis = differ_in_synthesis;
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
        if header.ends_with("nnet_code_gen.h") && self.macros_for_generated_code.is_none() {
            self.macros_for_generated_code = Some(self.macros.clone());
        }
        let is_vendors = matches!(header, "ap_int.h" | "ap_fixed.h" | "hls_stream.h");
        if is_library(header) && (is_vendors || header.contains('/') || !path.exists()) {
            if header.starts_with("nnet_utils/") {
                self.output.library.push(path);
            }
            return Ok(());
        }
        if self.read_once.contains(&path) || (self.sought.is_some() && !path.exists()) {
            return Ok(());
        }
        if holds_weights && !path.exists() {
            self.output.missing_weights.push(path);
            return Ok(());
        }
        self.count_expansion(quoted, nesting)?;
        self.output.files.push(path.clone());
        self.file(&Source::read(&path).map_err(|error| quoted.error(error))?, holds_weights, nesting + 1)
    }

    /// `open` lists the macros under expansion, which do not expand again.
    fn expand(&mut self, tokens: &[Token], open: &mut Vec<String>) -> Result<()> {
        for token in tokens {
            if let Some(definition) = self.differ_in_synthesis.get(token.text()) {
                return Err(only_synthesis_sees(definition));
            }
            let expands = token.kind == Kind::Word && !open.iter().any(|name| name == token.text());
            match expands.then(|| self.macros.get(token.text()).cloned().flatten()).flatten() {
                Some(_) if let Some(doubt) = self.in_doubt.get(token.text()) => return Err(doubt.clone()),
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
