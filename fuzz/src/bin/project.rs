#![no_main]

use std::path::{Component, Path};

use bitbeat_fuzz::{folder, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = std::fs::remove_dir_all(folder());
    // Each file is its name, a line break and its text. A zero byte parts them.
    for file in bytes.split(|&byte| byte == 0) {
        let mut parts = file.splitn(2, |&byte| byte == b'\n');
        let name = parts.next().and_then(|name| str::from_utf8(name).ok()).unwrap_or_default();
        if !name.is_empty() && Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            // One name can be in the way of another.
            let _ = write(name, parts.next().unwrap_or_default());
        }
    }
    let _ = bitbeat::fuzzing::project(&folder());
});
