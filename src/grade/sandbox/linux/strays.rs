//! Ending the processes that left their process group. Linux hands orphans to whoever asks for them.

use std::fs;

use rustix::process::{
    Pid, Signal, WaitOptions, child_subreaper, getpid, kill_process, set_child_subreaper, waitpid,
};

/// While it lives, orphans become children of this process. Dropping it ends them.
pub struct Strays {
    spared: Vec<Pid>,
    was_adopting: bool,
}

impl Strays {
    pub fn adopt() -> Self {
        let was_adopting = child_subreaper().is_ok_and(|reaper| reaper.is_some());
        // Where this is not allowed, the process group is still ended.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            spared: children(),
            was_adopting,
        }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        // The end of one generation makes orphans of the next.
        loop {
            let mut strays = children();
            strays.retain(|child| !self.spared.contains(child));
            if strays.is_empty() {
                break;
            }
            let (killed, out_of_reach): (Vec<Pid>, Vec<Pid>) = strays
                .iter()
                .partition(|&&stray| kill_process(stray, Signal::KILL).is_ok());
            self.spared.extend(out_of_reach);
            for stray in killed {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
        let _ = set_child_subreaper(self.was_adopting.then(getpid));
    }
}

fn children() -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("children")).ok())
        .collect();
    let numbers = lists.split_whitespace().filter_map(|id| id.parse().ok());
    numbers.filter_map(Pid::from_raw).collect()
}
