#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bitbeat::fuzzing::Model;

/// Those of the golden cases, each under a comment that names it.
static MODELS: LazyLock<BTreeMap<Vec<u8>, Model>> = LazyLock::new(|| {
    let cases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../golden/models")).expect("it is a folder");
    let open = |case: std::fs::DirEntry| {
        let model = |kind| Model::open(&case.path().join("model").with_extension(kind)).ok();
        let comment = format!("# {}", case.file_name().display());
        Some((comment.into_bytes(), ["keras", "json", "h5", "onnx"].into_iter().find_map(model)?))
    };
    cases.flatten().filter_map(open).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    if let (Some(model), Some(text)) = (parts.next().and_then(|comment| MODELS.get(comment)), parts.next()) {
        let _ = model.configure(&bitbeat_fuzz::write("config.yml", text).expect("the file can be written"));
    }
});
