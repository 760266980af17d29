//! Numbers as people read them.

/// A count with a comma between each group of three digits.
pub fn grouped(count: u128) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
