//! What the names of a file stand for.
//!
//! A declaration that cannot be understood is kept as its error, which is raised only if the
//! network uses it.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::ast::{Expression, Form, Item, Name, Variable};
use super::constant::{Constant, apply, literal};
use super::lexer::Span;
use crate::error::Result;
use crate::num::Format;

/// Each struct has copies of those of its base.
const MAX_INHERITED: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Type {
    Number(Format),
    /// `nnet::array<T, n>`
    Pack(Format, usize),
    Stream(Box<Type>),
    Struct(Rc<Struct>),
}

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Pack(a, m), Self::Pack(b, n)) => (a, m) == (b, n),
            (Self::Stream(a), Self::Stream(b)) => a == b,
            (Self::Struct(a), Self::Struct(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}

#[derive(Debug)]
pub struct Struct {
    pub name: Name,
    pub members: Members,
}

/// The declarations of a file or of a struct.
#[derive(Clone, Debug, Default)]
pub struct Members {
    /// Each with the name that it was declared as.
    pub types: HashMap<String, (Result<Type>, Name)>,
    pub constants: HashMap<String, (Result<Constant>, Span)>,
    /// The types of the variables.
    pub variables: HashMap<String, Result<Type>>,
    /// The struct of hls4ml's library that supplies whatever a struct leaves out.
    pub defaults: Option<String>,
}

#[derive(Default)]
pub struct Scope<'a> {
    file: Members,
    namespaces: HashSet<String>,
    inherited: Cell<usize>,
    /// Arrays, and the members of structs that are defined outside them, such as `config2::slope`.
    pub definitions: HashMap<String, &'a Variable>,
}

impl<'a> Scope<'a> {
    pub fn declare(&mut self, item: &'a Item) -> Result<()> {
        match item {
            Item::Namespace(name) => drop(self.namespaces.insert(name.clone())),
            Item::Variable(variable) if variable.name.parts.len() > 1 || !variable.sizes.is_empty() => {
                // An `extern` declaration may come before the definition.
                let earlier = self.definitions.insert(variable.name.path(), variable);
                if earlier.is_some_and(|earlier| earlier.value.is_some() || variable.value.is_none()) {
                    return Err(twice(&variable.name));
                }
            }
            Item::Call(call) => return Err(call.function.span.error("a call outside a function is not supported")),
            _ => {
                let declaration = self.understand(item, None)?;
                self.file.add(declaration, &HashSet::new())?;
            }
        }
        Ok(())
    }

    fn understand<'i>(&self, item: &'i Item, within: Option<&Members>) -> Result<Declaration<'i>> {
        Ok(match item {
            Item::Alias { name, target } => Declaration::Type(name, self.type_in(target, within), target),
            Item::Struct { name, base, members: items } => {
                let mut members = match base {
                    Some(base) if base.parts[0] == "nnet" => {
                        Members { defaults: Some(base.last().into()), ..Members::default() }
                    }
                    Some(base) => self.inherit(base)?,
                    None => Members::default(),
                };
                let mut inherited =
                    members.types.keys().chain(members.variables.keys()).cloned().collect::<HashSet<_>>();
                for item in items {
                    let declaration = self.understand(item, Some(&members))?;
                    if let Some(name) = members.add(declaration, &inherited)? {
                        inherited.remove(name);
                    }
                }
                Declaration::Type(name, Ok(Type::Struct(Rc::new(Struct { name: name.clone(), members }))), name)
            }
            Item::Variable(Variable { of_type, name, value, .. }) => {
                let is_whole = matches!(of_type.last(), "unsigned" | "signed" | "long" | "short" | "size_t")
                    || of_type.last().trim_start_matches('u').starts_with("int");
                let convert = |constant| match constant {
                    Constant::Real(real) if is_whole => Constant::Integer(real as i128),
                    Constant::Integer(whole) if matches!(of_type.last(), "float" | "double") => {
                        Constant::Real(whole as f64)
                    }
                    other => other,
                };
                let value =
                    value.as_ref().map(|value| (self.constant_in(value, within).map(convert), value.span.clone()));
                Declaration::Variable(name, self.type_in(of_type, within), value)
            }
            _ => Declaration::None,
        })
    }

    /// Looks `name` up in `within`, in the file, or in the struct that it names first.
    fn find<T>(&self, name: &Name, within: Option<&Members>, get: impl Fn(&Members, &str) -> Option<T>) -> Option<T> {
        let skipped = name.parts.iter().take_while(|part| self.namespaces.contains(*part)).count();
        match &name.parts[skipped.min(name.parts.len() - 1)..] {
            [only] => within.and_then(|members| get(members, only)).or_else(|| get(&self.file, only)),
            [owner, member] => match self.file.types.get(owner)? {
                (Ok(Type::Struct(owner)), _) => get(&owner.members, member),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn resolve(&self, name: &Name) -> Result<Type> {
        self.type_in(name, None)
    }

    /// A template argument that is a type.
    pub fn type_argument(&self, argument: &Expression) -> Result<Type> {
        self.resolve(argument.name().ok_or_else(|| argument.span.error("expected a type"))?)
    }

    fn inherit(&self, base: &Name) -> Result<Members> {
        let Type::Struct(found) = self.resolve(base)? else {
            return Err(base.span.error(format_args!("`{}` is not a struct", base.path())));
        };
        self.inherited.update(|count| count + found.members.types.len() + found.members.variables.len());
        if self.inherited.get() > MAX_INHERITED {
            return Err(base.span.error(format_args!("more than {MAX_INHERITED} inherited members are not supported")));
        }
        Ok(found.members.clone())
    }

    fn type_in(&self, name: &Name, within: Option<&Members>) -> Result<Type> {
        let inner = |argument: &Expression| {
            self.type_in(argument.name().ok_or_else(|| argument.span.error("expected a type"))?, within)
        };
        let path = name.path();
        match (path.as_str(), name.arguments.as_slice()) {
            ("hls::stream", [element]) => match inner(element)? {
                Type::Stream(_) => Err(element.span.error("a stream of streams is not supported")),
                element => Ok(Type::Stream(Box::new(element))),
            },
            ("nnet::array", [element, len]) => match inner(element)? {
                Type::Number(format) => Ok(Type::Pack(format, self.constant_in(len, within)?.count(&len.span)?)),
                _ => Err(element.span.error("expected a number type")),
            },
            ("float" | "double" | "half" | "int" | "unsigned" | "bool", _) | (_, [_, ..]) => {
                let word = |argument: &Expression| match argument.name() {
                    Some(mode) if mode.last().starts_with("AP_") => Ok(mode.path()),
                    _ => Ok(self.constant_in(argument, within)?.integer(&argument.span)?.to_string()),
                };
                let is_number = path.starts_with("ap_");
                let words =
                    if is_number { name.arguments.iter().map(word).collect::<Result<_>>()? } else { Vec::new() };
                let mut words: Vec<_> = words.iter().map(String::as_str).collect();
                // hls4ml's tutorial once gave a mode for the saturation bits, and C++ takes its number.
                if let Some(bits @ &mut "AP_SAT") = words.get_mut(4) {
                    *bits = "0";
                }
                Format::from_template(&path, &words).map(Type::Number).map_err(|error| name.span.error(error))
            }
            _ => self
                .find(name, within, |members, name| Some(members.types.get(name)?.0.clone()))
                .unwrap_or_else(|| Err(name.span.error(format_args!("the type `{path}` is not defined")))),
        }
    }

    pub fn constant(&self, expression: &Expression) -> Result<Constant> {
        self.constant_in(expression, None)
    }

    /// A size or another number from 1 up.
    pub fn count(&self, expression: &Expression) -> Result<usize> {
        self.constant(expression)?.count(&expression.span)
    }

    fn constant_in(&self, expression: &Expression, within: Option<&Members>) -> Result<Constant> {
        let span = &expression.span;
        let all = |operands: &[Expression]| -> Result<Vec<_>> {
            operands.iter().map(|operand| self.constant_in(operand, within)).collect()
        };
        match &expression.form {
            Form::Number => literal(span),
            Form::Name(name) => match name.parts[0].as_str() {
                "nnet" => Ok(Constant::Word(name.last().into())),
                word @ ("true" | "false") => Ok(Constant::Integer((word == "true").into())),
                _ => self
                    .find(name, within, |members, name| Some(members.constants.get(name)?.0.clone()))
                    .unwrap_or_else(|| Err(span.error(format_args!("the constant `{}` is not defined", name.path())))),
            },
            Form::Operator(symbol, operands) => apply(symbol, &all(operands)?, span),
            Form::Call(function, arguments) => apply(&function.path(), &all(arguments)?, span),
            Form::String | Form::List(_) => Err(span.error("expected a number")),
        }
    }
}

enum Declaration<'a> {
    Type(&'a Name, Result<Type>, &'a Name),
    Variable(&'a Name, Result<Type>, Option<(Result<Constant>, Span)>),
    None,
}

fn twice(name: &Name) -> crate::Error {
    name.span.error(format_args!("`{}` is defined twice", name.path()))
}

impl Members {
    /// Returns the name that was declared. Only an `inherited` one may be declared again.
    fn add<'a>(&mut self, declaration: Declaration<'a>, inherited: &HashSet<String>) -> Result<Option<&'a str>> {
        let (name, clashes) = match declaration {
            Declaration::Type(name, resolved, target) => {
                let earlier = self.types.insert(name.path(), (resolved.clone(), target.clone()));
                // C++ allows a typedef to be repeated.
                (name, earlier.is_some_and(|(earlier, _)| earlier.ok() != resolved.ok()))
            }
            Declaration::Variable(name, of_type, value) => {
                self.constants.extend(value.map(|value| (name.path(), value)));
                (name, self.variables.insert(name.path(), of_type).is_some())
            }
            Declaration::None => return Ok(None),
        };
        if clashes && !inherited.contains(name.last()) { Err(twice(name)) } else { Ok(Some(name.last())) }
    }
}
