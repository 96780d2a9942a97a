//! A definition without what cannot change a bit: namespaces, `inline`, labels, asserts, prints and empty branches.

use super::tokens::{END_OF_DIRECTIVE, is_name};

fn starts_a_statement(before: &[&str]) -> bool {
    matches!(before, [.., ";" | "{" | "}" | END_OF_DIRECTIVE])
}

fn has_no_effect(expression: &[&str]) -> bool {
    !expression.iter().any(|token| ["=", "++", "--", "read", "read_nb", "write"].contains(token))
}

/// The length of an assert or a print at the start of `tokens`, with its semicolon.
fn remark_len(tokens: &[&str]) -> Option<usize> {
    let (["assert" | "static_assert" | "printf", "(", ..] | ["std", "::", "cout" | "cerr", "<<", ..]) = tokens else {
        return None;
    };
    let end = tokens.iter().position(|token| [";", "{", "}", "#"].contains(token))?;
    (tokens[end] == ";" && has_no_effect(&tokens[..end])).then_some(end + 1)
}

/// Where the `if` starts whose condition ends `tokens`.
fn start_of_if(tokens: &[&str]) -> Option<usize> {
    let mut depth = 0;
    let opening = tokens.iter().rposition(|&token| {
        depth += i32::from(token == ")") - i32::from(token == "(");
        depth == 0 || token == "}"
    })?;
    let start = opening.checked_sub(1).filter(|&start| tokens[start..=opening] == ["if", "("])?;
    has_no_effect(&tokens[start..]).then_some(start)
}

/// Drops the branches at the end of an `if` that held only pragmas or asserts.
fn drop_empty_branches(kept: &mut Vec<&str>) {
    while let [before @ .., "{", "}"] = &kept[..] {
        let start = start_of_if(before).unwrap_or(before.len());
        match &before[..start] {
            [.., "else"] => kept.truncate(start - 1),
            earlier if start < before.len() && starts_a_statement(earlier) => return kept.truncate(start),
            _ => return,
        }
    }
}

/// Drops the `#if` at the end of `kept`, with its `#else` and its `#endif`, if they enclose nothing.
fn drop_empty_condition(kept: &mut Vec<&str>) {
    let [before @ .., "#", "endif", END_OF_DIRECTIVE] = &kept[..] else { return };
    let mut before = before;
    while before.last() == Some(&END_OF_DIRECTIVE) {
        let Some(start) = before.iter().rposition(|&token| token == "#") else { return };
        match before[start + 1] {
            "if" | "ifdef" | "ifndef" => return kept.truncate(start),
            "else" | "elif" => before = &before[..start],
            _ => return,
        }
    }
}

/// `is_namespace` tells the names whose `::` is dropped with them.
pub(super) fn essence<'a>(mut tokens: &[&'a str], is_namespace: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let mut kept = Vec::new();
    let mut in_body = false;
    while let [token, rest @ ..] = tokens {
        let at_start = starts_a_statement(&kept);
        tokens = match (*token, rest) {
            ("inline", _) => rest,
            // These macros spell a pragma and a wait.
            ("PRAGMA_DATA_PACK", ["(", _, ")", rest @ ..]) | ("FUSED_PAD", ["(", _, "::", _, ")", rest @ ..]) => rest,
            // In a body, `static` keeps a value from one sample to the next.
            ("static", _) if !in_body => rest,
            (name, ["::", rest @ ..]) if is_namespace(name) => rest,
            ("::", [name, "::", rest @ ..]) if is_namespace(name) => rest,
            (label, [":", rest @ ..]) if at_start && is_name(label) && label != "default" => rest,
            _ if at_start && let Some(len) = remark_len(tokens) => &tokens[len..],
            (";", _) if at_start => rest,
            _ => {
                kept.push(*token);
                in_body |= *token == "{";
                if *token == "}" && rest.first() != Some(&"else") {
                    drop_empty_branches(&mut kept);
                }
                drop_empty_condition(&mut kept);
                rest
            }
        };
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::super::tokens::tokenize;
    use super::essence;

    fn of(body: &str) -> String {
        essence(&tokenize(&format!("void f() {{ {body}\n}}")), |name| name == "nnet").join(" ")
    }

    #[test]
    fn what_cannot_change_a_bit_is_dropped() {
        for edited in [
            "Loop: y = nnet::g(x); // why",
            "assert(n > 0 && \"a; b\"); y = ::nnet::g(x);;",
            "if (n == 1) { } else if (n == 2) { std::cout << x; } else { } y = g(x);",
            "\n#ifndef __SYNTHESIS__\nassert(n);\n#else\n#endif\ny = g(x);",
        ] {
            assert_eq!(of(edited), of("y = g(x);"), "{edited}");
        }
    }

    #[test]
    fn what_can_is_kept() {
        for (one, other) in [
            ("assert(x++); y = x;", "y = x;"),
            ("std::cout << s.read(); y = x;", "y = x;"),
            ("if (n) assert(x); y = x;", "if (n) y = x;"),
            ("if (n) { } else { y = x; }", "{ y = x; }"),
            ("if (x = 1) { } y = x;", "y = x;"),
            ("for (;;) if (n) { } y = x;", "for (;;) y = x;"),
            ("static T sum; sum += x;", "T sum; sum += x;"),
            ("y = n ? (T)x : z;", "y = n ? (T)z;"),
            ("y = std::exp(x);", "y = exp(x);"),
            ("\n#ifdef __SYNTHESIS__\ny = x;\n#endif\n", "y = x;"),
        ] {
            assert_ne!(of(one), of(other), "{one}");
        }
    }
}
