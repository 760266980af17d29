//! `--debug` says what was decided, and changes no result.

use crate::run;

#[test]
fn each_decision_is_told_with_its_reason() {
    for (arguments, decision) in [
        (
            "count 12",
            "counting by the colour split, since the board is empty",
        ),
        ("count 12 --kernel sieve", "layer 1: sieve"),
        (
            "count 8 --place 1:1",
            "counting by the puzzle solver, since",
        ),
        ("solve 100", "solving by construction, since"),
        (
            "solve 8 --place 1:1",
            "the vector solver found a solution first",
        ),
        ("solve 4 --place 1:1,2:3", "since row 3 has no open square"),
        ("list 6", "listing by bitboard on vectors, since"),
    ] {
        let (plain, told) = (run(arguments), run(&format!("{arguments} --debug")));
        assert_eq!((plain.status, plain.out), (told.status, told.out));
        assert!(!plain.err.contains("debug:"), "{}", plain.err);
        let is_decision = |line: &str| line.starts_with("debug: ") && line.contains(decision);
        assert!(told.err.lines().any(is_decision), "{}", told.err);
    }
}
