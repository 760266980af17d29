//! Searches side by side, on a clock that counts the squares tried.

use std::ops::ControlFlow;

use super::scene::{Event, Scene};
use super::trace::Trace;
use crate::{Control, Result};

/// A runner's allowance of squares is this, divided by the size of the board.
const WORK: u64 = 40_000_000;
/// The clock shows every square up to here, and then gains 2% with each tick.
const LAST_SINGLE_SQUARE: u64 = 200;

/// The squares tried at each tick, up to the allowance.
pub fn clock(size: usize) -> Vec<u64> {
    let allowance = WORK / size.max(4) as u64;
    let next = |&squares: &u64| {
        let gain = if squares < LAST_SINGLE_SQUARE {
            1
        } else {
            squares / 50
        };
        (squares < allowance).then(|| allowance.min(squares + gain))
    };
    std::iter::successors(Some(0), next).collect()
}

/// A picture of one runner at each tick, up to the one at which it ends.
pub fn frames<Frame: Clone>(
    trace: &Trace,
    clock: &[u64],
    control: &Control,
    picture: impl Fn(&Scene<'_>, Event) -> Frame,
) -> Result<Vec<Frame>> {
    let mut frames = Vec::new();
    trace.run(control, |scene, event| {
        let squares = scene.counters.squares;
        let Some(&next_tick) = clock.get(frames.len()).or(clock.last()) else {
            return ControlFlow::Break(());
        };
        if let Event::End(_) = event {
            let tick = clock
                .partition_point(|&tick| tick < squares)
                .min(clock.len() - 1);
            frames.truncate(tick);
            frames.resize(tick + 1, picture(scene, event));
        } else if squares >= next_tick && event != Event::Weigh {
            frames.resize(
                clock.partition_point(|&tick| tick <= squares),
                picture(scene, event),
            );
        }
        if frames.len() == clock.len() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(frames)
}
