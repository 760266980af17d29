//! Real processes, stopped in the middle of a journal.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::journals::Folder;
use crate::{QUEENS, Run};

fn start(folder: &Folder, arguments: &str) -> Child {
    let mut command = folder.command(arguments);
    command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn length(folder: &Folder, name: &str) -> u64 {
    folder
        .path(name)
        .metadata()
        .map_or(0, |metadata| metadata.len())
}

/// Waits until a file is longer than `bytes`, or the process has ended.
fn await_growth(child: &mut Child, folder: &Folder, name: &str, bytes: u64) {
    while length(folder, name) <= bytes && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_count_that_is_killed_again_and_again_ends_in_the_right_total() {
    let (folder, mut random) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(9));
    let mut kills = 0;
    let total = loop {
        let kernel = ["auto", "join", "search"][random.random_range(0..3)];
        let threads = random.random_range(2..5);
        let mut child = start(
            &folder,
            &format!("count 18 --checkpoint j --kernel {kernel} --threads {threads}"),
        );
        // Every third run is killed whatever it has done, and the others once they have done more.
        if kills % 3 > 0 {
            await_growth(&mut child, &folder, "j", length(&folder, "j"));
        }
        sleep(Duration::from_micros(random.random_range(0..30_000)));
        child.kill().unwrap();
        let end = child.wait_with_output().unwrap();
        assert!(!String::from_utf8_lossy(&end.stderr).contains("warning"));
        match end.status.code() {
            None => kills += 1,
            Some(status) => break (status, end.stdout),
        }
    };
    assert!(kills > 0);
    assert_eq!(total, (0, b"666090624\n".to_vec()));
    folder.expect("merge j --audit 50", "666090624");
}

#[test]
fn units_that_end_together_survive_a_kill_as_drafts() {
    let folder = Folder::new();
    let count = "count 26 --shard 9/50 --checkpoint j --kernel join --threads 1";
    let mut child = start(&folder, count);
    await_growth(&mut child, &folder, "j.drafts", 0);
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = folder.run(&format!("{count} --timeout 0.3"));
    assert!(
        resumed.status == 3 && resumed.err.contains("drafts of"),
        "{}",
        resumed.err
    );
    assert!(length(&folder, "j.drafts") > 0);
}

#[test]
fn a_signal_saves_and_says_how_to_go_on_and_a_second_process_is_refused() {
    let folder = Folder::new();
    let count = "count 22 --checkpoint j --threads 1";
    for (signal, status) in [("-INT", 130), ("-TERM", 143)] {
        let before = length(&folder, "j");
        let mut child = start(&folder, count);
        await_growth(&mut child, &folder, "j", before.max(100));
        folder.run(count).assert_refused("another process");
        let kill = format!("kill {signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let end = child.wait_with_output().unwrap();
        assert_eq!((end.status.code(), end.stdout.len()), (Some(status), 0));
        assert!(String::from_utf8_lossy(&end.stderr).contains("Run the same command again"));
        assert!(folder.read("j").ends_with('\n'));
    }
    let timed = folder.run(&format!("{count} --timeout 0.5"));
    assert_eq!((timed.status, timed.out.as_str()), (3, ""));
}

#[test]
fn a_disk_that_takes_no_more_stops_the_run_and_the_journal_resumes() {
    let folder = Folder::new();
    for blocks in [0, 1, 20] {
        let script = format!("ulimit -f {blocks}; exec \"$0\" count 16 --checkpoint j --quiet");
        let mut limited = Command::new("sh");
        limited
            .args(["-c", &script, QUEENS])
            .current_dir(folder.path(""));
        Run::of(&mut limited.into()).assert_refused("cannot write the journal");
    }
    assert!(
        folder
            .expect("count 16 --checkpoint j", "14772512")
            .contains("Going on")
    );
}
