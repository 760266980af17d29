//! The words that the reader knows, with no logic. Boards are found without them: they only tell
//! what a board is offered as, and what a number counts.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::notation::drawing::UNDECODED;

macro_rules! senses {
    ($($(#[$doc:meta])* $sense:ident: $words:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Sense { $($(#[$doc])* $sense,)* }
        const WORDS: &[(Sense, &str)] = &[$((Sense::$sense, $words),)*];
    };
}

// Only ASCII has lost its capitals.
senses! {
    Solution: "solution soln sol solución solucion solução solucao soluzione lösung loesung oplossing
        rozwiązanie lösning решение Решение",
    Solutions: "solutions solns sols ways soluciones soluções solucoes soluzioni lösungen loesungen
        oplossingen rozwiązań rozwiązania lösningar решений решения Решений Решения",
    Answer: "answer ans result res output final solved found got goal success",
    /// They name a board, and not what it is offered as.
    Board: "board chessboard placement arrangement configuration positions no",
    /// A number of these may be the number of solutions.
    Boards: "answers results boards placements arrangements configurations possibilities
        combinations layouts models",
    Queens: "queens queen damen dames reinas rainhas regine",
    Size: "n size dimension",
    Asking: "enter input please how ingrese introduce introduzca digite entrez inserisci geben
        eingeben Введите введите",
    /// They announce a board on the way to an answer, whatever words follow.
    Workings: "initial initially inicial initiale iniziale startaufstellung Начальная Начальное start starting original empty before current
        trying try testing checking placing removing removed remove backtrack partial candidate
        step iteration iter attempt generation gen epoch restart restarting move state neighbour
        neighbor debug trace moving unsolved shuffled parent child offspring mutated mutation
        crossover stack best moved geração generación génération iteração iteración paso passo schritt",
    /// The same, unless an answer is named too.
    Random: "random randomly",
    Score: "conflicts conflict attacks attacking collisions clashes cost fitness energy heuristic
        score invalid rejected unsafe ataques attacchi conflitos conflictos conflits konflikte
        colisões colisiones costo custo coût kosten aptidão aptitud",
    /// After a board, they take it back.
    Refusal: "not false failed failure stuck",
    /// Each of these may find the same solution again.
    Trial: "run trial test case seed rotated rotation",
    Effort: "steps moves iterations restarts generations attempts tries",
    /// What a denial may say could not be done, and where a search may be stuck.
    Task: "place placed puzzle solved without",
    Position: "row column col yet backtracking",
    Method: "method approach algorithm strategy way variant version solver using run trial test case
        backtracking recursive iterative brute naive bitmask bitwise permutation incremental
        genetic annealing climbing dfs bfs",
    Total: "total count cnt anzahl gesamt insgesamt totale totaal всего Всего",
    Filler: "number num no nombre of de der found in all is are was the there a for valid possible
        feasible correct legal",
    Ordinal: "first second third fourth fifth next another last st nd rd th",
    Distinct: "unique distinct fundamental different symmetry isomorphic uniques distintas eindeutige",
    /// With one of these, a number counts something else.
    Statistic: "time elapsed took runtime duration cpu wall memory nodes node steps calls backtracks
        iterations tried tested checked visited explored rejected partial candidate per max maximum
        limit failures branches seed depth moves attempts threads index expected far line code
        restarts generations states inferences comparisons population temperature zeit laufzeit
        temps tiempo tempo s ms ns us µs μs sec secs seconds milliseconds millisecond microseconds
        nanoseconds min minutes kb mb gb bytes % real user sys",
    /// They pick some of the solutions.
    Part: "first last top showing printing displaying remaining more other further only half invalid",
    Crash: "killed aborted",
    /// Languages print these around a list.
    Wrapper: "queen some just array vector list arraybuffer tensor deque seq int",
    /// What a program gives for no result.
    Nothing: "false no none nil null nothing fail failure unsat unsatisfiable infeasible -1",
    /// What a program prints for a number that was never filled in.
    Hole: "none null nil na n/a nan inf undefined",
}

/// Parts of words, for scripts that have no spaces.
const PARTS: [(&str, Sense); 6] = [
    ("皇后", Sense::Queens),
    ("解", Sense::Solution),
    ("共", Sense::Total),
    ("初始", Sense::Workings),
    ("次", Sense::Statistic),
    ("输入", Sense::Asking),
];

/// What stands between the two sides of a board.
pub const TIMES: [&str; 5] = ["x", "×", "\u{fffd}", "*", "by"];

/// Phrases, parted by bars, that say that there is no solution.
pub const DENIALS: &str = "no sol|no valid sol|no valid arr|no valid conf|no valid pla|no answer|no way|\
    no possible|no queens|no arrang|no placem|no config|unsolvable|keine l|pas de solu|aucune solu|sin solu|sem solu|nenhuma solu|\
    nessuna solu|geen oplossing|нет решени|ешений нет|无解|brak rozwi";
/// An error message may have these too, so they need a subject, or to stand alone.
pub const VAGUE_DENIALS: &str = "not exist|n't exist|not possible|impossible|not found|not find|n't find|\
    not solv|not be |n't be |not place|unable to|failed to|cant |no hay|no tiene|no existe|não |n\u{fffd}o |non esist";
/// A solver says these when it has none, or no more.
pub const ENDINGS: &str = "unsatisfiable|infeasible|no more sol";
/// These announce a step, whatever words come first.
pub const STEPS: &str = "backtracking from|backtracking to|backtracking at|final population|stuck";
pub const CRASHES: &str = "traceback (most|exception in thread|segmentation fault|panicked at|\
    core dumped|^c|stack overflow|terminate called|error: |error on line|error at line";
pub const JAVA_ADDRESSES: &str = "[i@|[ljava.|[c@|[z@";

/// A bit for each sense of each word, and of what is left of it in Windows-1252.
static SENSES: LazyLock<HashMap<String, u64>> = LazyLock::new(|| {
    let mut senses = HashMap::new();
    for &(sense, words) in WORDS {
        for word in words.split_whitespace() {
            let undecoded = word.replace(|c| matches!(c, '\u{80}'..='\u{ff}'), "\u{fffd}");
            for spelling in [word.to_owned(), undecoded] {
                *senses.entry(spelling).or_default() |= 1 << sense as u32;
            }
        }
    }
    senses
});

/// All the senses of some words.
#[derive(Clone, Copy, Default)]
pub struct Senses(u64);

impl Senses {
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut senses = 0;
        for word in words {
            senses |= SENSES.get(word).unwrap_or(&0);
            for (part, sense) in PARTS.into_iter().filter(|_| !word.is_ascii()) {
                senses |= u64::from(word.contains(part)) << sense as u32;
            }
        }
        Self(senses)
    }

    pub fn any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.0 >> sense as u32 & 1 == 1)
    }
}

pub fn is(word: &str, senses: &[Sense]) -> bool {
    Senses::of([word]).any(senses)
}

pub fn has(text: &str, senses: &[Sense]) -> bool {
    Senses::of(words(text)).any(senses)
}

/// Whether a line has only such words as a total has, or a method's name.
pub fn is_plain_total(text: &str) -> bool {
    use Sense::*;
    let totals = [Solution, Solutions, Total, Distinct, Answer, Filler];
    let others = [Method, Ordinal, Size, Queens, Board, Statistic];
    words(text).all(|word| word.len() <= 2 || is(word, &totals) || is(word, &others))
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn has_phrase(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.contains(phrase))
}

/// A byte that is no UTF-8 is most often a letter with an accent.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == UNDECODED
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    (text.split(|c| !is_letter(c))).filter(|word| word.contains(char::is_alphabetic))
}
