//! The forms that CSPLib's models take their puzzles in, and MiniZinc's.

use queens::notation::{read_puzzle, read_puzzle_with_diagonals};
use queens::{Puzzle, Square};

fn read(text: &str) -> Puzzle {
    read_puzzle(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn blocking(size: usize, is_blocked: impl Fn(i64, i64) -> bool) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
        if is_blocked(row as i64, column as i64) {
            puzzle.block(Square::new(row, column)).unwrap();
        }
    }
    puzzle
}

#[test]
fn diagonals_are_sums_and_differences_as_the_model_has_them() {
    for k in 0..=8 {
        assert_eq!(
            read(&format!("n = 5\nsumdiags = [{k}]")),
            blocking(5, |row, column| row + column == k)
        );
        assert_eq!(
            read(&format!("n = 5\ndiffdiags = [{}]", k - 4)),
            blocking(5, |row, column| column - row == k - 4)
        );
    }
    let expected = blocking(4, |row, column| {
        (1..=4).contains(&(row + column)) || column - row == -3
    });
    for text in [
        "language ESSENCE' 1.0\nletting n = 4\nletting numsum = 4\nletting numdiff = 1\nletting sumdiags = [1,2,3,4]\nletting diffdiags = [-3]",
        "letting diffdiags be [-3; int(1..1)] letting sumdiags be [1, 2,\n3, 4; int(1..4)] letting n be 4",
        "n = 4; sumdiags = [1,2,3,4]; diags = [| 6,0 |]; diffdiags = [];",
        r#"{"n": 4, "sumdiags": [1,2,3,4], "diffdiags": [-3]}"#,
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    let error = read_puzzle_with_diagonals("n = 4\nsumdiags = [1]".as_bytes(), 1).unwrap_err();
    assert!(error.to_string().contains("no common order"));
}

#[test]
fn every_way_to_write_a_matrix_gives_the_same_squares() {
    let expected = blocking(8, |row, column| [(0, 0), (1, 2)].contains(&(row, column)));
    for matrix in [
        "[[1,1],[2,3];int(1..2)]",
        "[[1,1;int(1..2)],[2,3;int(1..2)];int(1..2)]",
        "[[1, 1; int (1 .. 2)],\n [2, 3; int(1, 2)]\n ; int(1..)]",
        "[| 1,1 | 2,3 |];",
        "[|1,1,|2,3,|];",
        "\n[| 1, 1 % the corner\n | 2, 3\n |];",
        "[| 1,1 /* | 5,5\n | 6,6 */ | 2,3 |];\n/*\ninit = [| 4,4 |];\n*/",
    ] {
        assert_eq!(
            read(&format!("n = 8\nblocks = {matrix}")),
            expected,
            "{matrix}"
        );
    }
    for empty in ["[| |]", "[||]", "[;int(1..0)]", "[; int()]"] {
        assert_eq!(read(&format!("n = 8; blocks = {empty}")), Puzzle::new(8));
    }
    let queens = read("[_,8,_,_,_,_,_,_]");
    assert_eq!(read("n = 8; init = [| 1,7 |];"), queens);
    assert_eq!(read("n = 8; queens = [| 2,8 |];"), queens);
    assert_eq!(read("n = 4; queens = [| 0,1 |];"), read("[2,_,_,_]"));
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, cause) in [
        ("sumdiags = [15]", "runs from 0 to 14"),
        ("sumdiags = [-1]", "runs from 0 to 14"),
        ("diffdiags = [8]", "runs from -7 to 7"),
        ("sumdiags = [[1,1]]", "expected a whole number"),
        ("numsum = 2\nsumdiags = [1]", "numsum is 2"),
        ("numdiff = 1\nsumdiags = [1]", "numdiff is 1"),
        ("sumdiags = [1]\nsumdiags = [2]", "twice"),
        ("sumdiags = [1]\ndifdiags = [-2]", "line 3"),
        ("blocks = [[1,1;int(0..1)]]", "int(1..2)"),
        ("blocks = [[1,1],[2,2];int(1..3)]", "int(1..2)"),
        ("blocks = [[1,1;int(1..2),[2,2]]", "int(1..2)"),
        ("blocks = [| 1,1,2 | 2,3,4 |]", "matrix of pairs"),
        ("blocks = [| 1,1,2,3 |]", "matrix of pairs"),
        ("blocks = [| 1 | 2 |]", "expected a whole number"),
        ("blocks = [| 1,1 | 2,3", "never closed"),
        ("blocks = [| 0,1 |]", "numbered from 1"),
        ("init = [| 8,1 |]", "numbered from 0"),
        ("queens = [| 1,1 | 2,3 |]", "from 0 or from 1"),
        ("blocks = [| 1,1 |]\nholes = [| 2,2 |]", "unknown name"),
        (
            "blocks = [| 1,1 |]\narray[R,C] of int: init = [| 2,2 |]",
            "line 3",
        ),
        ("blocks = [| 1,1 |] /* and\ninit = [| 2,2 |]", "comment"),
    ] {
        let error = read_puzzle(format!("n = 8\n{text}").as_bytes())
            .expect_err(text)
            .to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(read_puzzle("[| 1,1 | 2,3 |]".as_bytes()).is_err());
    assert!(read_puzzle("n = 0\ndiffdiags = [0]".as_bytes()).is_err());
}
