//! Functions of an f32, rounded from those of an f64. So they do not depend on the host's library,
//! and `emit/templates/functions.h` can give the same bits on a core, which has none.

macro_rules! rounded {
    ($($name:ident = $function:path;)*) => {
        $(#[inline]
        pub(crate) fn $name(x: f32) -> f32 {
            let result = $function(f64::from(x)) as f32;
            // The compiler would take any NaN for this one, whatever its sign.
            if result.is_nan() { std::hint::black_box(f32::NAN) } else { result }
        })*
    };
}

rounded! {
    exp = f64::exp;
    exp_m1 = f64::exp_m1;
    ln = f64::ln;
    sqrt = f64::sqrt;
    sin = f64::sin;
    cos = f64::cos;
    tanh = f64::tanh;
    erf = libm::erf;
}

/// A number in C++.
pub(crate) fn literal(number: f32) -> String {
    match number {
        f32::INFINITY => "__builtin_inff()".into(),
        f32::NEG_INFINITY => "-__builtin_inff()".into(),
        finite => format!("{finite:?}f"),
    }
}
