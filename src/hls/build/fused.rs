//! The sizes and costs of the three fused kernels, and how a chain shares out multipliers.

use crate::num::ceil_log2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// Array in, array out. It starts a chain of odd length.
    Plain,
    /// Array in, stream out.
    Dot,
    /// Stream in, array out.
    Axpy,
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Dot => "dot",
            Self::Axpy => "axpy",
        }
    }

    /// The form at `position` in a chain of `length` layers.
    pub fn at(position: usize, length: usize) -> Self {
        match (position, (length - position) % 2) {
            (_, 0) => Self::Dot,
            (0, _) => Self::Plain,
            _ => Self::Axpy,
        }
    }
}

/// A Dense layer in a chain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub form: Form,
    pub n_in: usize,
    pub n_out: usize,
}

impl Link {
    /// What hls4ml allows for passing data between the layers of a region.
    const HAND_OVER: usize = 4;
    /// The least overhead that hls4ml's authors measured in place of [`Self::overhead`].
    const LEAST_OVERHEAD: usize = 3;

    /// The most multipliers that it can use.
    pub fn width(self) -> usize {
        if self.form == Form::Dot { self.n_in } else { self.n_out }
    }

    /// The cycles of one pass.
    pub fn trips(self, multipliers: usize) -> usize {
        self.width().div_ceil(multipliers)
    }

    pub fn passes(self) -> usize {
        if self.form == Form::Dot { self.n_out } else { self.n_in + 1 }
    }

    pub fn work(self, multipliers: usize) -> usize {
        self.passes() * self.trips(multipliers)
    }

    /// hls4ml's upper bound on the depth of its pipeline.
    pub fn depth(self, multipliers: usize) -> usize {
        match (self.form, self.trips(multipliers)) {
            (Form::Dot, _) => 10,
            (_, 1) => 5,
            (Form::Axpy, _) => 16,
            (Form::Plain, _) => 16 + ceil_log2(self.n_in) as usize,
        }
    }

    fn overhead(self, multipliers: usize) -> usize {
        self.depth(multipliers) + Self::HAND_OVER
    }

    /// The interval that hls4ml's planner expects at most.
    pub fn estimate(self, multipliers: usize) -> usize {
        self.work(multipliers) + self.overhead(multipliers)
    }

    /// How far below its estimate the interval may come out.
    pub fn slack(self, multipliers: usize) -> usize {
        self.overhead(multipliers) - Self::LEAST_OVERHEAD
    }

    /// The multipliers that a reuse factor allows.
    pub fn allowed(self, reuse: usize) -> usize {
        (self.n_in * self.n_out / reuse).clamp(1, self.width())
    }

    /// The reuse factor that a number of multipliers amounts to.
    pub fn reuse_of(self, multipliers: usize) -> usize {
        self.n_in * self.n_out / multipliers
    }

    /// The smallest divisor of its width whose estimate is at most `cycles`.
    pub fn fewest_within(self, cycles: usize) -> Option<usize> {
        (1..=self.width()).find(|&count| self.width().is_multiple_of(count) && self.estimate(count) <= cycles)
    }
}
