//! The layers, each in a folder with all that bitbeat knows of it. A line here registers one.

pub(crate) mod activation;
mod adder_graph;
pub(crate) mod batch_norm;
pub(crate) mod broadcast;
pub(crate) mod concatenate;
pub(crate) mod convolution;
mod cropping;
pub(crate) mod dense;
pub(crate) mod dot;
pub(crate) mod einsum;
pub(crate) mod embedding;
pub(crate) mod layer_norm;
mod lookup;
pub(crate) mod merge;
pub(crate) mod padding;
pub(crate) mod pooling;
mod quantizer;
pub(crate) mod recurrent;
mod reshape;
pub(crate) mod softmax;
pub(crate) mod threshold;
pub(crate) mod transpose;
mod upsampling;
