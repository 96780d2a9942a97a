//! Reading tokens one after another. A position is the number of a token.

use std::fmt::Display;
use std::path::Path;

use super::lexer::{Class, Token, tokens};
use crate::aie::array::Line;
use crate::error::{Error, Place, Position, Result};
use crate::io::shortened;

pub(super) struct Cursor<'a> {
    path: &'a Path,
    text: &'a str,
    tokens: Vec<Token>,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(path: &'a Path, text: &'a str) -> Self {
        Self { path, text, tokens: tokens(text), at: 0 }
    }

    fn token(&self, at: usize) -> &Token {
        &self.tokens[at.min(self.tokens.len() - 1)]
    }

    pub fn text_at(&self, at: usize) -> &'a str {
        &self.text[self.token(at).bytes.clone()]
    }

    pub fn line_at(&self, at: usize) -> Line {
        self.token(at).line
    }

    pub fn peek(&self) -> &'a str {
        self.text_at(self.at)
    }

    pub fn is(&self, class: Class) -> bool {
        self.token(self.at).class == class
    }

    pub fn error_at(&self, at: usize, cause: impl Display) -> Error {
        Place::span(self.path, self.text, self.token(at).bytes.clone(), Position::default()).error(cause)
    }

    pub fn unexpected(&self, wanted: &str) -> Error {
        let found =
            if self.is(Class::End) { "the end of the file".into() } else { format!("`{}`", shortened(self.peek())) };
        self.error_at(self.at, format_args!("expected {wanted}, but found {found}"))
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        self.at += usize::from(is_next);
        is_next
    }

    /// Each of these tokens, which have spaces between them.
    pub fn expect(&mut self, texts: &str) -> Result<()> {
        texts
            .split(' ')
            .try_for_each(|text| if self.eat(text) { Ok(()) } else { Err(self.unexpected(&format!("`{text}`"))) })
    }

    pub fn take(&mut self, class: Class, wanted: &str) -> Result<&'a str> {
        if !self.is(class) {
            return Err(self.unexpected(wanted));
        }
        self.at += 1;
        Ok(self.text_at(self.at - 1))
    }

    /// Without its `@` and any quotes.
    pub fn symbol(&mut self) -> Result<&'a str> {
        Ok(self.take(Class::Symbol, "a name with `@`")?[1..].trim_matches('"'))
    }

    pub fn optional_symbol(&mut self) -> Result<Option<&'a str>> {
        self.is(Class::Symbol).then(|| self.symbol()).transpose()
    }

    pub fn integer(&mut self) -> Result<i64> {
        let number = integer(self.peek()).ok_or_else(|| self.unexpected("a whole number"))?;
        self.at += 1;
        Ok(number)
    }

    /// A case of an enum, which may be in quotes.
    pub fn case(&mut self, wanted: &str) -> Result<&'a str> {
        Ok(self.take(if self.is(Class::Text) { Class::Text } else { Class::Word }, wanted)?.trim_matches('"'))
    }

    pub fn boolean(&mut self) -> Result<bool> {
        let is_true = self.eat("true");
        if is_true || self.eat("false") { Ok(is_true) } else { Err(self.unexpected("`true` or `false`")) }
    }

    /// The name of a block without arguments, and its colon.
    pub fn label(&mut self) -> Result<&'a str> {
        let label = self.take(Class::Word, "a block")?;
        self.expect(":").map(|()| label)
    }

    /// A size, a count or a position.
    pub fn count(&mut self) -> Result<usize> {
        let number = self.integer()?;
        self.as_count(number, self.at - 1)
    }

    pub fn as_count(&self, number: i64, at: usize) -> Result<usize> {
        u32::try_from(number)
            .map(|count| count as usize)
            .map_err(|_| self.error_at(at, format_args!("{number} is negative, or above 2^32")))
    }

    /// Takes the comma after an item of a list, or `close`. Tells whether another item follows.
    pub fn has_more(&mut self, is_first: bool, close: &str) -> Result<bool> {
        match self.eat(close) {
            true => Ok(false),
            false if is_first || self.eat(",") => Ok(true),
            false => Err(self.unexpected(&format!("`,` or `{close}`"))),
        }
    }

    /// Items between two `marks`, such as `[]`.
    pub fn list<T>(&mut self, marks: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.expect(&marks[..1])?;
        while self.has_more(items.is_empty(), &marks[1..])? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Moves past all between two `marks`, and returns where it began.
    pub fn skip(&mut self, marks: &str) -> Result<usize> {
        let start = self.at;
        let mut depth = 1;
        self.expect(&marks[..1])?;
        while depth > 0 {
            if self.is(Class::End) {
                return Err(self.error_at(start, "this is never closed; is the file cut off?"));
            }
            depth += i64::from(self.peek() == &marks[..1]) - i64::from(self.peek() == &marks[1..]);
            self.at += 1;
        }
        Ok(start)
    }

    /// The place in its source that a compiler may print after anything.
    pub fn skip_location(&mut self) -> Result<()> {
        if self.eat("loc") { self.skip("()").map(drop) } else { Ok(()) }
    }

    /// The names before `=`, with `%a:2` as `%a#0` and `%a#1`, and then the operation.
    pub fn head(&mut self) -> Result<Head<'a>> {
        const MOST_RESULTS: usize = 1024;
        let mut results = Vec::new();
        while self.is(Class::Value) {
            let name = self.take(Class::Value, "")?;
            if self.eat(":") {
                results.extend(
                    (0..self.count()?.min(MOST_RESULTS.saturating_sub(results.len())))
                        .map(|result| format!("{name}#{result}")),
                )
            } else {
                results.push(name.into())
            }
            if !self.eat(",") {
                self.expect("=")?;
                break;
            }
        }
        if self.is(Class::Text) {
            let cause = format_args!(
                "{} is in MLIR's generic form, which is not supported; print the design without it",
                shortened(self.peek())
            );
            return Err(self.error_at(self.at, cause));
        }
        let at = self.at;
        Ok(Head { results, name: self.take(Class::Word, "an operation")?, at, line: self.line_at(at) })
    }
}

/// The start of an operation.
#[derive(Clone)]
pub(super) struct Head<'a> {
    pub results: Vec<String>,
    pub name: &'a str,
    pub at: usize,
    pub line: Line,
}

pub(super) fn integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let magnitude = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |digits| u64::from_str_radix(digits, 16));
    Some((magnitude.ok()? as i64).wrapping_mul(sign))
}
