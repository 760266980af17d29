//! What independent samples say about their true mean.

use crate::base::statistics::standard_errors;

/// With fewer samples that carry weight, their spread says too little about the error.
const LEAST_EFFECTIVE: f64 = 20.0;

pub struct Spread {
    pub mean: f64,
    /// The standard error, as a share of the mean.
    pub error: f64,
    /// How many samples carry the sum: all if they are equal, and 1 if one dwarfs the rest.
    pub effective: f64,
}

impl Spread {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        if samples.len() < 2 || mean == 0.0 {
            return Self {
                mean,
                error: f64::INFINITY,
                effective: 0.0,
            };
        }
        // The square of a sample itself may be too large for a float.
        let deviations = samples.iter().map(|sample| sample / mean - 1.0);
        let variance = deviations.map(|by| by * by).sum::<f64>() / count;
        Self {
            mean,
            error: (variance / (count - 1.0)).sqrt(),
            effective: count / (1.0 + variance),
        }
    }

    /// The 95% interval, or `None` if there are too few samples for one.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let share = || standard_errors(0.95, self.effective) * self.error;
        (self.effective >= LEAST_EFFECTIVE).then(|| self.within(share()))
    }

    /// The means of which this one is within a share. That reaches further up than down, as it
    /// should: samples have a long upper tail, so most means are a little low.
    pub fn within(&self, share: f64) -> [f64; 2] {
        [self.mean / (1.0 + share), self.mean / (1.0 - share)]
    }
}
