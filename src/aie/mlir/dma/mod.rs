//! DMA channels as a design programs them: their descriptors, the flows between them, and the host's tasks.

mod descriptor;
mod ids;
mod programs;
mod registers;
mod routes;
mod switches;
mod tasks;
mod transfer;
