//! Why an input cannot be used, and where.

use std::fmt;
use std::ops::Range;
use std::path::Path;

/// An input or a request that cannot be used. It prints as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    place: Option<Place>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Input,
    Tool,
    Cancelled,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A file, or a position in one. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: String,
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// Text from that line, and the bytes of it that are meant.
    pub excerpt: Option<(String, Range<usize>)>,
}

/// A byte of a text, with the lines and the characters of its line that come before it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    byte: usize,
    line: usize,
    column: usize,
}

impl Position {
    /// To the start of the character that has a later `byte`.
    pub fn moved_to(self, text: &str, byte: usize) -> Self {
        let byte = text.floor_char_boundary(byte);
        let between = &text[self.byte..byte];
        let column = match between.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + between.chars().count(),
        };
        Self { byte, line: self.line + between.matches('\n').count(), column }
    }
}

impl Place {
    pub fn file(path: &Path) -> Self {
        Self { file: path.display().to_string(), line: None, column: None, excerpt: None }
    }

    pub fn line(path: &Path, line: usize) -> Self {
        Self { line: Some(line), ..Self::file(path) }
    }

    /// The place of `bytes` in `text`, the contents of `path`. It is counted from an `earlier` position.
    pub fn span(path: &Path, text: &str, bytes: Range<usize>, earlier: Position) -> Self {
        /// A file of weights is one long line.
        const CONTEXT: usize = 100;
        let Position { byte: start, line, column } = earlier.moved_to(text, bytes.start);
        let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT))..start];
        let after = &text[start..text.floor_char_boundary(start + CONTEXT)];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split(['\r', '\n']).next().unwrap_or_default();
        let meant = before.len()..before.len() + after.floor_char_boundary(bytes.end.saturating_sub(start));
        Self {
            column: Some(column + 1),
            excerpt: Some(([before, after].concat(), meant)),
            ..Self::line(path, line + 1)
        }
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error(Box::new(Details { cause: cause.to_string(), place: Some(self.clone()), kind: Kind::Input }))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(f, ":{number}"))
    }
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), place: None, kind: Kind::Input }))
    }

    pub(crate) fn of_tool(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), place: None, kind: Kind::Tool }))
    }

    pub(crate) fn cancelled() -> Self {
        Self(Box::new(Details { cause: "the call was cancelled".into(), place: None, kind: Kind::Cancelled }))
    }

    /// Whether an outside program, such as Verilator, is missing or failed.
    pub fn is_of_tool(&self) -> bool {
        self.0.kind == Kind::Tool
    }

    /// Whether the caller ended the call with [`Control::cancel`](crate::api::Control::cancel).
    pub fn is_cancelled(&self) -> bool {
        self.0.kind == Kind::Cancelled
    }

    pub(crate) fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Place::file(path).error(cause)
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.cause())
    }
}

impl std::error::Error for Error {}

fn distance(word: &str, name: &str) -> usize {
    // The cost is the product of the lengths.
    let start = |text: &str| text.chars().take(100).collect::<String>().to_lowercase();
    strsim::damerau_levenshtein(&start(word), &start(name))
}

pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known.into_iter().min_by_key(|name| distance(word, name))
}

/// "; did you mean `x`?" if one of `known` is close to `word`, else the list of them.
pub(crate) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(word, known.iter().copied()) {
        Some(near) if distance(word, near) <= word.len() / 4 => format!("; did you mean `{near}`?"),
        Some(_) => format!("; the choices are {}", known.join(", ")),
        None => String::new(),
    }
}

/// "1 sample", "2 samples".
pub(crate) fn counted<N: fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
