//! Properties over random networks. The tests against hls4ml itself are under `tests/`.

mod area_calibration;
mod calibration;
mod engines;
pub mod networks;
mod reference;
mod stream_calibration;
pub(crate) mod streams;
mod timing;
