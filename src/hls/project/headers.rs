//! Whether a project's copy of hls4ml's library is the one whose arithmetic is built in.

use std::path::Path;

use super::cpp::lexer::{Source, tokenize};
use crate::finding::Finding;

/// The fingerprints, in hls4ml 1.3.0 and 1.3.1, of the headers that decide the bits. The Vitis
/// backend has a version of its own of one.
const KNOWN: [(&str, &[u32]); 10] = [
    ("nnet_activation.h", &[0x98d4_d2de]),
    ("nnet_activation_stream.h", &[0xebaf_2d5c]),
    ("nnet_batchnorm.h", &[0x20fc_7ec8]),
    ("nnet_batchnorm_stream.h", &[0x5f5b_74ab]),
    ("nnet_common.h", &[0xbc44_1988]),
    ("nnet_dense.h", &[0x519f_4aab]),
    ("nnet_dense_latency.h", &[0x09e1_db69]),
    ("nnet_dense_resource.h", &[0x9c08_8e9b]),
    ("nnet_dense_stream.h", &[0x77cd_9df3, 0x9bb6_1c4b]),
    ("nnet_mult.h", &[0x2e2c_fa54]),
];

/// A checksum of the tokens, so that comments and line endings do not count.
fn fingerprint(path: &Path) -> Option<u32> {
    let mut checksum = flate2::Crc::new();
    for token in tokenize(&Source::read(path).ok()?).ok()? {
        checksum.update(token.text().as_bytes());
        checksum.update(b" ");
    }
    Some(checksum.sum())
}

pub(super) fn check(firmware: &Path) -> Option<Finding> {
    let folder = firmware.join("nnet_utils");
    let differs = |(header, known): &&(&str, &[u32])| {
        let path = folder.join(header);
        path.exists() && fingerprint(&path).is_none_or(|found| !known.contains(&found))
    };
    let unknown: Vec<_> = KNOWN.iter().filter(differs).map(|&(header, _)| header).collect();
    let message = format!(
        "not as in hls4ml 1.3: {}; the results follow 1.3 and may differ from this project's",
        unknown.join(", ")
    );
    (!unknown.is_empty()).then(|| Finding::warning("headers", folder.display(), message))
}
