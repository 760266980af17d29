//! What a Rust program can do, as a new user would write it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use queens::journal::{self, Disagreement, JournalFault, MergeOptions, Shard};
use queens::notation::{self, BoardWriter, Format, PuzzleFormat, ReadOptions, WriteOptions};
use queens::search::{GridSearch, Incremental};
use queens::{
    Algorithm, Along, CheckOptions, Clues, Conflict, Control, CountOptions, Doubt, Error,
    FaultKind, GenerateOptions, Grid, Kernel, LikelyBug, Notice, Obstacle, Puzzle, Solution,
    Square, VerifyOptions,
};

#[test]
fn a_puzzle_is_built_and_counted_in_one_expression() -> queens::Result<()> {
    let options = CountOptions::default().threads(1).kernel(Kernel::Join);
    assert_eq!(
        queens::count(Puzzle::new(8).place("1:1".parse()?)?, &options)?,
        4
    );
    let options = CountOptions::default().algorithm("inc".parse::<Algorithm>()?);
    assert_eq!(queens::count(8, &options.unique(true))?, 12);
    Ok(())
}

#[test]
fn what_is_displayed_can_be_parsed() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(algorithm.to_string().to_uppercase().parse(), Ok(algorithm));
    }
    for size in 0..=7 {
        for solution in Incremental::new(size).unwrap() {
            assert_eq!(solution.to_string().parse(), Ok(solution));
        }
    }
    for size in [0, 1, 2, 3, 4, 9, 10_001] {
        let mut puzzle = Puzzle::new(size);
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        if size > 1 {
            puzzle
                .place(Square::new(1, 0))
                .unwrap()
                .block(Square::new(0, 1))
                .unwrap();
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
    assert_eq!("12:3".parse(), Ok(Square::new(11, 2)));
    assert_eq!("FEN".parse(), Ok(Format::Fen));
    assert_eq!("dimacs".parse(), Ok(PuzzleFormat::Dimacs));
    assert_eq!("3/64".parse::<Shard>().unwrap().to_string(), "3/64");
}

#[test]
fn what_cannot_be_parsed_says_why() {
    let error = "incremntal".parse::<Algorithm>().unwrap_err();
    assert!(error.to_string().contains("did you mean 'incremental'?"));
    assert!("0:1".parse::<Square>().is_err() && "".parse::<Square>().is_err());
    assert_eq!(
        "b4".parse::<Square>().unwrap_err().doubt(),
        Some(Doubt::Size)
    );
    assert!(matches!(
        "[1,2,3,4]".parse::<Solution>(),
        Err(Error::Attack(..))
    ));
    assert!("[2,4,1,3]\n[3,1,4,2]".parse::<Solution>().is_err());
    assert!("4/3".parse::<Shard>().is_err() && Shard::new(0, 0).is_err());
}

#[test]
fn a_solution_turns_and_mirrors_into_its_whole_class() {
    let first: Solution = "[1,5,8,6,3,7,2,4]".parse().unwrap();
    let turns = std::iter::successors(Some(first.clone()), |board| Some(board.turned()));
    let mut class: Vec<_> = turns
        .clone()
        .take(4)
        .flat_map(|board| [board.mirrored(), board])
        .collect();
    assert_eq!(turns.clone().nth(4), Some(first.clone()));
    // Clockwise, the top left corner goes to the top right.
    assert_eq!(first.turned().columns()[0], 7);
    class.sort();
    class.dedup();
    assert_eq!(class.len(), 8);
    assert!(
        class
            .iter()
            .all(|board| Solution::new(board.columns().to_vec()).is_ok())
    );
}

#[test]
fn a_grid_is_a_solution_only_when_it_is_one() {
    let grid = GridSearch::new(4).unwrap().next().unwrap();
    assert_eq!(Solution::try_from(&grid).unwrap().columns(), [1, 3, 0, 2]);
    let crowded = grid.put(Square::new(0, 0)).unwrap();
    assert!(matches!(
        Solution::try_from(crowded),
        Err(Error::Attack(..))
    ));
    assert_eq!(
        Solution::try_from(Grid::new(4).unwrap()),
        Err(Error::EmptyRow(0))
    );
}

#[test]
fn a_report_has_its_faults_its_missing_boards_and_its_likely_bug() {
    let options = CheckOptions::default().complete(true);
    let report = queens::check("[2,4,1,3]\n[3,1,2,4]".as_bytes(), &options).unwrap();
    let attack = FaultKind::Attack(Square::new(1, 0), Square::new(2, 1), Along::FallingDiagonal);
    assert_eq!(
        (report.faults()[0].line, &report.faults()[0].kind),
        (2, &attack)
    );
    let missing = report.missing().unwrap();
    assert_eq!(
        (missing.count, missing.of, missing.first[0].columns()),
        (1, 2, &[2, 0, 3, 1][..])
    );

    let report = queens::check("[2,4,1,3]\n[2,4,1,3]".as_bytes(), &options).unwrap();
    assert_eq!(report.likely_bug(), Some(LikelyBug::BoardNotCopied));
}

#[test]
fn a_doubt_is_a_type_and_names_no_option_of_the_command() {
    let read = |text: &str, options| notation::read_boards(text.as_bytes(), &options).unwrap_err();
    let errors = [
        (read("[0,4,1,3]", ReadOptions::default()), Doubt::Base),
        (
            read("[2,0,0,3]", ReadOptions::default()),
            Doubt::BaseOrEmptyRow,
        ),
        (
            read("a2 b4 c1 d3", ReadOptions::default().base(0)),
            Doubt::NeedlessNumbering,
        ),
        (
            queens::check("No solution".as_bytes(), &CheckOptions::default()).unwrap_err(),
            Doubt::Size,
        ),
        (
            notation::read_puzzle_with_diagonals("[_,1]".as_bytes(), 1).unwrap_err(),
            Doubt::NoDiagonals,
        ),
    ];
    for (error, doubt) in errors {
        assert_eq!(error.doubt(), Some(doubt), "{error}");
    }
}

/// Reads the library's own source, so that it covers messages that no test provokes.
#[test]
fn no_message_of_the_library_names_a_flag() {
    let sources = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter();
    let files = sources
        .filter_entry(|entry| entry.file_name() != "cli")
        .map(Result::unwrap);
    for file in files.filter(|file| file.path().extension() == Some("rs".as_ref())) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        for line in text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
        {
            let is_flag = |word: &str| {
                word.strip_prefix("--")
                    .is_some_and(|name| name.starts_with(char::is_alphabetic))
            };
            assert!(
                !line.split([' ', '"', '(', '`']).any(is_flag),
                "{file:?}: {line}"
            );
        }
    }
}

#[test]
fn puzzles_are_generated_written_and_found_impossible() {
    let options = GenerateOptions::default().seed(5).clues(Clues::Blocks);
    let (puzzle, _) = queens::generate(7, &options).unwrap().unwrap();
    let error = notation::write_puzzle(&mut Vec::new(), &puzzle, PuzzleFormat::List).unwrap_err();
    assert_eq!(error.conflict(), Some(Conflict::PuzzleIsNoList));
    assert_eq!(queens::generate(3, &options), Ok(None));
    assert_eq!(Obstacle::of(&puzzle), None);
    let attack = Obstacle::Attack(Square::new(0, 0), Square::new(1, 1));
    assert_eq!(Obstacle::of(&"[1,2,_,_]".parse().unwrap()), Some(attack));
}

#[test]
fn a_writer_refuses_what_is_no_board_of_its_size() {
    let mut writer = BoardWriter::new(4, WriteOptions::default().format(Format::Leetcode)).unwrap();
    assert!(matches!(
        writer.write(&mut Vec::new(), &[1, 3, 0, 4]),
        Err(Error::OffBoard { .. })
    ));
    assert!(writer.write(&mut Vec::new(), &[0]).is_err());
    assert!(BoardWriter::new(4, WriteOptions::default().base(7)).is_err());
    let full = writer.write(&mut &mut [0u8; 3][..], &[1, 3, 0, 2]);
    assert!(matches!(full, Err(Error::CannotWrite { .. })));
}

#[test]
fn verifying_skips_what_is_too_slow_and_needs_two_algorithms() {
    let error = queens::verify(14, &VerifyOptions::default()).unwrap_err();
    assert_eq!(error.conflict(), Some(Conflict::TooFewAlgorithms));
    let all = queens::verify(6, &VerifyOptions::default().all_algorithms(true)).unwrap();
    assert!(all.counts.len() > 3 && all.counts.iter().all(|(_, count)| *count == Ok(4)));
}

#[test]
fn a_journal_is_saved_resumed_and_held_against_others() {
    let folder = tempfile::tempdir().unwrap();
    let (path, heard) = (
        folder.path().join("a.journal"),
        Arc::new(Mutex::new(Vec::new())),
    );
    let notices = Arc::clone(&heard);
    let control =
        Control::default().on_notice(move |notice| notices.lock().unwrap().push(notice.clone()));
    let options = CountOptions::default().control(control);
    for _ in 0..2 {
        assert_eq!(
            journal::count(10, &path, &options).unwrap().count(),
            Ok(724)
        );
    }
    assert_eq!(
        *heard.lock().unwrap(),
        [Notice::AlreadyFinished(path.clone())]
    );
    let Err(Error::Journal { fault, .. }) = journal::count(11, &path, &options) else {
        panic!("another board's journal was used");
    };
    assert!(matches!(*fault, JournalFault::OtherJob { .. }));

    // A record with another value, and the right checksum for it.
    let text = std::fs::read_to_string(&path).unwrap();
    let subject = text.lines().nth(1).unwrap().rsplit_once(' ').unwrap().0;
    let checksum = crc32fast::hash(format!("{subject}0 999 join").as_bytes());
    std::fs::write(&path, format!("{text}0 999 join {checksum:08x}\n")).unwrap();
    let Err(Error::Disagreement(found)) = journal::merge(&[&path], &MergeOptions::default()) else {
        panic!("two values for a unit were merged");
    };
    assert!(matches!(*found, Disagreement::Records { unit: 0, second, .. } if second.value == 999));

    let brief = CountOptions::default().control(Control::with_timeout(Duration::from_millis(200)));
    let stopped = journal::count(23, folder.path().join("b.journal"), &brief);
    assert!(
        matches!(stopped, Err(Error::Saved { .. } | Error::TimedOut)),
        "{stopped:?}"
    );
}

#[test]
fn solve_minds_its_control_wherever_a_huge_board_takes_time() {
    let mut crowded = Puzzle::new(3000);
    for column in 0..3000 {
        crowded.block(queens::Square::new(7, column)).unwrap();
    }
    let control = queens::Control::default();
    control.cancel();
    let options = queens::SolveOptions::default().control(control);
    // The first is constructed, and the second has an obstacle.
    for puzzle in [Puzzle::new(3_000_000), crowded] {
        assert_eq!(queens::solve(puzzle, &options), Err(Error::Cancelled));
    }
}

#[test]
fn samples_tell_their_progress_and_why_there_is_none() {
    let options = queens::SolveOptions::default();
    let samples = queens::samples(8, &options).unwrap().expecting(4);
    assert_eq!(
        (samples.take(3).count(), options.control.progress()),
        (3, 0.75)
    );

    let mut samples = queens::samples("[1,3,_,_]".parse::<Puzzle>().unwrap(), &options).unwrap();
    assert_eq!(samples.next(), None);
    let closed_row = queens::NoSolution::Obstacle(queens::Obstacle::ClosedRow(2));
    assert_eq!(samples.no_solution(), Some(closed_row));
}
