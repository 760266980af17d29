//! A count on another thread, watched and limited to a minute:
//! `cargo run --release --example count_with_progress`.

use std::thread;
use std::time::Duration;

use queens::{Control, CountOptions};

fn main() -> queens::Result<()> {
    let control = Control::with_timeout(Duration::from_secs(60));
    let mut options = CountOptions::default();
    options.control = control.clone();

    let counting = thread::spawn(move || queens::count(19, &options));
    while !counting.is_finished() {
        println!("{:.0}%", 100.0 * control.progress());
        thread::sleep(Duration::from_millis(250));
    }
    println!(
        "{} solutions",
        counting.join().expect("the count does not panic")?
    );
    Ok(())
}
