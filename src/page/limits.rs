//! What the page allows a request.

use std::time::Duration;

/// The time limit that a front end gives each request, and that the page's allowances are made for.
/// It is about as long as someone waits for a page before thinking it broken.
pub const WORK_TIME: Duration = Duration::from_secs(5);

/// On a larger board the squares would be too small to see.
pub const LARGEST_BOARD: usize = 32;
