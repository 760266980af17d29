//! Watching a search, step by step. A watcher that does nothing costs nothing.

use crate::Result;
use crate::control::Pulse;

pub trait Watcher {
    /// The search looks at one more candidate: a square, or a whole board. An error stops it.
    fn candidate(&mut self) -> Result<()>;
}

impl Watcher for () {
    #[inline]
    fn candidate(&mut self) -> Result<()> {
        Ok(())
    }
}

impl Watcher for Pulse {
    #[inline]
    fn candidate(&mut self) -> Result<()> {
        self.beat()
    }
}
