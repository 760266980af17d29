//! The second opinion that Right needs. It sees every part of every line that the reader did not
//! use, and objects to whatever could be a board, a row, a queen or a count of this problem.
//!
//! It shares no code and no words with the reader, so that it does not share a blind spot.

mod line;
mod lists;
mod squares;

pub use self::line::Line;
use self::line::{FEWEST, has, shape};
use self::lists::{has_digits, has_list, has_scrap};
use self::squares::{has_queen, has_row};

/// Shapes of a total that has a value.
const COUNTS: &str = "^w:h ^w:f ^w:N$ ^w:n$ ^ww:h ^ww:f ^www:h ^www:f ^fw$ ^Nw$";
const TOTALS: &str = "solutions total count ways";
/// Stems of the word for a solution, and words for no and not. English is left to the reader.
const SOLUTIONS: &str =
    "solu lös løs oploss rozwi řešen rješen ešen ешен озв megold çözüm ratkais nghiệm λύσ 解 해";
const NEGATIONS: &str =
    "nie brak não nao non pas aucune ninguna nenhuma nessuna kein keine nicht geen niet ingen inga
    inte ikke ei nu nema není nincs yok tidak không δεν не нет немає Не Нет 没 沒 不 无 無 な 없";
/// An address has at least so many hexadecimal digits.
const SHORTEST_ADDRESS: usize = 6;

const CUT: &str = "the output is cut short here; print all the boards";
const BOARD: &str = "this could be a damaged board, or other figures; take it out, or print it as the boards are printed";
const ROW: &str = "this could be an ornament, or a row of a board; take it out, or draw every row in the same way";
const UNDECODED: &str = "the squares here cannot be told apart, as the text is not UTF-8 but perhaps Windows-1252; save it as UTF-8";
const QUEEN: &str = "this could be a queen on no board; take it out, or print it with its board";
const COUNT: &str = "this could be a count; print it as a whole number, such as 92";
const ADDRESS: &str = "this could be the address of a board; print its squares";
const DENIAL: &str = "this could deny that a solution exists; take it out, or print 'No solution'";
pub const NO_VALUE: &str = "this name has no value, so a board may be lost; give the whole output";

#[derive(Default)]
pub struct Auditor {
    /// Whether a square bracket of an earlier line is still open.
    is_in_list: bool,
    /// Whether the last line was a rule as long as a row. Several may be an empty board.
    was_rule: bool,
    /// The line of a name and an equals sign, until the reader finds its value.
    pub name: Option<usize>,
}

impl Auditor {
    /// Which line keeps the verdict from being Right, and why.
    pub fn objection(&mut self, number: usize, line: &Line<'_>) -> Option<(usize, &'static str)> {
        let shape = &shape(line);
        let is_loose = self.is_in_list && !has(shape, "w l") && has(shape, "n N f x");
        let is_open = shape.rfind(['[', ']']).map(|at| &shape[at..=at] == "[");
        self.is_in_list = is_open.unwrap_or(self.is_in_list && !has(shape, "w"));
        self.name.take_if(|_| line.has_claim && !has(shape, "w"));
        if line.text.ends_with(" =") && has(shape, "^w:$ ^l:$") {
            return Some((self.name.replace(number)?, NO_VALUE));
        }
        let cells = Vec::from_iter(line.text.chars().filter(|&cell| !" ,|[]()".contains(cell)));
        let is_even = cells.len() > FEWEST && cells.windows(3).all(|three| three[0] == three[2]);
        let is_rule = !line.has_boards && cells.len() == line.size && is_even;
        let is_row = std::mem::replace(&mut self.was_rule, is_rule) && is_rule;
        let cause = cause(line, shape).or((is_loose || is_row).then_some(BOARD));
        Some((number, cause.filter(|_| line.size > 0)?))
    }
}

fn cause(line: &Line<'_>, shape: &str) -> Option<&'static str> {
    let is_time = has(shape, "fw") && has(line.text, "sec ms");
    let is_undecoded = line.text.contains('\u{fffd}') && !has(shape, "q w");
    Some(match line.text.trim_matches([' ', ',', ']']) {
        text if text == "..." && line.size > FEWEST || has(text, "truncated <snip> [...]") => CUT,
        _ if has_list(line, shape) || has_scrap(line, shape) => BOARD,
        _ if line.size > FEWEST && has_digits(line) => BOARD,
        _ if is_undecoded && has_row(line) => UNDECODED,
        _ if has_row(line) => ROW,
        text if has_address(text) => ADDRESS,
        _ if line.has_claim => return None,
        _ if has_queen(line, shape) => QUEEN,
        text if has(text, TOTALS) && has(shape, COUNTS) && !is_time => COUNT,
        text => has_denial(text).then_some(DENIAL)?,
    })
}

/// `0x7ffd29…` or `Board@2ccf7f01`, as a pointer or an object is printed.
fn has_address(text: &str) -> bool {
    let digits = |rest: &str| rest.bytes().take_while(u8::is_ascii_hexdigit).count();
    let mut afters = text.split("0x").skip(1).chain(text.split('@').skip(1));
    afters.any(|after| digits(after) >= SHORTEST_ADDRESS)
}

/// A negation beside a word for solutions, in a language whose denials the reader may not know.
fn has_denial(text: &str) -> bool {
    // In some scripts one character is a word, and no space parts it from the next.
    let is_said = |not: &str| match not.chars().count() {
        1 => text.contains(not),
        _ => text.split(|c: char| !c.is_alphabetic()).any(|at| at == not),
    };
    has(text, SOLUTIONS) && NEGATIONS.split_whitespace().any(is_said)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_objects_to_what_could_be_part_of_an_answer_and_to_nothing_else() {
        let objects = |text: &&str| {
            let mut line = Line::default();
            (line.text, line.size, line.has_boards, line.has_lists) = (text, 4, true, true);
            cause(&line, &shape(&line)).is_some()
        };
        let answers = "also 1 2 4 3 here|[2]|[_,_,_,_]|(2, -1)|\0,n/a|\0 q|q . . . (line 1)|# ~ ~ ~|. . . .|row 2, column 3|b4|total: -1|{<nil>, \0}|((0 _g12) \0)|[2.5 \0|\0.5|-\0|solution 2 -> {2, 0, 2.5, 1}|7 │ │ │x│ │";
        assert_eq!(answers.split('|').find(|line| !objects(line)), None);
        let frame = "solution 1 of 2:|q = [\0];|[1] \0|2024-03-11 10:01:10|--- 2 ---|----|4 2 0.001|*** n-queens ***|4x4 board|q = queen|[[2]]";
        assert_eq!(frame.split('|').find(objects), None);
    }
}
