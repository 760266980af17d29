//! What confines a run on this platform.

#[cfg(target_os = "linux")]
pub use super::linux::{
    processes::usage_of,
    shield::Shield,
    strays::Strays,
    user::{Closed, User, is_open_to_all},
};
#[cfg(not(target_os = "linux"))]
pub use super::no_shield::{Closed, Shield, Strays, User, is_open_to_all, usage_of};
