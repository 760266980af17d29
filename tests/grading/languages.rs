//! The shipped assignments, with the real compilers, on the classes of `tests/submissions`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::{Desk, Run};

/// A student of `classes.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Student {
    file: String,
    #[serde(default)]
    edits: Vec<(String, String)>,
    #[serde(default)]
    append: String,
    total: f64,
    /// What the feedback says, once each.
    #[serde(default)]
    told: Vec<String>,
    /// All that goes to review.
    #[serde(default)]
    review: Vec<String>,
}

fn mark_class(assignment: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions");
    let classes = fs::read_to_string(folder.join("classes.toml")).unwrap();
    let classes: BTreeMap<String, BTreeMap<String, Student>> = toml::from_str(&classes).unwrap();
    let (desk, class) = (Desk::new(), &classes[assignment]);
    for (name, student) in class {
        let mut code = fs::read_to_string(folder.join(&student.file)).unwrap();
        for (old, new) in &student.edits {
            assert!(code.contains(old), "{name}: {old}");
            code = code.replacen(old, new, 1);
        }
        let file = student.file.rsplit('/').next().unwrap();
        desk.write(&format!("class/{name}/{file}"), code + &student.append);
    }
    desk.grade(&format!("--assignment {assignment} class --out out"))
        .assert(0, "students");
    let (marks, mut faults) = (desk.marks(), String::new());
    assert_eq!(marks.len(), class.len());
    for row in marks {
        let [name, .., total, review] = &row[..] else {
            panic!("{row:?}");
        };
        let (student, feedback) = (&class[name], desk.read(&format!("out/feedback/{name}.txt")));
        let doubts: Vec<&str> = review.split_terminator(" | ").collect();
        let is_as_expected = total.parse() == Ok(student.total)
            && student
                .told
                .iter()
                .all(|words| feedback.matches(words).count() == 1)
            && doubts.len() == student.review.len()
            && doubts
                .iter()
                .zip(&student.review)
                .all(|(doubt, words)| doubt.contains(words));
        if !is_as_expected {
            faults += &format!("{feedback}Review: {review}\n\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
#[ignore = "needs SWI-Prolog"]
fn prolog() {
    mark_class("prolog");
}

#[test]
#[ignore = "needs Python, a JDK, g++ and Node.js"]
fn leetcode() {
    mark_class("leetcode");
}

#[test]
#[ignore = "needs Clojure"]
fn clojure() {
    mark_class("clojure");
}

#[test]
#[ignore = "needs Python, a JDK, gcc and SWI-Prolog"]
fn program() {
    mark_class("program");
}

#[test]
#[ignore = "needs a JDK"]
fn the_jvm_starts_within_the_usual_memory() {
    let desk = Desk::new();
    desk.write(
        "Four.java",
        "class Four { public static void main(String[] a) { System.out.println(\"2 4 1 3\"); } }",
    );
    desk.grade("--sizes 4 -- java Four.java").assert(0, "right");
}

#[test]
#[ignore = "needs Python"]
fn a_virtual_environment_elsewhere_is_read() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    let python = std::process::Command::new("/usr/bin/python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(elsewhere.path(""))
        .status();
    assert!(python.unwrap().success());
    let version = fs::read_dir(elsewhere.path("lib"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    fs::write(
        version.path().join("site-packages/installed.py"),
        "print([2, 4, 1, 3])",
    )
    .unwrap();
    let mut command = desk.grading("--sizes 4 --");
    Run::of(
        command
            .arg(elsewhere.path("bin/python"))
            .args(["-m", "installed"]),
    )
    .assert(0, "right");
}
