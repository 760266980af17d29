use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::{command, run};

#[test]
fn a_size_that_is_no_whole_number_is_refused() {
    for name in ["solve", "list", "count", "show", "verify"] {
        for size in ["-1", "abc", "8.5", ""] {
            run(&format!("{name} {size}")).assert_refused("whole number");
        }
        run(&format!("{name} 99999999999999999999")).assert_refused("too large");
        run(&format!("{name} 18446744073709551615")).assert_refused("limited to");
        run(name).assert_refused("N");
    }
}

#[test]
fn limits_are_named() {
    run("count 33").assert_refused("32");
    run("count 33 --estimate").assert_refused("32");
    run("list 65").assert_refused("64");
    run("solve 1000000001").assert_refused("1000000000");
}

#[test]
fn bad_option_values_are_refused() {
    for threads in ["0", "-2", "many", "5000"] {
        run(&format!("count 8 --threads {threads}")).assert_refused("--threads");
    }
    for timeout in ["0", "-1", "nan", "inf", "1e300"] {
        run(&format!("count 8 --timeout {timeout}")).assert_refused("seconds");
    }
    run("list 8 --limit -1").assert_refused("whole number");
    run("count 8 --algorithm incrimental").assert_refused("did you mean 'incremental'");
    run("count 8 --kernel jion").assert_refused("did you mean 'join'");
    run("cuont 8").assert_refused("count");
}

#[test]
fn options_that_make_no_sense_together_are_refused() {
    let foreign = if cfg!(target_arch = "aarch64") {
        "avx2"
    } else {
        "neon"
    };
    run(&format!("count 8 --simd {foreign}")).assert_refused(foreign);
    run("count 8 -a inc --kernel join").assert_refused("kernel");
    run("list 8 -a inc --simd portable").assert_refused("--simd");
    run("count 8 --estimate -a inc").assert_refused("--estimate");
    run("list 8 --json --format board").assert_refused("--json");
    run("count 8 --quiet --progress").assert_refused("--progress");
}

#[test]
fn control_characters_in_an_argument_do_not_reach_the_terminal() {
    for arguments in [
        "count \x1b[2J\x07",
        "count 8 -a \x1b[2J\x07",
        "count 8 --\x1b[2J\x07",
    ] {
        let run = run(arguments);
        assert_eq!(run.status, 2);
        assert!(
            !run.err.trim_end().contains(char::is_control),
            "{:?}",
            run.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("list 18")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("[1,3,5,"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "list 10",
        "count 8",
        "solve 8",
        "show 4",
        "verify 4",
        "completions bash",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
    }
}

#[cfg(unix)]
#[test]
fn signals_have_their_exit_statuses() {
    for (signal, status) in [("-INT", 130), ("-TERM", 143)] {
        let mut child = command("list 24").stdout(Stdio::piped()).spawn().unwrap();
        // Its first line shows that it has started.
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.next().unwrap().unwrap();
        let kill = format!("kill {signal} {}", child.id());
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[test]
fn part_of_a_name_suggests_the_whole() {
    run("solve 8 -a climbing").assert_refused("did you mean 'hill-climbing'?");
    run("solve 8 -a the-genetic-algorithm").assert_refused("did you mean 'genetic'?");
}
