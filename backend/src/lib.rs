//! bitbeat's simulated NPU as a backend that GGML loads through `GGML_BACKEND_PATH`.
//!
//! This crate holds only the foreign calls. All that is decided and computed is in `bitbeat::api::backend`.
//!
//! | Module | Job |
//! |---|---|
//! | `functions` | It finds GGML's own functions in the running program. |
//! | `layout` | It has the records that GGML expects of a backend, and picks their layout by GGML's version. |
//! | `tensor` | It reads GGML's tensors and their memory. |
//! | `device` | It has the callbacks. |
#![cfg(unix)]

mod device;
mod functions;
mod layout;
mod tensor;

use std::ffi::c_void;

/// The entry point that GGML looks for. It returns the registry, or null if this GGML cannot be served.
// SAFETY: GGML reserves this name for a backend's entry point, so nothing else in the library has it.
#[unsafe(no_mangle)]
pub extern "C" fn ggml_backend_init() -> *const c_void {
    std::panic::catch_unwind(device::registry).unwrap_or(std::ptr::null())
}
