//! Confining a process, between its fork and the start of its program.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{io, thread};

use landlock::{RulesetCreated, RulesetStatus};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::super::confinement::Confinement;
use super::super::usage::Reach;
use super::calls::{Denied, Filters};
use super::user::User;
use super::{files, processes};

/// The kernel's limit on threads is for all of a user's together. It is kept so far off that the
/// meter ends a run which forks without end before another run feels it.
const SPARE_THREADS: usize = 2048;

#[derive(Clone, Copy, Debug)]
pub enum Shield {
    Landlock {
        scopes_signals: bool,
    },
    /// Root has no Landlock, as under gVisor, and makes each run another user.
    OtherUser,
}

impl Shield {
    pub fn available() -> Option<Self> {
        // A filter binds only the thread that applies it.
        let try_filter =
            || Filters::new(Denied::default()).is_ok_and(|mut all| all.apply(0).is_ok());
        let has_seccomp = thread::Builder::new().spawn(try_filter).ok()?.join().ok()?;
        let shield = match files::is_supported() {
            true => Some(Self::Landlock {
                scopes_signals: files::can_scope_signals(),
            }),
            false => process::geteuid().is_root().then_some(Self::OtherUser),
        };
        shield.filter(|_| has_seccomp)
    }

    pub fn is_by_user(self) -> bool {
        matches!(self, Self::OtherUser)
    }

    /// Makes the command start confined, or not at all.
    pub fn raise(
        self,
        command: &mut Command,
        rules: &Confinement,
        reach: &Reach,
        user: Option<&User>,
    ) -> io::Result<()> {
        let mut denied = Denied {
            network: !rules.allow_network,
            ..Denied::default()
        };
        let mut ruleset = None;
        if let Self::Landlock { scopes_signals } = self {
            denied.attributes = !rules.allow_chmod;
            denied.signals = !rules.allow_signals && !scopes_signals;
            let made = files::ruleset(reach, rules, !rules.allow_signals && scopes_signals);
            ruleset = Some(made.map_err(io::Error::other)?);
        }
        let threads = rules
            .processes()
            .saturating_add(processes::all_threads() + SPARE_THREADS);
        let mut entry = Entry {
            limits: [
                // Unlike the limit on addresses, this leaves out what the JVM only reserves.
                (Resource::Data, rules.memory() as u64),
                (Resource::Fsize, rules.file_bytes() as u64),
                (Resource::Nproc, threads as u64),
                (Resource::Core, 0),
            ],
            user: user.copied(),
            ruleset,
            filters: Filters::new(denied).map_err(io::Error::other)?,
        };
        #[expect(unsafe_code, reason = "only the forked child can confine itself")]
        // SAFETY: all was prepared before the fork. `enter` makes system calls, and neither
        // allocates nor takes a lock.
        unsafe {
            command.pre_exec(move || entry.enter());
        }
        Ok(())
    }
}

struct Entry {
    limits: [(Resource, u64); 4],
    user: Option<User>,
    ruleset: Option<RulesetCreated>,
    filters: Filters,
}

impl Entry {
    fn enter(&mut self) -> io::Result<()> {
        let refused = || io::Error::from(io::ErrorKind::PermissionDenied);
        process::setsid()?;
        close_inherited_files();
        for (resource, limit) in self.limits {
            let most = process::getrlimit(resource).maximum;
            let limit = Some(most.map_or(limit, |most| most.min(limit)));
            let (current, maximum) = (limit, limit);
            process::setrlimit(resource, Rlimit { current, maximum })?;
        }
        match self.user {
            Some(user) => user.assume()?,
            None => drop_capabilities()?,
        }
        // A change of user would clear this.
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some(ruleset) = self.ruleset.take() {
            let status = ruleset.restrict_self().map_err(|_| refused())?;
            if status.ruleset == RulesetStatus::NotEnforced {
                return Err(refused());
            }
        }
        self.filters
            .apply(std::process::id())
            .map_err(|_| refused())
    }
}

/// Root keeps only its way into other users' files, which Landlock narrows to those of the run.
fn drop_capabilities() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: CapabilitySet::empty(),
    };
    Ok(set_capabilities(None, sets)?)
}

/// What the grader's own caller left open, such as a file of marks, is closed as the program starts.
#[expect(unsafe_code, reason = "no crate wraps `close_range`")]
fn close_inherited_files() {
    const FIRST: libc::c_uint = 3;
    // SAFETY: the call takes only numbers, and closes nothing before the exec. Linux has had it
    // for longer than Landlock.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            FIRST,
            libc::c_uint::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_landlock_still_keeps_signals_within_the_run() {
        if !files::is_supported() {
            return;
        }
        let mut outside = Command::new("sleep").arg("60").spawn().unwrap();
        let script = format!(
            "kill {} && exit 1; kill -0 $$ && kill -0 0 && kill -0 -$$ && exit 7",
            outside.id()
        );
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script]);
        let older = Shield::Landlock {
            scopes_signals: false,
        };
        older
            .raise(
                &mut command,
                &Confinement::default(),
                &Reach::default(),
                None,
            )
            .unwrap();
        let status = command.output().unwrap().status;
        let has_survived = outside.try_wait().unwrap().is_none();
        outside.kill().unwrap();
        outside.wait().unwrap();
        assert_eq!((status.code(), has_survived), (Some(7), true));
    }
}
