//! MLIR's text as tokens.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// A name, with the dots and any leading `!` or `#`.
    Word,
    /// `%name`, with any `#result`.
    Value,
    Symbol,
    /// It starts with a digit or a minus, and may be a shape such as `4x8xi32`.
    Number,
    Text,
    Mark,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub class: Class,
    pub bytes: Range<usize>,
    pub line: usize,
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_.$".contains(&byte)
}

/// The last is the end. A string that is not closed is a mark, which nothing expects.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let bytes = text.as_bytes();
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut line = 1;
    let past = |from: usize, goes_on: &dyn Fn(usize) -> bool| {
        (from..bytes.len()).find(|&at| !goes_on(at)).unwrap_or(bytes.len())
    };
    let past_string = |mut at: usize| loop {
        match bytes.get(at)? {
            b'"' => break Some(at + 1),
            b'\n' => break None,
            b'\\' if bytes.get(at + 1) != Some(&b'\n') => at += 2,
            _ => at += 1,
        }
    };
    while let Some(character) = text[at..].chars().next() {
        let first = bytes[at];
        let second = bytes.get(at + 1).copied().unwrap_or(0);
        let name = || past(at + 1, &|at| is_in_name(bytes[at]));
        let (class, end) = match first {
            _ if character.is_whitespace() => {
                line += usize::from(first == b'\n' || (first == b'\r' && second != b'\n'));
                at += character.len_utf8();
                continue;
            }
            b'/' if second == b'/' => {
                at = past(at, &|at| !b"\r\n".contains(&bytes[at]));
                continue;
            }
            b'%' => (Class::Value, past(at + 1, &|at| is_in_name(bytes[at]) || b"#-".contains(&bytes[at]))),
            b'@' if second == b'"' => past_string(at + 2).map_or((Class::Mark, at + 1), |end| (Class::Symbol, end)),
            b'@' => (Class::Symbol, name()),
            b'"' => past_string(at + 1).map_or((Class::Mark, at + 1), |end| (Class::Text, end)),
            b'-' if second == b'>' => (Class::Mark, at + 2),
            _ if first.is_ascii_digit() || (first == b'-' && second.is_ascii_digit()) => {
                let is_exponents_sign = |at: usize| b"+-".contains(&bytes[at]) && b"eE".contains(&bytes[at - 1]);
                (Class::Number, past(at + 1, &|at| is_in_name(bytes[at]) || is_exponents_sign(at)))
            }
            _ if is_in_name(first) || b"!#^".contains(&first) => (Class::Word, name()),
            _ => (Class::Mark, at + character.len_utf8()),
        };
        tokens.push(Token { class, bytes: at..end, line });
        at = end;
    }
    tokens.push(Token { class: Class::End, bytes: at..at, line });
    tokens
}
