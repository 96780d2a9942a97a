#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = bitbeat_fuzz::write("x.csv", bytes).expect("the file can be written");
    let _ = bitbeat::fuzzing::table(&path, bytes.len() as u8);
});
