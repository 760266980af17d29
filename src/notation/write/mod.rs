//! Writing boards. All but the pictures go out a row at a time, and so take no memory.

mod chess;
pub(crate) mod columns;
mod grids;
mod list;
pub(crate) mod svg;
mod tikz;

use std::io::{self, Write};
use std::str::FromStr;

use self::columns::Columns;
use self::list::write_list;
use super::puzzle::squares::LARGEST_ALGEBRAIC;
use crate::board::squares;
use crate::error::{Conflict, Error, Result, names, within};
use crate::runtime::memory;
use crate::runtime::setters::setters;

/// A board with more rows than this is not drawn under its list.
const LARGEST_UNDER_LIST: usize = 64;
/// A cell for every square comes to 200 MB here.
pub(crate) const LARGEST_DRAWN: usize = 10_000;

/// A notation in which boards are written. The examples are of the first 4×4 solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `[2,4,1,3]`
    List,
    /// The list, and up to N = 64 a drawing of `Q` and `.` under it.
    Board,
    /// `[2,4,1,3]`, one board to a line.
    Json,
    /// Rows such as `· ♛ · ·`.
    Unicode,
    /// Rows such as `0 1 0 0`.
    Matrix,
    /// `[".Q..","...Q","Q...","..Q."]`, and for several boards an array of those.
    Leetcode,
    /// `[["00" :q "02" "03"] ...]`
    Edn,
    /// `a2 b4 c1 d3`
    Algebraic,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// `2,4,1,3`
    Csv,
    /// A picture: one sheet for all the boards.
    Svg,
    /// A picture of each board, for LaTeX.
    Tikz,
}

impl Format {
    /// Each, with the name that it is parsed from.
    pub const NAMED: [(&str, Self); 12] = [
        ("list", Self::List),
        ("board", Self::Board),
        ("json", Self::Json),
        ("unicode", Self::Unicode),
        ("matrix", Self::Matrix),
        ("leetcode", Self::Leetcode),
        ("edn", Self::Edn),
        ("algebraic", Self::Algebraic),
        ("fen", Self::Fen),
        ("csv", Self::Csv),
        ("svg", Self::Svg),
        ("tikz", Self::Tikz),
    ];

    fn has_list(self) -> bool {
        matches!(self, Self::List | Self::Board | Self::Json | Self::Csv)
    }

    /// Fails if boards of this size cannot be written like this, with their columns from `base`.
    pub(crate) fn accept(self, size: usize, base: Option<u32>) -> Result<()> {
        within(
            "the base",
            1,
            "as the first column",
            base.unwrap_or(0) as usize,
        )?;
        if base.is_some() && !self.has_list() {
            return Err(Conflict::BaseWithoutNumbers.into());
        }
        match self {
            Self::Algebraic => within("algebraic notation", LARGEST_ALGEBRAIC, "columns", size),
            Self::Unicode | Self::Matrix | Self::Leetcode | Self::Edn | Self::Fen => within(
                "a format that draws every square",
                LARGEST_DRAWN,
                "rows",
                size,
            ),
            Self::Tikz => within("TikZ output", tikz::LARGEST, "rows", size),
            Self::List | Self::Board | Self::Json | Self::Csv | Self::Svg => Ok(()),
        }
    }
}

/// By the name of its variant, in any letter case.
impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::pick("format", text, Self::NAMED.into_iter(), &[])
    }
}

/// How boards are written. The default is [`Format::List`], numbered from 1.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The notation.
    pub format: Format,
    /// The number of the first column, 0 or 1, for a notation that has numbers.
    pub base: Option<u32>,
    /// Lists give the row of each column's queen. The drawing under a list stays as it is.
    pub by_column: bool,
}

setters!(WriteOptions { set format: Format, maybe base: u32, set by_column: bool });

impl Default for WriteOptions {
    fn default() -> Self {
        Self {
            format: Format::List,
            base: None,
            by_column: false,
        }
    }
}

impl WriteOptions {
    /// Refuses at once what a [`BoardWriter`] would refuse.
    ///
    /// # Errors
    /// If boards of this size cannot be written like this.
    pub fn accept(self, size: usize) -> Result<()> {
        if self.by_column && !self.format.has_list() {
            return Err(Conflict::ByColumnWithoutList.into());
        }
        self.format.accept(size, self.base)
    }

    /// Writes one board of a size that is [accepted](Self::accept).
    pub(crate) fn write(self, out: &mut impl Write, columns: impl Columns) -> Result<()> {
        let (format, base) = (self.format, self.base.unwrap_or(1));
        let written = match self.by_column {
            true => write_by_column(out, format, base, &rows_of(columns.clone())?, columns),
            false => write_board(out, format, base, columns),
        };
        written.map_err(Error::from_output)
    }
}

/// The row of the queen in each column.
fn rows_of(columns: impl Columns) -> Result<Vec<u32>> {
    const NO_QUEEN: u32 = u32::MAX;
    let mut rows = Vec::new();
    memory::reserve(&mut rows, columns.len())?;
    rows.resize(columns.len(), NO_QUEEN);
    for (row, column) in (0..).zip(columns) {
        if std::mem::replace(&mut rows[column as usize], row) != NO_QUEEN {
            return Err(Conflict::ByColumnWithSharedColumn.into());
        }
    }
    Ok(rows)
}

fn write_by_column(
    out: &mut impl Write,
    format: Format,
    base: u32,
    rows: &[u32],
    columns: impl Columns,
) -> io::Result<()> {
    match format {
        Format::Board => write_list_and_drawing(out, base, rows.iter().copied(), columns),
        _ => write_board(out, format, base, rows.iter().copied()),
    }
}

fn write_list_and_drawing(
    out: &mut impl Write,
    base: u32,
    list: impl Columns,
    columns: impl Columns,
) -> io::Result<()> {
    write_list(out, ["  [", "]\n"], base, list)?;
    if columns.len() <= LARGEST_UNDER_LIST {
        grids::write_rows(out, " ", ["Q", "."], columns)?;
    }
    Ok(())
}

/// Writes one board, in a format that [accepts](Format::accept) it.
pub(crate) fn write_board(
    out: &mut impl Write,
    format: Format,
    base: u32,
    columns: impl Columns,
) -> io::Result<()> {
    match format {
        Format::List | Format::Json => write_list(out, ["[", "]\n"], base, columns),
        Format::Csv => write_list(out, ["", "\n"], base, columns),
        Format::Board => write_list_and_drawing(out, base, columns.clone(), columns),
        Format::Unicode => grids::write_rows(out, "", ["♛", "·"], columns),
        Format::Matrix => grids::write_rows(out, "", ["1", "0"], columns),
        Format::Leetcode => grids::write_leetcode(out, columns).and_then(|()| writeln!(out)),
        Format::Edn => grids::write_edn(out, columns),
        Format::Algebraic => chess::write_algebraic(out, columns),
        Format::Fen => chess::write_fen(out, columns),
        Format::Svg => svg::write_sheet(out, &[svg::Picture::of(columns)]),
        Format::Tikz => tikz::write(out, columns),
    }
}

/// Writes any number of boards, with what their format puts between and around them.
///
/// ```
/// use queens::notation::{BoardWriter, Format, WriteOptions};
///
/// let mut text = Vec::new();
/// let mut writer = BoardWriter::new(4, WriteOptions::default().format(Format::Csv).base(0))?;
/// for solution in queens::search::Incremental::new(4)? {
///     writer.write(&mut text, solution.columns())?;
/// }
/// writer.finish(&mut text)?;
/// assert_eq!(text, b"1,3,0,2\n2,0,3,1\n");
/// # Ok::<(), queens::Error>(())
/// ```
pub struct BoardWriter {
    size: usize,
    format: Format,
    base: u32,
    by_column: bool,
    written: usize,
    pictures: Vec<svg::Picture>,
}

impl BoardWriter {
    /// A writer for boards with so many rows.
    ///
    /// # Errors
    /// If the format cannot hold such boards, or has no use for the base or for going by column.
    pub fn new(size: usize, options: WriteOptions) -> Result<Self> {
        options.accept(size)?;
        Ok(Self {
            size,
            format: options.format,
            base: options.base.unwrap_or(1),
            by_column: options.by_column,
            written: 0,
            pictures: Vec::new(),
        })
    }

    /// Writes the board with its queens in these columns, from 0. It need not be a solution.
    ///
    /// # Errors
    /// If it has another size or a queen off the board, an SVG sheet is full, or the output fails.
    /// By column, also if two queens share a column.
    #[inline]
    pub fn write(&mut self, out: &mut impl Write, columns: &[u32]) -> Result<()> {
        let size = self.size;
        if columns.len() != size {
            return Err(Conflict::BoardOfOtherSize.into());
        }
        if let Some(square) = squares(columns).find(|square| square.column >= size) {
            return Err(Error::OffBoard { square, size });
        }
        if self.pictures.len() == svg::MOST_BOARDS {
            return Err(Conflict::FullSheet.into());
        }
        let columns = columns.iter().copied();
        let rows = self
            .by_column
            .then(|| rows_of(columns.clone()))
            .transpose()?;
        self.add(out, columns, rows.as_deref())
            .map_err(Error::from_output)
    }

    #[inline]
    fn add(
        &mut self,
        out: &mut impl Write,
        columns: impl Columns,
        rows: Option<&[u32]>,
    ) -> io::Result<()> {
        let is_first = self.written == 0;
        self.written += 1;
        match self.format {
            Format::Svg => {
                self.pictures.push(svg::Picture::of(columns));
                return Ok(());
            }
            Format::Leetcode => {
                out.write_all(if is_first { b"[" } else { b",\n " })?;
                return grids::write_leetcode(out, columns);
            }
            Format::Board | Format::Unicode | Format::Matrix | Format::Tikz if !is_first => {
                writeln!(out)?
            }
            _ => {}
        }
        match rows {
            Some(rows) => write_by_column(out, self.format, self.base, rows, columns),
            None => write_board(out, self.format, self.base, columns),
        }
    }

    /// Writes what must follow the last board.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(self, out: &mut impl Write) -> Result<()> {
        let written = match self.format {
            Format::Svg => svg::write_sheet(out, &self.pictures),
            Format::Leetcode => writeln!(out, "{}]", if self.written == 0 { "[" } else { "" }),
            _ => Ok(()),
        };
        written.map_err(Error::from_output)
    }
}
