//! The dictionary in braces that an operation may have. A key that nothing takes is refused.

use super::cursor::{Cursor, integer};
use super::lexer::Class;
use crate::error::Result;

/// Each key, with where it is. Its value starts two tokens later, if it has one.
#[derive(Default)]
pub(super) struct Attributes<'a>(Vec<(&'a str, usize)>);

impl<'a> Cursor<'a> {
    pub fn attributes(&mut self) -> Result<Attributes<'a>> {
        if self.peek() != "{" {
            return Ok(Attributes::default());
        }
        let entry = |cursor: &mut Self| {
            let at = cursor.at;
            let key = cursor.case("the name of an attribute")?;
            let has_value = cursor.eat("=");
            while has_value && !cursor.is(Class::End) && ![",", "}"].contains(&cursor.peek()) {
                match ["[]", "<>", "{}"].into_iter().find(|marks| marks[..1] == *cursor.peek()) {
                    Some(marks) => drop(cursor.skip(marks)?),
                    None => cursor.at += 1,
                }
            }
            Ok((key, at))
        };
        self.list("{}", entry).map(Attributes)
    }

    /// The dictionary after the word `attributes`, as functions have it.
    pub fn keyword_attributes(&mut self) -> Result<Attributes<'a>> {
        if self.eat("attributes") { self.attributes() } else { Ok(Attributes::default()) }
    }
}

impl<'a> Attributes<'a> {
    fn take(&mut self, key: &str) -> Option<usize> {
        Some(self.0.remove(self.0.iter().position(|&(given, _)| given == key)?).1)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|&(given, _)| given == key)
    }

    pub fn read<T>(
        &mut self,
        cursor: &mut Cursor<'a>,
        key: &str,
        value: impl FnOnce(&mut Cursor<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(at) = self.take(key) else { return Ok(None) };
        let back = std::mem::replace(&mut cursor.at, at + 1);
        let value = cursor.expect("=").and_then(|()| value(cursor))?;
        cursor.at = back;
        Ok(Some(value))
    }

    pub fn count(&mut self, cursor: &mut Cursor<'a>, key: &str) -> Result<Option<usize>> {
        self.read(cursor, key, Cursor::count)
    }

    pub fn text(&mut self, cursor: &mut Cursor<'a>, key: &str) -> Result<Option<&'a str>> {
        self.read(cursor, key, |cursor| Ok(cursor.take(Class::Text, "a string")?.trim_matches('"')))
    }

    pub fn flag(&mut self, cursor: &Cursor, key: &str) -> Result<bool> {
        match self.take(key).map(|at| (at, cursor.text_at(at + 1), cursor.text_at(at + 2))) {
            None | Some((_, "=", "false")) => Ok(false),
            Some((_, "=", "true") | (_, "," | "}", _)) => Ok(true),
            Some((at, ..)) => Err(cursor.error_at(at, format_args!("`{key}` must be true or false"))),
        }
    }

    /// `harmless` are the keys that change neither values nor cycles, with spaces between them. So
    /// is any that is false, 0 or empty.
    pub fn finish(self, cursor: &Cursor, operation: &str, harmless: &str) -> Result<()> {
        let is_unset = |at: usize| {
            let value = cursor.text_at(at + 2);
            cursor.text_at(at + 1) == "="
                && (value == "false" || integer(value) == Some(0) || (value, cursor.text_at(at + 3)) == ("[", "]"))
        };
        let counts_from_zero = |key: &str| key.contains("channel") || key.contains("stream") || key.ends_with("id");
        match self.0.iter().find(|&&(key, at)| {
            !harmless.split(' ').any(|known| known == key) && (!is_unset(at) || counts_from_zero(key))
        }) {
            Some(&(key, at)) => {
                Err(cursor.error_at(at, format_args!("the attribute `{key}` of `{operation}` is not supported")))
            }
            None => Ok(()),
        }
    }
}
