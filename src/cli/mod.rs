//! The command line: arguments in, text out. Nothing else in the crate prints or exits.

pub(crate) mod allocator;
mod approximate;
mod args;
mod check;
mod choices;
mod compare;
mod console;
mod convert;
mod count;
mod cures;
mod deadline;
mod debug;
mod failure;
mod generate;
mod grade;
mod gradebook;
mod input;
mod list;
mod merge;
mod output;
mod problem;
mod reading;
mod serve;
mod show;
mod signals;
mod solve;
mod table;
mod trace;
mod verify;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::failure::{Failure, Outcome, Status};
use self::output::Out;

const EXIT_STATUSES: &str = "\
Exit status: 0 done; 1 the answer is no; 2 the request cannot be used; 3 no answer yet.";

/// Solve, list and count N-Queens boards.
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Say on standard error what was decided, and why
    #[arg(long, global = true, display_order = 1000)]
    debug: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print one solution
    Solve(solve::Args),
    /// Print every solution, in lexicographic order
    List(list::Args),
    /// Count the solutions, exactly or approximately
    Count(count::Args),
    /// Draw the first solution of each of the three classic approaches
    Show(show::Args),
    /// Check that the approaches give the same solutions
    Verify(verify::Args),
    /// Show what each approach costs, side by side
    Compare(compare::Args),
    /// Narrate a search step by step, or draw its tree
    Trace(trace::Args),
    /// Watch, race, play and check in a browser
    Serve(serve::Args),
    /// Say whether boards that someone wrote are right, and if not, why
    Check(check::Args),
    /// Mark a class by an assignment, or one program by what it prints
    Grade(grade::Args),
    /// Write boards, or a puzzle, in another notation
    Convert(convert::Args),
    /// Make a puzzle that has exactly one solution
    Generate(generate::Args),
    /// Add up the journals of a count that ran in shards, and audit them
    Merge(merge::Args),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the `queens` command on this process's arguments.
pub fn run() -> ExitCode {
    run_on(std::env::args_os().collect()).into()
}

/// The same for a process that an interpreter started: the command's name and its arguments go in,
/// and the status to exit with comes out. It takes over the signals, so nothing may run after it.
pub fn run_on(arguments: Vec<OsString>) -> u8 {
    signals::exit_on_signals();
    let mut out = output::open();
    let outcome = dispatch(arguments, &mut out);
    // What was written before a failure is still the user's.
    let flushed = out.flush().map_err(Failure::from);
    match outcome.and_then(|status| flushed.or_else(Failure::unless_quiet).map(|()| status)) {
        Ok(status) => status as u8,
        Err(failure) if deadline::takes_last_word() => failure.report() as u8,
        Err(_) => Status::Unfinished as u8,
    }
}

fn dispatch(arguments: Vec<OsString>, out: &mut Out) -> Outcome {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => return args::explain(&error, out),
    };
    if cli.debug {
        debug::start();
    }
    match cli.command {
        Command::Solve(args) => solve::run(&args, out),
        Command::List(args) => list::run(&args, out),
        Command::Count(args) => count::run(&args, out),
        Command::Show(args) => show::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Compare(args) => compare::run(&args, out),
        Command::Trace(args) => trace::run(&args, out),
        Command::Serve(args) => serve::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Grade(args) => grade::run(&args, out),
        Command::Convert(args) => convert::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Merge(args) => merge::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics when it cannot write, so it is given memory to write to.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "queens", &mut script);
            out.write_all(&script)?;
            Ok(Status::Done)
        }
    }
}
