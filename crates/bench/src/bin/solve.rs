//! Times solving with the uniqueness proof, on one thread, beside the SAT baseline and a peer.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use takegaki_bench::{chart, takegaki, timed};
use takegaki_oracle::shared::{Case, read_cases};
use takegaki_oracle::{count_checked, sat};
use takegaki_slitherlink::{Puzzle, Solver};

/// Times `takegaki solve`, the SAT baseline and a peer on sets of puzzles, and checks the verdicts.
#[derive(Parser)]
struct Arguments {
    /// JSON Lines files of puzzles.
    #[arg(required = true)]
    sets: Vec<PathBuf>,
    /// A program that reads lines of `ROWS COLS CLUES` (a digit or `.` for each cell), and prints
    /// for each `solved` or `stuck` and the seconds that it took.
    #[arg(long)]
    peer: Option<PathBuf>,
    /// How often to run each solver. Its best time counts.
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// Uses AVX2 in process, even where AVX-512 is at hand. The command still uses the best.
    #[arg(long)]
    avx2: bool,
    /// What the chart calls the peer.
    #[arg(long, default_value = "Peer")]
    peer_name: String,
    /// Draws the times in this SVG file.
    #[arg(long)]
    chart: Option<PathBuf>,
}

/// The best times on one set or several, in seconds.
#[derive(Clone)]
struct Row {
    name: String,
    puzzles: usize,
    command: f64,
    in_process: f64,
    sat: f64,
    /// With the number of puzzles that it solved.
    peer: Option<(f64, usize)>,
    /// The least ratio of SAT's time to ours, and on which puzzle.
    closest: (f64, String),
}

fn main() -> std::io::Result<()> {
    let arguments = Arguments::parse();
    println!(
        "| Set | Puzzles | Command, ms | In process, ms | SAT, ms | SAT / command | Peer, ms (solved) | Peer / command | Least SAT / in process |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|---|");
    let measured = arguments.sets.iter().map(|set| measure(set, &arguments));
    let mut rows: Vec<_> = measured.inspect(Row::print).collect();
    if rows.len() > 1 {
        rows.extend(rows.iter().cloned().reduce(Row::join).inspect(Row::print));
    }
    let bars = |row: &Row| {
        let peer = row.peer.map(|peer| (arguments.peer_name.as_str(), peer.0));
        let times = [Some(("takegaki", row.command)), peer, Some(("CaDiCaL", row.sat))];
        (format!("{}: {} puzzles", row.name, row.puzzles), times.into_iter().flatten().collect())
    };
    let Some(path) = &arguments.chart else { return Ok(()) };
    std::fs::write(path, chart(&rows.iter().map(bars).collect::<Vec<_>>()))
}

fn measure(set: &Path, arguments: &Arguments) -> Row {
    let cases = read_cases(set);
    let mut solver = match arguments.avx2 {
        true => Solver::with_avx2().expect("this processor has AVX2"),
        false => Solver::new(),
    };
    let mut command = f64::INFINITY;
    let [mut ours, mut baseline, mut theirs] = [(); 3].map(|()| vec![f64::INFINITY; cases.len()]);
    let mut peer_solved = None;
    for _ in 0..arguments.runs {
        command = command.min(time_command(set, cases.len()));
        let counts: Vec<_> = cases
            .iter()
            .zip(&mut ours)
            .map(|(case, best)| {
                let (verdict, seconds) = timed(|| solver.solve(&case.puzzle));
                *best = best.min(seconds);
                count_checked(&case.puzzle, &verdict)
            })
            .collect();
        for ((case, best), count) in cases.iter().zip(&mut baseline).zip(counts) {
            let (solutions, seconds) = timed(|| sat::solutions(&case.puzzle, 2));
            *best = best.min(seconds);
            assert_eq!(count, Some(solutions.len()), "the verdicts on {} differ", case.id);
        }
        let peer = arguments.peer.as_deref();
        peer_solved = peer.and_then(|peer| time_peer(peer, &cases, &mut theirs));
    }
    let ratios = baseline.iter().zip(&ours).map(|(sat, ours)| sat / ours).zip(&cases);
    let (least, case) = ratios.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the set is not empty");
    Row {
        name: set.file_stem().unwrap_or_default().display().to_string(),
        puzzles: cases.len(),
        command,
        in_process: ours.iter().sum(),
        sat: baseline.iter().sum(),
        peer: peer_solved.map(|solved| (theirs.iter().sum(), solved)),
        closest: (least, case.id.to_string()),
    }
}

impl Row {
    fn join(self, other: Self) -> Self {
        Self {
            name: "together".to_owned(),
            puzzles: self.puzzles + other.puzzles,
            command: self.command + other.command,
            in_process: self.in_process + other.in_process,
            sat: self.sat + other.sat,
            peer: self.peer.zip(other.peer).map(|(a, b)| (a.0 + b.0, a.1 + b.1)),
            closest: if self.closest.0 <= other.closest.0 { self.closest } else { other.closest },
        }
    }

    fn print(&self) {
        let Self { name, puzzles, command, closest: (least, id), .. } = self;
        let peer = self.peer.map_or(" | ".to_owned(), |(seconds, solved)| {
            format!("{:.0} ({solved}) | {:.1}", 1e3 * seconds, seconds / command)
        });
        println!(
            "| {name} | {puzzles} | {:.1} | {:.1} | {:.0} | {:.1} | {peer} | {least:.1} ({id}) |",
            1e3 * command,
            1e3 * self.in_process,
            1e3 * self.sat,
            self.sat / command,
        );
    }
}

/// The seconds from starting the command until it has ended and all its output has been read.
fn time_command(set: &Path, puzzles: usize) -> f64 {
    let mut command = Command::new(takegaki());
    command.args(["solve", "--json", "--jobs", "1"]).arg(set);
    let (output, seconds) = timed(|| command.output().expect("the command runs"));
    let verdicts = String::from_utf8_lossy(&output.stdout).matches("\"verdict\"").count();
    assert_eq!(verdicts, puzzles, "{}", String::from_utf8_lossy(&output.stderr));
    seconds
}

/// Lowers `best` to the peer's own timings and returns how many puzzles it solved, or `None` if a
/// board is not square.
fn time_peer(peer: &Path, cases: &[Case], best: &mut [f64]) -> Option<usize> {
    let line = |case: &Case| {
        let grid = case.puzzle.board().grid()?;
        Some(format!("{} {} {}\n", grid.rows(), grid.cols(), clue_string(&case.puzzle)))
    };
    let input: String = cases.iter().map(line).collect::<Option<_>>()?;
    let mut child = Command::new(peer)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the peer runs");
    let mut stdin = child.stdin.take().expect("a pipe");
    let feeder = std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output =
        String::from_utf8(child.wait_with_output().expect("the peer ends").stdout).expect("text");
    feeder.join().expect("the feeder ends").expect("the peer reads its input");
    assert_eq!(output.lines().count(), cases.len(), "the peer answers each puzzle");
    for (line, best) in output.lines().zip(best) {
        let seconds = line.split_whitespace().nth(1).and_then(|seconds| seconds.parse().ok());
        *best = best.min(seconds.expect("a word and a number of seconds"));
    }
    Some(output.lines().filter(|line| line.starts_with("solved")).count())
}

/// A puzzle's clues in face order, a digit or `.` each.
fn clue_string(puzzle: &Puzzle) -> String {
    let digit = |count: u8| char::from_digit(count.into(), 36).unwrap_or('?');
    puzzle.clues().iter().map(|clue| clue.count().map_or('.', digit)).collect()
}
