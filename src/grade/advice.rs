//! What a student is told to do about a slip.

use crate::base::words::printable;
use crate::check::Slip;
use crate::check::slips::evidence::SMALLEST_TELLING_SIZE;
use crate::error::{Conflict, Result};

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

/// Refuses an address that a student could not follow from the feedback.
pub fn accept_page(page: Option<&str>) -> Result<()> {
    match page.map(|page| page.split_once("://").unwrap_or_default()) {
        None => Ok(()),
        Some(("https" | "http" | "file", rest)) if !rest.is_empty() => Ok(()),
        Some(_) => Err(Conflict::PageWithoutAddress.into()),
    }
}
