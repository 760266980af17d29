//! What goes in and what comes out.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::process::{Command, Stdio};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{Desk, RIGHT, eventually};

const STUB: &[u8] = b"echo 0";

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each student's name, total and whether there is anything to review, and the names in the feedback's zip.
fn marked(entries: &[(&str, &[u8])]) -> (Vec<String>, Vec<String>) {
    let desk = Desk::new();
    desk.write("export.zip", zipped(entries));
    desk.grade("--assignment shell.toml export.zip --out out")
        .assert(0, "report.html");
    let rows = desk.marks().into_iter().map(|row| {
        format!(
            "{} {}{}",
            row[0],
            row[2],
            if row[3].is_empty() { "" } else { " ?" }
        )
    });
    let mut archive = ZipArchive::new(File::open(desk.path("out/feedback.zip")).unwrap()).unwrap();
    let name =
        |index| String::from_utf8(archive.by_index(index).unwrap().name_raw().to_vec()).unwrap();
    (rows.collect(), (0..desk.marks().len()).map(name).collect())
}

#[test]
fn moodle_s_export_is_marked_and_answered() {
    let inner = zipped(&[
        ("homework/q.sh", RIGHT.as_bytes()),
        ("__MACOSX/homework/._q.sh", b"\0"),
    ]);
    let (rows, entries) = marked(&[
        ("Test Same_11_assignsubmission_file/q.sh", RIGHT.as_bytes()),
        (
            "Test Same_11_assignsubmission_onlinetext/onlinetext.html",
            b"<p>",
        ),
        ("Test Same_12_assignsubmission_file_/q.sh", STUB),
        ("Test Zoë_13_assignsubmission_file_all.zip", &inner),
    ]);
    assert_eq!(rows, ["Test Same (11) 8", "Test Same (12) 0", "Test Zoë 8"]);
    assert_eq!(entries[2], "Test Zoë_13_assignsubmission_file_feedback.txt");
}

#[test]
fn canvas_s_export_is_marked_and_answered() {
    let (rows, entries) = marked(&[
        ("onetest_LATE_21_501_q-1.sh", RIGHT.as_bytes()),
        ("twotest_22_502_q.sh", STUB),
        ("twotest_22_503_q-2.sh", RIGHT.as_bytes()),
        ("typedtest_23_text.html", b"<p>"),
    ]);
    assert_eq!(rows, ["onetest 8", "twotest 8 ?", "typedtest 0 ?"]);
    assert_eq!(
        entries[..2],
        ["onetest_LATE_21_501_q-1.sh", "twotest_22_503_q-2.sh"]
    );
}

#[test]
fn a_zipped_folder_is_a_class_and_one_bad_zip_stops_nobody_else() {
    let (rows, _) = marked(&[
        ("class/hw_1_2_a.sh", RIGHT.as_bytes()),
        ("class/hw_1_2_b.sh", STUB),
        (
            "class/slip.zip",
            &zipped(&[("../../q.sh", RIGHT.as_bytes())]),
        ),
        ("class/torn.zip", b"PK"),
    ]);
    assert_eq!(rows, ["hw_1_2_a 8", "hw_1_2_b 0", "slip 0 ?", "torn 0 ?"]);
}

#[test]
fn an_archive_that_escapes_or_is_too_large_is_refused() {
    let desk = Desk::new();
    let outside = desk.path("escaped.sh").display().to_string();
    for name in [
        "../escaped.sh",
        "a/../../escaped.sh",
        "a\\..\\..\\escaped.sh",
        &outside,
    ] {
        desk.write("export.zip", zipped(&[(name, STUB)]));
        desk.grade("--assignment shell.toml export.zip")
            .assert(2, "outside its folder");
    }
    // The size that the central directory states.
    let mut bytes = zipped(&[("one.sh", STUB)]);
    let size_at = 24
        + bytes
            .windows(4)
            .position(|mark| mark == b"PK\x01\x02")
            .unwrap();
    bytes[size_at..size_at + 4].copy_from_slice(&(600_u32 << 20).to_le_bytes());
    desk.write("export.zip", &bytes);
    desk.grade("--assignment shell.toml export.zip")
        .assert(2, "the limit is 512 MiB");
}

#[test]
fn students_text_stays_text() {
    let desk = Desk::new();
    desk.write("class/=1+1.sh", r"printf '<script>\033[2J' >&2; exit 1");
    desk.write("class/<img src=x>.sh", RIGHT);
    desk.write("secret.sh", RIGHT);
    std::os::unix::fs::symlink(desk.path("secret.sh"), desk.path("class/link.sh")).unwrap();
    desk.grade("--assignment shell.toml class --out out")
        .assert(0, "3 students");
    assert_eq!(
        desk.read("out/marks.csv").lines().next(),
        Some("student,count,total,review")
    );
    let marks = desk.marks();
    assert_eq!([&marks[1][0], &marks[2][2]], ["'=1+1", "0"]);
    let report = desk.read("out/report.html");
    assert!(report.contains("&lt;script&gt;\\u{1b}[2J") && report.contains("&lt;img src=x&gt;"));
    assert!(!report.contains("<script") && !report.contains("<img"));
    assert!(
        desk.read("out/feedback/_1_1.txt")
            .contains("<script>\\u{1b}[2J")
    );
}

#[test]
fn a_rerun_overwrites_only_what_nobody_has_edited() {
    let desk = Desk::new();
    let arguments = "--assignment shell.toml class --out class/out";
    desk.write("class/one.sh", STUB);
    desk.grade(arguments).assert(0, "1 student: mean 0");
    desk.write("class/one.sh", RIGHT);
    desk.grade(arguments).assert(0, "1 student: mean 8");
    for name in ["class/out/marks.csv", "class/out/feedback/one.txt"] {
        desk.write(name, "edited");
        desk.grade(arguments)
            .assert(2, &format!("{name}: it has been edited"));
        assert_eq!(desk.read(name), "edited");
        fs::remove_file(desk.path(name)).unwrap();
    }
    desk.grade(arguments).assert(0, "1 student: mean 8");
}

#[test]
fn ctrl_c_keeps_what_is_done_and_the_same_command_goes_on() {
    let desk = Desk::new();
    let log = desk.path("log").display().to_string();
    desk.write("class/a.sh", format!("echo a >> {log}; {RIGHT}"));
    desk.write(
        "class/b.sh",
        format!("echo b >> {log}; until grep -q go {log}; do sleep 0.05; done; {RIGHT}"),
    );
    let arguments =
        "--unconfined --assignment shell.toml class --out out --threads 1 --time-limit 600";
    let mut grader = desk
        .command(arguments)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| fs::read_to_string(&log).is_ok_and(|text| text.contains('b')));
    let stop = format!("kill -INT {}", grader.id());
    assert!(
        Command::new("sh")
            .args(["-c", &stop])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(grader.wait().unwrap().code(), Some(130));
    assert_eq!(desk.marks(), [["a", "8", "8", ""]]);

    desk.write("log", "go\n");
    assert!(desk.command(arguments).output().unwrap().status.success());
    assert_eq!(desk.marks().len(), 2);
    assert_eq!(desk.read("log"), "go\nb\nb\nb\nb\n");
}

#[test]
fn the_report_groups_the_class_by_slip() {
    let desk = Desk::new();
    let factorial = "case $1 in 2) echo 2 ;; 3) echo 6 ;; 4) echo 24 ;; 6) echo 720 ;; esac";
    for (name, script) in [("a", factorial), ("b", RIGHT), ("c", factorial)] {
        desk.write(&format!("class/{name}.sh"), script);
    }
    desk.grade("--assignment shell.toml class --out out")
        .assert(0, "3 students");
    let row =
        r##"no diagonal test</td><td>2</td><td><a href="#s0">a</a>, <a href="#s2">c</a></td>"##;
    assert!(desk.read("out/report.html").contains(row));
    desk.grade("--assignment shell.toml class --out class")
        .assert(2, "a folder of their own");
}
