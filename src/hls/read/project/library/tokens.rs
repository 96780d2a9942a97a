//! The tokens of a header, as slices of its text. Unlike the parser's lexer, it takes any C++ and makes no error.

/// The token that follows the last one of a preprocessor line.
pub(super) const END_OF_DIRECTIVE: &str = "\n";

fn is_pair(symbols: &[u8; 2]) -> bool {
    matches!(symbols, b"::" | b"==" | b"!=" | b"<=" | b">=" | b"&&" | b"||" | b"<<" | b"++" | b"--" | b"->")
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

pub(super) fn is_name(token: &str) -> bool {
    token.bytes().next().is_some_and(|first| is_word_byte(first) && !first.is_ascii_digit())
}

/// The length of a backslash and the line end that it hides, if `rest` starts so.
fn joiner_len(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'\\', b'\r', b'\n', ..] => Some(3),
        [b'\\', b'\n' | b'\r', ..] => Some(2),
        _ => None,
    }
}

fn line_comment_len(rest: &[u8]) -> usize {
    let mut len = 0;
    while rest.get(len).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
        len += joiner_len(&rest[len..]).unwrap_or(1);
    }
    len
}

/// A string or a character. One that lacks its closing quote ends with its line.
fn literal_len(rest: &[u8]) -> usize {
    let mut len = 1;
    loop {
        match rest.get(len) {
            None | Some(b'\n' | b'\r') => return len.min(rest.len()),
            Some(b'\\') => len += 2,
            Some(&byte) if byte == rest[0] => return len + 1,
            Some(_) => len += 1,
        }
    }
}

pub(super) fn tokenize(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut in_directive = false;
    let mut start = 0;
    while let rest @ [first, ..] = &text.as_bytes()[start..] {
        let (len, is_token) = match rest {
            [b'\n' | b'\r', ..] if in_directive => {
                in_directive = false;
                tokens.push(END_OF_DIRECTIVE);
                (1, false)
            }
            [b' ', ..] => (rest.iter().take_while(|&&byte| byte == b' ').count(), false),
            _ if first.is_ascii_whitespace() => (1, false),
            _ if is_word_byte(*first) => (rest.iter().take_while(|&&byte| is_word_byte(byte)).count(), true),
            [b'/', b'/', ..] => (line_comment_len(rest), false),
            [b'/', b'*', ..] => (text[start + 2..].find("*/").map_or(rest.len(), |end| end + 4), false),
            [b'"' | b'\'', ..] => (literal_len(rest), true),
            _ if let Some(len) = joiner_len(rest) => (len, false),
            _ if rest.first_chunk().is_some_and(is_pair) => (2, true),
            _ => (1, true),
        };
        if is_token {
            tokens.push(&text[start..start + len]);
        }
        in_directive |= *first == b'#';
        start += len;
    }
    if in_directive {
        tokens.push(END_OF_DIRECTIVE);
    }
    tokens
}
