//! Cores that share a buffer with no lock between them.

use std::path::PathBuf;

use crate::common::mlir::Bench;

/// Lets some cycles pass, and then starts a new stretch of code.
fn after(trips: usize) -> String {
    format!(
        "%c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %trips = arith.constant {trips} : index
        scf.for %trip = %c0 to %trips step %c1 {{ }}
        aie.use_lock(%other, Release, 0)
        "
    )
}

fn design(bench: &Bench, declarations: &str, [south, middle, north]: [&str; 3]) -> PathBuf {
    let text = std::fs::read_to_string("tests/designs/sharing.mlir").unwrap().replace("// DECLARATIONS", declarations);
    bench.design(&text.replace("// SOUTH", south).replace("// MIDDLE", middle).replace("// NORTH", north))
}

#[test]
fn a_short_read_does_not_hide_a_long_one_from_a_write() {
    let bench = Bench::new();
    let read = "%value = memref.load %y[%c0] : memref<64xi32>";
    let long_read =
        format!("{}%many = arith.constant 5000 : index\nscf.for %i = %c0 to %many step %c1 {{ }}\n{read}", after(1));
    let short_read = after(10) + read;
    let write = after(100) + "%one = arith.constant 1 : i32\nmemref.store %one, %y[%c0] : memref<64xi32>";
    bitbeat!("run", design(&bench, "", [&short_read, "", &write])).exits(0);
    let racing = design(&bench, "", [&short_read, &long_read, &write]);
    bitbeat!("run", racing).exits(1).says(&["core_0_4 writes byte 0 of `y` while core_0_3 reads it"]);
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn kernels_that_wait_on_the_cascade_race_like_any_others() {
    let bench = Bench::new();
    let source = "#include <aie_api/aie.hpp>
        extern \"C\" void put(int32_t *y, int32_t first) {
            for (int i = 0; i < 16; i++) y[first + i] = 1;
            put_mcd(v16int32(aie::zeros<int32, 16>()));
        }
        extern \"C\" void get(int32_t *y) {
            get_scd_v16int32();
            for (int i = 0; i < 16; i++) y[16 + i] = y[i] + 10;
        }";
    std::fs::write(bench.path("pair.cc"), source).unwrap();
    let flags = format!("--kernel {}", bench.path("pair.cc").display());
    let declarations = "aie.cascade_flow(%middle, %south)
        func.func private @put(memref<64xi32>, i32)
        func.func private @get(memref<64xi32>)";
    for (trips, first, status) in [(100, 0, 1), (0, 16, 1), (100, 32, 0), (0, 32, 0)] {
        let put = format!(
            "{}%first = arith.constant {first} : i32\nfunc.call @put(%y, %first) : (memref<64xi32>, i32) -> ()",
            after(trips)
        );
        let design = design(&bench, declarations, ["func.call @get(%y) : (memref<64xi32>) -> ()", &put, ""]);
        bench.call("run", &design, &[], &flags).exits(status).says(&["of `y` while"][..status as usize]);
    }
}
