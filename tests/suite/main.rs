//! The tests of the command and of the library, with a file for each behaviour. As one program they
//! build in a fraction of the time.

#[macro_use]
mod common;

mod api;
mod array_cosimulation;
mod array_emitting;
mod axes_and_labels;
mod branches;
mod checking;
mod configuring;
mod converting;
mod cosimulation;
mod data_files;
mod diagnosing;
mod diagnosing_graphs;
mod diagnosing_timing;
mod documents;
mod edited_projects;
mod emitting;
mod explaining;
mod ggml;
mod ggml_defaults;
mod golden;
mod golden_models;
mod graphs;
mod guarding;
mod headers;
mod interruptions;
mod layering;
mod library;
mod limits;
mod llama;
mod measures;
mod mlir_designs;
mod mlir_faults;
mod mlir_hazards;
mod native;
mod numbers;
mod old_releases;
mod outside_tools;
mod planning;
mod rarer_layers;
mod reading_models;
mod reading_projects;
mod saving;
mod simulation;
mod spellings;
mod streaming;
mod sweeping;
mod synthesis_reports;
mod tables;
mod text;
mod vector_kernels;
mod verdicts;
mod waveforms;
