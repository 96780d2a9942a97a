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
    /// An outside program is missing or failed.
    is_of_tool: bool,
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

impl Place {
    pub fn file(path: &Path) -> Self {
        Self { file: path.display().to_string(), line: None, column: None, excerpt: None }
    }

    pub fn line(path: &Path, line: usize) -> Self {
        Self { line: Some(line), ..Self::file(path) }
    }

    /// The place of `bytes` in `text`, the contents of `path`.
    pub fn span(path: &Path, text: &str, bytes: Range<usize>) -> Self {
        /// A file of weights is one long line.
        const CONTEXT: usize = 100;
        let start = text.floor_char_boundary(bytes.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let end = text.floor_char_boundary(bytes.end.clamp(start, to));
        Self {
            column: Some(text[line_start..start].chars().count() + 1),
            excerpt: Some((text[from..to].to_owned(), start - from..end - from)),
            ..Self::line(path, text[..start].matches('\n').count() + 1)
        }
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error(Box::new(Details { cause: cause.to_string(), place: Some(self.clone()), is_of_tool: false }))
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
        Self(Box::new(Details { cause: cause.to_string(), place: None, is_of_tool: false }))
    }

    pub(crate) fn of_tool(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), place: None, is_of_tool: true }))
    }

    pub(crate) fn is_of_tool(&self) -> bool {
        self.0.is_of_tool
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

impl From<crate::num::FormatError> for Error {
    fn from(error: crate::num::FormatError) -> Self {
        Self::new(error)
    }
}

impl From<crate::sim::WiringError> for Error {
    fn from(error: crate::sim::WiringError) -> Self {
        Self::new(error)
    }
}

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
