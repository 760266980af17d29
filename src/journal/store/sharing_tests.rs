//! Two processes with one journal, as on nodes whose locks are local.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use super::counting::count;
use super::drafts::Drafts;
use super::file::JournalFile;
use super::format::Subject;
use super::recorded::RecordedUnits;
use super::writer::{Appender, Delivery, JournalWriter};
use crate::board::Puzzle;
use crate::count::counting::CountOptions;
use crate::count::units::shard::Shard;
use crate::runtime::control::Control;
use crate::runtime::notice::Notice;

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

/// A control, and the notices that it has been told.
fn listening() -> (Control, Arc<Mutex<Vec<Notice>>>) {
    let notices = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&notices);
    let control =
        Control::default().on_notice(move |notice| heard.lock().unwrap().push(notice.clone()));
    (control, notices)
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
        for written in [theirs.len() - 1, theirs.len()] {
            fs::write(&path, &theirs[..read]).unwrap();
            let (mut journal, _) = open(&path);
            append(&path, &theirs[read..written]);
            journal.for_appending(&path).unwrap();
            drop(journal);
            assert_eq!(
                fs::read_to_string(&path).unwrap().trim_end(),
                theirs.trim_end()
            );
        }
    }
}

#[test]
fn a_line_that_another_writer_tore_costs_no_record_and_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let lines = finished(&path);
    let (control, notices) = listening();
    let (mut journal, _) = open(&path);
    let mut ours = Appender::new(journal.for_appending(&path).unwrap(), &path, &control).unwrap();
    for pair in lines[2..8].chunks(2) {
        append(&path, &format!("{}1 2", pair[0]));
        ours.append(pair[1].as_bytes()).unwrap();
    }
    drop(journal);
    assert_eq!(open(&path).1, 6);
    assert_eq!(*notices.lock().unwrap(), [Notice::SecondWriter(path)]);
}

#[test]
fn a_line_that_is_torn_after_the_reading_costs_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let (path, control) = (folder.path().join("j"), Control::default());
    let lines = finished(&path);
    fs::write(&path, lines[..2].concat()).unwrap();
    let (mut journal, _) = open(&path);
    append(&path, "1 2");
    let mut ours = Appender::new(journal.for_appending(&path).unwrap(), &path, &control).unwrap();
    ours.append(lines[2].as_bytes()).unwrap();
    drop(journal);
    assert_eq!(open(&path).1, 1);
}

#[test]
fn drafts_that_another_writer_took_away_stop_nothing_and_are_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let (file, (control, notices)) = (File::create(&path).unwrap(), listening());
    // The new drafts are gone at once, as if the other writer had renamed them first.
    std::os::unix::fs::symlink("gone/drafts", folder.path().join("j.drafts-new")).unwrap();
    let mut writer = JournalWriter {
        journal: Appender::new(&file, &path, &control).unwrap(),
        drafts: &Drafts::beside(&path),
        lines: [(0, b"a draft\n".to_vec())].into(),
        units: 0,
        sum: 0,
    };
    let (_, reports) = channel::<Delivery>();
    writer.write(reports).unwrap();
    assert_eq!(*notices.lock().unwrap(), [Notice::SecondWriter(path)]);
}
