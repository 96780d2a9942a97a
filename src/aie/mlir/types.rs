//! Types, and the constants that have them.

use std::fmt;

use super::cursor::{Cursor, integer};
use super::lexer::Class;
use crate::aie::array::Scalar;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Memref {
    /// Slowest first.
    pub shape: Vec<usize>,
    pub element: Scalar,
    pub is_unsigned: bool,
}

impl Memref {
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    pub fn bytes(&self) -> usize {
        self.len() * self.element.bytes()
    }
}

impl fmt::Display for Memref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: String = self.shape.iter().map(|size| format!("{size}x")).collect();
        write!(f, "memref<{sizes}{}{}>", if self.is_unsigned { "u" } else { "" }, self.element)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Scalar(Scalar),
    Memref(Memref),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Memref(memref) => memref.fmt(f),
        }
    }
}

fn scalar(name: &str) -> Option<Scalar> {
    Some(match name {
        "index" => Scalar::INDEX,
        "bf16" => Scalar::Bf16,
        "f16" => Scalar::F16,
        "f32" => Scalar::F32,
        _ => {
            let bits = ["i", "ui", "si"].iter().find_map(|prefix| name.strip_prefix(prefix))?.parse().ok();
            Scalar::Int(bits.filter(|bits| [1, 8, 16, 32, 64].contains(bits))?)
        }
    })
}

/// The value of a literal.
pub(super) fn constant(text: &str, of: Scalar) -> Option<i64> {
    match text {
        "true" | "false" => (of == Scalar::Int(1)).then_some(-i64::from(text == "true")),
        // A float in hexadecimal is its bits.
        _ if of.is_integer() || text.starts_with("0x") => integer(text)
            .filter(|&value| of.wrap(value) == value || of.unsigned(value) == value as u64)
            .map(|value| of.wrap(value)),
        _ => text.parse().ok().map(|real| of.nearest(real)),
    }
}

impl Cursor<'_> {
    pub fn scalar_type(&mut self) -> Result<Scalar> {
        let name = self.take(Class::Word, "a type")?;
        scalar(name).ok_or_else(|| self.error_at(self.at - 1, format_args!("the type `{name}` is not supported here")))
    }

    pub fn memref_type(&mut self) -> Result<Memref> {
        const MOST_ELEMENTS: usize = u32::MAX as usize;
        self.expect("memref <")?;
        let start = self.at;
        let mut text = String::new();
        while self.is(Class::Number) || self.is(Class::Word) {
            text += self.peek();
            self.at += 1;
        }
        // `index` has an `x` of its own.
        let (sizes, element) =
            text.split_at(text.find(|character: char| !character.is_ascii_digit() && character != 'x').unwrap_or(0));
        let shape = sizes
            .split_terminator('x')
            .map(|size| size.parse().ok().filter(|&size| size > 0))
            .collect::<Option<Vec<usize>>>();
        let shape = shape.filter(|shape| {
            shape.iter().try_fold(1usize, |len, &size| len.checked_mul(size)).is_some_and(|len| len <= MOST_ELEMENTS)
        });
        // A memory space changes nothing.
        if self.peek() == "," && integer(self.text_at(self.at + 1)).is_some() {
            self.at += 2;
            if self.eat(":") {
                self.scalar_type()?;
            }
        }
        match (shape, scalar(element).filter(|element| element.bits() > 1)) {
            (Some(shape), Some(scalar)) if self.eat(">") => Ok(Memref { shape, element: scalar, is_unsigned: element.starts_with('u') }),
            _ => Err(self.error_at(start, "this memref is not supported: it needs a fixed shape of under 2^32 elements, no layout, and integers of 8 to 64 bits, bf16, f16 or f32")),
        }
    }

    /// A memref within the angle brackets of `name`.
    pub fn memref_in(&mut self, name: &str) -> Result<Memref> {
        self.expect(&format!("{name} <"))?;
        let memref = self.memref_type()?;
        self.expect(">").map(|()| memref)
    }

    pub fn any_type(&mut self) -> Result<Type> {
        if self.peek() == "memref" {
            self.memref_type().map(Type::Memref)
        } else {
            self.scalar_type().map(Type::Scalar)
        }
    }

    /// One type or more, with commas between them.
    pub fn types(&mut self) -> Result<Vec<Type>> {
        let mut types = vec![self.any_type()?];
        while self.eat(",") {
            types.push(self.any_type()?);
        }
        Ok(types)
    }

    /// The types after an arrow, if there is one.
    pub fn result_types(&mut self) -> Result<Vec<Type>> {
        match self.eat("->") {
            false => Ok(Vec::new()),
            true if self.peek() == "(" => self.list("()", Self::any_type),
            true => Ok(vec![self.any_type()?]),
        }
    }

    /// The bytes of `dense<...>`, which is for a buffer of a tile.
    pub fn dense(&mut self, of: &Memref) -> Result<Vec<u8>> {
        let start = self.at;
        let size = of.element.bytes();
        let mut bytes = Vec::new();
        self.expect("dense <")?;
        if self.is(Class::Text) {
            let digits = self.peek().trim_matches('"').trim_start_matches("0x").as_bytes();
            let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
            bytes = digits
                .chunks(2)
                .map(byte)
                .collect::<Option<_>>()
                .ok_or_else(|| self.unexpected("hexadecimal bytes"))?;
            self.at += 1;
        }
        while !self.eat(">") {
            if !["[", "]", ","].contains(&self.peek()) {
                let value = constant(self.peek(), of.element)
                    .ok_or_else(|| self.unexpected(&format!("a value of {}", of.element)))?;
                bytes.extend(&value.to_le_bytes()[..size]);
            }
            self.at += 1;
        }
        match bytes.len() {
            len if len == size => Ok(bytes.repeat(of.len())),
            len if len == of.bytes() => Ok(bytes),
            len => {
                Err(self.error_at(start, format_args!("these are {} values, but {of} has {}", len / size, of.len())))
            }
        }
    }
}
