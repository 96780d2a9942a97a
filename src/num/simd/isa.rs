//! What the `fast` engine needs of an instruction set.

/// A vector of signed integers. Arithmetic wraps.
pub(crate) trait Register: Copy {
    type Isa: Isa;
    type Lane: Copy;
    const LEN: usize;

    fn splat(isa: Self::Isa, lane: Self::Lane) -> Self;
    /// From the start of `lanes`.
    fn load(isa: Self::Isa, lanes: &[Self::Lane]) -> Self;
    fn store(self, lanes: &mut [Self::Lane]);
    fn isa(self) -> Self::Isa;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// The product without its lowest `bits`, which only a lane of 128 bits can drop.
    #[inline(always)]
    fn mul_dropping(self, other: Self, _bits: u32) -> Self {
        self.mul(other)
    }
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn bitand(self, other: Self) -> Self;
    fn bitor(self, other: Self) -> Self;
    fn bitxor(self, other: Self) -> Self;
    /// Both shifts take fewer bits than a lane has.
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn any_greater(self, other: Self) -> bool;
}

/// A value of it proves that the processor has the instructions.
pub(crate) trait Isa: Copy {
    type I16: Register<Isa = Self, Lane = i16>;
    type I32: Register<Isa = Self, Lane = i32>;
    type I64: Register<Isa = Self, Lane = i64>;
    /// The sums of four vectors each that its registers hold, beside their operands.
    const SUMS: usize;

    /// Compiles `work`, and all that is inlined into it, for these instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The halves of `both` in turn. Processors broadcast 32 bits from memory more cheaply than 16.
    fn splat_pair(self, both: i32) -> Self::I16;
    fn saturating_add(self, a: Self::I16, b: Self::I16) -> Self::I16;
    /// `(a * b) >> 16`, or with `ROUNDS`, `(a * b + 2^14) >> 15`, for which `b` must not be the least `i16`.
    fn high_product<const ROUNDS: bool>(self, a: Self::I16, b: Self::I16) -> Self::I16;
    /// The products, in whichever order [`saturating_narrow`](Self::saturating_narrow) undoes.
    fn widening_mul(self, a: Self::I16, b: Self::I16) -> [Self::I32; 2];
    fn saturating_narrow(self, halves: [Self::I32; 2]) -> Self::I16;
    /// In each lane, the product of the low halves plus that of the high halves.
    fn dot_pairs(self, a: Self::I32, b: Self::I32) -> Self::I32;
}
