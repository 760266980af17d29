//! The library refuses bad input with an error, and stops when it is told to.

use std::time::Duration;

use queens::search::{self, Bitboard, GenerateAndTest, GridSearch, Incremental, Permutation};
use queens::{
    Algorithm, Control, CountOptions, Error, Grid, Kernel, ListOptions, Puzzle, SolveOptions,
    Square,
};

fn too_large<T>(result: queens::Result<T>) -> bool {
    matches!(result, Err(Error::TooLarge { .. }))
}

#[test]
fn sizes_past_a_limit_are_refused() {
    assert!(too_large(queens::count(33, &CountOptions::default())));
    for size in [65, 1 << 31, usize::MAX] {
        assert!(too_large(queens::count_unique(
            size,
            &CountOptions::default()
        )));
        assert!(too_large(queens::list(size, &ListOptions::default())));
        assert!(too_large(GenerateAndTest::new(size)));
        assert!(too_large(Permutation::new(size)));
        assert!(too_large(Incremental::new(size)));
        assert!(too_large(GridSearch::new(size)));
        assert!(too_large(Bitboard::new(size)));
    }
    for size in [1_000_000_001, usize::MAX] {
        assert!(too_large(queens::solve(size, &SolveOptions::default())));
        assert!(too_large(search::construct(size)));
        assert!(too_large(Grid::new(size)));
    }
}

#[test]
fn squares_off_the_board_are_errors() {
    let grid = Grid::new(4).unwrap();
    for square in [
        Square::new(4, 0),
        Square::new(0, 4),
        Square::new(usize::MAX, usize::MAX),
    ] {
        assert!(
            grid.put(square)
                .unwrap_err()
                .to_string()
                .contains("off the 4×4 board")
        );
        assert!(!grid.is_safe(square) && !grid.has_queen(square));
        assert_eq!(grid.put_if_safe(square), None);
        assert!(Puzzle::new(4).place(square).is_err() && Puzzle::new(4).block(square).is_err());
    }
}

#[test]
fn a_grid_queen_attacks_its_row_its_column_and_both_diagonals() {
    let board = Grid::new(5).unwrap().put(Square::new(1, 2)).unwrap();
    let marks = |row| {
        (0..5)
            .map(|column| {
                if board.is_safe(Square::new(row, column)) {
                    '.'
                } else {
                    'x'
                }
            })
            .collect()
    };
    let drawing: Vec<String> = (0..5).map(marks).collect();
    assert_eq!(drawing, [".xxx.", "xxxxx", ".xxx.", "x.x.x", "..x.."]);
}

#[test]
fn a_deadline_stops_every_kind_of_count() {
    let timed = |change: &dyn Fn(&mut CountOptions)| {
        let mut options = CountOptions::default();
        options.control = Control::with_timeout(Duration::from_millis(50));
        options.threads = std::num::NonZeroUsize::new(2).unwrap();
        change(&mut options);
        queens::count(25, &options)
    };
    for kernel in [Kernel::Join, Kernel::Search, Kernel::Sieve] {
        assert_eq!(
            timed(&|options| options.kernel = kernel),
            Err(Error::TimedOut)
        );
    }
    for algorithm in crate::common::EXACT {
        assert_eq!(
            timed(&|options| options.algorithm = Some(algorithm)),
            Err(Error::TimedOut)
        );
    }
}

#[test]
fn a_cancelled_list_gives_one_error_and_ends() {
    for algorithm in [Algorithm::Bitboard, Algorithm::Incremental] {
        let mut options = ListOptions::default();
        options.algorithm = Some(algorithm);
        let mut solutions = queens::list(18, &options).unwrap();
        assert!(solutions.next().unwrap().is_ok());
        options.control.cancel();
        assert_eq!(solutions.find_map(Result::err), Some(Error::Cancelled));
        assert!(solutions.next().is_none());
    }
}
