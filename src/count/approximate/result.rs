//! An approximate count, and writing it so that nothing takes it for an exact one.

use std::fmt;

use crate::base::words::counted;

/// About how many solutions there are.
///
/// It is displayed as `about 2.8901e19 +/- 0.24% (95% interval 2.8831e19 to 2.8972e19)`, and its
/// figures never as whole numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximation {
    /// The size of the board.
    pub size: usize,
    /// `None` if no sample met a solution, which does not mean that there is none.
    pub estimate: Option<f64>,
    /// The low and the high end of a 95% interval, or `None` if there are too few samples for one.
    pub interval: Option<[f64; 2]>,
    /// How many samples were taken: so many give this result again. It is 0 where a short search
    /// went through every board, so that the estimate has no error.
    pub samples: usize,
    /// The seed of the samples.
    pub seed: u64,
}

impl fmt::Display for Approximation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let samples = counted(self.samples as u128, "sample");
        let Some(estimate) = self.estimate else {
            return write!(
                f,
                "too few samples for an estimate (nothing was found in {samples}, which proves nothing)"
            );
        };
        let Some([low, high]) = self.interval else {
            return write!(
                f,
                "too few samples for an interval (very roughly {estimate:.1e})"
            );
        };
        let share = if low == high {
            0.0
        } else {
            (high - low) / 2.0 / estimate
        };
        // Enough for two digits of the error, or for all of a count that a search found.
        let decimals = match share {
            0.0 => estimate.log10().clamp(2.0, 15.0),
            _ => (2.0 - share.log10()).clamp(2.0, 15.0),
        } as usize;
        let percent = 100.0 * share;
        let places = if share == 0.0 {
            1
        } else {
            (2.0 - percent.log10()).clamp(1.0, 6.0) as usize
        };
        write!(
            f,
            "about {estimate:.decimals$e} +/- {percent:.places$}% (95% interval {low:.decimals$e} to {high:.decimals$e})"
        )
    }
}

/// It has no `count`, so no script finds one.
#[cfg(feature = "serde")]
impl serde::Serialize for Approximation {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("n", &self.size)?;
        map.serialize_entry("estimate", &self.estimate)?;
        map.serialize_entry("low", &self.interval.map(|[low, _]| low))?;
        map.serialize_entry("high", &self.interval.map(|[_, high]| high))?;
        map.serialize_entry("too_few_samples", &self.interval.is_none())?;
        map.serialize_entry("samples", &self.samples)?;
        map.serialize_entry("seed", &crate::base::json::Text(self.seed))?;
        map.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_the_digits_that_their_error_allows() {
        let text = |estimate, interval| {
            Approximation {
                size: 9,
                estimate,
                interval,
                samples: 7,
                seed: 0,
            }
            .to_string()
        };
        assert_eq!(
            text(Some(2.890123e19), Some([2.88312e19, 2.89718e19])),
            "about 2.8901e19 +/- 0.24% (95% interval 2.8831e19 to 2.8972e19)"
        );
        assert_eq!(
            text(Some(352.0), Some([352.0; 2])),
            "about 3.52e2 +/- 0.0% (95% interval 3.52e2 to 3.52e2)"
        );
        assert_eq!(
            text(Some(0.0), Some([0.0; 2])),
            "about 0.00e0 +/- 0.0% (95% interval 0.00e0 to 0.00e0)"
        );
        assert_eq!(
            text(Some(1234.0), None),
            "too few samples for an interval (very roughly 1.2e3)"
        );
        assert!(text(None, None).starts_with("too few samples for an estimate"));
    }
}
