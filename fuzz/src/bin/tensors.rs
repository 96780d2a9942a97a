#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = bitbeat::fuzzing::tensors(&bitbeat_fuzz::write("x.gguf", bytes).expect("the file can be written"));
});
