//! A checksum for each function or class of a header, blind to comments, pragmas and layout.
//! `golden/header_fingerprints.py` computes the same for hls4ml's releases, which have no `CONDITION`.

use std::collections::HashMap;

/// Stands for an `#if` that hls4ml did not write. Within a function, it may leave out any statement.
const CONDITION: &str = "#if";

fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(start) = text.as_bytes().windows(2).position(|pair| matches!(pair, b"//" | b"/*")) {
        code += &text[..start];
        code.push(' ');
        let (is_line, rest) = (text[start..].starts_with("//"), &text[start + 2..]);
        text = if is_line {
            rest.find('\n').map_or("", |end| &rest[end..])
        } else {
            rest.split_once("*/").map_or("", |(_, after)| after)
        };
    }
    code + text
}

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut rest in code.lines().map(str::trim_start) {
        if let Some(directive) = rest.strip_prefix('#').map(str::trim_start) {
            let is_hls4mls =
                ["__HLS_SYN__", "__SYNTHESIS__", "__VITIS_HLS__"].iter().any(|name| directive.contains(name));
            tokens.extend((directive.starts_with("if") && !is_hls4mls).then_some(CONDITION));
            continue;
        }
        while let Some(first) = rest.chars().next() {
            let len =
                if is_word(first) { rest.find(|next| !is_word(next)).unwrap_or(rest.len()) } else { first.len_utf8() };
            tokens.push(&rest[..len]);
            rest = rest[len..].trim_start();
        }
    }
    tokens
}

fn name<'a>(mut item: &[&'a str]) -> Option<&'a str> {
    while let ["template", "<", rest @ ..] = item {
        let mut depth = 1;
        let end = rest.iter().position(|&token| {
            depth += i32::from(token == "<") - i32::from(token == ">");
            depth == 0
        })?;
        item = &rest[end + 1..];
    }
    let name = match item {
        ["enum", "class", name, ..] | ["struct" | "class" | "enum", name, ..] => name,
        _ => item[item.iter().position(|&token| token == "(")?.checked_sub(1)?],
    };
    Some(name).filter(|name| name.starts_with(is_word))
}

/// Overloads share one checksum.
pub(super) fn fingerprints(header: &str) -> HashMap<String, u32> {
    let code = without_comments(&header.replace('\r', "")).replace("\\\n", "");
    let (mut checksums, mut item, mut depth) = (HashMap::<_, flate2::Crc>::new(), Vec::new(), 0);
    for token in tokens(&code) {
        if token == CONDITION && depth == 0 {
            continue;
        }
        item.push(token);
        match (token, &item[..]) {
            ("{", ["namespace", _, _]) | ("}", [_]) => item.clear(),
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            _ => {}
        }
        if depth <= 0 && matches!(token, ";" | "}") {
            if let Some(name) = name(&item).filter(|_| item.contains(&"{")) {
                checksums.entry(name).or_default().update((item.join(" ") + " ").as_bytes());
            }
            item.clear();
            depth = 0;
        }
    }
    checksums.into_iter().map(|(name, checksum)| (name.to_owned(), checksum.sum())).collect()
}

#[test]
fn a_condition_counts_only_inside_a_function_and_only_if_it_is_not_hls4mls() {
    let of =
        |before: &str, inside: &str| fingerprints(&format!("{before}\nvoid f() {{\n{inside}\ng();\n#endif\n}}"))["f"];
    assert_eq!(of("#ifndef GUARD", "#ifdef __HLS_SYN__"), of("", ""));
    assert_ne!(of("", "#if 0"), of("", ""));
}
