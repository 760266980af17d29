//! Cancellation, deadline and progress, for everything that runs long.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::clock::Instant;
use super::notice::Notice;
use crate::error::{Error, Result};

/// The whole job, in the fixed-point unit that threads add their shares in.
const WHOLE: f64 = (1u64 << 60) as f64;

/// A handle on a running job: it stops the job, and tells how far it has come.
///
/// Clones share one state, so keep one and give another to the job. Use a new one for each job.
///
/// ```
/// use std::time::Duration;
/// use queens::{Control, CountOptions, Error};
///
/// let control = Control::with_timeout(Duration::from_millis(10));
/// let options = CountOptions::default().threads(1).control(control);
/// assert_eq!(queens::count(30, &options), Err(Error::TimedOut));
/// ```
#[derive(Clone, Debug)]
pub struct Control {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    done: Arc<AtomicU64>,
    /// The share of `done` that the job of this handle is.
    share: f64,
    listener: Option<Arc<Listener>>,
}

/// A control holds no state that a panic in its listener could leave half changed.
struct Listener(AssertUnwindSafe<Box<Listen>>);

type Listen = dyn Fn(&Notice) + Send + Sync;

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

impl Default for Control {
    fn default() -> Self {
        Self {
            deadline: None,
            cancelled: Arc::default(),
            done: Arc::default(),
            share: 1.0,
            listener: None,
        }
    }
}

impl Control {
    /// A control that stops its job with [`Error::TimedOut`] once `timeout` has passed from now.
    pub fn with_timeout(timeout: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(timeout),
            ..Self::default()
        }
    }

    /// The same control, which also passes on what the job has to say while it runs.
    #[must_use]
    pub fn on_notice(mut self, listener: impl Fn(&Notice) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(Listener(AssertUnwindSafe(Box::new(listener)))));
        self
    }

    /// Stops the job, which returns [`Error::Cancelled`] within a moment.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The share of the estimated work that is done, from 0 to 1.
    ///
    /// It stays 0 for a job that cannot tell, and starts again with each stage of a merge or of a
    /// [`total`](crate::total) of distinct solutions.
    pub fn progress(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / WHOLE).min(1.0)
    }

    /// A control that stops with this one, for a side job whose progress is not the whole's.
    pub(crate) fn without_progress(&self) -> Self {
        Self {
            done: Arc::default(),
            ..self.clone()
        }
    }

    /// A control for one stage of the job, which is so large a share of it.
    pub(crate) fn for_share(&self, share: f64) -> Self {
        Self {
            share: self.share * share,
            ..self.clone()
        }
    }

    /// Begins another stage of the job, with progress of its own.
    pub fn next_stage(&self) {
        self.done.store(0, Relaxed);
    }

    /// Whether a notice would reach anyone. One that is costly to work out need not be otherwise.
    pub(crate) fn has_listener(&self) -> bool {
        self.listener.is_some()
    }

    pub(crate) fn tell(&self, notice: Notice) {
        if let Some(listener) = &self.listener {
            (listener.0.0)(&notice);
        }
    }

    /// What a signal handler must set in order to cancel.
    pub fn cancellation_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.cancelled)
    }

    /// Whether it was made [with a timeout](Self::with_timeout).
    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// Records that another `share` of the job is done.
    pub(crate) fn advance(&self, share: f64) {
        self.done
            .fetch_add((self.share * share * WHOLE) as u64, Relaxed);
    }

    /// Fails if the job must stop. It reads the clock, so a tight loop should call it only now and then.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Relaxed) {
            return Err(Error::Cancelled);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Error::TimedOut),
            _ => Ok(()),
        }
    }
}

/// Checks a [`Control`] once in every so many beats of a tight loop.
#[derive(Clone, Debug)]
pub(crate) struct Pulse {
    control: Control,
    beats: u32,
    /// The share of the job that one beat is, or 0.
    share: f64,
}

impl Pulse {
    /// A check reads the clock, which takes as long as some dozens of beats.
    const BEATS_BETWEEN_CHECKS: u32 = 1024;

    pub fn new(control: &Control) -> Self {
        Self {
            control: control.clone(),
            beats: 0,
            share: 0.0,
        }
    }

    /// Also reports progress, for a job of about so many beats.
    pub fn expecting(mut self, beats: f64) -> Self {
        self.share = 1.0 / beats.max(f64::from(Self::BEATS_BETWEEN_CHECKS));
        self
    }

    #[inline]
    pub fn beat(&mut self) -> Result<()> {
        if self.beats == 0 {
            self.control.check()?;
            if self.share > 0.0 && self.control.progress() < 1.0 {
                self.control
                    .advance(self.share * f64::from(Self::BEATS_BETWEEN_CHECKS));
            }
            self.beats = Self::BEATS_BETWEEN_CHECKS;
        }
        self.beats -= 1;
        Ok(())
    }
}
