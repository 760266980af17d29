//! An order of the even classes in which [twins](crate::count::kernel::sieve) come together.
//!
//! ```text
//! 0011010  →  0101100  →  0110100  →  0010110  →  1101000  → …
//!      reversed      the first, turned     reversed
//! ```
//!
//! A turn moves each column of a class up by one, and the last to the first place. The colour that
//! does not have that column has only slid. Drafts count their slices in this order, so it must never change.

use super::lattice::{EVEN, LineSet, all_lines, line_count};
use super::split::Split;

/// The positions of a layer's first so many even classes: each that is not yet listed, and then
/// the rest of its ring.
pub fn ring_order(split: &Split, layer: usize, count: usize) -> Vec<usize> {
    let classes = &split.layers[layer].classes[EVEN][..count];
    let (all, lines) = (
        all_lines(split.size(), EVEN),
        line_count(split.size(), EVEN),
    );
    let mut unlisted = vec![None; usize::from(all) + 1];
    for (position, &class) in classes.iter().enumerate() {
        unlisted[usize::from(class)] = Some(position);
    }
    let turned = |&set: &LineSet| Some(set << 1 & all | set >> (lines - 1));
    let ring = |&class: &LineSet| std::iter::successors(Some(class), turned).take(lines);
    (classes.iter().flat_map(ring))
        .flat_map(|set| [set, split.reversed(set)])
        .filter_map(|set| unlisted[usize::from(set)].take())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored drafts depend on these orders.
    #[test]
    fn the_order_is_fixed() {
        let order = |size, layer: usize, count| {
            let split = Split::of_empty_board(size);
            let classes = &split.layers[layer].classes[EVEN];
            Vec::from_iter(
                ring_order(&split, layer, count)
                    .iter()
                    .map(|&at| classes[at]),
            )
        };
        let first_ring = [0b00111, 0b11100, 0b01110, 0b11001, 0b10011];
        let second_ring = [0b01011, 0b11010, 0b10110, 0b01101, 0b10101];
        assert_eq!(order(10, 0, 10), [first_ring, second_ring].concat());
        assert_eq!(order(10, 0, 4), [0b00111, 0b01110, 0b01011, 0b01101]);
        // On an odd board no class is larger than its mirror image.
        assert_eq!(
            order(9, 0, 6),
            [0b00011, 0b00110, 0b10001, 0b00101, 0b01010, 0b01001]
        );
    }
}
