//! Measures making a book against making its puzzles, and how the command scales.

use std::io::Write;

use takegaki_bench::{Cost, median, takegaki, timed};
use takegaki_render::book::{Book, Design, Entry, Section};
use takegaki_slitherlink::Board;
use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::{Generator, Request};

const PUZZLES: u64 = 100;
const ROUNDS: u64 = 5;

fn main() -> anyhow::Result<()> {
    let rounds: Vec<_> = (0..ROUNDS).map(stages).collect::<Result<_, _>>()?;
    let [generate, prove, print] =
        [0, 1, 2].map(|at| median(rounds.iter().map(|it| it[at]).collect()));
    println!("{PUZZLES} hard 10x10 puzzles with hints and answers, on one thread:");
    println!("  generating          {:7.1} ms", 1e3 * generate);
    println!("  proving and grading {:7.1} ms, {:.2} of generating", 1e3 * prove, prove / generate);
    println!("  layout and writing  {:7.1} ms, {:.2} of generating", 1e3 * print, print / generate);

    let (small, large) = (command(PUZZLES)?, command(10 * PUZZLES)?);
    println!("the command, for {PUZZLES} and for {} such puzzles:", 10 * PUZZLES);
    for (at, name) in ["CPU seconds", "MB of memory", "MB of PDF"].into_iter().enumerate() {
        println!("  {name:13}{:7.2} {:7.2}, {:.1}x", small[at], large[at], large[at] / small[at]);
    }
    Ok(())
}

/// The seconds for each stage of one book.
fn stages(seed: u64) -> anyhow::Result<[f64; 3]> {
    let mut request = Request::default();
    request.level = Some(Level::Hard);
    let mut generator = Generator::new(Board::square(10, 10)?, &request)?;
    let make = |number| generator.generate(seed, number, &|| false);
    let (made, generate) = timed(|| (1..=PUZZLES).map(make).collect::<Result<Vec<_>, _>>());
    let entries = made?.into_iter().map(|made| Entry::new(made.puzzle, &|| false));
    let (entries, prove) = timed(|| entries.collect::<Result<_, _>>());
    let (written, print) = timed(|| {
        let mut design = Design::default();
        design.hints = true;
        let printed = Book::new(design)?.print(&[Section::new(entries?)], &|_, _| {})?;
        let mut file = tempfile::tempfile()?;
        file.write_all(&printed.pdf)?;
        anyhow::Ok(file.sync_all()?)
    });
    written.map(|()| [generate, prove, print])
}

/// The CPU time and the peak memory, from GNU time, and the size of the book.
fn command(count: u64) -> anyhow::Result<[f64; 3]> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("book.pdf");
    let mut command = Cost::command(takegaki());
    command.args("book --size 10x10 --level hard --hints --seed 1 --count".split(' '));
    let output = command.arg(count.to_string()).arg("-o").arg(&path).output()?;
    anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let cost = Cost::read(&output.stderr)?;
    Ok([cost.user + cost.system, cost.megabytes, path.metadata()?.len() as f64 / 1e6])
}
