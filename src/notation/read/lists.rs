//! Lists of numbers, and lists of pairs.

/// What may stand between two items of a list.
pub const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

/// The numbers in a text that has nothing else. A number may be quoted, and may end in `.` or `.0`.
pub fn numbers(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::with_capacity((text.len() / 2).min(64));
    let mut rest = text.trim_end_matches(SEPARATORS).as_bytes();
    let (mut commas, mut had_point) = (1, false);
    while let [first, after @ ..] = rest {
        match first {
            b'0'..=b'9' => {
                let mut number = 0u32;
                while let [digit @ b'0'..=b'9', after @ ..] = rest {
                    number = number
                        .checked_mul(10)?
                        .checked_add(u32::from(digit - b'0'))?;
                    rest = after;
                }
                // In `1. 2 4 1 3` the point marks a label, and not a decimal.
                if std::mem::replace(&mut had_point, rest.first() == Some(&b'.')) && !had_point {
                    return None;
                }
                if let [b'.', after @ ..] = rest {
                    rest = &after[after.iter().take_while(|&&byte| byte == b'0').count()..];
                    rest.first()
                        .is_none_or(|byte| !byte.is_ascii_digit())
                        .then_some(())?;
                }
                numbers.push(number);
                commas = 0;
                continue;
            }
            // Two commas in a row would be a missing number.
            b',' | b';' if commas == 0 => commas = 1,
            b' ' | b'\t' | b'|' | b'"' | b'\'' => {}
            _ => return None,
        }
        rest = after;
    }
    Some(numbers)
}

/// Pairs written as `2/4`, `2-4`, `2:4` or `2: 4`.
pub fn pairs(text: &str) -> Option<Vec<[u32; 2]>> {
    let text = text
        .replace(": ", ":")
        .replace(" - ", "-")
        .replace(" / ", "/")
        .replace(['"', '\''], "");
    let pair = |word: &str| {
        let (first, second) = word.trim_end_matches('.').split_once(['/', '-', ':'])?;
        Some([first.parse().ok()?, second.parse().ok()?])
    };
    words(&text).map(pair).collect()
}

/// Why a text that is no list must be a damaged one, if most of its words are numbers or squares.
pub fn damage(text: &str) -> Option<String> {
    let is_list = |word: &str| numbers(word).is_some();
    let is_number = |word: &&str| {
        is_list(
            word.trim_start_matches('-')
                .trim_matches(['[', ']', '(', ')']),
        ) || word.bytes().all(|byte| byte.is_ascii_digit())
            || pairs(word).is_some()
            || super::chess::square(word).is_some()
    };
    let (all, numeric) = (words(text).count(), words(text).filter(is_number).count());
    if all < 3 || 3 * numeric < 2 * all || (all == 3 && numeric == 2 && !text.contains(',')) {
        return None;
    }
    let odd = words(text)
        .find(|word| !is_number(word))
        .or_else(|| words(text).find(|word| !is_list(word)));
    Some(match odd {
        Some(word) => format!(
            "{} is not a square of the board",
            crate::notation::text::excerpt(word)
        ),
        None => "a number is missing between two commas".to_owned(),
    })
}
