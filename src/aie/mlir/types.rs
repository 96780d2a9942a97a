//! Types, and the constants that have them.

use std::fmt;

use super::cursor::{Cursor, integer};
use super::lexer::Class;
use crate::aie::array::Scalar;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Memref {
    /// Slowest first. A buffer of the host whose type leaves its length open has `[0]`.
    pub shape: Vec<usize>,
    pub element: Scalar,
    pub is_unsigned: bool,
}

impl Memref {
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Whether its elements are blocks of BFP16. As in mlir-aie, they are integers of 72 or 136 bits, which can only be moved.
    pub fn has_blocks(&self) -> bool {
        self.element.bits() > 64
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
    /// It has a shape and a type of elements, as a memref does.
    Vector(Memref),
}

impl Type {
    /// Those that a value of it takes.
    pub fn registers(&self) -> usize {
        if let Self::Vector(vector) = self { vector.len() } else { 1 }
    }

    /// That of a number, or of each lane of a vector.
    pub fn lane(&self) -> Option<Scalar> {
        match self {
            Self::Scalar(scalar) => Some(*scalar),
            Self::Vector(vector) => Some(vector.element),
            Self::Memref(_) => None,
        }
    }

    /// The same shape with other lanes.
    pub fn with_lane(&self, element: Scalar) -> Self {
        if let Self::Vector(vector) = self {
            Self::Vector(Memref { element, ..vector.clone() })
        } else {
            Self::Scalar(element)
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Memref(memref) => memref.fmt(f),
            Self::Vector(vector) => f.write_str(&vector.to_string().replacen("memref", "vector", 1)),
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

    /// The sizes and the type of the elements, as in `4x8xi32`.
    fn shaped(&mut self) -> Option<Memref> {
        const MOST_ELEMENTS: usize = u32::MAX as usize;
        let mut text = String::new();
        while self.is(Class::Number) || self.is(Class::Word) {
            text += self.peek();
            self.at += 1;
        }
        // `index` has an `x` of its own.
        let (sizes, element) =
            text.split_at(text.find(|character: char| !character.is_ascii_digit() && character != 'x')?);
        let shape: Vec<usize> = sizes
            .split_terminator('x')
            .map(|size| size.parse().ok().filter(|&size| size > 0))
            .collect::<Option<_>>()?;
        shape.iter().try_fold(1usize, |len, &size| len.checked_mul(size)).filter(|&len| len <= MOST_ELEMENTS)?;
        let scalar = match element {
            "!aiex.bfp" => match self.list("<>", |cursor| cursor.case("a type of block")).ok()?[..] {
                ["v8bfp16ebs8"] => Scalar::Int(72),
                ["v16bfp16ebs16"] => Scalar::Int(136),
                _ => return None,
            },
            _ => scalar(element)?,
        };
        Some(Memref { shape, element: scalar, is_unsigned: element.starts_with('u') })
    }

    fn memref_type_with(&mut self, may_be_open: bool) -> Result<Memref> {
        self.expect("memref <")?;
        let start = self.at;
        let is_open = may_be_open && ["*", "?"].contains(&self.peek());
        let element = scalar(self.text_at(start + 1).trim_start_matches('x')).filter(|element| element.bits() > 1);
        if is_open && let Some(element) = element {
            self.at += 1;
            let is_unsigned = self.take(Class::Word, "")?.starts_with("xu");
            return self.expect(">").map(|()| Memref { shape: vec![0], element, is_unsigned });
        }
        let memref = self.shaped().filter(|memref| memref.element.bits() > 1);
        if may_be_open && self.text_at(self.at + 1) == "strided" {
            self.at += 2;
            self.skip("<>")?;
        }
        // A memory space changes nothing.
        if self.peek() == "," && integer(self.text_at(self.at + 1)).is_some() {
            self.at += 2;
            if self.eat(":") {
                self.scalar_type()?;
            }
        }
        let needs = "a fixed shape of under 2^32 elements, no layout, and integers of 8 to 64 bits, bf16, f16 or f32";
        memref
            .filter(|_| self.eat(">"))
            .ok_or_else(|| self.error_at(start, format_args!("this memref is not supported: it needs {needs}")))
    }

    pub fn memref_type(&mut self) -> Result<Memref> {
        self.memref_type_with(false)
    }

    /// That of a value which may be a view, or a buffer of the host. The strides of a view are known from the operation that made it.
    pub fn view_type(&mut self) -> Result<Memref> {
        self.memref_type_with(true)
    }

    pub fn vector_type(&mut self) -> Result<Memref> {
        const MOST_LANES: usize = 1024;
        self.expect("vector <")?;
        let start = self.at;
        let vector = self.shaped().filter(|vector| {
            !vector.shape.is_empty() && !vector.has_blocks() && vector.len() <= MOST_LANES && self.eat(">")
        });
        vector.ok_or_else(|| {
            self.error_at(
                start,
                format_args!("this vector is not supported: it needs a fixed shape of 1 to {MOST_LANES} numbers"),
            )
        })
    }

    /// A memref within the angle brackets of `name`.
    pub fn memref_in(&mut self, name: &str) -> Result<Memref> {
        self.expect(&format!("{name} <"))?;
        let memref = self.memref_type()?;
        self.expect(">").map(|()| memref)
    }

    pub fn any_type(&mut self) -> Result<Type> {
        match self.peek() {
            "memref" if ["*", "?"].contains(&self.text_at(self.at + 2)) => self.view_type().map(Type::Memref),
            "memref" => self.memref_type().map(Type::Memref),
            "vector" => self.vector_type().map(Type::Vector),
            _ => self.scalar_type().map(Type::Scalar),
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

    /// The bytes of `dense<...>`, which is for a buffer of a tile or for a vector.
    pub fn dense(&mut self, of: &Memref) -> Result<Vec<u8>> {
        let start = self.at;
        let size = of.element.bytes();
        let mut bytes = Vec::new();
        if of.has_blocks() {
            return Err(self.error_at(start, "initial values of BFP16 are not supported"));
        }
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
