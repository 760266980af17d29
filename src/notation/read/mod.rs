//! Reading boards however people wrote them, without being told the notation.
//!
//! ```text
//! scan/       cleaned lines  →  pieces: a run of numbers, some pairs, a row of cells, words
//! choose/     the first pieces  →  one reading: size, layout, glyphs, numbering, habits
//! assemble/   pieces  →  candidates for boards
//! weigh/      a candidate  →  an answer, a step on the way, or nothing; other lines  →  claims
//! audit/      whatever the ledger still has  →  an objection to Right, or none
//! ```
//!
//! `docs/checking.md` has the rules. It streams: only the first few thousand pieces are ever held.

mod assemble;
mod audit;
pub(crate) mod board;
mod candidate;
mod choose;
mod ledger;
pub(crate) mod options;
mod piece;
mod scan;
pub(crate) mod summary;
mod vocabulary;
pub(crate) mod weigh;

use std::collections::VecDeque;
use std::io::Read;

use self::assemble::Assembler;
use self::board::{Queens, Written};
use self::options::{Notation, ReadOptions};
use self::piece::{Kind, Piece};
use self::scan::Scanner;
use self::summary::Summary;
use self::weigh::Weigher;
use crate::board::Puzzle;
use crate::error::{Doubt, Error, Result};
use crate::runtime::memory;

/// The reading is chosen from so many pieces, or fewer if they have so many numbers.
const SAMPLED_PIECES: usize = 4096;
const SAMPLED_NUMBERS: usize = 1 << 20;
/// The largest board that is read, which is about what fits the longest line.
const LARGEST: usize = 30_000_000;
/// An input is refused when it has so many lines in a row without a board.
const LONGEST_PROSE: usize = 1_000_000;

const OTHER_NOTATION: &str = "this board is not in the notation that was named";
const NO_NUMBERS: &str =
    "a base and a direction apply to lists and pairs, and this board is neither";
const UNEVEN: &str = "this board does not have one queen in each row";
const SEVERAL_SIZES: &str = "the boards have several sizes; give those of one size at a time";
const NO_BASE: &str = "nothing shows whether the numbers start at 0 or at 1";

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
    assembler: Assembler,
    weigher: Weigher,
    /// Whether the input has come to its end.
    is_read: bool,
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
        } else if let Some(size) = options.size.filter(|&size| size > LARGEST) {
            let cause = format_args!("reading is limited to {LARGEST} rows, and this has {size}");
            return Err(Error::unreadable(cause));
        }
        let mut scanner = Scanner::new(input);
        let sample = sample(&mut scanner)?;
        let reading = choose::choose(&sample, options)?;
        Ok(Self {
            assembler: Assembler::new(&reading.layout),
            weigher: Weigher::new(reading, options),
            sample: sample.into(),
            scanner,
            is_read: false,
            has_failed: false,
        })
    }

    /// How many rows the boards have, if anything shows that.
    pub fn size(&self) -> Option<usize> {
        self.summary().size
    }

    /// How the input has been read so far, and what was passed over, in words.
    pub fn read_as(&self) -> String {
        let notes = self.summary().passed_over().map(|at| format!("; {at}"));
        format!("{}{}", self.summary(), notes.unwrap_or_default())
    }

    /// How the input has been read so far. The size and the base are settled from the start.
    pub(crate) fn summary(&self) -> &Summary {
        &self.weigher.summary
    }

    /// Gives the puzzle whose formula a SAT solver's model would be of.
    pub(crate) fn expect_models_of(&mut self, puzzle: Option<Puzzle>) {
        self.weigher.puzzle = puzzle;
    }

    /// The next board. A doubt does not stop the reading: the summary has the first.
    pub(crate) fn next_board(&mut self) -> Result<Option<Written>> {
        let mut idle = 0;
        while self.weigher.answers.ready.is_empty() {
            if let Some(found) = self.assembler.found.pop_front() {
                let context = &mut self.weigher.context;
                context.is_at_end = self.is_read;
                context.is_unended = self.scanner.lines.is_unended && self.sample.is_empty();
                self.weigher.take(found, &mut self.scanner.ledger);
            } else if self.is_read {
                self.weigher.finish(&mut self.scanner.ledger);
                break;
            } else if let Some(piece) = self.next_piece()? {
                idle += 1;
                if idle > 2 * LONGEST_PROSE + self.size().unwrap_or(0) {
                    return Err(too_much_prose(&piece));
                }
                self.assembler.push(piece);
            } else {
                self.assembler.finish();
                self.is_read = true;
            }
        }
        let board = self.weigher.answers.ready.pop_front();
        board.map(|board| self.as_asked_for(board)).transpose()
    }

    fn next_piece(&mut self) -> Result<Option<Piece>> {
        let sampled = self.sample.pop_front();
        sampled.map_or_else(|| self.scanner.next_piece(), |piece| Ok(Some(piece)))
    }

    /// Refuses a board that the options contradict.
    fn as_asked_for(&self, board: Written) -> Result<Written> {
        let (options, notations) = (&self.weigher.options, &self.summary().notations);
        let has_numbers = |at| matches!(at, &Notation::List | Notation::Digits | Notation::Pairs);
        let is_numbered = options.by_column || options.base.is_some();
        let (cause, doubt) = match options.notation {
            _ if matches!(board.queens, Queens::Damaged(..)) => return Ok(board),
            Some(named) if named != board.view.0 => (OTHER_NOTATION, Doubt::WrongNotation),
            _ if !is_numbered || notations.iter().any(has_numbers) => return Ok(board),
            _ => (NO_NUMBERS, Doubt::NeedlessNumbering),
        };
        Err(Error::in_line(board.place.line, cause).doubting(doubt))
    }

    /// The next board as a list, for writing it in another notation.
    fn next_columns(&mut self) -> Result<Option<Vec<u32>>> {
        let (board, summary) = (self.next_board()?, self.summary());
        if let Some(doubt) = &summary.doubt {
            return Err(doubt.clone());
        }
        let Some(board) = board else {
            return summary.expect_an_answer().map(|()| None);
        };
        let error = |cause: &str| Error::in_line(board.place.line, cause);
        Err(match board.queens {
            Queens::Damaged(cause, _) => error(&format!("this is not a board: {cause}")),
            Queens::Squares(_) => error(UNEVEN).doubting(Doubt::UnevenRows),
            _ if Some(board.size) != summary.size => error(SEVERAL_SIZES),
            _ if summary.bases.is_assumed => error(NO_BASE).doubting(Doubt::Base),
            Queens::Columns(columns) => return Ok(Some(columns)),
        })
    }
}

impl Iterator for BoardReader<'_> {
    type Item = Result<Vec<u32>>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.next_columns().transpose())??;
        self.has_failed = next.is_err();
        Some(next)
    }
}

fn sample(scanner: &mut Scanner<'_>) -> Result<Vec<Piece>> {
    let (mut sample, mut pieces, mut numbers, mut paired) = (Vec::new(), 0, 0, 0);
    while pieces < SAMPLED_PIECES
        && numbers < SAMPLED_NUMBERS
        && let Some(piece) = scanner.next_piece()?
    {
        numbers += match &piece.kind {
            Kind::Run(run) => run.numbers.len(),
            Kind::Row(row) => row.cells.len(),
            Kind::Fen(Ok(grid)) => grid.widths.len(),
            Kind::Literals(literals) => literals.len(),
            // The pairs of one large board must all be seen, to know its size.
            Kind::Pairs(found) if found.pairs.len() > SAMPLED_PIECES => {
                let largest = found.pairs.iter().flat_map(|pair| pair.numbers).max();
                paired += found.pairs.len();
                paired * usize::from(paired > LARGEST.min(1 + largest.unwrap_or(0) as usize))
            }
            _ if sample.len() >= LONGEST_PROSE => return Err(too_much_prose(&piece)),
            _ => 0,
        };
        let is_prose = matches!(piece.kind, Kind::Words | Kind::Blank | Kind::Literals(_));
        pieces += usize::from(!is_prose);
        memory::reserve(&mut sample, 1)?;
        sample.push(piece);
    }
    Ok(sample)
}

fn too_much_prose(piece: &Piece) -> Error {
    let cause = format_args!("there is no board in over {LONGEST_PROSE} lines");
    Error::in_line(piece.site.line, cause)
}
