//! The records that GGML expects of a backend. Each is a row of words, of which most are optional functions.
//!
//! GGML has changed them without changing the number of its API, so the layout goes by GGML's version.

use std::ffi::c_void;
use std::ops::RangeInclusive;

/// A pointer to a function or to a record.
pub type Word = *const c_void;

/// The places that differ between the layouts.
#[derive(Debug, PartialEq, Eq)]
pub struct Layout {
    versions: RangeInclusive<[u32; 3]>,
    pub api_version: i32,
    /// In a buffer type.
    pub alignment: usize,
    pub is_host: usize,
    pub device: usize,
    /// In a buffer.
    pub buffer_type: usize,
}

/// A version outside these ranges may have another layout.
static LAYOUTS: [Layout; 2] = [
    Layout { versions: [0, 11, 1]..=[0, 25, 3], api_version: 2, alignment: 2, is_host: 5, device: 6, buffer_type: 11 },
    Layout { versions: [0, 27, 0]..=[1, 0, 0], api_version: 3, alignment: 3, is_host: 7, device: 8, buffer_type: 14 },
];

impl Layout {
    /// `version` is what `ggml_version` gives, such as `0.12.0` or `0.12.0-dirty`.
    pub fn of(version: &str) -> Result<&'static Self, String> {
        let mut numbers = version.split(['.', '-']).map(|number| number.parse().unwrap_or(u32::MAX));
        let parsed = std::array::from_fn(|_| numbers.next().unwrap_or(u32::MAX));
        LAYOUTS.iter().find(|layout| layout.versions.contains(&parsed)).ok_or_else(|| {
            let spelt = |version: &[u32; 3]| version.map(|number| number.to_string()).join(".");
            let known = LAYOUTS
                .each_ref()
                .map(|layout| format!("{} to {}", spelt(layout.versions.start()), spelt(layout.versions.end())));
            format!("GGML {version} is not supported; the backend knows the layouts of {}", known.join(" and of "))
        })
    }
}

/// Room for the longest record.
pub const RECORD_WORDS: usize = 20;

pub mod registry {
    pub const NAME: usize = 1;
    pub const DEVICE_COUNT: usize = 2;
    pub const DEVICE: usize = 3;
    pub const FUNCTION_BY_NAME: usize = 4;
}

pub mod device {
    pub const NAME: usize = 0;
    pub const DESCRIPTION: usize = 1;
    pub const MEMORY: usize = 2;
    pub const KIND: usize = 3;
    pub const PROPERTIES: usize = 4;
    pub const NEW_BACKEND: usize = 5;
    pub const BUFFER_TYPE: usize = 6;
    pub const BUFFER_FROM_POINTER: usize = 8;
    pub const SUPPORTS_NODE: usize = 9;
    pub const SUPPORTS_BUFFER_TYPE: usize = 10;
    pub const REGISTRY: usize = 15;
}

pub mod backend {
    pub const GUID: usize = 0;
    pub const NAME: usize = 1;
    pub const FREE: usize = 2;
    pub const COMPUTE: usize = 13;
    pub const DEVICE: usize = 17;
}

pub mod buffer_type {
    pub const NAME: usize = 0;
    pub const ALLOCATE: usize = 1;
}

/// `ggml_backend_dev_props`. The older layout has padding in the place of the last flag.
#[repr(C)]
pub struct Properties {
    pub name: Word,
    pub description: Word,
    pub free_bytes: usize,
    pub total_bytes: usize,
    pub kind: i32,
    pub id: Word,
    pub is_asynchronous: bool,
    pub has_pinned_buffers: bool,
    pub takes_host_pointers: bool,
    pub has_events: bool,
    pub takes_mapped_files: bool,
}

#[test]
fn only_the_versions_of_the_two_newest_layouts_are_accepted() {
    let api_version = |version| Layout::of(version).map(|layout| layout.api_version).ok();
    assert_eq!(["0.11.1", "0.12.0-dirty", "0.25.3", "0.27.0", "1.0.0"].map(api_version), [2, 2, 2, 3, 3].map(Some));
    assert_eq!(["0.9.11", "0.26.0", "1.0.1", "unknown", ""].map(api_version), [None; 5]);
    assert!(Layout::of("0.9.11").unwrap_err().starts_with("GGML 0.9.11 is not supported"));
    assert_eq!(size_of::<Properties>(), 56);
}
