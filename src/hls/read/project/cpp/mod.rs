//! The subset of C++ in which hls4ml writes a project.

pub(super) mod ast;
pub(super) mod constant;
mod expression;
pub(super) mod lexer;
pub(super) mod parser;
pub(super) mod preprocessor;
pub(super) mod scope;
