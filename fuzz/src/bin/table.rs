#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = bitbeat::fuzzing::table(&bitbeat_fuzz::write("x.csv", bytes), bytes.len() as u8);
});
