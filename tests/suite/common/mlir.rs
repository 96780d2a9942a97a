//! MLIR designs and their data, in a folder of a test's own.

use std::path::{Path, PathBuf};

use super::{Outcome, command, npy, read_npz};

pub struct Bench(pub tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn design(&self, text: &str) -> PathBuf {
        std::fs::write(self.path("design.mlir"), text).map(|()| self.path("design.mlir")).unwrap()
    }

    /// A design of `models/aie` with each first text replaced by its second.
    pub fn edited(&self, name: &str, edits: &[(&str, &str)]) -> PathBuf {
        let edit = |text: String, (old, new): &(&str, &str)| {
            assert!(text.contains(old), "no `{old}` in {name}");
            text.replacen(old, new, 1)
        };
        self.design(&edits.iter().fold(std::fs::read_to_string(example(name)).unwrap(), edit))
    }

    pub fn array(&self, name: &str, values: &[f64]) -> PathBuf {
        let path = self.path(&format!("{name}.npy"));
        std::fs::write(&path, npy("<f8", npyz::Order::C, &[values.len() as u64], values)).map(|()| path).unwrap()
    }

    pub fn call(&self, verb: &str, design: &Path, inputs: &[&[f64]], flags: &str) -> Outcome {
        let mut call = command(&[verb.as_ref(), design.as_ref()]).with(flags);
        for (index, values) in inputs.iter().enumerate() {
            call.0.arg("--input").arg(self.array(&format!("input{index}"), values));
        }
        call.outcome()
    }

    /// What a run leaves in the buffer `name`.
    #[track_caller]
    pub fn output(&self, design: &Path, inputs: &[&[f64]], flags: &str, name: &str) -> Vec<f64> {
        self.call("run", design, inputs, &format!("{flags} --output {}", self.path("out.npz").display())).exits(0);
        read_npz(self.path("out.npz")).remove(name).unwrap().values
    }
}

pub fn example(name: &str) -> PathBuf {
    format!("models/aie/{name}.mlir").into()
}

/// Small whole numbers with no pattern that a wrong order would keep.
pub fn numbers(len: usize, seed: usize) -> Vec<f64> {
    (0..len).map(|index| (((index + 1000 * seed) * 2_654_435_761) >> 11) as f64 % 101.0 - 50.0).collect()
}

/// One core between the FIFOs `in` and `out` of a shim, with `%x` and `%y` acquired for `body`.
pub fn one_core([input, output]: [&str; 2], declarations: &str, body: &str) -> String {
    let len = |of: &str| of.split('x').next().unwrap().to_owned();
    format!(
        "aie.device(npu1) {{
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @in(%shim, {{%worker}}, 2 : i32) : !aie.objectfifo<memref<{input}>>
  aie.objectfifo @out(%worker, {{%shim}}, 2 : i32) : !aie.objectfifo<memref<{output}>>
  {declarations}
  aie.core(%worker) {{
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %x = aie.objectfifo.acquire @in(Consume, 1) : memref<{input}>
    %y = aie.objectfifo.acquire @out(Produce, 1) : memref<{output}>
    {body}
    aie.objectfifo.release @in(Consume, 1)
    aie.objectfifo.release @out(Produce, 1)
    aie.end
  }}
  aie.runtime_sequence(%a: memref<{input}>, %b: memref<{output}>) {{
    aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, {}][0, 0, 0, 1]) {{id = 0 : i64, metadata = @in}} : memref<{input}>
    aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, {}][0, 0, 0, 1]) {{id = 1 : i64, metadata = @out}} : memref<{output}>
    aiex.npu.dma_wait {{symbol = @out}}
  }}
}}",
        len(input),
        len(output)
    )
}

/// Every operation of `arith` on the inputs -7, 2 and 200, as a design, and what MLIR's manual says that each gives.
pub fn arithmetic() -> (String, Vec<f64>) {
    let on_integers = [
        ("addi", -5),
        ("subi", -9),
        ("muli", -14),
        ("divsi", -3),
        ("divui", 2_147_483_644),
        ("ceildivsi", -3),
        ("floordivsi", -4),
        ("remsi", -1),
        ("remui", 1),
        ("andi", 0),
        ("ori", -5),
        ("xori", -5),
        ("shli", -28),
        ("shrsi", -2),
        ("shrui", 1_073_741_822),
        ("minsi", -7),
        ("minui", 2),
        ("maxsi", 2),
        ("maxui", -7),
    ];
    let mut cases: Vec<_> =
        on_integers.map(|(name, result)| (format!("%r = arith.{name} %p, %q : i32"), result)).into();
    // Ten times the result, cut to a whole number.
    for (name, result) in [
        ("addf", -50),
        ("subf", -90),
        ("mulf", -140),
        ("divf", -35),
        ("minimumf", -70),
        ("maximumf", 20),
        ("minnumf", -70),
        ("maxnumf", 20),
    ] {
        cases.push((
            format!(
                "%e = arith.{name} %f, %g : f32\n%t = arith.mulf %e, %ten : f32\n%r = arith.fptosi %t : f32 to i32"
            ),
            result,
        ));
    }
    let tests = [
        ("cmpi slt, %p, %q : i32", 1),
        ("cmpi ult, %p, %q : i32", 0),
        ("cmpi ne, %p, %p : i32", 0),
        ("cmpi uge, %p, %q : i32", 1),
        ("cmpf ole, %f, %g : f32", 1),
        ("cmpf one, %f, %nan : f32", 0),
        ("cmpf une, %f, %nan : f32", 1),
        ("cmpf uno, %f, %g : f32", 0),
    ];
    cases.extend(tests.map(|(test, result)| (format!("%t = arith.{test}\n%r = arith.extui %t : i1 to i32"), result)));
    let others = [
        ("%t = arith.trunci %s : i32 to i8\n%r = arith.extsi %t : i8 to i32", -56),
        ("%t = arith.trunci %p : i32 to i8\n%r = arith.extui %t : i8 to i32", 249),
        ("%t = arith.negf %f : f32\n%r = arith.bitcast %t : f32 to i32", 0x40e0_0000),
        ("%t = arith.uitofp %p : i32 to f32\n%r = arith.bitcast %t : f32 to i32", 0x4f80_0000),
        (
            "%e = arith.maximumf %f, %nan : f32\n%t = arith.cmpf uno, %e, %e : f32\n%r = arith.select %t, %q, %p : i32",
            2,
        ),
        ("%e = arith.maxnumf %nan, %f : f32\n%r = arith.fptosi %e : f32 to i32", -7),
        // The bf16 nearest to 1393 is 1392. The core rounds to the nearest because it is told to.
        (
            "%even = arith.constant 12 : i32\nfunc.call @set_rounding(%even) : (i32) -> ()\n%m = arith.muli %s, %p : i32\n%n = arith.subi %m, %p : i32\n%h = arith.sitofp %n : i32 to bf16\n%r = arith.fptosi %h : bf16 to i32",
            -1392,
        ),
        ("%h = arith.truncf %g : f32 to f16\n%e = arith.extf %h : f16 to f32\n%r = arith.fptoui %e : f32 to i32", 2),
        // The two values change places five times.
        (
            "%c5 = arith.constant 5 : index\n%w:2 = scf.for %i = %c0 to %c5 step %c1 iter_args(%u = %p, %v = %q) -> (i32, i32) { scf.yield %v, %u : i32, i32 }\n%r = arith.subi %w#0, %w#1 : i32",
            9,
        ),
        (
            "%r = scf.while (%u = %q) : (i32) -> i32 { %t = arith.cmpi slt, %u, %s : i32\nscf.condition(%t) %u : i32 } do { ^bb0(%v: i32): %n = arith.muli %v, %q : i32\nscf.yield %n : i32 }",
            256,
        ),
        (
            "%i = arith.index_cast %q : i32 to index\n%r = scf.index_switch %i -> i32 case 1 { scf.yield %p : i32 } case 2 { scf.yield %s : i32 } default { scf.yield %q : i32 }",
            200,
        ),
        (
            "%t = arith.cmpi sgt, %p, %q : i32\n%r = scf.if %t -> (i32) { scf.yield %q : i32 } else { scf.yield %p : i32 }",
            -7,
        ),
    ];
    cases.extend(others.map(|(text, result)| (text.into(), result)));
    let output = format!("{}xi32", cases.len());
    let start = "%c2 = arith.constant 2 : index\n%p = memref.load %x[%c0] : memref<3xi32>\n%q = memref.load %x[%c1] : memref<3xi32>\n%s = memref.load %x[%c2] : memref<3xi32>
        %f = arith.sitofp %p : i32 to f32\n%g = arith.sitofp %q : i32 to f32\n%ten = arith.constant 1.0e+01 : f32\n%nan = arith.constant 0x7FC00000 : f32\n";
    let case = |(index, (text, _)): (usize, &(String, i64))| {
        format!(
            "scf.for %once = %c0 to %c1 step %c1 {{\n{text}\n%at = arith.constant {index} : index\nmemref.store %r, %y[%at] : memref<{output}>\n}}\n"
        )
    };
    let body = start.to_owned() + &cases.iter().enumerate().map(case).collect::<String>();
    (
        one_core(["3xi32", &output], "func.func private @set_rounding(i32)", &body),
        cases.iter().map(|&(_, result)| result as f64).collect(),
    )
}

pub const ARITHMETIC_INPUT: [f64; 3] = [-7.0, 2.0, 200.0];
