#![no_main]

use bitbeat::Check;
use bitbeat_fuzz::{try_out, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    try_out(Check::new(write("design.mlir", bytes)).flag("max-steps", "20000"));
});
