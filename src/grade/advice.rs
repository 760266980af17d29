//! What a student is told to do about a slip.

use crate::base::words::printable;
use crate::check::Slip;
use crate::check::slips::evidence::SMALLEST_TELLING_SIZE;

/// What to look for, and if the page's address is known, a link that shows the slip happening on
/// a board that the program got wrong.
pub fn advice(slip: &Slip, page: Option<&str>, wrong_sizes: impl Iterator<Item = usize>) -> String {
    let advice = slip.bug.advice();
    let Some(page) = page else {
        return advice.to_owned();
    };
    let page = printable(page.split('#').next().unwrap_or(page)).replace(' ', "%20");
    let size = wrong_sizes
        .filter(|&size| size >= SMALLEST_TELLING_SIZE)
        .min();
    let address = slip.address(size.unwrap_or(0));
    format!("{advice} Watch it happen: {page}{address}")
}
