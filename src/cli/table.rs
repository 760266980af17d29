//! Columns of text.

use comfy_table::{CellAlignment, Table, presets};

/// The lines of a table, with two spaces between its columns. The first `text_columns` are set to
/// the left, and the others, which hold figures, to the right.
pub fn aligned(rows: &[Vec<String>], text_columns: usize) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index >= text_columns {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
