//! Numbers and text as people read them.

/// A count with a comma between each group of three digits.
pub fn grouped(count: u128) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// The noun as it stands after a count: "board" for 1, and otherwise "boards".
pub fn plural(count: u128, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// A count and its noun: "1 board", "1200 boards".
pub fn counted(count: u128, noun: &str) -> String {
    format!("{count} {}", plural(count, noun))
}

/// An estimate to so many significant digits, which must be at least one.
pub fn rounded(figure: f64, digits: usize) -> f64 {
    format!("{figure:.0$e}", digits - 1)
        .parse()
        .unwrap_or(figure)
}

/// A time in its most natural unit, to two or three digits.
pub fn duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 6] = [
        ("years", 31_557_600.0),
        ("days", 86_400.0),
        ("h", 3_600.0),
        ("min", 60.0),
        ("s", 1.0),
        ("ms", 0.001),
    ];
    let fits =
        |&&(_, length): &&(&str, f64)| seconds >= if length <= 1.0 { length } else { 2.0 * length };
    let &(unit, length) = UNITS.iter().find(fits).unwrap_or(&("µs", 1e-6));
    match seconds / length {
        small @ ..9.95 => format!("{small:.1} {unit}"),
        // No time is known to more digits than these.
        huge @ 1e4.. => format!("{} {unit}", quantity(rounded(huge, 2))),
        large => format!("{} {unit}", quantity(large)),
    }
}

/// A count with its digits in groups, or as a power of ten once they are too many to read.
pub fn quantity(count: f64) -> String {
    if count < 1e15 {
        grouped(count.round() as u128)
    } else if count.is_finite() {
        format!("{count:.1e}").replace('e', " × 10^")
    } else {
        "more than 10^308".to_owned()
    }
}

/// A whole number in plain digits. Those that a float does not know are zeros.
#[cfg(feature = "serde")]
pub fn digits(count: f64) -> String {
    count.round().to_string()
}

/// A percentage that is never rounded up, so that 100% means all.
pub fn share_of_units(done: usize, all: usize) -> String {
    let tenths = (1000 * done as u64).checked_div(all as u64).unwrap_or(1000);
    format!("{}.{}% of the units", tenths / 10, tenths % 10)
}

/// The text with control characters spelled out, so that a terminal shows them and does not obey.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_their_natural_unit() {
        let times = [0.0042, 0.25, 1.0, 119.0, 600.0, 9_000.0, 1e6, 1e11].map(duration);
        let expected = [
            "4.2 ms",
            "250 ms",
            "1.0 s",
            "119 s",
            "10 min",
            "2.5 h",
            "12 days",
            "3,169 years",
        ];
        assert_eq!(times, expected);
    }

    #[test]
    fn counts_are_grouped_or_powers_of_ten() {
        assert_eq!(quantity(285_311_670_611.0), "285,311,670,611");
        assert_eq!(quantity(1.04e26), "1.0 × 10^26");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\né"), "a\\u{1b}[2J\\né");
    }
}
