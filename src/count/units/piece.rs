//! Cutting a range evenly. The shards of both formats are made of these pieces.

use std::ops::Range;

/// One of `count` nearly equal pieces of `0..len`.
pub fn piece(len: usize, count: usize, index: usize) -> Range<usize> {
    index * len / count..(index + 1) * len / count
}
