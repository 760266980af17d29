//! Two writers of one journal. The test plays the one on another node, or of another release.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::clusters::{await_that, signal};
use crate::journals::Folder;

/// It outlasts every test.
const LONG: &str = "count 22 --checkpoint j --threads 1 --kernel search";

/// A process that is killed if the test fails.
struct Count(Option<Child>);

impl Count {
    fn start(folder: &Folder, arguments: &str) -> Self {
        let mut command = folder.command(arguments);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(Some(command.spawn().unwrap()))
    }

    /// Returns once it has written a record.
    fn under_way(folder: &Folder) -> Self {
        let mut count = Self::start(folder, LONG);
        await_that(|| {
            assert!(count.is_running());
            folder.path("j").exists() && folder.read("j").lines().count() > 2
        });
        count
    }

    fn is_running(&mut self) -> bool {
        self.0.as_mut().unwrap().try_wait().unwrap().is_none()
    }

    fn signal(&self, name: &str) {
        signal(name, self.0.as_ref().unwrap().id());
    }

    #[track_caller]
    fn assert_gives_way(mut self) {
        let end = self.0.take().unwrap().wait_with_output().unwrap();
        let words = String::from_utf8_lossy(&end.stderr);
        assert_eq!((end.status.code(), end.stdout.len()), (Some(2), 0));
        assert!(words.contains("another process"), "{words}");
    }
}

impl Drop for Count {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = (child.kill(), child.wait());
        }
    }
}

fn claim_of_another_node(beats: usize) -> String {
    format!("queens writer 1\nelsewhere:1:2 77 0123456789abcdef {beats}\n")
}

/// Leaves half a journal of N = 12, and returns its text.
fn unfinished(folder: &Folder) -> String {
    folder.expect("count 12 --checkpoint j", "14200");
    let whole = folder.read("j");
    folder.write("j", &whole[..whole.len() / 2]);
    folder.read("j")
}

fn open(folder: &Folder) -> File {
    File::options().append(true).open(folder.path("j")).unwrap()
}

#[test]
fn a_release_that_takes_only_flock_and_this_one_keep_each_other_out() {
    let folder = Folder::new();
    let count = Count::under_way(&folder);
    let theirs = open(&folder);
    assert!(theirs.try_lock().is_err());
    drop(count);
    theirs.lock().unwrap();
    folder.run(LONG).assert_refused("another process");
}

/// On GPFS only this kind reaches another node.
#[test]
fn a_count_takes_and_heeds_an_fcntl_lock() {
    use nix::fcntl::{FcntlArg, fcntl};

    let whole_file = libc::flock {
        l_type: libc::F_WRLCK as _,
        l_whence: libc::SEEK_SET as _,
        l_start: 0,
        l_len: 0,
        l_pid: 0,
    };
    let folder = Folder::new();
    // By now it has opened and closed the journal a second time, which drops a classic lock.
    let count = Count::under_way(&folder);
    let theirs = open(&folder);
    assert!(fcntl(&theirs, FcntlArg::F_SETLK(&whole_file)).is_err());
    drop(count);
    fcntl(&theirs, FcntlArg::F_SETLK(&whole_file)).unwrap();
    folder.run(LONG).assert_refused("another process");
}

#[test]
fn a_count_is_refused_while_another_node_renews_its_claim() {
    let folder = Folder::new();
    let before = unfinished(&folder);
    folder.write("j.writer", claim_of_another_node(0));
    std::os::unix::fs::symlink("j", folder.path("link")).unwrap();
    for name in ["j", "link"] {
        let mut count = Count::start(&folder, &format!("count 12 --checkpoint {name}"));
        let mut beats = 0;
        await_that(|| {
            beats += 1;
            folder.write("j.writer", claim_of_another_node(beats));
            sleep(Duration::from_millis(20));
            !count.is_running()
        });
        count.assert_gives_way();
        assert_eq!(folder.read("j"), before);
        assert_eq!(folder.read("j.writer"), claim_of_another_node(beats));
    }
}

#[test]
fn a_count_goes_on_by_itself_after_a_writer_was_killed_on_another_node() {
    let folder = Folder::new();
    unfinished(&folder);
    folder.write("j.writer", claim_of_another_node(5));
    for merge in ["merge .", "merge j j.writer"] {
        let run = folder.run(merge);
        assert!(run.status == 3 && !run.err.contains("warning"), "{merge}");
    }
    let timed = folder.run("count 12 --checkpoint j --timeout 0.3");
    assert_eq!(timed.status, 3);
    assert_eq!(folder.read("j.writer"), claim_of_another_node(5));

    let notes = folder.expect("count 12 --checkpoint j", "14200");
    assert!(notes.contains("Waiting") && notes.contains("Going on"));
    assert!(!folder.path("j.writer").exists());
}

#[test]
fn a_writer_that_was_killed_on_this_node_is_not_waited_for() {
    let folder = Folder::new();
    drop(Count::under_way(&folder));
    assert!(folder.path("j.writer").exists());
    let resumed = folder.run(&format!("{LONG} --timeout 0.5"));
    assert!(resumed.status == 3 && !resumed.err.contains("Waiting"));
    assert!(!folder.path("j.writer").exists());
}

#[test]
fn a_suspended_writer_whose_claim_was_taken_stops_when_it_wakes() {
    let folder = Folder::new();
    let count = Count::under_way(&folder);
    count.signal("STOP");
    sleep(Duration::from_secs(3));
    fs::remove_file(folder.path("j.writer")).unwrap();
    folder.write("j.writer", claim_of_another_node(0));
    count.signal("CONT");
    count.assert_gives_way();
    assert_eq!(folder.read("j.writer"), claim_of_another_node(0));
}

#[test]
fn a_count_stops_when_a_writer_without_a_claim_adds_to_its_journal() {
    let folder = Folder::new();
    let count = Count::under_way(&folder);
    let before = folder.read("j");
    let record = format!("\n{}\n", before.lines().nth(2).unwrap());
    open(&folder).write_all(record.as_bytes()).unwrap();
    count.assert_gives_way();
    let after = folder.read("j");
    assert!(after.starts_with(&before) && after.matches(&record).count() == 2);
    let merged = folder.run("merge j");
    assert!(merged.status == 3 && !merged.err.contains("damaged"));
}

#[test]
fn another_file_with_the_claim_s_name_is_left_alone() {
    let folder = Folder::new();
    folder.expect("count 8 --checkpoint j.writer", "92");
    let before = folder.read("j.writer");
    let run = folder.run("count 9 --checkpoint j");
    run.assert_refused("j.writer: the claim");
    assert_eq!(folder.read("j.writer"), before);
    folder.expect("merge .", "92");
}
