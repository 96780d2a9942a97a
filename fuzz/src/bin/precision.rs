#![no_main]

use bitbeat::num::{Fixed, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(format) = String::from_utf8_lossy(bytes).parse::<Format>() {
        assert_eq!(format.to_string().parse::<Format>().map(|again| again.to_string()), Ok(format.to_string()));
        for value in [i32::MIN, -1, 0, 3, i32::MAX] {
            let raw = format.quantize(&Fixed::from(value));
            assert_eq!(format.quantize(&format.value(raw)), raw);
        }
    }
});
