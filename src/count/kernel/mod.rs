//! Three ways to compute a unit's value. Each can compute any unit alone.

pub(crate) mod join;
#[cfg(test)]
pub(crate) mod reference;
pub(crate) mod search;
pub(crate) mod sieve;
