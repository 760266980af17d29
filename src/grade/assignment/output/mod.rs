//! Marks as feedback, a spreadsheet, a report and Gradescope's results.

mod feedback;
pub mod folder;
mod gradescope;
mod report;
mod spreadsheet;
