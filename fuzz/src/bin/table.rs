#![no_main]

use bitbeat::Check;
use bitbeat_fuzz::{folder, try_out, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A design that only copies one value, or three.
    let len = 1 + bytes.len() % 2 * 2;
    let top = format!(
        "typedef ap_fixed<16,6> t; struct c {{ static const unsigned n_in = {len}; }};
        void myproject(t x[{len}], t y[{len}]) {{ nnet::linear<t, t, c>(x, y); }}"
    );
    write("firmware/myproject.cpp", top.as_bytes());
    write("project.tcl", b"set project_name myproject");
    let table = write("x.csv", bytes);
    try_out(Check::new(folder()).input(&table).expect(&table).flag("threads", "1"));
});
