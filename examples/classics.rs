//! The first solution from each classic approach: `cargo run --example classics`.

use queens::search::{GenerateAndTest, GridSearch, Incremental, Permutation};

fn main() -> queens::Result<()> {
    let firsts = [
        ("generate-and-test", GenerateAndTest::new(6)?.next()),
        ("permutation", Permutation::new(6)?.next()),
        ("incremental", Incremental::new(6)?.next()),
    ];
    for (name, first) in firsts {
        match first {
            Some(solution) => println!("{name:>17}: {solution}"),
            None => println!("{name:>17}: no solution"),
        }
    }
    // The iterators are lazy, so two boards of 12 queens cost only the search for those two.
    for board in GridSearch::new(12)?.take(2) {
        print!("\n{board}");
    }
    Ok(())
}
