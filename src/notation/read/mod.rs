//! Reading boards however people wrote them, without being told the notation.
//!
//! ```text
//! text.rs       bytes  →  cleaned lines
//! scan.rs       lines  →  pieces: a run of numbers, some pairs, a row of cells, words      lex.rs
//! choose.rs     the first pieces  →  one reading: size, layout, glyphs, numbering
//! assemble/     pieces  →  candidates for boards
//! weigh.rs      a candidate  →  a board, frame, or a doubt
//! ```
//!
//! `docs/notations.md` has the rules. It streams: only the first few thousand pieces are ever held.

mod assemble;
pub(crate) mod board;
mod candidate;
mod cells;
mod choose;
mod fen;
mod glyphs;
mod lex;
mod numbering;
mod numbers;
mod pairs;
pub(crate) mod piece;
mod prose;
mod scan;
mod suggest;
pub(crate) mod summary;
mod weigh;

use std::collections::VecDeque;
use std::io::Read;

use self::assemble::{Assembler, Found};
use self::board::{Queens, Written};
use self::candidate::{Body, Candidate};
use self::piece::{Kind, Pairs, Piece, Statement};
use self::scan::Scanner;
use self::summary::Summary;
use self::weigh::{Reading, Weight};
use super::text::CleanLines;
use crate::board::Puzzle;
use crate::error::{Doubt, Error, Result};
use crate::runtime::memory;
use crate::runtime::setters::setters;

/// The reading is chosen from so many pieces, or fewer if they have so many numbers. The pairs of
/// one large board must all be seen, to know its size.
const SAMPLED_PIECES: usize = 4096;
const SAMPLED_NUMBERS: usize = 1 << 20;
/// The largest board that is read, which is about what fits the longest line.
const LARGEST: usize = 30_000_000;
/// An input is refused when it has so many lines in a row without a board.
const LONGEST_PROSE: usize = 1_000_000;

/// A family of notations for boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The column of each row's queen, as in `[2,4,1,3]`.
    List,
    /// The same with no separators, as in `2413`.
    Digits,
    /// A row and a column for each queen.
    Pairs,
    /// Squares as in chess: `b4 d3 a2 c1`.
    Algebraic,
    /// Chess's Forsyth–Edwards notation.
    Fen,
    /// A cell for every square: grids, 0/1 matrices, LeetCode's JSON and Clojure's sequences.
    Drawing,
    /// A SAT solver's model of the formula that [`write_puzzle`](super::write_puzzle) writes.
    Model,
}

/// Overrides for what the reader would work out by itself. The default overrides nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The notation of the boards.
    pub notation: Option<Notation>,
    /// The number of the first row and column: 0 or 1.
    pub base: Option<u32>,
    /// How many rows the boards have.
    pub size: Option<usize>,
    /// Lists give the row of each column's queen, and pairs have the column first.
    pub by_column: bool,
}

setters!(ReadOptions { maybe notation: Notation, maybe base: u32, maybe size: usize, set by_column: bool });

/// The boards of some text, one at a time and in little memory. Each is the column of the queen in
/// each row, from 0, and need not be a solution. After an error it ends.
///
/// ```
/// use queens::notation::{BoardReader, ReadOptions};
///
/// let mut reader = BoardReader::new("1 3 0 2\n2 0 3 1".as_bytes(), &ReadOptions::default())?;
/// assert_eq!((reader.size(), reader.next()), (Some(4), Some(Ok(vec![1, 3, 0, 2]))));
/// # Ok::<(), queens::Error>(())
/// ```
pub struct BoardReader<'a> {
    scanner: Scanner<'a>,
    sample: VecDeque<Piece>,
    reading: Reading,
    assembler: Assembler,
    options: ReadOptions,
    /// The puzzle whose formula a SAT solver was given, if that is not the empty board.
    pub(crate) puzzle: Option<Puzzle>,
    /// The last board, while the next may still be a second form of it, and whether it had one.
    held: Option<(Written, bool)>,
    ready: VecDeque<Written>,
    summary: Summary,
    is_finished: bool,
    has_failed: bool,
}

impl<'a> BoardReader<'a> {
    /// Reads enough of the input to know how it is written.
    ///
    /// # Errors
    /// If that cannot be told without guessing.
    pub fn new(input: impl Read + 'a, options: &ReadOptions) -> Result<Self> {
        if options.base > Some(1) {
            return Err(Error::unreadable("numbers start at 0 or at 1"));
        }
        let mut scanner = Scanner::new(CleanLines::new(input));
        let (mut sample, mut pieces, mut numbers, mut paired) = (Vec::new(), 0, 0, 0);
        while pieces < SAMPLED_PIECES
            && numbers < SAMPLED_NUMBERS
            && let Some(piece) = scanner.next_piece()?
        {
            match &piece.kind {
                Kind::Run(run) => (pieces, numbers) = (pieces + 1, numbers + run.numbers.len()),
                Kind::Row(row) => (pieces, numbers) = (pieces + 1, numbers + row.cells.len()),
                Kind::Pairs(Pairs { pairs, .. }) => {
                    paired += pairs.len();
                    let largest = pairs
                        .as_flattened()
                        .iter()
                        .max()
                        .map_or(0, |&largest| largest as usize);
                    let is_one_board =
                        pairs.len() > SAMPLED_PIECES && paired <= LARGEST.min(largest + 1);
                    numbers += if is_one_board { 0 } else { pairs.len().max(8) };
                }
                Kind::Literals(literals) => numbers += literals.len(),
                Kind::Number(_) | Kind::Fen(_) => pieces += 1,
                _ if sample.len() >= LONGEST_PROSE => return Err(too_much_prose(piece.line)),
                _ => {}
            }
            memory::reserve(&mut sample, 1)?;
            sample.push(piece);
        }
        if let Some(size) = options.size.filter(|&size| size > LARGEST) {
            return Err(Error::unreadable(format_args!(
                "reading is limited to {LARGEST} rows, and this has {size}"
            )));
        }
        let reading = choose::choose(&sample, options)?;
        Ok(Self {
            summary: Summary::new(&reading, options, &sample),
            assembler: Assembler::new(reading.layout.clone()),
            sample: sample.into(),
            scanner,
            reading,
            options: options.clone(),
            puzzle: None,
            held: None,
            ready: VecDeque::new(),
            is_finished: false,
            has_failed: false,
        })
    }

    /// How many rows the boards have, if anything shows that.
    pub fn size(&self) -> Option<usize> {
        self.summary().size
    }

    /// How the input has been read so far, and what was passed over, in words.
    pub fn read_as(&self) -> String {
        let summary = self.summary();
        let passed_over = summary.passed_over().map(|lines| format!("; {lines}"));
        format!("{summary}{}", passed_over.unwrap_or_default())
    }

    /// How the input has been read so far. The size and the base are settled from the start.
    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The next board. A doubt does not stop the reading: the summary has the first.
    pub(crate) fn next_board(&mut self) -> Result<Option<Written>> {
        let mut idle = 0;
        while self.ready.is_empty() {
            match self.assembler.found.pop_front() {
                Some(Found::Candidate(candidate)) => self.weigh(candidate),
                Some(Found::Says(line, Statement::AndSoOn))
                    if self.held.is_some() && self.reading.layout.size > 3 =>
                {
                    self.summary.note_doubt(Error::in_line(
                        line,
                        "the boards are cut short with '...'; print all of them",
                    ));
                }
                Some(Found::Says(line, statement)) => self.summary.note_statement(line, statement),
                Some(Found::Frame(line)) => self.summary.pass_over(line),
                Some(Found::Doubt(error)) => self.summary.note_doubt(error),
                None if self.is_finished && self.held.is_none() => return Ok(None),
                None if self.is_finished => self.release(),
                None => match self
                    .sample
                    .pop_front()
                    .map_or_else(|| self.scanner.next_piece(), |piece| Ok(Some(piece)))?
                {
                    Some(piece) if idle > 2 * LONGEST_PROSE + self.reading.layout.size => {
                        return Err(too_much_prose(piece.line));
                    }
                    Some(piece) => {
                        self.assembler.push(piece);
                        idle += 1;
                    }
                    None => {
                        self.assembler.finish();
                        self.is_finished = true;
                    }
                },
            }
        }
        self.ready
            .pop_front()
            .map(|board| self.as_asked_for(board))
            .transpose()
    }

    fn weigh(&mut self, candidate: Candidate) {
        let (line, size) = (candidate.line, self.reading.layout.size);
        // Only the end of the input ends a board that is cut short.
        let is_cut_short = self.held.is_some()
            && match &candidate.body {
                Body::List(run) => {
                    run.numbers.len() < size && self.scanner.unended_line() == Some(line)
                }
                Body::Pairs(pairs, _) => pairs.len() < size && self.is_finished,
                Body::Drawn(rows, _) => {
                    rows.len() < size && self.is_finished && (2..size - 1).contains(&rows.len())
                        || rows.last().is_some_and(|row| row.0 < size)
                            && self.scanner.unended_line().is_some()
                }
                _ => false,
            };
        match self.reading.weigh(&candidate) {
            Weight::Frame => self.summary.pass_over(line),
            Weight::Doubt(cause) => self.summary.note_doubt(Error::in_line(line, cause)),
            Weight::Board if is_cut_short => {
                self.summary.note_doubt(Error::in_line(
                    line,
                    "the text is cut short within this board; give the whole output",
                ));
            }
            Weight::Board => match Written::of(
                candidate,
                &self.reading,
                &self.options,
                self.puzzle.as_ref(),
            ) {
                Ok(board) => self.hold(board),
                Err(doubt) => self.summary.note_doubt(doubt),
            },
        }
    }

    /// A board beside another form of itself is one board.
    fn hold(&mut self, mut board: Written) {
        if let Some((held, had_twin)) = &mut self.held {
            if (!*had_twin || self.reading.layout.size == 1) && held.has_twin(&board) {
                *had_twin = true;
                if held.queens != board.queens {
                    // Only the drawing shows which way up the board is.
                    self.summary.has_turned_twins = true;
                    *held = if board.notation == Notation::Drawing {
                        board
                    } else {
                        held.clone()
                    };
                }
                return;
            }
            if held.place.line == board.place.line {
                held.place.position = held.place.position.or(Some(1));
                board.place.position = held.place.position.map(|position| position + 1);
            }
        }
        self.release();
        self.held = Some((board, false));
    }

    fn release(&mut self) {
        if let Some((board, _)) = self.held.take() {
            self.summary.note_board(&board);
            self.ready.push_back(board);
        }
    }

    /// Refuses a board that the options contradict.
    fn as_asked_for(&self, board: Written) -> Result<Written> {
        let ReadOptions {
            notation,
            base,
            by_column,
            ..
        } = self.options;
        let is_numbered = |notation: &Notation| {
            matches!(
                notation,
                Notation::List | Notation::Digits | Notation::Pairs
            )
        };
        let (cause, doubt) = if matches!(board.queens, Queens::Damaged(_)) {
            return Ok(board);
        } else if notation.is_some_and(|wanted| wanted != board.notation) {
            (
                "this board is not in the notation that was named",
                Doubt::WrongNotation,
            )
        } else if (by_column || base.is_some()) && !self.summary().notations.iter().any(is_numbered)
        {
            (
                "a base and a direction apply to lists and pairs, and this board is neither",
                Doubt::NeedlessNumbering,
            )
        } else {
            return Ok(board);
        };
        Err(Error::in_line(board.place.line, cause).doubting(doubt))
    }

    /// The next board as a list, for writing it in another notation.
    fn next_columns(&mut self) -> Result<Option<Vec<u32>>> {
        let board = self.next_board()?;
        if let Some(doubt) = self.summary.doubt.clone() {
            return Err(doubt);
        }
        let Some(Written { place, queens, .. }) = board else {
            return self.summary.expect_an_answer().map(|()| None);
        };
        let line = place.line;
        match queens {
            Queens::Damaged(cause) => Err(Error::in_line(
                line,
                format_args!("this is not a board: {cause}"),
            )),
            Queens::Squares(_) => Err(Error::in_line(
                line,
                "this board does not have one queen in each row",
            )
            .doubting(Doubt::UnevenRows)),
            Queens::Columns(_) if self.summary.bases.is_assumed => Err(Error::in_line(
                line,
                "nothing shows whether the numbers start at 0 or at 1",
            )
            .doubting(Doubt::Base)),
            Queens::Columns(columns) => Ok(Some(columns)),
        }
    }
}

impl Iterator for BoardReader<'_> {
    type Item = Result<Vec<u32>>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed)
            .then(|| self.next_columns())?
            .transpose()?;
        self.has_failed = next.is_err();
        Some(next)
    }
}

fn too_much_prose(line: usize) -> Error {
    Error::in_line(
        line,
        format_args!("there is no board in over {LONGEST_PROSE} lines"),
    )
}
