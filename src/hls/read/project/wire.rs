//! The variables of the top function, and whose values each holds.

use std::collections::HashMap;

use super::cpp::ast::{Expression, Variable};
use super::cpp::lexer::Span;
use super::cpp::scope::{Scope, Type};
use crate::error::Result;
use crate::hls::layer::{IoType, MAX_LEN, STREAMED_ALLOWANCE};
use crate::hls::network::Source;
use crate::num::Format;

/// How a variable carries a sample.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Carrier {
    Array(usize),
    /// A stream whose words have so many values.
    Packs(usize),
    /// A stream of single values.
    Values,
}

impl Carrier {
    /// The values of an array, or of a stream's word.
    pub fn len(self) -> usize {
        if let Self::Array(len) | Self::Packs(len) = self { len } else { 1 }
    }
}

#[derive(Clone)]
pub(super) struct Wire {
    pub name: Span,
    /// As it is declared.
    pub of_type: Span,
    pub format: Format,
    pub carrier: Carrier,
    /// `None` until it is written.
    pub holds: Option<Source>,
}

/// Refuses a sample of too many values, at the place that declares it.
pub(super) fn within_limit(len: usize, io: IoType, span: &Span) -> Result<usize> {
    let most = if io == IoType::Stream { STREAMED_ALLOWANCE * MAX_LEN } else { MAX_LEN };
    if len > most {
        return Err(span.error(format_args!("more than {most} values in a sample are not supported")));
    }
    Ok(len)
}

impl Wire {
    pub fn declared(scope: &Scope, variable: &Variable) -> Result<Self> {
        let name = variable.name.span.clone();
        let (format, carrier) = match (scope.resolve(&variable.of_type)?, &variable.sizes[..]) {
            (Type::Number(format), [len]) => (format, Carrier::Array(scope.count(len)?)),
            (Type::Stream(element), []) if let Type::Pack(format, len) = *element => (format, Carrier::Packs(len)),
            (Type::Stream(element), []) if let Type::Number(format) = *element => (format, Carrier::Values),
            _ => return Err(name.error(format_args!("`{}` is neither an array nor a stream of numbers", name.text()))),
        };
        within_limit(carrier.len(), IoType::Parallel, &name)?;
        Ok(Self { name, of_type: variable.of_type.span.clone(), format, carrier, holds: None })
    }

    /// Checks that it is what a layer needs, and what the template argument for it says.
    pub fn check(
        &self,
        scope: &Scope,
        io: IoType,
        single_values: bool,
        at: &Span,
        of_type: Option<&Expression>,
    ) -> Result<()> {
        let name = at.text();
        let needs = |wanted| Err(at.error(format_args!("this layer needs `{name}` to be {wanted}")));
        let element = match (self.carrier, io, single_values) {
            (Carrier::Array(_), IoType::Parallel, false) | (Carrier::Values, IoType::Parallel, true) => {
                Type::Number(self.format)
            }
            (Carrier::Packs(len), IoType::Stream, false) => Type::Pack(self.format, len),
            (_, _, true) => return needs("a stream of single values in an io_parallel design"),
            (_, IoType::Parallel, _) => return needs("an array"),
            (_, IoType::Stream, _) => return needs("a stream of nnet::array"),
        };
        match of_type {
            Some(of_type) if scope.type_argument(of_type)? != element => Err(of_type
                .span
                .error(format_args!("`{}` is not the type that `{name}` is declared with", of_type.span.text()))),
            _ => Ok(()),
        }
    }
}

#[derive(Default)]
pub(super) struct Wires {
    pub all: Vec<Wire>,
    by_name: HashMap<String, usize>,
}

impl Wires {
    pub fn add(&mut self, wire: Wire) -> Result<()> {
        self.name(&wire.name, self.all.len())?;
        self.all.push(wire);
        Ok(())
    }

    /// Gives the wire at `index` a name, or a further one.
    pub fn name(&mut self, name: &Span, index: usize) -> Result<()> {
        let earlier = self.by_name.insert(name.text().into(), index);
        earlier.map_or(Ok(()), |_| Err(name.error(format_args!("`{}` is declared twice", name.text()))))
    }

    pub fn find(&self, name: &Span) -> Result<usize> {
        self.by_name
            .get(name.text())
            .copied()
            .ok_or_else(|| name.error(format_args!("`{}` is not declared", name.text())))
    }

    pub fn write(&mut self, name: &Span, source: Source) -> Result<()> {
        let index = self.find(name)?;
        self.all[index].holds.replace(source).map_or(Ok(()), |_| {
            Err(name.error(format_args!("`{}` already holds values; writing it again is not supported", name.text())))
        })
    }
}
