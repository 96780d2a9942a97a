//! Settings that are one of a few words.

use crate::error::{Error, Result, suggestion};

/// A setting whose values are words, read in any letter case.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const KIND: &str;
    const ALL: &[(&str, Self)];

    fn parse(word: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let advice = suggestion(word, Self::ALL.iter().map(|&(name, _)| name));
            Error::new(format_args!("the {} `{word}` is not supported{advice}", Self::KIND))
        })
    }

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, choice)| *choice == self).map_or("", |&(name, _)| name)
    }
}

/// For `#[serde(with)]`: a choice as its word.
pub(crate) mod by_name {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Choice;

    pub fn serialize<C: Choice, S: Serializer>(choice: &C, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(choice.name())
    }

    pub fn deserialize<'de, C: Choice, D: Deserializer<'de>>(deserializer: D) -> Result<C, D::Error> {
        C::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
