#![no_main]

use std::path::Path;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../golden/models");

// The first byte is 0 for ONNX. For an architecture of Keras, it counts the golden cases whose weights it could have.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, bytes)) = bytes.split_first() else { return };
    let weights = kind.checked_sub(1).map(|case| Path::new(CASES).join(format!("keras2_{case:02}/weights.h5")));
    let name = if weights.is_some() { "model.json" } else { "model.onnx" };
    let path = bitbeat_fuzz::write(name, bytes).expect("the file can be written");
    let _ = bitbeat::fuzzing::model(&path, weights.as_deref());
});
