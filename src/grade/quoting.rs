//! A student's text, cut to a size that can be shown, and with no control characters.

use crate::base::words::printable;

const LINES_QUOTED: usize = 8;
const CHARACTERS_A_LINE: usize = 240;
/// More than the lines that are quoted can hold.
const BYTES_LOOKED_AT: usize = 16 << 10;

pub fn one_line(text: &str) -> String {
    let text = text.trim_end().replace('\t', "    ");
    match text.char_indices().nth(CHARACTERS_A_LINE) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(&text),
    }
}

pub fn last_lines(output: &[u8]) -> Vec<String> {
    let end = String::from_utf8_lossy(&output[output.len().saturating_sub(BYTES_LOOKED_AT)..]);
    let lines = end.lines().rev().filter(|line| !line.trim().is_empty());
    let mut lines: Vec<String> = lines.take(LINES_QUOTED).map(one_line).collect();
    lines.reverse();
    lines
}
