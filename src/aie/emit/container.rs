//! What a design's `build.sh` makes of it.

use crate::aie::device::{Device, Release};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    /// An xclbin and its instructions, for a host of the user's own.
    Xclbin,
    /// The same two, packed for ggml-hsa.
    HsacoOfXclbin,
    /// A full ELF, packed for ggml-hsa. No xclbin configures the array then, so the sequence must.
    HsacoOfElf,
}

impl Container {
    /// The kind that ggml-hsa builds itself, since ROCr refuses a batch of kernels of both kinds. mlir-aie 1.3.1 has no
    /// packer.
    pub(super) fn for_ggml_hsa(device: Device, release: Release) -> Self {
        match (release, device) {
            (Release::V1_3, _) => Self::Xclbin,
            (Release::V1_4, Device::Npu1) => Self::HsacoOfXclbin,
            (Release::V1_4, Device::Npu2) => Self::HsacoOfElf,
        }
    }

    pub(super) fn is_hsaco(self) -> bool {
        self != Self::Xclbin
    }

    /// The files that aiecc writes into the design's folder.
    pub(super) fn binaries(self) -> &'static [&'static str] {
        match self {
            Self::Xclbin | Self::HsacoOfXclbin => &["design.xclbin", "insts.bin"],
            Self::HsacoOfElf => &["design.elf"],
        }
    }
}
