//! Naming the slip: a model of a student's backtracker is run with each slip in turn, and held
//! against what was printed at one size or several.

mod bug;
pub mod evidence;
pub mod model;
mod slip;

pub use self::bug::LikelyBug;
use self::evidence::{Evidence, SMALLEST_TELLING_SIZE};
use self::model::Backtracker;
pub use self::slip::Slip;
use self::slip::TWINS;
use crate::error::Result;
use crate::runtime::control::Control;

/// A longer list of causes is no help.
const MOST_NAMED: usize = 3;

/// The slips that explain all that one program printed. None if the evidence is thin, or too many fit.
pub fn name(evidence: &[&Evidence], control: &Control) -> Result<Vec<Slip>> {
    let mut evidence = evidence.to_vec();
    // What is small and wrong rules out most models soonest.
    evidence.sort_by_key(|item| (!item.is_wrong, item.puzzle.size()));
    evidence.retain(|item| item.is_wrong || item.puzzle.size() >= SMALLEST_TELLING_SIZE);
    if !are_enough(&evidence) {
        return Ok(Vec::new());
    }
    let has_boards = evidence
        .iter()
        .any(|item| matches!(item.shown, evidence::Shown::Boards(_)));
    let mut slips: Vec<Slip> = Vec::new();
    for by_column in [false, true].into_iter().take(1 + usize::from(has_boards)) {
        for &bug in LikelyBug::ALL {
            for model in Backtracker::with(bug) {
                let slip = Slip {
                    bug,
                    model,
                    by_column,
                };
                if slips.iter().all(|named| named.bug != bug)
                    && slip.explains(&evidence, control)?
                {
                    slips.push(slip);
                }
            }
        }
    }
    for (twins, both) in TWINS {
        let place = |bug| slips.iter().position(|slip| slip.bug == bug);
        if let [Some(first), Some(second)] = twins.map(place) {
            slips[first].bug = both;
            slips.remove(second);
        }
    }
    log::debug!(
        "slips that fit: {:?}",
        slips.iter().map(|slip| slip.bug).collect::<Vec<_>>()
    );
    slips.truncate(if slips.len() > MOST_NAMED {
        0
    } else {
        MOST_NAMED
    });
    Ok(slips)
}

/// One wrong output that is telling, or two of which one is for a board of a usual size.
fn are_enough(evidence: &[&Evidence]) -> bool {
    let mut wrong = evidence.iter().filter(|item| item.is_wrong);
    wrong.clone().any(|item| item.is_telling())
        || wrong.clone().count() > 1
            && wrong.any(|item| item.puzzle.size() >= SMALLEST_TELLING_SIZE)
}

impl Slip {
    fn explains(&self, evidence: &[&Evidence], control: &Control) -> Result<bool> {
        // By column these print what another slip, or none, prints by row.
        use LikelyBug::{GapTooLarge, GapTooSmall, Reversed, Transposed};
        if self.by_column && matches!(self.bug, GapTooLarge | GapTooSmall | Reversed | Transposed) {
            return Ok(false);
        }
        let (mut confirmed, mut too_large) = (Vec::new(), usize::MAX);
        for &item in evidence {
            if item.puzzle.size() > too_large {
                continue;
            }
            match item.fits(&self.model, self.by_column, control)? {
                Some(true) => confirmed.push(item),
                Some(false) => return Ok(false),
                None => too_large = item.puzzle.size(),
            }
        }
        Ok(are_enough(&confirmed))
    }
}
