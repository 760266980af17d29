//! The recipes of `docs/grading.md` and `docs/checking.md`, run as they stand there.

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use crate::{QUEENS, Run, output};

/// Right for N = 2 and 3 alone, as a stub is.
const WRONG: &str = "echo No solution";

/// A script that is right for every size.
fn right() -> String {
    let case = |size| format!("{size}) echo '{}' ;;\n", output(&format!("list {size}")));
    format!("case $1 in\n{}esac", (1..=8).map(case).collect::<String>())
}

/// The recipes are for Linux, and are refused where nothing can be confined.
fn can_confine() -> bool {
    !crate::run("grade --sizes 1 -- true")
        .err
        .contains("cannot be confined")
}

/// The fenced blocks under a heading.
fn blocks(heading: &str) -> Vec<&'static str> {
    let pages = [
        include_str!("../../docs/grading.md"),
        include_str!("../../docs/checking.md"),
    ];
    let mut sections = pages.into_iter().flat_map(|page| page.split("\n## "));
    let section = sections.find(|text| text.starts_with(heading)).unwrap();
    let fenced = section.split("```").skip(1).step_by(2);
    fenced
        .map(|text| text.split_once('\n').unwrap().1)
        .collect()
}

/// A folder whose `bin` is first on the path. There Python is the shell, and installers do nothing.
struct Machine(tempfile::TempDir);

impl Machine {
    fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        machine.link("/bin/sh", "bin/python3");
        machine.link("/usr/bin/true", "bin/apt-get");
        machine.link("/usr/bin/true", "bin/cargo");
        machine
    }

    fn with_queens() -> Self {
        let machine = Self::new();
        machine.link(QUEENS, "bin/queens");
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn link(&self, target: &str, name: &str) {
        symlink(target, self.path(name)).unwrap();
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, script: &str) -> Run {
        let path = format!(
            "{}:{}",
            self.path("bin").display(),
            env::var("PATH").unwrap()
        );
        let mut command = Command::new("sh");
        command.args(["-c", script]).env("PATH", path);
        Run::of(assert_cmd::Command::from(command).current_dir(&self.0))
    }
}

#[test]
fn a_class_s_folder_becomes_a_spreadsheet_that_excel_reads() {
    let machine = Machine::with_queens();
    machine.write("submissions/ana.txt", &output("list 8 --limit 90"));
    machine.write("submissions/zoë.txt", &output("list 8"));
    assert_eq!(machine.run(blocks("A folder of outputs")[0]).status, 1);
    let marks = machine.read("marks.csv");
    assert!(marks.starts_with("\u{feff}file,verdict,"), "{marks}");
    assert!(marks.contains("\nsubmissions/ana.txt,wrong,8,90,0,2,"));
    assert!(marks.contains("\nsubmissions/zoë.txt,right,8,92,"));
    let ascii = machine.run("queens check missing --csv").out;
    assert!(ascii.starts_with("file,verdict,"), "{ascii}");
}

#[test]
fn gradescope_gets_its_results_whatever_the_marks() {
    if !can_confine() {
        return;
    }
    let machine = Machine::new();
    let root = machine.0.path().display();
    let run = |script: &str| {
        let script = script.replace("/autograder/", &format!("{root}/"));
        let run = machine.run(&script.replace("/usr/local/", &format!("{root}/")));
        assert_eq!(run.status, 0, "{}", run.err);
    };
    let [setup, run_autograder] = blocks("Gradescope")[..] else {
        panic!("expected two scripts");
    };
    machine.link(QUEENS, "source/queens");
    run(setup);
    // The page's own assignment, for which nothing has to be installed here.
    let assignment = blocks("Your own assignment")[0].replace("\"count\"\nsizes", "\"all\"\nsizes");
    let shell = "[languages.python]\nendings = ['py']\nrun = ['sh', '{source}', '{}']";
    machine.write("source/own.toml", &format!("{assignment}{shell}"));
    let run_autograder = &run_autograder.replace("prolog", "/autograder/source/own.toml");
    for (solution, score) in [(right().as_str(), 8.89), (WRONG, 0.0), ("exit 1", 0.0)] {
        machine.write("submission/solution.py", solution);
        machine.write("results/results.json", "");
        run(run_autograder);
        let results = machine.read("results/results.json");
        let results: serde_json::Value = serde_json::from_str(&results).unwrap();
        assert_eq!(results["score"], score);
    }
}

#[test]
fn the_workflow_passes_only_with_full_marks() {
    if !can_confine() {
        return;
    }
    let machine = Machine::with_queens();
    let lines = blocks("GitHub Actions")[0].lines();
    let steps: Vec<&str> = lines
        .filter_map(|line| line.trim().strip_prefix("- run: "))
        .collect();
    for (solution, status) in [(right().as_str(), 0), (WRONG, 1)] {
        machine.write("solution.py", solution);
        assert_eq!(machine.run(&steps.join(" && ")).status, status);
    }
}
