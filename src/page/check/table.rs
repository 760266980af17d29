//! The table of many files. The page asks for a row at a time, so that each file gets all of a
//! request's room and time, and hands the rows back to have them as CSV.

use serde::Serialize;

use super::super::query::Query;
use super::super::refusal::Refusal;
use super::settings::Settings;
use crate::{Control, FileRow};

#[derive(Clone, Debug)]
pub struct RowRequest {
    name: String,
    /// The file's text, or why the browser has none.
    text: Result<Vec<u8>, String>,
    settings: Settings,
}

impl RowRequest {
    pub fn parse(query: &Query, text: &[u8]) -> Result<Self, Refusal> {
        Ok(Self {
            name: query.get("name").unwrap_or_default().to_owned(),
            text: match query.get("unread") {
                Some(cause) => Err(cause.to_owned()),
                None => Ok(text.to_vec()),
            },
            settings: Settings::parse(query)?,
        })
    }

    pub fn row(&self, control: &Control) -> FileRow {
        let name = &self.name;
        let judged = match &self.text {
            Ok(text) => self.settings.judge(text, control, &mut |_| {}),
            Err(cause) => return FileRow::unreadable(name, cause),
        };
        match judged.map_err(Refusal::from) {
            Ok(report) => FileRow::judged(name, &report),
            Err(refusal @ Refusal::Unfinished) => FileRow::unfinished(name, &refusal.cause()),
            Err(refusal) => FileRow::unreadable(name, &refusal.cause()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Spreadsheet {
    csv: String,
}

impl Spreadsheet {
    /// From a JSON array of rows.
    pub fn parse(text: &[u8]) -> Result<Self, Refusal> {
        let rows: Vec<FileRow> = serde_json::from_slice(text)
            .map_err(|_| Refusal::parameter("text", "these are not the rows of a table"))?;
        let csv = FileRow::csv(&rows);
        Ok(Self { csv })
    }
}
