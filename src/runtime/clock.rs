//! The time on the clock, and the time that a thread has spent on a processor.

use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use self::lent::Instant;

/// The thread's own time, which other programs do not add to, since some moment that is the same
/// throughout the thread.
#[cfg(any(target_os = "linux", target_os = "macos", target_os = "freebsd"))]
pub fn processor_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Windows counts it in ticks that are longer than a trial, so the time on the clock stands in.
#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "freebsd")))]
pub fn processor_time() -> Duration {
    static START: std::sync::OnceLock<Instant> = std::sync::OnceLock::new();
    START.get_or_init(Instant::now).elapsed()
}

/// Bare WebAssembly has no clock, and the standard `Instant` panics there, so its host lends one.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub mod lent {
    use std::sync::OnceLock;
    use std::time::Duration;

    static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

    /// Lends the library a clock, which time limits and long counts need. `now` gives the time
    /// since any fixed moment. Only the first call counts.
    #[cfg(feature = "page")]
    pub fn set_clock(now: fn() -> Duration) {
        CLOCK.get_or_init(|| now);
    }

    #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
    pub struct Instant(Duration);

    impl Instant {
        pub fn now() -> Self {
            Self(CLOCK.get().expect("`page::set_clock` was called")())
        }

        pub fn elapsed(self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }

        pub fn checked_add(self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }
    }
}
