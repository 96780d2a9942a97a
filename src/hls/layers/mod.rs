//! The layers, each in a folder with all that bitbeat knows of it. A line here registers one.

pub(crate) mod activation;
pub(crate) mod batch_norm;
pub(crate) mod broadcast;
pub(crate) mod concatenate;
pub(crate) mod convolution;
mod cropping;
pub(crate) mod dense;
pub(crate) mod dot;
pub(crate) mod merge;
pub(crate) mod padding;
pub(crate) mod pooling;
mod quantizer;
mod reshape;
pub(crate) mod softmax;
pub(crate) mod threshold;
pub(crate) mod transpose;
mod upsampling;
