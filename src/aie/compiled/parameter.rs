//! The type of a parameter of a kernel.

use crate::num::Element;

/// The element that each bit stands for, from the lowest, and its type in C++. `entries.h` sets the bits.
const POINTERS: [(Element, &str); 7] = [
    (Element::F32, "float"),
    (Element::F16, "uint16_t"),
    (Element::Bf16, "bfloat16"),
    (Element::I8, "int8_t"),
    (Element::I16, "int16_t"),
    (Element::I32, "int32_t"),
    (Element::I64, "int64_t"),
];

/// It has a bit for each thing that it can take.
#[derive(Clone, Copy)]
pub(crate) struct Parameter(pub(super) u8);

impl Parameter {
    /// `None` for a block type.
    pub fn cpp_type(element: Element) -> Option<&'static str> {
        POINTERS.iter().find(|&&(of, _)| of == element).map(|&(_, name)| name)
    }

    pub fn points_to(self, element: Element) -> bool {
        POINTERS.iter().position(|&(of, _)| of == element).is_some_and(|bit| self.has(bit))
    }

    /// Whether it is an integer of 32 bits or more.
    pub fn holds_a_length(self) -> bool {
        self.has(POINTERS.len())
    }

    fn has(self, bit: usize) -> bool {
        self.0 >> bit & 1 == 1
    }
}
