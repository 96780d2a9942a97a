#![no_main]

use bitbeat_fuzz::{folder, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A zero byte parts the top function from the other files.
    let mut parts = bytes.split(|&byte| byte == 0);
    for name in ["firmware/myproject.cpp", "project.tcl", "firmware/weights/w2.txt", "firmware/weights/b2.txt"] {
        write(name, parts.next().unwrap_or_default());
    }
    let _ = bitbeat::fuzzing::project(&folder());
});
