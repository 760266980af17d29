//! `queens check`

use std::io::Write;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::args::{Running, Shorthand};
use super::choices::Choices;
use super::failure::{Failure, Outcome, Status};
use super::gradebook::Entry;
use super::input::Input;
use super::output::{Out, write_json};
use super::problem::Constraints;
use super::reading::Reading;
use super::{cures, gradebook};
use crate::notation::BoardReader;
use crate::words::printable;
use crate::{CheckOptions, Report};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Files or folders to check [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Demand every solution, in any order
    #[arg(long)]
    complete: bool,
    /// Demand every solution, in lexicographic order
    #[arg(long)]
    ordered: bool,
    /// Demand one board of each class under turning and mirroring
    #[arg(long)]
    unique: bool,
    /// Demand the number of solutions
    #[arg(long, conflicts_with_all = ["complete", "ordered"])]
    count: bool,
    /// Changes nothing: a false statement is always a fault
    #[arg(long)]
    strict: bool,
    /// Let the same board come again
    #[arg(long)]
    allow_repeats: bool,
    /// How to write the result [default: text]
    #[arg(long, short, value_parser = Choices::named("format", [("text", Layout::Text), ("json", Layout::Json), ("csv", Layout::Csv)]))]
    format: Option<Layout>,
    #[command(flatten)]
    shorthand: Shorthand,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Text,
    Json,
    Csv,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let files = if args.files.is_empty() {
        &[PathBuf::from("-")][..]
    } else {
        &args.files
    };
    let readers = files
        .iter()
        .chain(&args.constraints.puzzle)
        .filter(|path| Input::new(path).is_standard_input());
    if readers.count() > 1 {
        return Err(Failure::unusable("standard input can be read only once"));
    }
    let control = args.running.control();
    let puzzle = match takes_size_from_input(args) {
        true => None,
        false => args.constraints.puzzle(args.reading.size, &control)?,
    };
    let options = CheckOptions::default()
        .reading(args.reading.options())
        .puzzle(puzzle)
        .complete(args.complete)
        .ordered(args.ordered)
        .unique(args.unique)
        .count(args.count)
        .strict(args.strict)
        .allow_repeats(args.allow_repeats)
        .threads(args.running.threads())
        .control(control);
    options.accept()?;
    let checking = || {
        files
            .iter()
            .flat_map(|path| check_path(path, args, &options))
            .collect::<Vec<_>>()
    };
    let entries = args
        .running
        .console
        .beside_output(&crate::Control::default(), checking);

    let is_single = files.len() == 1 && !files[0].is_dir();
    let layout = args
        .shorthand
        .pick(Layout::Json, Layout::Csv)
        .or(args.format);
    match (layout.unwrap_or(Layout::Text), &entries[..]) {
        (Layout::Text, [entry]) if is_single => match &entry.result {
            Ok(report) => report
                .lines(Some(&entry.name))
                .iter()
                .try_for_each(|line| writeln!(out, "{}", printable(line)))?,
            Err(failure) => {
                return Err(Failure::new(
                    failure.status(),
                    format!("{}: {}", entry.name, failure.message()),
                ));
            }
        },
        (Layout::Json, [entry]) if is_single => write_json(out, entry)?,
        (Layout::Text, _) => gradebook::write_table(out, &entries)?,
        (Layout::Json, _) => write_json(out, &entries)?,
        (Layout::Csv, _) => gradebook::write_csv(out, &entries)?,
    }
    let statuses: Vec<Status> = entries.iter().map(Entry::status).collect();
    let by_rank = [Status::Unusable, Status::Unfinished, Status::No];
    Ok(by_rank
        .into_iter()
        .find(|status| statuses.contains(status))
        .unwrap_or(Status::Done))
}

/// Without `--size`, the squares of `--place` and `--block` are on a board the size of the input's.
fn takes_size_from_input(args: &Args) -> bool {
    args.constraints.needs_size() && args.reading.size.is_none()
}

fn check_input(input: Input<'_>, args: &Args, options: &CheckOptions) -> Result<Report, Failure> {
    let file = input.open(&options.control)?;
    let report = if takes_size_from_input(args) {
        let reader = BoardReader::new(file, &options.reading)?;
        let puzzle = args.constraints.puzzle(reader.size(), &options.control)?;
        crate::check_each(reader, &options.clone().puzzle(puzzle), &mut |_| {})?
    } else {
        crate::check(file, options)?
    };
    Ok(report.with_cure(cures::for_doubt))
}

/// One entry for a file, or one for each file in and below a folder, apart from hidden ones.
fn check_path(path: &Path, args: &Args, options: &CheckOptions) -> Vec<Entry> {
    let check = |path: &Path| {
        let input = Input::new(path);
        Entry {
            name: input.to_string(),
            result: check_input(input, args, options),
        }
    };
    if Input::new(path).is_standard_input() || !path.is_dir() {
        return vec![check(path)];
    }
    let is_shown = |found: &walkdir::DirEntry| {
        found.depth() == 0 || !found.file_name().to_string_lossy().starts_with('.')
    };
    let mut entries = Vec::new();
    for found in WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        match found {
            Ok(found) if found.file_type().is_dir() => {}
            Ok(found) if found.file_type().is_file() => entries.push(check(found.path())),
            // A link could lead out of a student's folder, and a pipe could wait for ever.
            Ok(found) => entries.push(Entry::unreadable(
                found.path(),
                "it is a link or a device, and not a plain file",
            )),
            Err(error) => entries.push(Entry::unreadable(error.path().unwrap_or(path), &error)),
        }
    }
    if entries.is_empty() {
        entries.push(Entry::unreadable(path, "the folder has no files"));
    }
    entries
}
