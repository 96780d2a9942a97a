//! Text to tokens, each of which knows where it came from.

use std::cell::OnceCell;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::error::{Error, Place, Position, Result};
use crate::io::{Limit, read_text};

#[derive(Debug)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
    /// One every `MARK_BYTES`. Many errors are made and never raised, so a place must not cost a pass over the file.
    marks: OnceCell<Vec<Position>>,
}

const MARK_BYTES: usize = 256;

impl Source {
    pub fn read(path: &Path) -> Result<Rc<Self>> {
        Ok(Self::new(path, read_text(path, Limit::SOURCE)?))
    }

    pub fn new(path: &Path, text: String) -> Rc<Self> {
        Rc::new(Self { path: path.to_owned(), text, marks: OnceCell::new() })
    }

    fn mark_before(&self, byte: usize) -> Position {
        let next = |mark: &mut Position, number: usize| {
            *mark = mark.moved_to(&self.text, number * MARK_BYTES);
            Some(*mark)
        };
        let all = || (0..=self.text.len() / MARK_BYTES).scan(Position::default(), next).collect();
        self.marks.get_or_init(all)[byte / MARK_BYTES]
    }
}

#[derive(Clone, Debug)]
pub struct Span {
    pub source: Rc<Source>,
    pub bytes: Range<usize>,
}

impl Span {
    /// The end of the last line that has text.
    pub fn end_of(source: &Rc<Source>) -> Self {
        let end = source.text.trim_end().len();
        Self { source: source.clone(), bytes: end..end }
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.source.text[self.bytes.clone()]
    }

    pub fn place(&self) -> Place {
        let Self { source, bytes } = self;
        Place::span(&source.path, &source.text, bytes.clone(), source.mark_before(bytes.start))
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        self.place().error(cause)
    }

    /// From here to the end of `last`, if that lies later in the same file.
    pub fn through(&self, last: &Self) -> Self {
        let follows = Rc::ptr_eq(&self.source, &last.source) && last.bytes.end > self.bytes.end;
        Self { source: self.source.clone(), bytes: self.bytes.start..if follows { last } else { self }.bytes.end }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    String,
    Symbol,
    /// The two ends of a `#pragma` line, which the preprocessor marks.
    PragmaStart,
    PragmaEnd,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    pub starts_line: bool,
    /// The text of a `//` comment that follows on the same line.
    pub comment: Option<Range<usize>>,
}

impl Token {
    #[inline]
    pub fn text(&self) -> &str {
        self.span.text()
    }
}

/// `>>` is left as two tokens, since it usually closes two templates.
fn starts_with_a_pair(rest: &str) -> bool {
    matches!(rest.as_bytes().first_chunk(), Some(b"::" | b"==" | b"!=" | b"<=" | b">=" | b"&&" | b"||" | b"<<"))
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let continues = |&at: &usize| match bytes[at] {
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && !rest.starts_with("0x"),
        byte => byte.is_ascii_alphanumeric() || byte == b'.',
    };
    1 + (1..bytes.len()).take_while(continues).count()
}

fn string_length(rest: &str) -> Option<usize> {
    // Without a bound, a line of escaped quotes would be searched from each of them.
    let mut characters = rest.char_indices().skip(1).take(4096);
    loop {
        match characters.next()? {
            (at, '"') => return Some(at + 1),
            (_, '\n') => return None,
            (_, '\\') => drop(characters.next()),
            _ => {}
        }
    }
}

/// A backslash at the end of a line carries a `//` comment on to the next.
fn comment_length(rest: &str) -> usize {
    let ends = |&(at, _): &(usize, &str)| !rest[..at].ends_with('\\') && !rest[..=at].ends_with("\\\r\n");
    rest.match_indices(['\n', '\r']).find(ends).map_or(rest.len(), |(at, _)| at)
}

/// Enough for five million weights.
pub const MAX_TOKENS: usize = 1 << 24;

pub fn tokenize(source: &Rc<Source>) -> Result<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    let mut starts_line = true;
    while let Some(first) = source.text[at..].chars().next() {
        let rest = &source.text[at..];
        let span = |length: usize| Span { source: source.clone(), bytes: at..at + length };
        if tokens.len() > MAX_TOKENS {
            return Err(span(0).error(format_args!("a file of more than {MAX_TOKENS} tokens is not supported")));
        }
        let (kind, length) = if first.is_whitespace() {
            starts_line |= first == '\n' || first == '\r';
            (None, first.len_utf8())
        } else if first == '\\'
            && let Some(joiner) = ["\\\n", "\\\r\n"].into_iter().find(|joiner| rest.starts_with(joiner))
        {
            (None, joiner.len())
        } else if first == '/' && rest.starts_with("//") {
            let length = comment_length(rest);
            if let Some(last) = tokens.last_mut()
                && !starts_line
            {
                last.comment = Some(at + 2..at + length);
            }
            (None, length)
        } else if first == '/'
            && let Some(comment) = rest.strip_prefix("/*")
        {
            (
                None,
                4 + comment.find("*/").ok_or_else(|| span(2).error("this comment never ends; is the file cut off?"))?,
            )
        } else if first == '"' {
            // Skipped text may have a lone quote, so the preprocessor judges it.
            string_length(rest).map_or((Some(Kind::Symbol), 1), |length| (Some(Kind::String), length))
        } else if matches!(rest.as_bytes(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) {
            (Some(Kind::Number), number_length(rest))
        } else if first.is_alphabetic() || first == '_' {
            (Some(Kind::Word), rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(rest.len()))
        } else {
            (Some(Kind::Symbol), if starts_with_a_pair(rest) { 2 } else { first.len_utf8() })
        };
        if let Some(kind) = kind {
            tokens.push(Token { kind, span: span(length), starts_line, comment: None });
            starts_line = false;
        }
        at += length;
    }
    Ok(tokens)
}
