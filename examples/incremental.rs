//! Incremental: test each queen before it is placed.

const N: i32 = 8;
type Set = Vec<i32>;

fn solve(row: i32, columns: &mut Set, rising: &mut Set, falling: &mut Set) {
    if row > N {
        println!("{columns:?}");
        return;
    }
    for column in 1..=N {
        let (up, down) = (row + column, row - column);
        if columns.contains(&column) || rising.contains(&up) || falling.contains(&down) {
            continue;
        }
        columns.push(column);
        rising.push(up);
        falling.push(down);
        solve(row + 1, columns, rising, falling);
        columns.pop();
        rising.pop();
        falling.pop();
    }
}

fn main() {
    solve(1, &mut vec![], &mut vec![], &mut vec![]);
}
