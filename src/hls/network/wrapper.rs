//! The `float` ports of a VivadoAccelerator wrapper. Ports of fixed-point types are linear layers.

use crate::io::Values;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wrapper {
    pub takes_floats: bool,
    pub gives_floats: bool,
    /// Whether a port has become such a layer.
    pub has_layers: bool,
}

/// Rounds real inputs as a `float` holds them. One that is too large becomes the largest.
pub(crate) fn through_float(values: &mut Values) {
    if let Values::Reals(reals) = values {
        reals.iter_mut().for_each(|real| *real = (*real as f32).clamp(f32::MIN, f32::MAX).into());
    }
}

impl Wrapper {
    pub fn take(self, inputs: &mut [Values]) {
        if self.takes_floats {
            inputs.iter_mut().for_each(through_float);
        }
    }

    pub fn give(self, output: &mut Values) {
        match output {
            _ if !self.gives_floats => {}
            Values::Raw(raw) => raw.iter_mut().for_each(|raw| *raw = *raw as f32 as i128),
            reals => through_float(reals),
        }
    }
}
