//! What the kernels in mlir-aie's `aie_kernels` do, as statements. One is known by its name and
//! its arguments, and taken to be compiled for the types of those.

use super::types::{Memref, Type};
use crate::aie::array::{Action, Core, Count, Kind, Line, Operand, Operation, Place, Scalar, Statement};
use crate::aie::cost::{self, Work};
use crate::aie::device::Device;

const ZERO: Operand = Operand::Constant(0);
/// Vector code handles so many bytes at a time, and goes wrong with a rest.
const VECTOR_BYTES: usize = 64;
/// The elementwise kernels for bf16 have no argument for their length.
const FIXED_LEN: usize = 1024;

#[derive(Clone, Copy)]
struct Buffer<'a> {
    of: &'a Memref,
    memory: Operand,
}

impl Buffer<'_> {
    fn at(self, indices: Vec<(Operand, usize)>) -> Place {
        Place { memory: self.memory, indices, bytes: self.of.element.bytes() }
    }

    fn flat(self, index: Operand) -> Place {
        self.at(vec![(index, self.of.len())])
    }
}

struct Writer<'a> {
    core: &'a mut Core,
    line: Line,
    block: Vec<Statement>,
}

impl Writer<'_> {
    fn add(&mut self, action: Action) {
        self.block.push(Statement { line: self.line, action });
    }

    fn result(&mut self, action: impl FnOnce(usize) -> Action) -> Operand {
        let to = self.core.new_registers(1);
        self.add(action(to));
        Operand::Register(to)
    }

    fn load(&mut self, place: Place) -> Operand {
        self.result(|to| Action::Load { to, place })
    }

    fn store(&mut self, place: Place, value: Operand) {
        self.add(Action::Store { value, place });
    }

    fn compute(&mut self, kind: Kind, from: Scalar, to: Scalar, a: Operand, b: Operand) -> Operand {
        self.result(|register| Action::Compute {
            to: register,
            operation: Operation { kind, from, to },
            operands: [a, b, ZERO],
        })
    }

    /// Loops with these trips, outermost first.
    fn loops(&mut self, trips: &[usize], body: impl FnOnce(&mut Self, &[Operand])) {
        let first = self.core.new_registers(trips.len());
        let outer = std::mem::take(&mut self.block);
        body(self, &(first..first + trips.len()).map(Operand::Register).collect::<Vec<_>>());
        for (level, &trips) in trips.iter().enumerate().rev() {
            let inner = std::mem::take(&mut self.block);
            self.add(Action::For(Count::up_to(first + level, trips as i64), inner));
        }
        self.block.splice(0..0, outer);
    }

    /// Writes `function` of the inputs' elements to the last buffer.
    fn map(&mut self, buffers: &[Buffer], len: usize, function: impl FnOnce(&mut Self, &[Operand]) -> Operand) {
        self.loops(&[len], |writer, index| {
            let (inputs, output) = buffers.split_at(buffers.len() - 1);
            let values: Vec<_> = inputs.iter().map(|input| writer.load(input.flat(index[0]))).collect();
            let value = function(writer, &values);
            writer.store(output[0].flat(index[0]), value);
        });
    }

    fn reduce(&mut self, kind: Kind, input: Buffer, output: Buffer, len: usize) {
        let of = input.of.element;
        let total = self.core.new_registers(1);
        let update = |operation, value| Action::Compute {
            to: total,
            operation,
            operands: [value, Operand::Register(total), ZERO],
        };
        let first = if kind == Kind::AddI { ZERO } else { self.load(input.flat(ZERO)) };
        self.add(Action::Compute { to: total, operation: Operation::COPY, operands: [first, ZERO, ZERO] });
        self.loops(&[len], |writer, index| {
            let value = writer.load(input.flat(index[0]));
            writer.add(update(Operation::on(kind, of), value));
        });
        self.store(output.flat(ZERO), Operand::Register(total));
    }

    /// `c += a * b` on matrices that lie in blocks of `[r, s]`, `[s, t]` and `[r, t]`, all by rows.
    fn matmul(&mut self, [a, b, c]: [Buffer; 3], [r, s, t]: [usize; 3]) -> Option<usize> {
        let (&[m, k], &[rows_of_b, n]) = (&a.of.shape[..], &b.of.shape[..]) else { return None };
        if rows_of_b != k || c.of.shape != [m, n] || m % r != 0 || k % s != 0 || n % t != 0 {
            return None;
        }
        let sizes = [m / r, k / s, n / t, r, s, t];
        let of = c.of.element;
        self.loops(&sizes, |writer, indices| {
            let at = |buffer: Buffer, axes: [usize; 4]| buffer.at(axes.map(|axis| (indices[axis], sizes[axis])).into());
            let [x, y, sum] =
                [at(a, [0, 1, 3, 4]), at(b, [1, 2, 4, 5]), at(c, [0, 2, 3, 5])].map(|place| writer.load(place));
            let product = writer.compute(Kind::MulI, of, of, x, y);
            let sum = writer.compute(Kind::AddI, of, of, sum, product);
            writer.store(at(c, [0, 2, 3, 5]), sum);
        });
        Some(m * k * n)
    }
}

/// A length of two or four times the memref's suggests a kernel that was built for narrower elements.
fn counts_narrower_elements(of: &Memref, len: usize) -> bool {
    [2, 4].map(|parts| parts * of.len()).contains(&len) && len <= of.bytes()
}

/// What a call of a known kernel is taken to mean, where its text leaves that open.
pub(super) fn assumption(name: &str, arguments: &[(Type, Operand)]) -> Option<String> {
    let number = |(_, operand): &(Type, Operand)| {
        if let Operand::Constant(constant) = *operand { Some(constant as usize) } else { None }
    };
    let len = arguments.iter().filter_map(number).fold(1, usize::saturating_mul);
    match arguments.first() {
        _ if name.starts_with("matmul") => Some(format!(
            "`{name}` is taken to be built with neither B_COL_MAJ nor C_COL_MAJ; if it is not, say --opaque {name}"
        )),
        Some((Type::Memref(of), _)) if name.starts_with("passThrough") && counts_narrower_elements(of, len) => {
            Some(format!(
                "`{name}` is taken to be built with a BIT_WIDTH of {}; if it is not, a length of {len} overruns {of}",
                8 * of.bytes() / len
            ))
        }
        _ => None,
    }
}

/// The arguments with which a kernel of this name is known.
pub(super) fn usual_arguments(name: &str) -> Option<&'static str> {
    Some(match family(name).as_str() {
        "passThroughLine" => "two memrefs of one integer type and a constant length",
        "passThroughTile" => "two memrefs of one integer type, a constant height and a constant width",
        "vector_mul" | "vector_mul_aie" => "two memrefs of i16 or i32, a memref of i32 and a constant length",
        "eltwise_add_bf16" | "eltwise_mul_bf16" => "three memrefs of 1024 bf16 and no length, as vector code",
        "bf16_relu" => "two memrefs of 1024 bf16",
        "reduce_add" | "reduce_min" | "reduce_max" => "two memrefs of i32 and a constant length",
        "matmul_i8_i32" | "matmul_i16_i32" => "three matrices of those types, in whole blocks",
        _ => return None,
    })
}

/// What the scalar and the vector form of a kernel have in common.
fn family(name: &str) -> String {
    name.replace("_scalar", "").replace("_vector", "")
}

/// The statements of a call and its cost, if the kernel is known.
pub(super) fn inline(
    name: &str,
    arguments: &[(Type, Operand)],
    core: &mut Core,
    device: Device,
    line: Line,
) -> Option<(Vec<Statement>, Work)> {
    use Scalar::{Bf16, F32, Int};
    let mut buffers = Vec::new();
    let mut numbers = Vec::new();
    for (of, operand) in arguments {
        match (of, *operand) {
            (Type::Memref(of), memory) if numbers.is_empty() => buffers.push(Buffer { of, memory }),
            (Type::Scalar(Int(32)), Operand::Constant(number @ 1..)) => numbers.push(number as usize),
            _ => return None,
        }
    }
    let element = buffers.first()?.of.element;
    let is_scalar = name.contains("_scalar") && !name.ends_with("_vector");
    let len = numbers.iter().try_fold(1usize, |len, &number| len.checked_mul(number))?;
    let are_alike = buffers.iter().take(2).all(|buffer| buffer.of.element == element);
    if !are_alike || len > u32::MAX as usize {
        return None;
    }
    let fills_vectors = numbers.is_empty() || (len * element.bytes()).is_multiple_of(VECTOR_BYTES);
    if !is_scalar && !fills_vectors {
        return None;
    }
    let is_fixed = buffers.iter().all(|buffer| (buffer.of.element, buffer.of.len()) == (Bf16, FIXED_LEN));
    let mut writer = Writer { core, line, block: Vec::new() };
    let rate = |vector, scalar| if is_scalar { scalar } else { vector };
    let family = family(name);
    let work = match (&*family, element, &buffers[..], numbers.len()) {
        ("passThroughLine", Int(8 | 16 | 32), [_, _], 1) | ("passThroughTile", Int(8 | 16 | 32), [_, _], 2) => {
            let len = if counts_narrower_elements(buffers[0].of, len) { buffers[0].of.len() } else { len };
            writer.map(&buffers, len, |_, x| x[0]);
            (cost::COPY_BYTE, len * element.bytes())
        }
        ("vector_mul" | "vector_mul_aie", Int(16 | 32), [_, _, factor], 1) if factor.of.element == Int(32) => {
            let factor = writer.load(factor.flat(ZERO));
            writer.map(&buffers[..2], len, |writer, x| writer.compute(Kind::MulI, element, element, x[0], factor));
            (rate(if element == Int(16) { cost::I16_ARITHMETIC } else { cost::I32_ARITHMETIC }, cost::INTEGER), len)
        }
        ("eltwise_add_bf16" | "eltwise_mul_bf16", _, [_, _, _], 0) if is_fixed && !is_scalar => {
            let (kind, rate) =
                if family.contains("add") { (Kind::AddF, cost::BF16_ADD) } else { (Kind::MulF, cost::BF16_MULTIPLY) };
            writer.map(&buffers, FIXED_LEN, |writer, x| {
                let exact = writer.compute(kind, Bf16, F32, x[0], x[1]);
                writer.compute(Kind::CoreRound, F32, Bf16, exact, ZERO)
            });
            (rate, FIXED_LEN)
        }
        ("bf16_relu", _, [_, _], 0) if is_fixed => {
            writer.map(&buffers, FIXED_LEN, |writer, x| writer.compute(Kind::MaxF, Bf16, Bf16, x[0], ZERO));
            (cost::BF16_SELECT, FIXED_LEN)
        }
        ("reduce_add" | "reduce_min" | "reduce_max", Int(32), &[input, output], 1) => {
            let kind = [("reduce_min", Kind::MinS), ("reduce_max", Kind::MaxS)]
                .into_iter()
                .find(|&(known, _)| known == family);
            writer.reduce(kind.map_or(Kind::AddI, |(_, kind)| kind), input, output, len);
            (rate(cost::I32_REDUCE, cost::INTEGER), len)
        }
        (_, _, &[only], 0) if family == format!("zero_{element}") => {
            writer.map(&buffers, only.of.len(), |_, _| ZERO);
            if is_scalar { (cost::INTEGER, only.of.len()) } else { (cost::COPY_BYTE, only.of.bytes()) }
        }
        (_, Int(bits @ (8 | 16)), &[a, b, c], 0)
            if family == format!("matmul_{element}_{}", c.of.element) && c.of.element == Int(32) =>
        {
            let (blocks, vector) = match (bits, device) {
                (8, Device::Npu1) => ([4, 8, 8], cost::I8_MAC),
                (8, Device::Npu2) => ([8, 8, 8], cost::I8_MAC),
                (_, Device::Npu1) => ([4, 4, 4], cost::I16_MAC),
                (_, Device::Npu2) => ([4, 4, 8], cost::I16_MAC),
            };
            (rate(vector, cost::INTEGER), writer.matmul([a, b, c], if is_scalar { [1; 3] } else { blocks })?)
        }
        _ => return None,
    };
    Some((writer.block, work))
}
