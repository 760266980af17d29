//! What each tree search shows of its own workings, against what the board says.

use serde_json::{Value, json};

use crate::output;
use crate::teaching::{lines, number, queens, square, steps};

/// Each with its blocked squares.
const PROBLEMS: [(&str, &[(i64, i64)]); 2] = [
    ("6", &[]),
    ("7 --place 3:6 --block 1:3,5:5", &[(1, 3), (5, 5)]),
];

/// The queens that a step found on the board.
fn earlier_queens(step: &Value) -> Vec<(i64, i64)> {
    let mut queens = queens(&step["board"]);
    queens.retain(|&queen| step["event"] != "place" || queen != square(&step["square"]));
    queens
}

fn is_held(line: (&str, i64), queens: &[(i64, i64)]) -> bool {
    queens.iter().any(|&queen| lines(queen).contains(&line))
}

fn open_columns(
    step: &Value,
    row: i64,
    queens: &[(i64, i64)],
    blocked: &[(i64, i64)],
) -> Vec<bool> {
    let is_open =
        |at| !blocked.contains(&at) && !lines(at).iter().any(|&line| is_held(line, queens));
    let size = step["board"].as_array().unwrap().len() as i64;
    (1..=size).map(|column| is_open((row, column))).collect()
}

#[test]
fn the_sets_and_the_scan_agree_with_the_board_that_the_step_found() {
    for (problem, _) in PROBLEMS {
        let [by_sets, by_scan] = ["inc", "grid"].map(|a| steps(&format!("{problem} -a {a} --all")));
        let mut kept = Vec::new();
        for (step, scanned) in by_sets.iter().zip(&by_scan) {
            let queens = earlier_queens(step);
            let sets = [0, 1, 2].map(|i| Vec::from_iter(queens.iter().map(|&q| lines(q)[i].1)));
            assert_eq!(step["workings"]["sets"], json!(sets));
            let mut probes = Vec::new();
            if step["event"] == "place" || step["event"] == "reject" {
                probes.push(json!(["row", step["square"][0], true]));
                for line in lines(square(&step["square"])) {
                    probes.push(json!([line.0, line.1, !is_held(line, &queens)]));
                    if is_held(line, &queens) {
                        break;
                    }
                }
            }
            assert_eq!(
                step["workings"]["probes"],
                json!(probes.get(1..).unwrap_or_default())
            );
            match step["event"].as_str().unwrap() {
                "place" => kept.push(&step["square"]),
                "lift" => drop(kept.pop()),
                _ => {}
            }
            assert_eq!(scanned["workings"], json!({"probes": probes, "kept": kept}));
            assert!(!scanned["text"].as_str().unwrap().contains("lift"));
        }
    }
}

#[test]
fn the_masks_shift_from_row_to_row() {
    let mask = |row, [columns, rising, falling, free]: [&str; 4]| json!({"row": row, "columns": columns, "rising": rising, "falling": falling, "free": free});
    let steps = steps("4 -a bitboard");
    let step = steps
        .iter()
        .find(|step| step["square"] == json!([1, 2]))
        .unwrap();
    let expected = json!({
        "masks": mask(1, ["0000", "0000", "0000", "1111"]),
        "untried": "0011",
        "next": mask(2, ["0100", "1000", "0010", "0001"]),
    });
    assert_eq!(step["workings"], expected);
    let note = "In row 2, columns 0100, rising 1000 and falling 0010 leave 0001 free.";
    assert!(output("trace 4 -a bitboard").contains(note));
    // The last bit of the widest board.
    let blocked: Vec<_> = (1..64).map(|column| format!("1:{column}")).collect();
    let widest = format!(
        "trace 64 -a bitboard --steps 1 --block {}",
        blocked.join(",")
    );
    assert!(output(&widest).contains(&format!("Row 1 had {:064} free", 1)));
}

#[test]
fn the_free_mask_is_the_open_squares_and_the_search_takes_the_first_untried() {
    for (problem, blocked) in PROBLEMS {
        let steps = steps(&format!("{problem} -a bitboard --all"));
        for (step, next) in steps
            .iter()
            .zip(&steps[1..])
            .filter(|(s, _)| s["event"] != "solution")
        {
            let Value::Object(workings) = &step["workings"] else {
                panic!("{step}");
            };
            let row = number(&workings["masks"]["row"]);
            let open = open_columns(step, row, &earlier_queens(step), blocked);
            let free: String = open
                .iter()
                .map(|&open| if open { '1' } else { '0' })
                .collect();
            assert_eq!(workings["masks"]["free"], free, "{step}");
            if step["event"] != "place" {
                let first = workings["untried"].as_str().unwrap().find('1');
                let placed = (next["event"] == "place").then(|| square(&next["square"]));
                assert_eq!(first.map(|index| (row, index as i64 + 1)), placed, "{step}");
            }
        }
    }
}

#[test]
fn first_fail_says_why_it_chose_its_row() {
    for (problem, blocked) in PROBLEMS {
        let steps = steps(&format!("{problem} -a first-fail --all"));
        for step in steps.iter().filter(|step| step["event"] == "place") {
            let queens = earlier_queens(step);
            let rows = 1..=step["board"].as_array().unwrap().len() as i64;
            let count = |row| {
                open_columns(step, row, &queens, blocked)
                    .iter()
                    .filter(|&&o| o)
                    .count()
            };
            let empty = rows.filter(|&row| queens.iter().all(|queen| queen.0 != row));
            let open: Vec<_> = empty.map(|row| (row, count(row))).collect();
            let &(row, _) = open.iter().min_by_key(|&&(_, count)| count).unwrap();
            assert_eq!(step["workings"], json!({"row": row, "open": open}));
            assert!(
                step["note"]
                    .as_str()
                    .unwrap()
                    .starts_with(&format!("Row {row} "))
            );
        }
    }
}

#[test]
fn generate_and_test_marks_each_failed_board() {
    let steps = steps("4 -a gt --all");
    let marked = |mark: &str| steps.iter().filter(|step| step["mark"] == mark).count();
    assert_eq!((marked("failed"), marked("solution")), (254, 2));
    let svg = output("trace 4 -a gt --all --format svg");
    assert_eq!(svg.matches(">×</text>").count(), 254);
}
