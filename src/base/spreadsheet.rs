//! CSV in which other people's text stays text.

use super::words::printable;

/// The rows as CSV for a spreadsheet. No cell can be taken for a formula or has a control
/// character, and text that is not all ASCII starts with the byte-order mark that Excel needs.
pub fn csv(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| as_text(cell));
        writer
            .write_record(cells)
            .expect("memory can be written to");
    }
    let bytes = writer.into_inner().expect("memory can be written to");
    let text = String::from_utf8(bytes).expect("every cell is text");
    match text.is_ascii() {
        true => text,
        false => format!("\u{feff}{text}"),
    }
}

/// The field with an apostrophe before it, if a spreadsheet would take it for a formula. A
/// semicolon gets one too, since some spreadsheets start a new cell there.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    printable(field)
        .split(';')
        .map(guarded)
        .collect::<Vec<_>>()
        .join(";")
}
