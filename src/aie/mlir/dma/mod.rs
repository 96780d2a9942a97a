//! DMA channels as a design programs them: their descriptors, the flows between them, and the host's tasks.

mod descriptor;
mod programs;
mod register_map;
mod registers;
mod routes;
mod switches;
mod tasks;
mod transfer;

pub(super) use register_map::DescriptorWords;
pub(super) use switches::Connections;
