//! Times whole runs of `queens`, checks their answers, and runs other programs in turn with it.
//! `cargo bench -- --help` lists the options, and `docs/performance.md` has the current figures.

mod checking;
mod cores;
mod counting;
mod families;
mod grading;
mod journals;
mod measure;
mod puzzles;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Options {
    /// What to measure [default: all]
    sections: Vec<Section>,
    /// The sizes to count
    #[arg(long, value_delimiter = ',', default_value = "16,17,18,19")]
    sizes: Vec<usize>,
    /// Another counter, as NAME=COMMAND. It is run by `sh`, with {} replaced by N
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,
    /// Another puzzle solver, as NAME=COMMAND. It is run by `sh`, with {} replaced by a JSON file,
    /// and prints SAT, UNSAT or UNKNOWN, a space, and the seconds that it took
    #[arg(long, value_name = "NAME=COMMAND")]
    solver: Vec<String>,
    /// How many runs each median is of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// A counter is not run again at a size that has taken this many seconds, and a peer is not
    /// run at larger sizes once one has taken twice as long
    #[arg(long, default_value_t = 30.0)]
    patience: f64,
    /// Write a plot of the counting times to this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
    /// A folder of puzzle files, with a verdicts.tsv: a heading, then lines of a file's name, how
    /// many of its diagonals apply or -, and SAT or UNSAT
    #[arg(long, value_name = "FOLDER")]
    instances: Option<PathBuf>,
    /// Also give CaDiCaL the first K instances of each set, for at most --patience seconds each
    #[arg(long, value_name = "K", default_value_t = 0)]
    cadical: usize,
    /// How many shards to split each count into
    #[arg(long, value_name = "K", default_value_t = 8, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    shards: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// One thread against the peers
    Count,
    /// One thread against two, and against every core
    Threads,
    /// What 16, 64 and 128 cores would reach, by a simulation on one
    Cores,
    /// Each kernel on each instruction set
    Kernels,
    /// Start-up, verify, list and --unique
    Commands,
    /// Huge boards, a count with a fixed queen, and generate
    Boards,
    /// The puzzles of --instances
    Puzzles,
    /// Hard puzzles of several kinds, against each --solver
    Families,
    /// Checking one huge board, and many small ones
    Check,
    /// Marking a class of Prolog submissions
    Grade,
    /// A count with a journal against one without
    Journal,
    /// How equal in cost the shards are
    Shards,
}

fn main() {
    let options = Options::parse();
    for &section in Section::value_variants() {
        if options.sections.is_empty() || options.sections.contains(&section) {
            match section {
                Section::Count => counting::against_peers(&options),
                Section::Threads => counting::threads(&options),
                Section::Cores => cores::simulated(&options),
                Section::Kernels => counting::kernels(&options),
                Section::Check => checking::check(&options),
                Section::Grade => grading::class(&options),
                Section::Journal => journals::cost(&options),
                Section::Shards => journals::shards(&options),
                Section::Boards => puzzles::boards(&options),
                Section::Puzzles => puzzles::instances(&options),
                Section::Families => families::against_solvers(&options),
                Section::Commands => counting::commands(&options),
            }
            println!();
        }
    }
}
