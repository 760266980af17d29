//! A board as a TikZ picture. It needs `\usepackage{tikz}`, and no chess font.

use std::io::{self, Write};

use super::columns::Columns;
use super::svg::CROWN;

/// At this size a board as wide as a page has squares of about a millimetre.
pub const LARGEST: usize = 100;

pub fn write(out: &mut impl Write, columns: impl Columns) -> io::Result<()> {
    let size = columns.len();
    let unit = (120.0 / size as f64).min(6.0);
    let crown: Vec<String> = CROWN.iter().map(|(x, y)| format!("({x},{y})")).collect();
    writeln!(out, r"\begin{{tikzpicture}}[x={unit:.2}mm, y=-{unit:.2}mm]")?;
    if size > 1 {
        // Stripes across and down, of which the crossings cancel out.
        write!(out, r"  \fill[black!20, even odd rule]")?;
        for (line, next) in (1..size).step_by(2).map(|line| (line, line + 1)) {
            write!(
                out,
                "\n    (0,{line}) rectangle ({size},{next}) ({line},0) rectangle ({next},{size})"
            )?;
        }
        writeln!(out, ";")?;
    }
    writeln!(out, r"  \draw (0,0) rectangle ({size},{size});")?;
    let queens: Vec<String> = columns
        .enumerate()
        .map(|(row, column)| format!("{column}/{row}"))
        .collect();
    writeln!(out, r"  \foreach \x/\y in {{{}}}", queens.join(", "))?;
    writeln!(
        out,
        r"    \fill[shift={{(\x,\y)}}] {} -- cycle;",
        crown.join(" -- ")
    )?;
    writeln!(out, r"\end{{tikzpicture}}")
}
