//! `queens merge`

use std::path::PathBuf;

use super::args::{ReportFormat, Running, instruction_sets, whole_number};
use super::console::say;
use super::count::print_total;
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use crate::journal::{Gaps, MergeOptions, ShardList};
use crate::words::share_of_units;
use crate::{InstructionSet, journal};

/// Slurm's highest array index, unless a site has changed it. No list of indices up to this is too
/// long for it.
const LAST_ARRAY_INDEX: usize = 1000;
/// A list that is not for `sbatch` is cut at about this many characters.
const LONGEST_LIST: usize = 4096;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Journals, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count boards that turn or mirror into each other as one
    #[arg(long)]
    unique: bool,
    /// Compute K random records again, each by another route than the one that produced it
    #[arg(long, value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    audit: Option<usize>,
    /// Which records the audit draws [default: 0]
    #[arg(long, value_name = "S", requires = "audit")]
    #[arg(value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The vector instructions for the audit
    #[arg(long, value_name = "SET", requires = "audit", value_parser = instruction_sets())]
    simd: Option<InstructionSet>,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    if args.files.iter().any(|path| path.as_os_str() == "-") {
        return Err(Failure::unusable(
            "merge may read a journal twice, so it cannot take standard input",
        ));
    }
    let counting = (args.running.counting())
        .unique(args.unique)
        .instruction_set(args.simd.unwrap_or_default());
    let options = MergeOptions::default()
        .counting(counting)
        .audit(args.audit)
        .seed(args.seed.unwrap_or(0));
    let console = args.running.console;
    let merged = console.watch(&options.counting.control, || {
        journal::merge(&args.files, &options)
    })?;
    let json = args.format.is_json().then_some(&merged);
    match &merged.total {
        Ok(total) => {
            if args.unique {
                console.note(
                    "The total agrees with the half-turn symmetric solutions modulo 8. That is a weak check: about one wrong total in eight passes it.",
                );
            }
            print_total(out, total, json, console)
        }
        Err(gaps) => {
            json.map(|json| write_json(out, json)).transpose()?;
            let share = share_of_units(gaps.units_done, merged.units);
            let mut lines = shards_left(gaps);
            lines[0] = format!("No total yet: the journals have {share}. {}", lines[0]);
            lines.iter().for_each(|line| say(line));
            Ok(Status::Unfinished)
        }
    }
}

/// A sentence for each kind of shard that is left. There is at least one.
fn shards_left(gaps: &Gaps) -> Vec<String> {
    let Gaps {
        shards,
        missing,
        second_journals,
        ..
    } = gaps;
    let again = missing
        .first()
        .map(|_| format!("Shards to run again, of {shards}: {}", listed(missing)));
    let beside = second_journals.first().map(|first| format!(
        "The run was begun in format 1, so these shards of {shards} need a second journal each, such as {first}.blocks.journal: {}",
        listed(second_journals)
    ));
    again.into_iter().chain(beside).collect()
}

/// Some shards, as an option for `sbatch` only if it would take them.
fn listed(shards: &[usize]) -> String {
    let list = ShardList(shards).to_string();
    if shards.iter().all(|&shard| shard <= LAST_ARRAY_INDEX) {
        return format!("--array={list}");
    }
    match list
        .get(..LONGEST_LIST)
        .and_then(|start| start.rsplit_once(','))
    {
        Some((start, _)) => format!("{start} and more; --json lists them all"),
        None => list,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_list_that_slurm_takes_is_given_as_its_option() {
        let left = |shards: Vec<usize>| listed(&shards);
        assert_eq!(left(vec![3, 7, 8, 9, 1000]), "--array=3,7-9,1000");
        assert_eq!(left(vec![3, 1001]), "3,1001");
        let longest = left((1..=1000).filter(|shard| shard % 3 != 2).collect());
        assert!(longest.starts_with("--array=") && longest.len() < LONGEST_LIST);
        let cut = left((1..100_000).step_by(2).collect());
        assert!(cut.starts_with("1,3,") && cut.ends_with("lists them all") && cut.len() < 4200);
    }
}
