#![no_main]

use bitbeat::Check;
use bitbeat_fuzz::{example, try_out, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    try_out(Check::new(example("digits.keras")).config(write("config.yml", bytes)).flag("samples", "1"));
});
