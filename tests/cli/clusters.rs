//! What clusters do to a count: Slurm's limits, its variables, and signals.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::blocks::STOPPED_RUNS;
use crate::journals::Folder;
use crate::{QUEENS, Run};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/slurm-count.sh");

/// Notes each submission, and runs its tasks at once if there is a file `eager`.
const SBATCH: &str = r#"
echo "$*" >>"$HERE/submitted"
env >"$HERE/environment"
tasks=0
export SLURM_CPUS_ON_NODE=3
[[ -z ${SLURM_CPUS_PER_TASK:-} ]] || SLURM_CPUS_PER_TASK=1
while [[ $1 == --* ]]; do
  case $1 in
    --chdir=*) cd "${1#*=}" ;;
    --cpus-per-task=*) export SLURM_CPUS_PER_TASK=${1#*=} ;;
    --array=*) list=${1#*=}; tasks=$(tr , '\n' <<<"${list%\%*}" | awk -F- '{ for (i = $1; i <= $NF; i++) print i }') ;;
  esac
  shift
done
if [[ -e $HERE/eager ]]; then
  for task in $tasks; do SLURM_ARRAY_TASK_ID=$task "$@" >&2; done
fi
echo '7;cluster'
"#;

/// Notes each shard.
const NOTING_QUEENS: &str = r#"
[[ $3 != --shard ]] || echo "$*" >>"$HERE/counted"
exec "$REAL" "$@"
"#;

/// A folder with mocks of Slurm's commands. The count goes to `run` in it.
struct Cluster(Folder);

impl Cluster {
    fn new(config: &str) -> Self {
        let cluster = Self(Folder::new());
        cluster.install("scontrol", &format!("echo '{config}'"));
        cluster.install("sbatch", SBATCH);
        cluster.install("queens", NOTING_QUEENS);
        cluster
    }

    fn eager(config: &str) -> Self {
        let cluster = Self::new(config);
        cluster.0.write("eager", "");
        cluster
    }

    fn install(&self, name: &str, script: &str) {
        self.0.write(name, format!("#!/usr/bin/env bash\n{script}"));
        fs::set_permissions(self.0.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let (here, path) = (self.0.path(""), std::env::var("PATH").unwrap());
        let mut command = Command::new(SCRIPT);
        command.args(arguments.split(' ')).current_dir(&here);
        command.env_clear().env("HERE", &here).env("REAL", QUEENS);
        command.env("PATH", format!("{}:{path}", here.display()));
        command
    }

    /// Runs the script afresh, and returns its standard error.
    #[track_caller]
    fn submit(&self, arguments: &str) -> String {
        self.0.write("submitted", "");
        self.0.write("counted", "");
        let run = Run::of(&mut self.command(arguments).into());
        assert_eq!(run.status, 0, "{}", run.err);
        run.err
    }

    /// The word after `before` in each line of a file that has one.
    fn words(&self, name: &str, before: &str) -> Vec<String> {
        let word = |line: &str| Some(line.split_once(before)?.1.split(' ').next()?.to_owned());
        self.0.read(name).lines().filter_map(word).collect()
    }

    fn arrays(&self) -> Vec<String> {
        self.words("submitted", "--array=")
    }

    fn counted(&self) -> Vec<String> {
        self.words("counted", "--shard ")
    }

    /// The tasks and shards of the last submission.
    fn plan(&self) -> Vec<[usize; 2]> {
        let name = &self.words("submitted", " plans/")[0];
        let pair = |line: &str| <[_; 2]>::from(line.split_once(' ').unwrap()).map(number);
        let plan = self.0.read(&format!("run/plans/{name}"));
        plan.lines().map(pair).collect()
    }
}

fn number(text: &str) -> usize {
    text.parse().unwrap()
}

pub fn await_that(mut condition: impl FnMut() -> bool) {
    while !condition() {
        sleep(Duration::from_millis(1));
    }
}

pub fn signal(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

#[test]
fn every_shard_has_a_task_within_the_limits_of_the_site() {
    let few_tasks = "MaxArraySize = 9001\nSchedulerParameters = a=1,max_array_tasks=300,b";
    for (config, option, array, tasks) in [
        ("MaxArraySize = 1001", "--time=1", "1-1000", 1000),
        ("MaxArraySize = 1001", "--array=1-1000", "1-1000", 1000),
        (
            "MaxArraySize = 1001",
            "--array=1-1000%50",
            "1-1000%50",
            1000,
        ),
        (
            "MaxArraySize = 1001",
            "--array=1-5000%50",
            "1-1000%50",
            1000,
        ),
        ("MaxArraySize = 9001", "--array=1-200%50", "1-200%50", 200),
        ("MaxArraySize = 9001", "--array=%50", "1-5000%50", 5000),
        (few_tasks, "--time=1", "1-300", 300),
    ] {
        let cluster = Cluster::new(config);
        assert_eq!(cluster.submit(&format!("20 5000 run {option}")), "");
        assert_eq!(cluster.arrays(), [array]);
        let dealt = (0..5000).map(|index| [index % tasks + 1, index + 1]);
        assert!(dealt.eq(cluster.plan()), "{option}");
    }
}

#[test]
fn a_list_that_slurm_would_refuse_is_renumbered() {
    for (config, list, array, first) in [
        ("MaxArraySize = 1001", "3,7-9%2", "3,7-9%2", [3, 3]),
        ("MaxArraySize = 1001", "1001,4000-4001", "1-3", [1, 1001]),
        ("MaxArraySize = 9001", "2-5000:2", "1-2500", [1, 2]),
    ] {
        let cluster = Cluster::new(config);
        let notes = cluster.submit(&format!("20 5000 run --array={list}"));
        assert!(notes.contains("leaves out"), "{notes}");
        assert_eq!(cluster.arrays(), [array]);
        assert_eq!(cluster.plan()[0], first);
    }
    for list in ["x", "1-9:0", "1%", "1,,2"] {
        let command = &format!("8 4 run --array={list}");
        Run::of(&mut Cluster::new("").command(command).into()).assert_refused("--array");
    }
}

#[test]
fn running_the_script_again_counts_only_what_is_left() {
    let cluster = Cluster::eager("MaxArraySize = 4");
    cluster.submit("11 9 run --array=3,7-9");
    assert_eq!(cluster.counted(), ["3/9", "9/9", "7/9", "8/9"]);
    assert!(!cluster.0.path("run/total.txt").exists());

    // A shard that fails does not keep its task from the next.
    cluster
        .0
        .write("run/journals/1.journal", "something else\n");
    cluster.submit("11 9 run");
    assert_eq!(cluster.counted(), ["1/9", "5/9", "2/9", "6/9", "4/9"]);
    fs::remove_file(cluster.0.path("run/journals/1.journal")).unwrap();

    for left in [&["1/9"][..], &[]] {
        cluster.submit("11 9 run");
        assert_eq!(cluster.counted(), left);
        assert_eq!(cluster.0.read("run/total.txt"), "2680\n");
    }
}

#[test]
fn a_site_without_arrays_gets_plain_jobs() {
    for config in ["MaxArraySize = 0", "MaxArraySize = 1"] {
        let cluster = Cluster::eager(config);
        cluster.submit("10 5 run --array=%3");
        assert!(cluster.arrays().is_empty());
        assert_eq!(cluster.words("submitted", "afterany:"), ["7:7:7"]);
        assert_eq!(cluster.0.read("run/total.txt"), "724\n");
    }
}

#[test]
fn one_call_completes_a_stored_run_of_either_format() {
    for (run, job) in STOPPED_RUNS.into_iter().zip(["", "", " of blocks"]) {
        let cluster = Cluster::eager("");
        fs::create_dir_all(cluster.0.path("run/journals")).unwrap();
        cluster.0.copy_samples(run, "run/journals");
        cluster
            .0
            .write("run/job.txt", format!("N = 16 in 9 shards{job}\n"));
        cluster.submit("16 9 run");
        assert_eq!(cluster.0.read("run/total.txt"), "14772512\n", "{run}");
        Run::of(&mut cluster.command("16 90 run").into()).assert_refused("in use");
    }
}

#[test]
fn a_task_uses_the_cpus_that_it_was_given() {
    for (option, threads) in [("--exclusive", "3"), ("--cpus-per-task=2", "2")] {
        for inherited in [None, Some(("SLURM_CPUS_PER_TASK", "8"))] {
            let cluster = Cluster::eager("");
            let mut command = cluster.command(&format!("8 1 run {option}"));
            command.envs(inherited);
            assert_eq!(Run::of(&mut command.into()).status, 0);
            assert_eq!(cluster.words("counted", "--threads "), [threads]);
        }
    }
}

#[test]
fn jobs_inherit_the_user_s_settings_and_nothing_of_an_allocation() {
    let kept = ["SBATCH_ACCOUNT", "SLURM_CLUSTERS", "SLURM_CONF"];
    let dropped = [
        "SBATCH_MEM_BIND",
        "SLURM_HOSTFILE",
        "SLURM_JOB_ID",
        "SLURM_NTASKS_PER_NODE",
        "SRUN_CPUS_PER_TASK",
    ];
    let cluster = Cluster::new("");
    let mut command = cluster.command("8 1 run");
    command.envs(kept.iter().chain(&dropped).map(|name| (name, "set")));
    assert_eq!(Run::of(&mut command.into()).status, 0);
    let environment = cluster.0.read("environment");
    let lines = environment.lines();
    let mut names: Vec<_> = lines.filter_map(|line| line.strip_suffix("=set")).collect();
    names.sort_unstable();
    assert_eq!(names, kept);
}

#[test]
fn a_task_that_is_told_to_stop_waits_for_the_saving_and_begins_no_more() {
    let cluster = Cluster::new("");
    let slow_to_save = "trap 'sleep 0.3; : >saved; exit 143' TERM
        echo \"$*\" >>counted
        for _ in {1..3000}; do sleep 0.01; done";
    cluster.install("queens", slow_to_save);
    cluster.0.write("plan", "1 1\n1 2\n");
    let mut command = cluster.command("--as-task queens 20 2 plan 1");
    let mut task = command.spawn().unwrap();
    await_that(|| cluster.0.path("counted").exists() || task.try_wait().unwrap().is_some());
    signal("TERM", task.id());
    assert_eq!(task.wait().unwrap().code(), Some(143));
    assert!(cluster.0.path("saved").exists());
    assert_eq!(cluster.counted(), ["1/2"]);
}

#[test]
fn merge_advises_no_array_that_slurm_would_refuse() {
    let folder = Folder::new();
    folder.expect("count 14 --shard 1/2000 --checkpoint j", "");
    let (plain, json) = (folder.run("merge j"), folder.run("merge j --json").json());
    let ending = format!("of 2000: {}\n", json["missing"].as_str().unwrap());
    assert!(
        plain.status == 3 && plain.err.ends_with(&ending),
        "{}",
        plain.err
    );
}
