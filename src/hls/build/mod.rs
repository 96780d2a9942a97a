//! The hardware that a layer can be built with, and what a configuration asks for.

pub(crate) mod area;
mod fused;
pub(crate) mod parts;
pub(crate) mod resource;
pub(crate) mod settings;
pub(crate) mod target;

use resource::{nearest_reuse_factor, valid_reuse_factors};
use settings::{Strategy, Style};

use crate::hls::kernel::Order;

pub(crate) use fused::{Form, Link};

/// The hardware of one layer. All that multiply by no matrix are `Latency`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Build {
    Latency {
        reuse: usize,
    },
    Resource {
        reuse: usize,
    },
    /// A convolution, which works through its positions in so many partitions, under Resource if `shared`.
    Partitioned {
        reuse: usize,
        shared: bool,
        partitions: usize,
    },
    /// ResourceUnrolled, which only a Dense layer or the convolution of a stream can have.
    Unrolled {
        reuse: usize,
        partitions: usize,
    },
    /// With `folds`, it also computes the layer that reads it.
    Fused {
        reuse: usize,
        form: Form,
        multipliers: usize,
        wait: usize,
        folds: bool,
    },
}

impl Build {
    /// That of a matrix which is multiplied once, outside a chain.
    pub fn of_matrix(strategy: Strategy, reuse: usize) -> Self {
        match strategy {
            Strategy::Latency => Self::Latency { reuse },
            Strategy::Resource | Strategy::Fused => Self::Resource { reuse },
            Strategy::ResourceUnrolled => Self::Unrolled { reuse, partitions: 1 },
        }
    }

    /// The nearest that hls4ml can build for a matrix of that size.
    pub fn nearest(strategy: Strategy, reuse: usize, (n_in, n_out): (usize, usize)) -> Self {
        match strategy {
            Strategy::Latency => Self::Latency { reuse },
            Strategy::ResourceUnrolled if reuse > 1 => {
                // It needs more than one multiplier.
                let valid = valid_reuse_factors(n_in, n_out).filter(|&valid| valid < n_in * n_out);
                Self::of_matrix(strategy, valid.min_by_key(|valid| valid.abs_diff(reuse)).unwrap_or(1))
            }
            _ => Self::Resource { reuse: nearest_reuse_factor(n_in, n_out, reuse) },
        }
    }

    /// The same kernel in a convolution, which works through its positions in so many partitions.
    pub fn partitioned(self, partitions: usize) -> Self {
        match self {
            Self::Unrolled { reuse, .. } => Self::Unrolled { reuse, partitions },
            _ => Self::Partitioned { reuse: self.reuse(), shared: self.strategy() == Strategy::Resource, partitions },
        }
    }

    pub fn strategy(self) -> Strategy {
        match self {
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Strategy::Latency,
            Self::Resource { .. } | Self::Partitioned { .. } => Strategy::Resource,
            Self::Unrolled { .. } => Strategy::ResourceUnrolled,
            Self::Fused { .. } => Strategy::Fused,
        }
    }

    pub fn reuse(self) -> usize {
        let (Self::Latency { reuse }
        | Self::Resource { reuse }
        | Self::Partitioned { reuse, .. }
        | Self::Unrolled { reuse, .. }
        | Self::Fused { reuse, .. }) = self;
        reuse
    }

    pub fn form(self) -> Option<Form> {
        if let Self::Fused { form, .. } = self { Some(form) } else { None }
    }

    pub fn wait(self) -> usize {
        if let Self::Fused { wait, .. } = self { wait } else { 0 }
    }

    /// Whether hls4ml gives a design with it a dataflow top function.
    pub fn needs_dataflow(self) -> bool {
        matches!(self.strategy(), Strategy::Resource | Strategy::Fused) || self.partitions() > 1
    }

    pub fn partitions(self) -> usize {
        if let Self::Partitioned { partitions, .. } | Self::Unrolled { partitions, .. } = self { partitions } else { 1 }
    }

    /// The order in which its kernel adds the `n_in` products of an output.
    pub fn order(self, n_in: usize) -> Order {
        match self {
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Order::Ascending,
            Self::Resource { reuse } | Self::Partitioned { reuse, .. } | Self::Unrolled { reuse, .. } => {
                if reuse.is_multiple_of(n_in) {
                    Order::Ascending
                } else if reuse < n_in {
                    Order::Strided { reuse }
                } else {
                    Order::Rotated { reuse }
                }
            }
            Self::Fused { form: Form::Dot, multipliers, .. } => Order::Lanes { lanes: multipliers },
            Self::Fused { .. } => Order::BiasLast,
        }
    }
}

/// Every decision about a design: the planner's, or those that a project's firmware shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Builds {
    /// One for each layer of the network.
    pub layers: Vec<Build>,
    pub style: Style,
    /// The `II` in the top function's `PIPELINE` pragma.
    pub top_interval: Option<usize>,
}
