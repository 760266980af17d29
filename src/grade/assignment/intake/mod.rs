//! Finding each student's files in a file, a folder or a platform's export.

mod files;
mod names;
pub mod source;
pub mod submission;
