//! Numbers as people read them.

/// A count with a comma between each group of three digits.
pub fn grouped(count: u128) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// An estimate to so many significant digits, which must be at least one.
pub fn rounded(figure: f64, digits: usize) -> f64 {
    format!("{figure:.0$e}", digits - 1)
        .parse()
        .unwrap_or(figure)
}
