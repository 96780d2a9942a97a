//! The static types of C++ expressions. Intermediate values are exact, but their types still
//! decide a few results.

use super::{Fixed, Format};

/// The bits of an intermediate value, which may be more than a [`Format`] allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub signed: bool,
    pub integer: i32,
    pub fraction: i32,
}

impl Shape {
    /// A C++ `int`.
    pub const INT: Self = Self { signed: true, integer: 32, fraction: 0 };

    pub fn width(self) -> i32 {
        self.integer + self.fraction
    }

    /// The narrowest shape that holds the values of both.
    pub fn union(self, other: Self) -> Self {
        let signed = self.signed || other.signed;
        let integer = |shape: Self| shape.integer + i32::from(signed && !shape.signed);
        Self { signed, integer: integer(self).max(integer(other)), fraction: self.fraction.max(other.fraction) }
    }

    pub fn sum(self, other: Self) -> Self {
        let both = self.union(other);
        Self { integer: both.integer + 1, ..both }
    }

    pub fn difference(self, other: Self) -> Self {
        Self { signed: true, ..self.sum(other) }
    }

    pub fn product(self, other: Self) -> Self {
        Self {
            signed: self.signed || other.signed,
            integer: self.integer + other.integer,
            fraction: self.fraction + other.fraction,
        }
    }

    pub fn negation(self) -> Self {
        Self { signed: true, integer: self.integer + 1, ..self }
    }

    /// Whether the headers compare the two as unsigned numbers although one is signed. They copy
    /// C's rule for operands of 32 bits or more.
    pub fn compares_unsigned(self, other: Self) -> bool {
        let (signed, unsigned) = if self.signed { (self, other) } else { (other, self) };
        let aligned_width = unsigned.integer + self.fraction.max(other.fraction);
        self.signed != other.signed && aligned_width >= 32 && unsigned.integer >= signed.integer
    }
}

impl From<Format> for Shape {
    fn from(format: Format) -> Self {
        Self { signed: format.is_signed(), integer: format.integer(), fraction: format.fraction() }
    }
}

/// An assignment from an expression of known shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub target: Format,
    /// The headers take a signed value with no integer bits to an `ap_int` through a single bit,
    /// so every negative value arrives as -1.
    pub negative_is_minus_one: bool,
}

impl Cast {
    pub fn new(source: Shape, target: Format) -> Self {
        Self { target, negative_is_minus_one: target.is_ap_int() && source.signed && source.integer <= 0 }
    }

    #[inline]
    pub fn apply(&self, value: &Fixed) -> i128 {
        if self.negative_is_minus_one && value.is_negative() {
            self.target.wrap(-1)
        } else {
            self.target.quantize(value)
        }
    }
}
