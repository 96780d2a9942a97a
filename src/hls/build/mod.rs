//! The hardware that a layer can be built with, and what a configuration asks for.

mod fused;
pub(crate) mod resource;
pub(crate) mod settings;
pub(crate) mod target;

use settings::{Strategy, Style};

use crate::hls::kernel::Order;

pub(crate) use fused::{Form, Link};

/// The hardware of one layer. All but Dense layers and convolutions are `Latency`.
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
    pub fn strategy(self) -> Strategy {
        match self {
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Strategy::Latency,
            Self::Resource { .. } | Self::Partitioned { .. } => Strategy::Resource,
            Self::Fused { .. } => Strategy::Fused,
        }
    }

    pub fn reuse(self) -> usize {
        let (Self::Latency { reuse }
        | Self::Resource { reuse }
        | Self::Partitioned { reuse, .. }
        | Self::Fused { reuse, .. }) = self;
        reuse
    }

    pub fn form(self) -> Option<Form> {
        if let Self::Fused { form, .. } = self { Some(form) } else { None }
    }

    pub fn wait(self) -> usize {
        if let Self::Fused { wait, .. } = self { wait } else { 0 }
    }

    pub fn partitions(self) -> usize {
        if let Self::Partitioned { partitions, .. } = self { partitions } else { 1 }
    }

    /// The order in which its kernel adds the `n_in` products of an output.
    pub fn order(self, n_in: usize) -> Order {
        match self {
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Order::Ascending,
            Self::Resource { reuse } | Self::Partitioned { reuse, .. } => {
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
