//! Boards as one SVG sheet: chessboards with crowns, or for huge ones scatter plots.

use std::io::{self, Write};

use super::columns::Columns;
use crate::base::square::Square;
use crate::board::Puzzle;

/// On a fuller sheet no board could be made out.
pub const MOST_BOARDS: usize = 1000;
/// Past this size a square would be too small to see.
const LARGEST_CHESSBOARD: usize = 100;
/// A scatter plot shows about so many queens at most, from rows at equal distances.
const MOST_DOTS: usize = 20_000;
/// The side of a board at most, and the gap around it, in pixels.
const PLOT_SIDE: f64 = 800.0;
const GAP: f64 = 24.0;

/// The outline of a crown, in a square of side 1 with y downwards. It needs no font.
pub const CROWN: [(f64, f64); 11] = [
    (0.25, 0.82),
    (0.13, 0.30),
    (0.31, 0.52),
    (0.36, 0.19),
    (0.44, 0.48),
    (0.50, 0.13),
    (0.56, 0.48),
    (0.64, 0.19),
    (0.69, 0.52),
    (0.87, 0.30),
    (0.75, 0.82),
];

/// What is drawn of one board.
pub struct Picture {
    size: usize,
    /// The row and the column of each queen shown.
    queens: Vec<(usize, u32)>,
    /// How many there are, shown or not.
    all_queens: usize,
    /// These two are drawn on a chessboard alone.
    blocked: Vec<Square>,
    at_fault: Vec<Square>,
}

impl Picture {
    pub fn of(columns: impl Columns) -> Self {
        let size = columns.len();
        let queens = columns.enumerate().step_by(size.div_ceil(MOST_DOTS).max(1));
        Self {
            size,
            queens: queens.collect(),
            all_queens: size,
            blocked: Vec::new(),
            at_fault: Vec::new(),
        }
    }

    /// Any queens on the board of a puzzle, with the squares that are at fault in red.
    pub fn on(
        puzzle: &Puzzle,
        queens: impl Iterator<Item = Square> + Clone,
        at_fault: impl IntoIterator<Item = Square>,
    ) -> Self {
        let (size, all_queens) = (puzzle.size(), queens.clone().count());
        let shown = queens.step_by(all_queens.div_ceil(MOST_DOTS).max(1));
        Self {
            size,
            queens: shown.map(|at| (at.row, at.column as u32)).collect(),
            all_queens,
            blocked: puzzle.blocked().collect(),
            at_fault: at_fault.into_iter().collect(),
        }
    }

    /// A sheet with this picture alone.
    pub fn into_svg(self) -> String {
        let mut svg = Vec::new();
        write_sheet(&mut svg, &[self]).expect("writing to memory cannot fail");
        String::from_utf8(svg).expect("it was written from strings")
    }
}

pub fn write_sheet(out: &mut impl Write, pictures: &[Picture]) -> io::Result<()> {
    let size = pictures.first().map_or(0, |picture| picture.size);
    let side = (if pictures.len() == 1 { 48.0 } else { 24.0 } * size as f64).min(PLOT_SIDE);
    let across = ((pictures.len() as f64 * 4.0 / 3.0).sqrt().ceil() as usize)
        .clamp(1, pictures.len().max(1));
    let extent = |boards: usize| GAP + boards as f64 * (side + GAP);
    let (width, height) = (extent(across), extent(pictures.len().div_ceil(across)));
    let crown: Vec<String> = CROWN.iter().map(|(x, y)| format!("{x},{y}")).collect();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(
        out,
        "<title>{} of {size} queens</title>",
        if pictures.len() == 1 {
            "A board"
        } else {
            "Boards"
        }
    )?;
    writeln!(
        out,
        r##"<defs><polygon id="queen" points="{}" fill="#1d1b26" stroke="#1d1b26" stroke-width=".04" stroke-linejoin="round"/></defs>"##,
        crown.join(" ")
    )?;
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    for (index, picture) in pictures.iter().enumerate() {
        let (x, y) = (extent(index % across), extent(index / across));
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        if size <= LARGEST_CHESSBOARD {
            write_chessboard(out, picture, side)?;
        } else {
            write_scatter(out, picture, side)?;
        }
        writeln!(
            out,
            r##"<rect width="{side}" height="{side}" fill="none" stroke="#6b4f35"/></g>"##
        )?;
    }
    writeln!(out, "</svg>")
}

fn write_chessboard(out: &mut impl Write, picture: &Picture, side: f64) -> io::Result<()> {
    let Picture { size, queens, .. } = picture;
    writeln!(
        out,
        r#"<g transform="scale({})">"#,
        side / *size.max(&1) as f64
    )?;
    // Stripes across and down, of which the crossings cancel out.
    write!(
        out,
        r##"<rect width="{size}" height="{size}" fill="#f4e4c6"/><path fill="#cfa878" fill-rule="evenodd" d=""##
    )?;
    for line in (1..*size).step_by(2) {
        write!(out, "M0 {line}h{size}v1H0zM{line} 0v{size}h1V0z")?;
    }
    writeln!(out, r#""/>"#)?;
    for Square { row, column } in &picture.at_fault {
        writeln!(
            out,
            r##"<rect x="{column}" y="{row}" width="1" height="1" fill="#e8685a"/>"##
        )?;
    }
    for Square { row, column } in &picture.blocked {
        writeln!(
            out,
            r##"<path d="M{column}.2 {row}.2l.6.6m0-.6l-.6.6" stroke="#6b4f35" stroke-width=".1"/>"##
        )?;
    }
    for (row, column) in queens {
        writeln!(out, r##"<use href="#queen" x="{column}" y="{row}"/>"##)?;
    }
    writeln!(out, "</g>")
}

fn write_scatter(out: &mut impl Write, picture: &Picture, side: f64) -> io::Result<()> {
    let Picture {
        size,
        queens,
        all_queens,
        ..
    } = picture;
    let along = |line: f64| (line + 0.5) * side / *size as f64;
    let dot = (0.15 * side / (queens.len().max(*size) as f64).sqrt()).max(1.6);
    if queens.len() < *all_queens {
        writeln!(
            out,
            r#"<text y="-7" font-family="sans-serif" font-size="13">{} of the {all_queens} queens</text>"#,
            queens.len()
        )?;
    }
    write!(
        out,
        r##"<path stroke="#1d1b26" stroke-width="{dot:.1}" stroke-linecap="round" d=""##
    )?;
    for &(row, column) in queens {
        write!(
            out,
            "M{:.1} {:.1}h0",
            along(f64::from(column)),
            along(row as f64)
        )?;
    }
    writeln!(out, r#""/>"#)
}
