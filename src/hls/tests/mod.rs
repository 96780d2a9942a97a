//! Properties over random networks. The tests against hls4ml itself are under `tests/`.

mod engines;
mod networks;
mod reference;
mod timing;
