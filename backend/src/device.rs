//! The callbacks through which GGML uses the device. No panic leaves them.
//!
//! The device calls itself a GPU, so that llama.cpp gives it whole layers. Its buffers are those of the CPU under
//! another type. They are host memory, so the CPU can run a node that the array declines.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, OnceLock, PoisonError};

use bitbeat::api::backend::{Backend, DEVICE_NAME};
use bitbeat::api::printable;

use crate::functions::{Functions, Opaque, constant};
use crate::layout::{self, Layout, Properties, RECORD_WORDS, Word};
use crate::tensor::{GraphMemory, Tensor};

const GPU: i32 = 1;
const SUCCESS: i32 = 0;
const FAILURE: i32 = -1;
/// llama.cpp gives no layer to a device that seems too small, and the true limit is the host's memory.
const MEMORY_BYTES: usize = 256 << 30;
static GUID: [u8; 16] = *b"bitbeat AIE NPU ";

type Record = [Word; RECORD_WORDS];

struct Device {
    ggml: Functions,
    layout: &'static Layout,
    description: CString,
    registry: Word,
    record: Word,
    buffer_type: Word,
    backend: Mutex<Backend>,
}

// SAFETY: the records are never freed or written again. The backend's shared pointers all stay within it, and only the
// thread that holds the lock touches them.
unsafe impl Send for Device {}
unsafe impl Sync for Device {}

static DEVICE: OnceLock<Option<Device>> = OnceLock::new();

fn device() -> Option<&'static Device> {
    DEVICE.get()?.as_ref()
}

fn complain(cause: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "bitbeat: {}", printable(cause));
}

/// Runs `work` on the one backend. An error or a panic is reported, and gives `None`.
fn serve<T>(work: impl FnOnce(&Functions, &mut Backend) -> Result<T, bitbeat::Error>) -> Option<T> {
    let device = device()?;
    let mut backend = device.backend.lock().unwrap_or_else(PoisonError::into_inner);
    let cause = match catch_unwind(AssertUnwindSafe(|| work(&device.ggml, &mut backend))) {
        Ok(Ok(result)) => return Some(result),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "the backend has a fault of its own, as its message above shows".into(),
    };
    complain(&cause);
    backend.fail(&cause);
    None
}

fn record(words: &[(usize, Word)]) -> *mut Record {
    let mut record = Box::new([null(); RECORD_WORDS]);
    words.iter().for_each(|&(place, word)| record[place] = word);
    Box::into_raw(record)
}

pub fn registry() -> Word {
    let opened = DEVICE.get_or_init(|| open().inspect_err(|cause| complain(cause)).ok());
    opened.as_ref().map_or(null(), |device| device.registry)
}

fn open() -> Result<Device, String> {
    let mut backend = Backend::from_environment().map_err(|error| error.to_string())?;
    let identify = || {
        let ggml = Functions::find()?;
        // SAFETY: the version is a constant.
        let layout = Layout::of(unsafe { constant((ggml.ggml_version)()) })?;
        Ok((ggml, layout))
    };
    let (ggml, layout) = identify().inspect_err(|cause: &String| backend.fail(cause))?;
    let registry = record(&[
        (layout::registry::NAME, registry_name as Word),
        (layout::registry::DEVICE_COUNT, device_count as Word),
        (layout::registry::DEVICE, device_by_index as Word),
        (layout::registry::FUNCTION_BY_NAME, function_by_name as Word),
    ]);
    // SAFETY: the record has just been made, and its first word holds this integer.
    unsafe { registry.cast::<i32>().write(layout.api_version) };
    let device: Word = record(&[
        (layout::device::NAME, name as Word),
        (layout::device::DESCRIPTION, description as Word),
        (layout::device::MEMORY, memory as Word),
        (layout::device::KIND, kind as Word),
        (layout::device::PROPERTIES, properties as Word),
        (layout::device::NEW_BACKEND, new_backend as Word),
        (layout::device::BUFFER_TYPE, buffer_type as Word),
        (layout::device::BUFFER_FROM_POINTER, buffer_from_pointer as Word),
        (layout::device::SUPPORTS_NODE, supports_node as Word),
        (layout::device::SUPPORTS_BUFFER_TYPE, supports_buffer_type as Word),
        (layout::device::REGISTRY, registry.cast()),
    ])
    .cast();
    let buffer_type = record(&[
        (layout::buffer_type::NAME, name as Word),
        (layout::buffer_type::ALLOCATE, allocate as Word),
        (layout.alignment, alignment as Word),
        (layout.is_host, is_host as Word),
        (layout.device, device),
    ]);
    let description = CString::new(backend.description()).unwrap_or_default();
    let [registry, buffer_type] = [registry, buffer_type].map(|record| record.cast_const().cast());
    Ok(Device { ggml, layout, description, registry, record: device, buffer_type, backend: Mutex::new(backend) })
}

extern "C" fn registry_name(_: Word) -> *const c_char {
    c"BITBEAT".as_ptr()
}

extern "C" fn device_count(_: Word) -> usize {
    1
}

extern "C" fn device_by_index(_: Word, _: usize) -> Word {
    device().map_or(null(), |device| device.record)
}

unsafe extern "C" fn function_by_name(_: Word, name: *const c_char) -> Word {
    // SAFETY: GGML passes a string that ends in a zero.
    if unsafe { CStr::from_ptr(name) } == c"ggml_backend_set_n_threads" { set_threads as Word } else { null() }
}

extern "C" fn set_threads(_: Word, count: c_int) {
    serve(|_, backend| {
        backend.set_threads(count.try_into().unwrap_or(1));
        Ok(())
    });
}

extern "C" fn name(_: Word) -> *const c_char {
    DEVICE_NAME.as_ptr()
}

extern "C" fn description(_: Word) -> *const c_char {
    device().map_or(null(), |device| device.description.as_ptr())
}

unsafe extern "C" fn memory(_: Word, free: *mut usize, total: *mut usize) {
    // SAFETY: GGML passes two places to write to.
    unsafe {
        free.write(MEMORY_BYTES);
        total.write(MEMORY_BYTES);
    }
}

extern "C" fn kind(_: Word) -> i32 {
    GPU
}

unsafe extern "C" fn properties(own: Word, place: *mut Properties) {
    let properties = Properties {
        name: name(own).cast(),
        description: description(own).cast(),
        free_bytes: MEMORY_BYTES,
        total_bytes: MEMORY_BYTES,
        kind: GPU,
        id: null(),
        is_asynchronous: false,
        has_pinned_buffers: false,
        takes_host_pointers: true,
        has_events: false,
        takes_mapped_files: true,
    };
    // SAFETY: GGML passes a place of this size to write to.
    unsafe { place.write(properties) };
}

extern "C" fn new_backend(device: Word, _: *const c_char) -> *mut Record {
    record(&[
        (layout::backend::GUID, GUID.as_ptr().cast()),
        (layout::backend::NAME, name as Word),
        (layout::backend::FREE, free_backend as Word),
        (layout::backend::COMPUTE, compute as Word),
        (layout::backend::DEVICE, device),
    ])
}

unsafe extern "C" fn free_backend(backend: *mut Record) {
    // SAFETY: it comes from `new_backend`, and GGML frees it once.
    drop(unsafe { Box::from_raw(backend) });
}

extern "C" fn buffer_type(_: Word) -> Word {
    device().map_or(null(), |device| device.buffer_type)
}

extern "C" fn supports_buffer_type(own: Word, other: Word) -> bool {
    other == buffer_type(own)
}

extern "C" fn is_host(_: Word) -> bool {
    true
}

extern "C" fn alignment(_: Word) -> usize {
    // SAFETY: the CPU's buffer type is a constant of GGML's.
    device().map_or(1, |Device { ggml, .. }| unsafe {
        (ggml.ggml_backend_buft_get_alignment)((ggml.ggml_backend_cpu_buffer_type)())
    })
}

/// Makes a buffer of the CPU one of the device's.
///
/// # Safety
///
/// `make` returns null or a new buffer.
unsafe fn adopt(make: impl FnOnce(&Functions) -> Opaque) -> Opaque {
    let Some(Device { ggml, layout, buffer_type, .. }) = device() else { return null_mut() };
    let buffer = make(ggml);
    // SAFETY: the place lies within a buffer of this layout, and it is written only if it holds the buffer's type.
    unsafe {
        let place = buffer.cast::<Word>().wrapping_add(layout.buffer_type);
        if buffer.is_null() || place.read() != (ggml.ggml_backend_buffer_get_type)(buffer) {
            return null_mut();
        }
        place.write(*buffer_type);
    }
    buffer
}

extern "C" fn allocate(_: Word, bytes: usize) -> Opaque {
    // SAFETY: this is how GGML makes a buffer of the CPU.
    unsafe { adopt(|ggml| (ggml.ggml_backend_buft_alloc_buffer)((ggml.ggml_backend_cpu_buffer_type)(), bytes)) }
}

/// With this, the weights stay in the mapped file of the model.
unsafe extern "C" fn buffer_from_pointer(_: Word, start: *mut c_void, bytes: usize, _: usize) -> Opaque {
    // SAFETY: the caller vouches for the memory, as it would to the CPU.
    unsafe { adopt(|ggml| (ggml.ggml_backend_cpu_buffer_from_ptr)(start, bytes)) }
}

extern "C" fn supports_node(_: Word, node: &Tensor) -> bool {
    serve(|ggml, backend| backend.supports(&node.node(ggml))).unwrap_or(false)
}

unsafe extern "C" fn compute(_: Word, graph: Opaque) -> i32 {
    let work = |ggml: &Functions, backend: &mut Backend| {
        // SAFETY: GGML keeps the graph and its tensors alive, and leaves them to the backend until it returns.
        let (tensors, mut memory) = unsafe {
            let all = (0..(ggml.ggml_graph_n_nodes)(graph)).map(|index| &*(ggml.ggml_graph_node)(graph, index));
            let tensors: Vec<_> = all.filter(|tensor| tensor.is_computed()).collect();
            let memory = GraphMemory::of(&tensors, ggml);
            (tensors, memory)
        };
        let nodes: Vec<_> = tensors.iter().map(|tensor| tensor.node(ggml)).collect();
        backend.compute(&nodes, &mut memory)
    };
    serve(work).map_or(FAILURE, |()| SUCCESS)
}
