//! Text for a terminal. A name from a user's file may hold characters that would steer it.

/// Control characters, and those that break a line or change the direction of the text after them.
fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn replaced(text: &str, keeps_newlines: bool, escape: fn(char) -> String) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) && !(keeps_newlines && character == '\n') {
            result += &escape(character);
        } else {
            result.push(character);
        }
    }
    result
}

fn as_in_rust(character: char) -> String {
    character.escape_default().to_string()
}

/// `text` as one line that is safe to print. Its control characters and its changes of direction become escapes, such
/// as `\u{1b}`. Reports print this way already, but an [`Error`](crate::Error) and the fields of a report hold the true text.
pub fn printable(text: &str) -> String {
    replaced(text, false, as_in_rust)
}

/// The same as [`printable`], for a text that has several lines.
pub fn printable_lines(text: &str) -> String {
    replaced(text, true, as_in_rust)
}

/// JSON with the same meaning. `serde_json` escapes only the controls of ASCII.
pub(crate) fn printable_json(json: &str) -> String {
    replaced(json, true, |character| format!("\\u{:04x}", u32::from(character)))
}
