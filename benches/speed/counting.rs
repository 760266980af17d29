//! Counting and listing the empty board.

use std::process::{Command, Stdio};

use queens::teach::Plot;

use crate::Options;
use crate::measure::{Run, median, print_row, queens, run, run_to};

/// The aim: so many times as fast as the fastest peer, and as one thread when there are two.
const PEER_TARGET: f64 = 30.0;
const TWO_THREAD_TARGET: f64 = 1.9;

fn published_count(size: usize) -> u128 {
    queens::published_count(size).expect("the size has a published count to check against")
}

pub fn published(size: usize) -> String {
    published_count(size).to_string()
}

pub fn count(size: usize, more: &str) -> Run {
    run(&mut queens(&format!("count {size} {more}"))).checked(&published(size))
}

fn count_with_peer(command: &str, size: usize) -> Run {
    let command = command.replace("{}", &size.to_string());
    run(Command::new("sh").args(["-c", &command])).checked(&published(size))
}

pub fn verdict(ratio: f64, target: f64) -> String {
    format!(
        "{ratio:.2}× ({} {target}×)",
        if ratio >= target { "meets" } else { "MISSES" }
    )
}

/// Processor time, since a program may wait on a timer after its count is done.
pub fn against_peers(options: &Options) {
    let named = options
        .peer
        .iter()
        .map(|peer| peer.split_once('=').expect("a peer is NAME=COMMAND"));
    let (peers, commands): (Vec<&str>, Vec<&str>) = named.unzip();
    let names = [&["queens"], &peers[..]].concat();
    let mut series: Vec<Vec<(usize, f64)>> = vec![Vec::new(); names.len()];
    println!(
        "| N | {} | Memory | Against the fastest peer |",
        names.join(" | ")
    );
    for &size in &options.sizes {
        let (mut times, mut memory) = (vec![Vec::new(); names.len()], 0.0);
        for _ in 0..options.rounds {
            for (index, times) in times.iter_mut().enumerate() {
                let last_time = series[index].last().map_or(0.0, |&(_, time)| time);
                let is_peer_too_slow = index > 0 && last_time > 2.0 * options.patience;
                if is_peer_too_slow || times.iter().sum::<f64>() > options.patience {
                    continue;
                }
                let run = match index {
                    0 => count(size, "--threads 1"),
                    _ => count_with_peer(commands[index - 1], size),
                };
                memory = if index == 0 {
                    run.mebibytes.max(memory)
                } else {
                    memory
                };
                times.push(run.cpu_seconds);
            }
        }
        let times = times
            .into_iter()
            .map(|times| (!times.is_empty()).then(|| median(times)));
        let times: Vec<Option<f64>> = times.collect();
        let fastest = times[1..].iter().flatten().copied().reduce(f64::min);
        let ratio = fastest
            .zip(times[0])
            .map(|(peer, ours)| verdict(peer / ours, PEER_TARGET));
        let cell = |time: &Option<f64>| time.map_or(String::new(), |time| format!("{time:.3} s"));
        let cells: Vec<String> = times.iter().map(cell).collect();
        println!(
            "| {size} | {} | {memory:.0} MiB | {} |",
            cells.join(" | "),
            ratio.unwrap_or_default()
        );
        for (series, time) in series.iter_mut().zip(times) {
            series.extend(time.map(|time| (size, time)));
        }
    }
    if let Some(path) = &options.plot {
        let mut plot = Plot::new(
            "Time to count every solution, on one thread",
            "N",
            "seconds",
        );
        for (name, points) in names.into_iter().zip(series) {
            plot = plot.line(name, points);
        }
        std::fs::write(path, plot.to_string()).expect("the plot can be written");
    }
}

pub fn threads(options: &Options) {
    let size = *options.sizes.last().expect("there is a size");
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("| Threads, N = {size} | Against one thread |");
    for threads in [2].into_iter().chain((cores > 2).then_some(cores)) {
        let time = |threads: usize| count(size, &format!("--threads {threads}")).seconds;
        let ratios = (0..options.rounds)
            .map(|_| time(1) / time(threads))
            .collect();
        println!(
            "| {threads} | {} |",
            verdict(median(ratios), TWO_THREAD_TARGET)
        );
    }
}

pub fn kernels(options: &Options) {
    println!("| count 18, one thread | Time | Memory |");
    for simd in ["portable", "sse", "neon", "avx2", "avx512"] {
        if run(&mut queens(&format!("count 1 --simd {simd}"))).status != Some(0) {
            continue;
        }
        for kernel in ["join", "search"] {
            let more = format!("--threads 1 --simd {simd} --kernel {kernel}");
            print_row(
                &format!("{simd}, {kernel}"),
                (0..options.rounds).map(|_| count(18, &more)),
            );
        }
    }
}

pub fn commands(options: &Options) {
    let rounds = 0..options.rounds;
    println!("| Job | Time | Memory |");
    print_row(
        "count 8",
        (0..50).map(|_| run(&mut queens("count 8")).checked("92")),
    );
    print_row(
        "verify 8",
        rounds
            .clone()
            .map(|_| run(&mut queens("verify 8")).checked("correct")),
    );

    let (last, mirrored) = (
        published_count(16) - 1,
        "16,14,12,15,4,8,3,5,2,11,1,10,13,6,9,7",
    );
    run(&mut queens(&format!("list 16 --skip {last}"))).checked(&mirrored.replace(',', ""));
    for job in [
        "list 16 --threads 1",
        "list 16 --threads 2",
        "list 25 --limit 1",
    ] {
        print_row(
            job,
            rounds
                .clone()
                .map(|_| run_to(&mut queens(job), Stdio::null())),
        );
    }

    let size = *options.sizes.last().expect("there is a size");
    // The command holds this count against the published one itself, and fails if they differ.
    let unique = || {
        let run = run(&mut queens(&format!("count {size} --unique")));
        assert_eq!(run.status, Some(0), "count {size} --unique failed");
        run
    };
    let ratios = rounds
        .map(|_| unique().seconds / count(size, "--quiet").seconds)
        .collect();
    println!(
        "| count {size} --unique | {:.2}× the plain count | |",
        median(ratios)
    );
}
