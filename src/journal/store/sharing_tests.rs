//! Two processes with one journal, as on nodes whose locks are local.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use super::claim::{Claim, SILENCE};
use super::counting::count;
use super::drafts::Drafts;
use super::file::JournalFile;
use super::format::Subject;
use super::recorded::RecordedUnits;
use super::writer::{Appender, Delivery, JournalWriter};
use crate::board::Puzzle;
use crate::count::counting::CountOptions;
use crate::count::units::shard::Shard;
use crate::error::{JournalFault, Result};
use crate::runtime::control::Control;

/// Opens a journal of N = 8, and says how many units it has.
fn open(path: &Path) -> (JournalFile, usize) {
    let (puzzle, shard) = (Puzzle::new(8), Shard::WHOLE);
    let (subject, mut recorded) = (Subject { puzzle, shard }, RecordedUnits::new(1000));
    let file = JournalFile::open(path, &subject, &mut recorded, &Control::default());
    (file.unwrap(), recorded.len)
}

/// The lines of a finished journal of N = 8, which is then removed.
fn finished(path: &Path) -> Vec<String> {
    count(8, path, &CountOptions::default()).unwrap();
    let text = fs::read_to_string(path).unwrap();
    fs::remove_file(path).unwrap();
    text.split_inclusive('\n').map(str::to_owned).collect()
}

fn is_intrusion<T>(result: io::Result<T>) -> bool {
    result.is_err_and(|error| matches!(error.downcast(), Ok(JournalFault::InUse)))
}

fn no_reports() -> Receiver<Delivery> {
    channel().1
}

/// Claims a journal as a process would that has no lock.
fn claim(path: &Path, silence: Duration) -> Result<Claim> {
    Claim::take(path, None, silence, &Control::default()).map(io::Result::unwrap)
}

fn append(path: &Path, text: &str) {
    let mut file = File::options().append(true).open(path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
}

#[test]
fn a_journal_in_use_can_be_read_but_not_taken() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let lines = finished(&path);
    // A repeated unit calls for a second reading.
    fs::write(&path, lines.concat() + &lines[2]).unwrap();
    let (_held, units) = open(&path);
    assert_eq!(units, lines.len() - 2);
    let merged = crate::journal::merge(&[&path], &Default::default()).unwrap();
    assert_eq!(merged.total.unwrap().count(), Ok(92));
    let second = count(8, &path, &CountOptions::default()).unwrap_err();
    assert!(second.to_string().contains("another process"));
}

#[test]
fn what_another_writer_adds_after_the_reading_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let lines = finished(&path);
    let theirs = lines[..5].concat();
    for read in 0..theirs.len() {
        fs::write(&path, &theirs[..read]).unwrap();
        let (mut journal, _) = open(&path);
        append(&path, &theirs[read..]);
        assert!(is_intrusion(journal.for_appending(&path)));
        drop(journal);
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    }
}

#[test]
fn nothing_is_added_after_a_line_of_another_writer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let lines = finished(&path);
    for theirs in [&lines[3], "1 2"] {
        fs::write(&path, "").unwrap();
        let (mut journal, _) = open(&path);
        let mut ours = journal.for_appending(&path).unwrap();
        ours.append(lines[2].as_bytes()).unwrap();
        append(&path, theirs);
        assert!(is_intrusion(ours.append(lines[4].as_bytes())));
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            lines[..3].concat() + theirs
        );
    }
}

#[test]
fn drafts_that_another_writer_took_away_stop_this_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let file = File::create(&path).unwrap();
    // The new drafts are gone at once, as if the other writer had renamed them first.
    std::os::unix::fs::symlink("gone/drafts", folder.path().join("j.drafts-new")).unwrap();
    let mut writer = JournalWriter {
        journal: Appender::new(&file, 0, None),
        drafts: &Drafts::beside(&path),
        lines: [(0, b"a draft\n".to_vec())].into(),
        units: 0,
        sum: 0,
    };
    assert!(is_intrusion(writer.write(no_reports())));
}

#[test]
fn without_locks_a_live_claim_keeps_a_second_writer_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let first = claim(&path, SILENCE).unwrap();
    let second = claim(&path, SILENCE);
    assert_eq!(second.err(), Some(JournalFault::InUse.of(&path)));
    first.confirm().unwrap();
    drop(first);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn of_several_that_find_a_silent_claim_one_gets_it() {
    let folder = tempfile::tempdir().unwrap();
    let left_behind = ["queens writer 1\n- 1 2 3\n", "queens wr", "", "\0\0\0"];
    thread::scope(|scope| {
        for (number, text) in left_behind.into_iter().enumerate() {
            let path = folder.path().join(number.to_string());
            fs::write(path.with_extension("writer"), text).unwrap();
            scope.spawn(move || {
                let take = || claim(&path, Duration::from_millis(300));
                let claims = thread::scope(|scope| {
                    [(); 4]
                        .map(|()| scope.spawn(take))
                        .map(|taker| taker.join().unwrap())
                });
                assert_eq!(claims.iter().flatten().count(), 1, "{text:?}");
            });
        }
    });
}

#[test]
fn a_writer_that_has_lost_its_claim_touches_neither_records_nor_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let (file, drafts) = (File::create(&path).unwrap(), Drafts::beside(&path));
    let ours = claim(&path, SILENCE).unwrap();
    // With no patience at all, it takes the first for dead.
    let theirs = claim(&path, Duration::ZERO).unwrap();
    fs::write(&drafts.path, "theirs").unwrap();
    let mut writer = JournalWriter {
        journal: Appender::new(&file, 0, Some(&ours)),
        drafts: &drafts,
        lines: [(0, b"a draft\n".to_vec())].into(),
        units: 0,
        sum: 0,
    };
    assert!(is_intrusion(writer.journal.append(b"a record\n")));
    assert!(is_intrusion(writer.write(no_reports())));
    assert_eq!(fs::read_to_string(&path).unwrap(), "");
    assert_eq!(fs::read_to_string(&drafts.path).unwrap(), "theirs");
    drop(ours);
    assert!(path.with_extension("writer").exists());
    theirs.confirm().unwrap();
}
