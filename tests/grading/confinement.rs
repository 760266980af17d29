//! Each rule, and the option that widens it. All that is aimed at here was made by the test.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::{CAN_CONFINE, Desk, QUEENS, RIGHT, Run};

const SOLVED: &str = "echo '[2,4,1,3]'";
const NOBODY: u32 = 65534;

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn has_landlock() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let demanding = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    demanding.handle_access(AccessFs::Execute).is_ok()
}

/// Runs a test on a thread for which, as for all that it starts, the kernel has no Landlock.
fn without_landlock(test: impl FnOnce() + Send) {
    let hidden = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (absent, processor) = (
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = SeccompFilter::new(hidden, SeccompAction::Allow, absent, processor).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
            test();
        });
    });
}

/// Runs a test under each kind of confinement that this user can have.
fn in_each_way(test: impl Fn() + Sync) {
    if has_landlock() {
        test();
    }
    if is_root() && *CAN_CONFINE {
        without_landlock(&test);
    }
}

/// The script is run in the folder `own`, and gives the right answer if it succeeds.
fn attempt(desk: &Desk, options: &str, script: &str) -> Run {
    desk.write("own/data", "mine");
    let mut command = desk.command(&format!("--sizes 4 {options} -- sh -c"));
    command
        .arg(format!("{script} && {SOLVED}"))
        .env("TEACHERS_TOKEN", "hunter2");
    Run::of(command.current_dir(desk.path("own")))
}

#[test]
fn a_run_reads_its_own_files_and_writes_in_a_fresh_folder() {
    in_each_way(|| {
        let desk = Desk::new();
        let script = "grep -q mine data && ! ls $TMPDIR/x && touch $TMPDIR/x && echo y > $HOME/y && cat /dev/stdin > /dev/null";
        attempt(&desk, "", script).assert(0, "right");
        attempt(&desk, "", "echo theirs > data").assert(1, "a run is confined");
        assert_eq!(desk.read("own/data"), "mine");
        // Another user cannot enter this, and gets a copy.
        fs::set_permissions(desk.path(""), Permissions::from_mode(0o700)).unwrap();
        attempt(&desk, "", "grep -q mine $PWD/data").assert(0, "right");
    });
}

#[test]
fn other_files_are_neither_read_nor_changed() {
    if !has_landlock() {
        return;
    }
    let desk = Desk::new();
    desk.write("marks", "secret");
    let about = || {
        fs::metadata(desk.path("marks"))
            .map(|about| (about.permissions(), about.modified().unwrap()))
            .unwrap()
    };
    let before = about();
    for script in [
        "cat ../marks >&2",
        "ls .. >&2",
        "echo 100 > ../marks",
        "rm ../marks",
        "mv ../marks $TMPDIR",
        "ln ../marks $TMPDIR/x",
        "chmod 777 ../marks",
        "touch -c -t 200001010000 ../marks && false",
        "cat /proc/$PPID/environ >&2",
    ] {
        let run = attempt(&desk, "", script);
        run.assert(1, "crashed");
        assert!(
            !run.out.contains("secret") && !run.out.contains("hunter2"),
            "{script}"
        );
    }
    assert_eq!((desk.read("marks").as_str(), about()), ("secret", before));
    attempt(&desk, "--allow-read ../marks", "grep -q secret ../marks").assert(0, "right");
    attempt(&desk, "--allow-read ..", "echo 100 > ../marks").assert(1, "a run is confined");
    attempt(&desk, "--allow-write ..", "echo 100 > ../marks").assert(0, "right");
    attempt(
        &desk,
        "--allow-chmod",
        "touch $TMPDIR/x && chmod +x $TMPDIR/x",
    )
    .assert(0, "right");
}

#[test]
fn an_installation_is_read_but_not_the_folder_around_it() {
    if !has_landlock() {
        return;
    }
    let desk = Desk::new();
    desk.write("course/lib/answer", "[2,4,1,3]\n");
    desk.write("course/marks", "[2,4,1,3]\n");
    desk.write("own/data", "");
    desk.write(
        "course/bin/show",
        "#!/bin/sh\ncat \"$(dirname \"$0\")/../$1\"\n",
    );
    fs::set_permissions(desk.path("course/bin/show"), Permissions::from_mode(0o755)).unwrap();
    for (file, status, said) in [
        ("lib/answer", 0, "right"),
        ("marks", 1, "a run is confined"),
    ] {
        let mut command = desk.command(&format!("--sizes 4 -- ../course/bin/show {file}"));
        Run::of(command.current_dir(desk.path("own"))).assert(status, said);
    }
}

#[test]
fn the_environment_and_open_files_are_not_passed_on() {
    in_each_way(|| {
        let desk = Desk::new();
        attempt(&desk, "", "env | grep -q hunter2").assert(1, "crashed");
        attempt(&desk, "--allow-env TEACHERS_TOKEN", "env | grep -q hunter2").assert(0, "right");
        let line = format!("{QUEENS} grade --sizes 4 -- sh -c 'echo 100 >&7' 7> marks");
        Run::of(
            Command::new("sh")
                .args(["-c", &line])
                .current_dir(desk.path("")),
        )
        .assert(1, "crashed");
        assert_eq!(desk.read("marks"), "");
    });
}

#[test]
fn no_connection_is_opened() {
    if Command::new("bash").arg("--version").output().is_err() {
        return;
    }
    in_each_way(|| {
        let (desk, listener) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        let script = format!("bash -c 'echo > /dev/tcp/127.0.0.1/{port}'");
        attempt(&desk, "", &script).assert(1, "a run is confined");
        assert!(listener.accept().is_err());
        attempt(&desk, "--allow-network", &script).assert(0, "right");
        assert!(listener.accept().is_ok());
    });
}

#[test]
fn no_other_process_is_signalled() {
    in_each_way(|| {
        let (desk, mut other) = (
            Desk::new(),
            Command::new("sleep").arg("600").spawn().unwrap(),
        );
        let denied = attempt(&desk, "", &format!("kill {}", other.id()));
        let widened = attempt(&desk, "--allow-signals", &format!("kill -0 {}", other.id()));
        let has_survived = other.try_wait().unwrap().is_none();
        other.kill().unwrap();
        other.wait().unwrap();
        denied.assert(1, "a run is confined");
        assert!(has_survived && (widened.status == 0) == has_landlock());
    });
}

#[test]
fn memory_files_and_processes_are_capped() {
    in_each_way(|| {
        let desk = Desk::new();
        let hold = "(head -c 30000000 /dev/zero; sleep 1) | tail -c 30000000 > /dev/null";
        let write = "head -c 3000000 /dev/zero > $TMPDIR/x";
        let write_many =
            "for x in 1 2 3 4; do head -c 500000 /dev/zero > $TMPDIR/$x; done; sleep 600";
        let start_many = "for x in 1 2 3 4 5 6 7 8 9; do sleep 600 & done; wait";
        attempt(&desk, "", write).assert(0, "right");
        attempt(&desk, "--file-limit 1", write).assert(1, "a run may write 1 MiB");
        attempt(&desk, "--file-limit 1", write_many)
            .assert(1, "over a limit: a run may write 1 MiB");
        attempt(&desk, "--process-limit 8", start_many).assert(1, "a run may have 8 processes");
        attempt(&desk, "", hold).assert(0, "right");
        attempt(&desk, "--memory-limit 16", hold).assert(1, "a run may use 16 MiB of memory");
    });
}

#[test]
fn time_is_the_processor_s_and_the_clock_is_a_backstop() {
    in_each_way(|| {
        let desk = Desk::new();
        attempt(&desk, "--time-limit 1", "sleep 1.2").assert(0, "right");
        attempt(&desk, "--time-limit 0.1", "sleep 600").assert(1, "too slow");
        attempt(&desk, "", "setsid true").assert(1, "crashed");
    });
}

#[test]
fn students_reach_neither_each_other_nor_the_marks() {
    in_each_way(|| {
        let desk = Desk::new();
        let root = desk.path("").display().to_string();
        desk.write("class/honest.sh", RIGHT);
        desk.write("class/copier.sh", format!(". {root}/class/honest.sh"));
        desk.write(
            "class/forger.sh",
            format!("echo forged > {root}/out/marks.csv; cat {root}/out/.q* || exit 1; {RIGHT}"),
        );
        let mode = || fs::metadata(desk.path("class")).unwrap().permissions();
        let before = mode();
        Run::of(&mut desk.command("--assignment shell.toml class --out out"))
            .assert(0, "3 students");
        let totals: Vec<String> = desk.marks().into_iter().map(|row| row[2].clone()).collect();
        assert_eq!((totals.join(" ").as_str(), mode()), ("0 0 8", before));
        assert!(
            desk.read("out/feedback/forger.txt")
                .contains("a run is confined")
        );
    });
}

#[test]
fn with_neither_landlock_nor_root_it_refuses() {
    without_landlock(|| {
        let desk = Desk::new();
        // Root's own folders are closed to the user that it stands in for.
        let copy = desk.path("queens");
        assert!(
            Command::new("cp")
                .arg(QUEENS)
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        let run = |options: &str| {
            let mut command = Command::new(&copy);
            command
                .args(format!("grade --sizes 4 {options}-- echo 2 4 1 3").split(' '))
                .current_dir(desk.path(""));
            if is_root() {
                chown(desk.path(""), Some(NOBODY), None).unwrap();
                command.uid(NOBODY).gid(NOBODY).env_remove("TMPDIR");
            }
            Run::of(&mut command)
        };
        run("").assert(
            2,
            "container, which the project's Dockerfile builds, or give --unconfined",
        );
        run("--unconfined ").assert(0, "right");
    });
}
