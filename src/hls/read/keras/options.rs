//! The `config` of a layer or a quantiser.

use serde_json::Value;

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub(crate) struct Options<'a>(pub &'a Value);

impl<'a> Options<'a> {
    /// Null if it is missing.
    pub fn get(self, key: &str) -> &'a Value {
        &self.0[key]
    }

    pub fn has(self, key: &str) -> bool {
        !self.get(key).is_null()
    }

    pub fn unsupported(self, key: &str) -> Error {
        Error::new(format_args!(
            "{key} = {} is not supported",
            crate::io::shortened(&self.get(key).to_string().replace('"', ""))
        ))
    }

    /// Refuses an option that is set to anything but one of `usual`.
    pub fn require(self, key: &str, usual: &[Value]) -> Result<()> {
        let equals = |usual: &Value| {
            usual == self.get(key) || usual.as_f64().is_some_and(|usual| self.number(key) == Ok(Some(usual)))
        };
        if !self.has(key) || usual.iter().any(equals) { Ok(()) } else { Err(self.unsupported(key)) }
    }

    pub fn number(self, key: &str) -> Result<Option<f64>> {
        // Keras 3 wraps a NumPy number.
        match self.get(key).pointer("/config/value").unwrap_or(self.get(key)) {
            Value::Null => Ok(None),
            &Value::Bool(flag) => Ok(Some(u8::from(flag).into())),
            other => other.as_f64().map(Some).ok_or_else(|| self.unsupported(key)),
        }
    }

    pub fn flag(self, key: &str, default: bool) -> Result<bool> {
        Ok(self.number(key)?.map_or(default, |number| number != 0.0))
    }

    /// All whole numbers in it, however they are nested.
    pub fn integers(self, key: &str) -> Result<Vec<i64>> {
        fn flatten(value: &Value, found: &mut Vec<i64>) -> Option<()> {
            match value.pointer("/config/value").or(value.get("items")).unwrap_or(value) {
                Value::Array(items) => items.iter().try_for_each(|item| flatten(item, found)),
                other => other.as_i64().map(|whole| found.push(whole)),
            }
        }
        let mut found = Vec::new();
        flatten(self.get(key), &mut found).map(|()| found).ok_or_else(|| self.unsupported(key))
    }

    /// `count` sizes from `least` up. A single one stands for all.
    pub fn sizes(self, key: &str, count: usize, least: usize) -> Result<Vec<usize>> {
        let size = |whole: i64| usize::try_from(whole).ok().filter(|size| (least..=u32::MAX as usize).contains(size));
        match self.integers(key)?.into_iter().map(size).collect::<Option<Vec<_>>>() {
            Some(sizes) if sizes.len() == count || sizes.len() == 1 => {
                Ok(sizes.into_iter().cycle().take(count).collect())
            }
            _ => Err(self.unsupported(key)),
        }
    }

    pub fn size(self, key: &str) -> Result<usize> {
        Ok(self.sizes(key, 1, 1)?[0])
    }

    /// The single axis in `axis`, or the last.
    pub fn axis(self) -> Result<i64> {
        match if self.has("axis") { self.integers("axis")? } else { vec![-1] }[..] {
            [axis] => Ok(axis),
            _ => Err(self.unsupported("axis")),
        }
    }
}
