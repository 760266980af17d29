//! The results of `check` as a row for each file: a table, CSV or JSON.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::failure::{Failure, Status};
use super::table::aligned;
use crate::{FileRow, Report};

pub struct Entry {
    pub name: String,
    pub result: Result<Report, Failure>,
}

impl Entry {
    pub fn unreadable(path: &Path, cause: impl Display) -> Self {
        Self {
            name: path.display().to_string(),
            result: Err(Failure::unusable(cause.to_string())),
        }
    }

    pub fn status(&self) -> Status {
        match &self.result {
            Ok(report) if report.is_right() => Status::Done,
            Ok(_) => Status::No,
            Err(failure) => failure.status(),
        }
    }

    fn row(&self) -> FileRow {
        match &self.result {
            Ok(report) => FileRow::judged(&self.name, report),
            Err(failure) if failure.status() == Status::Unusable => {
                FileRow::unreadable(&self.name, failure.message())
            }
            Err(failure) => FileRow::unfinished(&self.name, failure.message()),
        }
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Checked<'a> {
            file: String,
            #[serde(flatten)]
            report: &'a Report,
        }

        let row = self.row();
        if let Ok(report) = &self.result {
            let file = row.file;
            return Checked { file, report }.serialize(serializer);
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("file", &row.file)?;
        map.serialize_entry("verdict", &row.verdict)?;
        map.serialize_entry("detail", &row.detail)?;
        map.end()
    }
}

pub fn write_table(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let mut rows = vec![
        ["File", "Verdict", "Detail (how it was read)"]
            .map(String::from)
            .to_vec(),
    ];
    for row in entries.iter().map(Entry::row) {
        let detail = match row.read_as.is_empty() {
            true => row.detail,
            false => format!("{} ({})", row.detail, row.read_as),
        };
        rows.push(vec![row.file, row.verdict, detail]);
    }
    writeln!(out, "{}", aligned(&rows, 3))
}

pub fn write_csv(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let rows: Vec<FileRow> = entries.iter().map(Entry::row).collect();
    out.write_all(FileRow::csv(&rows).as_bytes())
}
