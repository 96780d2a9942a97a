//! A project's copy of the vendor's number types, in `ap_types/`. Every value of its C simulation passes through them.

use std::path::Path;

use super::definitions::checksum;
use super::essence::essence;
use super::tokens::tokenize;
use super::versions::Version;
use crate::error::{Error, Result};
use crate::io::{Limit, read_text};

/// The other files there hold streams, complex numbers and settings for the compiler.
pub(super) const FILES: [&str; 8] = [
    "ap_decl.h",
    "ap_fixed.h",
    "ap_fixed_base.h",
    "ap_fixed_ref.h",
    "ap_int.h",
    "ap_int_base.h",
    "ap_int_ref.h",
    "etc/ap_private.h",
];

/// The checksum of what can change a bit in a whole file. It includes declarations, which give the default modes.
pub(super) fn fingerprint(text: &str) -> u32 {
    checksum(essence(&tokenize(text), |_| false).join(" ").as_bytes())
}

/// Refuses a copy that is as in no revision of hls4ml. A project need not have one.
pub(super) fn check(firmware: &Path) -> Result<()> {
    for file in FILES {
        let path = firmware.join("ap_types").join(file);
        if !path.exists() {
            continue;
        }
        let text = read_text(&path, Limit::SOURCE)?;
        // The files are large and hardly ever touched, so the table also has the checksums of their bytes.
        let is_known = |checksum| Version::find(file, checksum).is_some();
        if !is_known(checksum(text.as_bytes())) && !is_known(fingerprint(&text)) {
            let cause = "these number types are as in no revision of hls4ml, so bitbeat does not know how they compute. \
                         Synthesis takes the vendor's own; remove the folder to simulate with those";
            return Err(Error::in_file(&path, cause));
        }
    }
    Ok(())
}
