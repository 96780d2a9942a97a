//! The values that names stand for.

use std::rc::Rc;

use super::types::{Memref, Type};
use crate::aie::array::Operand;
use crate::aie::device::Tile;

#[derive(Clone, Debug)]
pub(super) enum Value {
    /// A vector has a register for each lane, from this one on.
    Of(Type, Operand),
    /// A part of a memref of a core.
    View(View),
    /// The objects of an acquire: their first register, and how many they are.
    Subview(Memref, usize, usize),
    Tile(Tile),
    /// One of the design's buffers.
    Local(usize, Memref),
    /// A buffer of the host, or a part of one.
    Argument {
        buffer: usize,
        first_byte: usize,
        of: Memref,
    },
    Lock(usize),
    Task(usize),
    /// The words of a `memref.global`.
    Constants(Rc<[u32]>),
    /// Something that no supported operation takes.
    Other,
}

impl Value {
    pub fn outlasts_a_load(&self) -> bool {
        !matches!(self, Self::Local(..) | Self::Lock(_) | Self::Task(_))
    }
}

/// A number stands for each lane.
pub(super) fn lane_of(of: &Type, first: Operand, lane: usize) -> Operand {
    match (of, first) {
        (Type::Vector(_), Operand::Register(first)) => Operand::Register(first + lane),
        _ => first,
    }
}

/// Where the elements of a part lie in its buffer.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub offset: Operand,
    pub strides: Vec<usize>,
    pub buffer_len: usize,
}

#[derive(Clone, Debug)]
pub(super) struct View {
    pub of: Memref,
    pub memory: Operand,
    /// `None` for a whole buffer, row by row.
    pub layout: Option<Layout>,
}

pub(super) fn dense_strides(shape: &[usize]) -> Vec<usize> {
    (1..=shape.len()).map(|inner| shape[inner..].iter().product()).collect()
}

impl View {
    pub fn layout(&self) -> Layout {
        let whole = || Layout {
            offset: Operand::Constant(0),
            strides: dense_strides(&self.of.shape),
            buffer_len: self.of.len(),
        };
        self.layout.clone().unwrap_or_else(whole)
    }

    /// A part that is all of its buffer can go to a kernel.
    pub fn into_value(self) -> Value {
        let layout = self.layout();
        if layout.offset == Operand::Constant(0)
            && layout.buffer_len == self.of.len()
            && is_dense(&self.of.shape, &layout.strides)
        {
            return Value::Of(Type::Memref(self.of), self.memory);
        }
        Value::View(self)
    }
}

pub(super) fn is_dense(shape: &[usize], strides: &[usize]) -> bool {
    shape.iter().zip(strides).zip(dense_strides(shape)).all(|((&size, &stride), dense)| size == 1 || stride == dense)
}
