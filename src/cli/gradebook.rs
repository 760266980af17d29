//! The results of `check` as a row for each file: a table, CSV or JSON.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::failure::{Failure, Status};
use super::table::aligned;
use crate::Report;
use crate::words::{csv, printable};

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

    fn verdict(&self) -> &'static str {
        match self.status() {
            Status::Done => "right",
            Status::No => "wrong",
            Status::Unusable => "unreadable",
            Status::Unfinished | Status::Interrupted | Status::Terminated => "unfinished",
        }
    }

    fn detail(&self) -> String {
        let result = self.result.as_ref();
        result.map_or_else(|failure| failure.message().to_owned(), Report::detail)
    }

    fn read_as(&self) -> String {
        self.result
            .as_ref()
            .map(Report::read_as)
            .unwrap_or_default()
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

        let file = printable(&self.name);
        if let Ok(report) = &self.result {
            return Checked { file, report }.serialize(serializer);
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("file", &file)?;
        map.serialize_entry("verdict", self.verdict())?;
        map.serialize_entry("detail", &printable(&self.detail()))?;
        map.end()
    }
}

pub fn write_table(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let mut rows = vec![
        ["File", "Verdict", "Detail (how it was read)"]
            .map(String::from)
            .to_vec(),
    ];
    for entry in entries {
        let detail = match entry.result {
            Ok(_) => format!("{} ({})", entry.detail(), entry.read_as()),
            Err(_) => entry.detail(),
        };
        rows.push(
            [&entry.name, entry.verdict(), &detail]
                .map(printable)
                .to_vec(),
        );
    }
    writeln!(out, "{}", aligned(&rows, 3))
}

pub fn write_csv(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let heading = [
        "file", "verdict", "n", "boards", "faults", "missing", "detail", "read_as",
    ];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for entry in entries {
        let report = entry.result.as_ref().ok();
        let figures = [
            report.and_then(Report::size).map(|size| size as u128),
            report.map(|report| report.boards() as u128),
            report.map(|report| report.fault_count().into()),
            report
                .and_then(Report::missing)
                .map(|missing| missing.count),
        ];
        let [size, boards, faults, missing] =
            figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        let fields = [
            entry.name.clone(),
            entry.verdict().to_owned(),
            size,
            boards,
            faults,
            missing,
            entry.detail(),
            entry.read_as(),
        ];
        rows.push(fields.to_vec());
    }
    out.write_all(csv(&rows).as_bytes())
}
