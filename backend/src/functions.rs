//! GGML's own functions. They are looked up when the backend is loaded, so building it needs no GGML.

use std::ffi::{CStr, c_char, c_int, c_void};

use crate::tensor::Tensor;

/// A record of GGML's whose fields the backend does not read.
pub type Opaque = *mut c_void;

/// A host may have opened GGML's library with local visibility, as Python's ctypes does.
const LIBRARIES: [&CStr; 4] = [c"libggml-base.so.0", c"libggml-base.so.1", c"libggml-base.so", c"libggml-base.dylib"];

fn find(name: &str) -> Result<*mut c_void, String> {
    let symbol = format!("{name}\0");
    // SAFETY: the names end in a zero. RTLD_NOLOAD opens only a library that is loaded already, so no new code runs.
    let loaded =
        LIBRARIES.iter().map(|library| unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) });
    let handles = [libc::RTLD_DEFAULT].into_iter().chain(loaded.filter(|handle| !handle.is_null()));
    // SAFETY: each handle is the default one or has just been opened, and `symbol` ends in a zero.
    let mut addresses = handles.map(|handle| unsafe { libc::dlsym(handle, symbol.as_ptr().cast()) });
    addresses.find(|address| !address.is_null()).ok_or_else(|| format!("the program's GGML has no function `{name}`"))
}

macro_rules! functions {
    ($($name:ident: $type:ty,)*) => {
        pub struct Functions {
            $(pub $name: $type,)*
        }

        impl Functions {
            pub fn find() -> Result<Self, String> {
                // SAFETY: each function has this signature in every version of GGML that has it at all.
                Ok(Self { $($name: unsafe { std::mem::transmute::<*mut c_void, $type>(find(stringify!($name))?) },)* })
            }
        }
    };
}

functions! {
    ggml_version: extern "C" fn() -> *const c_char,
    ggml_op_desc: unsafe extern "C" fn(*const Tensor) -> *const c_char,
    ggml_type_name: unsafe extern "C" fn(c_int) -> *const c_char,
    ggml_nbytes: unsafe extern "C" fn(*const Tensor) -> usize,
    ggml_graph_n_nodes: unsafe extern "C" fn(Opaque) -> c_int,
    ggml_graph_node: unsafe extern "C" fn(Opaque, c_int) -> *const Tensor,
    ggml_backend_cpu_buffer_type: extern "C" fn() -> Opaque,
    ggml_backend_cpu_buffer_from_ptr: unsafe extern "C" fn(*mut c_void, usize) -> Opaque,
    ggml_backend_buft_alloc_buffer: unsafe extern "C" fn(Opaque, usize) -> Opaque,
    ggml_backend_buft_get_alignment: unsafe extern "C" fn(Opaque) -> usize,
    ggml_backend_buffer_get_type: unsafe extern "C" fn(Opaque) -> Opaque,
    ggml_backend_buffer_get_usage: unsafe extern "C" fn(Opaque) -> c_int,
}

/// # Safety
///
/// `text` is one of GGML's constant strings.
pub unsafe fn constant(text: *const c_char) -> &'static str {
    // SAFETY: such a string ends in a zero, and lives as long as GGML, which outlives its backends.
    unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default()
}
