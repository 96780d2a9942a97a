//! The steps that a layer's arithmetic is made of, bit for bit as hls4ml's C simulation does it.
//!
//! The engines, the timing model and the emitters read the steps, and do not know the layer. The scalar evaluation
//! here is the definition. The `cycle` engine has it in 64 bits where those are enough, and the `fast` engine derives
//! its SIMD code from it.

mod builder;
mod contraction;
mod datapath;
mod dialect;
mod gather;
mod narrow;
mod native;
mod product;
mod recurrence;
mod scan;
mod step;
pub(crate) mod table;
mod weights;
mod window;

pub(crate) use builder::{Builder, Rom, Value, is_order_free, sum, tree};
pub(crate) use contraction::{Contraction, Order};
pub(crate) use datapath::{Datapath, Node, Op};
pub(crate) use dialect::{Dialect, Quirk};
pub(crate) use gather::Gather;
pub(crate) use narrow::Narrow;
pub(crate) use native::{Launch, NativeKernel, Session};
pub(crate) use product::Multiplier;
pub(crate) use recurrence::{Cell, Recurrence, Sequence, State};
pub(crate) use scan::Scan;
pub(crate) use step::{Kernel, Step, check_size};
pub(crate) use weights::{Constants, Matrix, Product, Weights, by_output};
pub(crate) use window::{Axis, Window};
