//! A layer's configuration struct in `parameters.h`.

use std::rc::Rc;

use super::cpp::ast::{Form, Name};
use super::cpp::constant::Constant;
use super::cpp::lexer::Span;
use super::cpp::scope::{Scope, Struct, Type};
use super::weights::scalar;
use crate::error::{Error, Result};
use crate::hls::kernel::Constants;
use crate::hls::kernel::table::Table;
use crate::num::Format;

pub(crate) struct Config<'a> {
    pub scope: &'a Scope<'a>,
    pub of: Rc<Struct>,
}

impl Config<'_> {
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        self.of.name.span.error(cause)
    }

    fn lacks(&self, member: &str) -> Error {
        if self.of.members.variables.contains_key(member) {
            return self.error(format_args!("`{member}` must be given its value inside `{}`", self.of.name.last()));
        }
        self.error(format_args!("`{}` has no `{member}`, which hls4ml writes for this layer", self.of.name.last()))
    }

    pub fn has(&self, member: &str) -> bool {
        self.of.members.variables.contains_key(member) || self.of.members.types.contains_key(member)
    }

    pub fn constant(&self, member: &str) -> Result<(Constant, &Span)> {
        let (value, span) = self.of.members.constants.get(member).ok_or_else(|| self.lacks(member))?;
        Ok((value.clone()?, span))
    }

    /// A member that is at least `least`, or `default` if the struct leaves it to its base.
    pub fn unsigned(&self, member: &str, least: u32, default: Option<usize>) -> Result<usize> {
        match default {
            Some(default) if !self.has(member) => Ok(default),
            _ => self.constant(member).and_then(|(value, span)| value.unsigned(least, span)),
        }
    }

    pub fn count(&self, member: &str) -> Result<usize> {
        self.unsigned(member, 1, None)
    }

    /// The product of those `members` that it has. An unused axis is 0 or missing.
    pub fn size(&self, members: &[&str]) -> usize {
        members.iter().filter_map(|member| self.count(member).ok()).fold(1, usize::saturating_mul)
    }

    /// The whole numbers of a member that is an array, or points to one, and is defined after the struct.
    pub fn list(&self, member: &str) -> Result<Vec<i128>> {
        let value_of = |path: &str| self.scope.definitions.get(path)?.value.as_ref();
        let path = format!("{}::{member}", self.of.name.last());
        let value = value_of(&path).and_then(|value| value.name().map_or(Some(value), |array| value_of(array.last())));
        let Some(Form::List(entries)) = value.map(|value| &value.form) else {
            return Err(self.error(format_args!("`{path}` is never given a list of numbers")));
        };
        entries.iter().map(|entry| self.scope.constant(entry)?.integer(&entry.span)).collect()
    }

    pub fn reuse(&self) -> Result<usize> {
        // Pooling had the shorter name up to hls4ml 0.6.
        self.unsigned(if self.has("reuse_factor") { "reuse_factor" } else { "reuse" }, 1, Some(1))
    }

    /// Checks that a member agrees with the size of the variable that it describes.
    pub fn require(&self, member: &str, len: usize, of: &str) -> Result<()> {
        let (value, span) = self.constant(member)?;
        match value.count(span)? {
            given if given == len => Ok(()),
            given => Err(span.error(format_args!("{member} is {given}, but `{of}` holds {len} values"))),
        }
    }

    /// A member that is a constant of hls4ml's library, and where it stands.
    pub fn word(&self, member: &str) -> Result<(String, &Span)> {
        match self.constant(member)? {
            (Constant::Word(word), span) => Ok((word, span)),
            (_, span) => Err(span.error(format_args!("expected one of hls4ml's names for `{member}`"))),
        }
    }

    /// What an alias such as `kernel` or `product` was declared as.
    pub fn alias(&self, member: &str) -> Option<&Name> {
        self.of.members.types.get(member).map(|(_, target)| target)
    }

    pub fn resolve(&self, member: &str) -> Result<Type> {
        self.of.members.types.get(member).ok_or_else(|| self.lacks(member))?.0.clone()
    }

    /// A member that is a struct itself.
    pub fn nested(&self, member: &str) -> Result<Self> {
        match self.resolve(member)? {
            Type::Struct(of) => Ok(Self { scope: self.scope, of }),
            _ => Err(self.error(format_args!("`{member}` is not a struct"))),
        }
    }

    pub fn format(&self, member: &str) -> Result<Format> {
        match self.resolve(member)? {
            Type::Number(format) => Ok(format),
            _ => Err(self.error(format_args!("`{member}` is not a number type"))),
        }
    }

    /// The table whose size is in `size`, with the defaults of `nnet::activ_config`.
    pub fn table(&self, size: &str) -> Result<Table> {
        let format = if self.has("table_t") { self.format("table_t")? } else { Format::fixed(18, 8)? };
        Ok(Table { format, size: self.unsigned(size, 1, (size == "table_size").then_some(1024))? })
    }

    /// A fixed-point member that is defined after the struct.
    pub fn parameter(&self, member: &str) -> Result<Constants> {
        let path = format!("{}::{member}", self.of.name.last());
        let value = self.scope.definitions.get(&path).and_then(|variable| variable.value.as_ref());
        let value = value.ok_or_else(|| self.error(format_args!("`{path}` is never given a value")))?;
        match self.of.members.variables.get(member).ok_or_else(|| self.lacks(member))?.clone()? {
            Type::Number(format) => scalar(self.scope, value, format),
            _ => Err(self.error(format_args!("`{member}` is not a number"))),
        }
    }
}
