//! Which sets of rows go into one job of the sieve: a [family](crate::count::units::family), or a part of one.

use crate::count::units::family::Side;

/// Sets that are nearly alone in their families, as in a shard that is not in blocks, are pooled
/// up to this many.
const POOLED: usize = 16;

/// Some positions in groups of at most `most`, each in rising order. Also the mean number of a
/// family's members that are in one group.
pub fn groups(side: Side<'_>, positions: &[usize], most: usize) -> (Vec<Vec<usize>>, f64) {
    let mut waiting = side.families(positions.iter().copied());
    waiting.reverse();
    let (mut groups, mut pool, mut parts) = (Vec::new(), Vec::new(), 0);
    while let Some(mut part) = waiting.pop() {
        if part.len() > most {
            // Part them by the innermost row in which they differ.
            let row = (side.key(part[0]) ^ side.key(part[part.len() - 1])).ilog2();
            let without = part.partition_point(|&set| side.key(set) >> row & 1 == 0);
            waiting.extend([part.split_off(without), part]);
            continue;
        }
        parts += 1;
        if part.len() > 2 {
            groups.push(part);
            continue;
        }
        if pool.len() + part.len() > POOLED.min(most) {
            groups.push(std::mem::take(&mut pool));
        }
        pool.extend(part);
    }
    groups.extend(Some(pool).filter(|pool| !pool.is_empty()));
    groups.iter_mut().for_each(|group| group.sort_unstable());
    (groups, positions.len() as f64 / f64::from(parts))
}
