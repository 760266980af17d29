//! Running a student's program: confined, within limits, and with nothing left behind.
#![cfg_attr(
    not(all(feature = "assignment", target_os = "linux")),
    allow(
        dead_code,
        reason = "some of this serves only assignments, or only Linux"
    )
)]

mod capture;
pub mod cell;
pub mod confinement;
pub mod denial;
#[cfg_attr(not(any(unix, windows)), path = "no_family.rs")]
mod family;
mod installation;
#[cfg(target_os = "linux")]
mod linux;
mod meter;
#[cfg(not(target_os = "linux"))]
mod no_shield;
pub mod run;
pub mod setup;
mod shield;
mod usage;
mod waiting;
