//! The verdict on one of many files, as a row of their table.

use super::report::Report;
use crate::base::words::printable;

/// One row of the table that `queens check FOLDER` writes. No text in it has a control character.
///
/// ```
/// use queens::{CheckOptions, FileRow};
///
/// let report = queens::check("[2,4,1,3]".as_bytes(), &CheckOptions::default())?;
/// let row = FileRow::judged("ada.txt", &report);
/// assert_eq!((&*row.verdict, &*row.detail), ("right", "the board is a solution"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct FileRow {
    /// The file's name.
    pub file: String,
    /// `right`, `wrong`, `unreadable` or `unfinished`.
    pub verdict: String,
    /// The reason for that.
    pub detail: String,
    /// How the file was read, if it was judged.
    pub read_as: String,
    /// The size, the boards, the faults and the missing solutions. Each is empty if unknown.
    figures: [String; 4],
}

impl FileRow {
    /// The row of a file that is right or wrong.
    pub fn judged(file: &str, report: &Report) -> Self {
        let figures = [
            report.size().map(|size| size as u128),
            Some(report.boards() as u128),
            Some(report.fault_count().into()),
            report.missing().map(|missing| missing.count),
        ];
        let verdict = if report.is_right() { "right" } else { "wrong" };
        Self {
            read_as: printable(&report.read_as()),
            figures: figures.map(|figure| figure.map_or(String::new(), |known| known.to_string())),
            ..Self::new(file, verdict, &report.detail())
        }
    }

    /// The row of a file that cannot be judged, with a front end's words for why.
    pub fn unreadable(file: &str, cause: &str) -> Self {
        Self::new(file, "unreadable", cause)
    }

    /// The row of a file whose check was stopped.
    pub fn unfinished(file: &str, cause: &str) -> Self {
        Self::new(file, "unfinished", cause)
    }

    fn new(file: &str, verdict: &str, detail: &str) -> Self {
        Self {
            file: printable(file),
            verdict: verdict.to_owned(),
            detail: printable(detail),
            ..Self::default()
        }
    }

    /// The rows under their heading, as [`csv`](crate::words::csv) writes them.
    #[cfg(any(feature = "assignment", feature = "page"))]
    pub fn csv(rows: &[Self]) -> String {
        let heading = [
            "file", "verdict", "n", "boards", "faults", "missing", "detail", "read_as",
        ];
        let fields = |row: &Self| {
            let fields = [&row.file, &row.verdict].into_iter().chain(&row.figures);
            fields.chain([&row.detail, &row.read_as]).cloned().collect()
        };
        let mut lines = vec![heading.map(String::from).to_vec()];
        lines.extend(rows.iter().map(fields));
        crate::base::spreadsheet::csv(&lines)
    }
}
