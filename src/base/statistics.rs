//! How far a mean of samples may be from the true one.

/// How many standard errors wide each half of a two-sided interval is, by Student's t. `confidence`
/// is a share, such as 0.95, and there must be at least two samples.
pub fn standard_errors(confidence: f64, samples: f64) -> f64 {
    distrs::StudentsT::ppf(0.5 + confidence / 2.0, samples - 1.0)
}
