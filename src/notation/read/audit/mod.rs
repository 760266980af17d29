//! The second opinion that Right needs. It sees every part of every line that the reader did not
//! use, and objects to whatever could be a board, a row, a queen or a count of this problem.
//!
//! It shares no code and no words with the reader, so that it does not share a blind spot.

mod items;
mod lists;
mod problem;
mod squares;

use self::items::Item::{self, *};
use self::items::{FEWEST, is_digit, items};
use self::lists::{
    has_board, has_digits, has_list, has_part_of_list, has_spare_cell, has_stub, is_cut_off,
};
pub use self::problem::Problem;
use self::squares::{has_queen, has_row, has_spoiled_queen};

const TOTALS: [&str; 4] = ["solutions", "total", "count", "ways"];
/// Stems of the word for a solution, and words for no and not. English is left to the reader.
const SOLUTIONS: &str =
    "solu lös løs oploss rozwi řešen rješen ešen ешен озв megold çözüm ratkais nghiệm λύσ 解 해";
const NEGATIONS: &str =
    "nie brak não nao non pas aucune ninguna nenhuma nessuna kein keine nicht geen niet ingen inga
    inte ikke ei nu nema není nincs yok tidak không δεν не нет немає Не Нет 没 沒 不 无 無 な 없";
/// An address has at least so many hexadecimal digits.
const SHORTEST_ADDRESS: usize = 6;

const CUT: &str = "the boards are cut short with '...'; print all of them";
const BOARD: &str = "this could be a damaged board, or other figures; take it out, or print it as the boards are printed";
const ROW: &str = "this could be an ornament, or a row of a board; take it out, or draw every row in the same way";
const QUEEN: &str =
    "this could be a queen that is on no board; take it out, or print it with its board";
const COUNT: &str =
    "this could be a count that cannot be made out; print it as a whole number, such as 92";
const ADDRESS: &str =
    "this could be the address of a board, and not its squares; print each of those";
const DENIAL: &str =
    "this could say that there is no solution; take it out, or print 'No solution'";

/// Why a line keeps the verdict from being Right, if it does.
pub fn objection(line: &str, problem: Problem<'_>) -> Option<&'static str> {
    let (size, items) = (problem.size, &items(line, problem.size));
    match line.trim() {
        "..." if size > 1 && (size > FEWEST || problem.glyphs.is_none()) => Some(CUT),
        _ if has_list(items, size) || has_stub(items) || has_spare_cell(items) => Some(BOARD),
        _ if is_cut_off(line) || items.contains(&Fraction) && has_board(items, size) => Some(BOARD),
        _ if problem.has_lists && has_part_of_list(items) => Some(BOARD),
        _ if problem.packs_digits && has_digits(line, size) => Some(BOARD),
        _ if has_row(line, problem) => Some(ROW),
        _ if has_queen(items, problem) => Some(QUEEN),
        _ if problem.names_queens && has_spoiled_queen(line, size) => Some(QUEEN),
        _ if has_address(line) => Some(ADDRESS),
        _ if has_count(items) => Some(COUNT),
        _ => (!problem.is_denied && has_denial(items)).then_some(DENIAL),
    }
}

/// Why no count may be taken from a line, if it could all be a board.
pub fn objection_to_counts(line: &str, size: usize, has_lists: bool) -> Option<&'static str> {
    let (last, items) = (line.split_whitespace().next_back()?, &items(line, size));
    let is_column = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= size);
    let is_packed = size > FEWEST && last.len() == size && last.chars().all(is_column);
    let is_spoiled = last.starts_with(is_column)
        && last.contains(['<', '?', '_'])
        && last.matches(is_column).count() + 1 >= size;
    (is_packed && line.contains(':')
        || is_spoiled
        || has_board(items, size)
        || has_lists && has_part_of_list(items))
    .then_some(BOARD)
}

/// What the auditor remembers from one line to the next.
#[derive(Default)]
pub struct Pending {
    is_in_list: bool,
    /// The line of a name and an equals sign, whose value is still to come.
    pub name: Option<usize>,
}

pub const NO_VALUE: &str =
    "no value follows this name, so a board may be missing; give the whole output";

impl Pending {
    /// Objects to a number that is left inside a list of several lines, and to a name with no value.
    pub fn objection(&mut self, line: usize, text: &str) -> Option<(usize, &'static str)> {
        let has_words = text.contains(char::is_alphabetic);
        let is_loose = self.is_in_list && !has_words && text.contains(is_digit);
        let bracket = text.matches(['[', ']']).next_back();
        self.is_in_list = bracket.map_or(self.is_in_list && !has_words, |last| last == "[");
        self.name.take_if(|_| text.trim().parse::<f64>().is_ok());
        let name = text.trim().strip_suffix(" =");
        match name.is_some_and(|name| name.chars().all(char::is_alphabetic)) {
            true => Some((self.name.replace(line)?, NO_VALUE)),
            false => is_loose.then_some((line, BOARD)),
        }
    }
}

/// `0x7ffd29…` or `Board@2ccf7f01`, as a pointer or an object is printed.
fn has_address(line: &str) -> bool {
    let is_address =
        |rest: &str| rest.bytes().take_while(u8::is_ascii_hexdigit).count() >= SHORTEST_ADDRESS;
    ["0x", "@"]
        .iter()
        .any(|mark| line.split(mark).skip(1).any(is_address))
}

/// A negation beside a word for solutions, in a language whose denials the reader may not know.
fn has_denial(items: &[Item<'_>]) -> bool {
    let words = || items.iter().filter_map(Item::word);
    let is_negation = |word: &str| {
        let is_part = |part: &str| !part.is_ascii() && part.len() == 3 && word.contains(part);
        NEGATIONS
            .split_whitespace()
            .any(|not| word == not || is_part(not))
    };
    let is_solution = |word: &str| SOLUTIONS.split_whitespace().any(|stem| word.contains(stem));
    words().any(is_negation) && words().any(is_solution)
}

/// A total whose value the reader did not take.
fn has_count(items: &[Item<'_>]) -> bool {
    let is_total = |item: &Item<'_>| matches!(item, Word(word) if TOTALS.contains(word));
    match items {
        [Word(word), .., Mark(':' | '='), Hole] if word.starts_with("sol") => true,
        [Word(first), .., total, Mark(':' | '='), value] if items.len() <= 2 * FEWEST => {
            ["total", "number", "solution", "found"].contains(first)
                && is_total(total)
                && value.is_value()
        }
        [total, Mark(':' | '='), value] | [value, total] => is_total(total) && value.is_value(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_objects_to_what_could_be_part_of_an_answer_and_to_nothing_else() {
        let problem = Problem {
            size: 4,
            glyphs: None,
            has_lists: true,
            packs_digits: false,
            names_queens: false,
            is_denied: false,
        };
        let objects = |line: &&str| objection(line, problem).is_some();
        let answers = "also 1 2 4 3 here|[2]|[_,_,_,_]|(2, -1)|\0,n/a|\0 q|q . . . (line 1)|# ~ ~ ~|. . . .|row 2, column 3|b4|total: -1|{<nil>, \0}|((0 _g12) \0)|[2.5 \0|\0.5|-\0|solution 2 -> {2, 0, 2.5, 1}";
        assert_eq!(answers.split('|').find(|line| !objects(line)), None);
        assert!(objects(&"7 │ │ │x│ │"));
        let frame = "solution 1 of 2:|q = [\0];|[1] \0|2024-03-11 10:01:10|--- 2 ---|----|4 2 0.001|*** n-queens ***|4x4 board|q = queen|[[2]]";
        assert_eq!(frame.split('|').find(objects), None);
        assert!(has_spoiled_queen("zeile 5, spalte _", 4));
        assert!(!has_spoiled_queen("solution 1, time = 0.5 s", 4));
    }
}
