//! The release of hls4ml that wrote a project, as far as its generated files tell.

use crate::hls::read::project::folder::Folder;
use crate::io::{Limit, read_text};

pub(super) const NEWEST: &str = "1.3.0";

/// The release that comes back stands for all up to the next one that can.
pub(super) fn by_marks(folder: &Folder) -> &'static str {
    let sources = ["parameters.h", "defines.h"].map(|name| folder.firmware.join(name));
    let files = sources.iter().chain([&folder.source]).chain(&folder.tcl).chain(&folder.configuration);
    let text: String = files.filter_map(|path| read_text(path, Limit::SOURCE).ok()).collect();
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["const_size_in_1", "class y_T, class res_T"]) {
        let softmax_has_axis = text.matches("unsigned axis").count() > text.matches("nnet::concat_config").count();
        if softmax_has_axis || has(&["conv_implementation", "Board:", "data_binary"]) { "0.6.0" } else { "0.5.0" }
    } else if !has(&["#define N_INPUT_"]) || has(&["n_slice"]) {
        NEWEST
    } else if has(&["using kernel", "maximum_size", "WriterConfig", "param_t;"]) {
        let lacks_depthwise_kernels = has(&["nnet::depthwise_conv"]) && !has(&["nnet::DepthwiseDense"]);
        if lacks_depthwise_kernels && has(&["hls::stream"]) { "1.0.0" } else { "1.1.0" }
    } else if has(&["set version", "Version:", "count_pad"]) {
        "0.8.1"
    } else {
        "0.7.1"
    }
}
