//! What a call has done wrong, in words.

use std::fmt;
use std::rc::Rc;

use super::session::{Access, Failure, Returned};
use crate::finding::Code;

/// A buffer of a call, as a message names it.
#[derive(Clone)]
pub(crate) struct Label {
    /// The first argument that it is, from 1.
    pub position: usize,
    pub name: Rc<str>,
    pub bytes: usize,
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "its argument {} (`{}`)", self.position, self.name)
    }
}

fn bytes_of(Access { buffer, start, len }: Access, labels: &[Label]) -> String {
    let label = &labels[buffer];
    let last = start.saturating_add_unsigned(len) - 1;
    format!("bytes {start} to {last} of {label}, which has {}", label.bytes)
}

impl Failure {
    /// Its code, the words that follow the kernel's name, and a cure.
    pub fn explain(self, labels: &[Label], cure_for_bounds: &'static str) -> (Code, String, &'static str) {
        match self {
            Self::ReadsOutside(read) => (Code::Bounds, format!("reads {}", bytes_of(read, labels)), cure_for_bounds),
            Self::WritesOutside(write) => {
                (Code::Bounds, format!("writes {}", bytes_of(write, labels)), cure_for_bounds)
            }
            Self::Misaligned(Access { buffer, start, len: alignment }) => {
                let label = &labels[buffer];
                let what =
                    format!("loads or stores at byte {start} of {label}, where a multiple of {alignment} is needed");
                (Code::Alignment, what, "pad the rows, or use aie::load_unaligned_v and aie::store_unaligned_v")
            }
            Self::Endless => (Code::NoProgress, "has not returned after 3 s on the host".into(), "end its loop"),
            Self::Crash(ending) => {
                (Code::Crash, ending, "check its pointers, its indices, its divisors and its asserts")
            }
        }
    }
}

/// A warning that a run gives once for each code and topic.
pub(crate) struct Remark {
    pub code: Code,
    pub topic: String,
    pub message: String,
}

impl Returned {
    /// `name` is the kernel's.
    pub fn remarks(&self, name: &str, labels: &[Label], are_cycles_counted: bool) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut remark = |code, topic: &str, message| remarks.push(Remark { code, topic: topic.into(), message });
        // Kernels further on read what the first has spoilt, so only that is named.
        if let Some(Access { buffer, start: byte, .. }) = self.unknown_read {
            let label = &labels[buffer];
            let message = format!("`{name}` reads byte {byte} of {label}, which is unknown, and so is what it writes");
            remark(Code::Unknown, "", message);
        }
        if let Some(read) = self.idle_read_outside {
            let bytes = bytes_of(read, labels);
            let message = format!("`{name}` reads {bytes}. On these inputs, that changes none of its results");
            remark(Code::Bounds, name, message);
        }
        for approximation in &self.approximations {
            let message = format!("`{name}` calls {approximation}, whose result here need not have the silicon's bits");
            remark(Code::Assumed, approximation, message);
        }
        if are_cycles_counted && self.occupancy.is_mostly_scalar() {
            let message = format!(
                "`{name}` is mostly scalar code, of which only the accesses are counted, so its cycles can be many \
                 times too few. Cure: give --kernel-cycles {name}=N"
            );
            remark(Code::Estimate, name, message);
        }
        remarks
    }
}

/// `kernels` are their names, each in backticks.
pub(crate) fn counted_cycles_note(kernels: &str) -> String {
    format!(
        "the cycles of {kernels} are counted from the operations. On AMD's measured kernels such counts are off by a \
         median of 47%, and mostly too low; --kernel-cycles replaces them"
    )
}
