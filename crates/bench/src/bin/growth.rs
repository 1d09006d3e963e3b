//! Measures each command at its usual size and at ten times that, and what a refusal costs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::ensure;
use clap::Parser;
use takegaki_bench::{Cost, takegaki, timed};
use takegaki_oracle::drafts::Drafter;
use tempfile::TempDir;

/// The user CPU time and the peak memory come from GNU time, and the ratios from the clock.
#[derive(Parser)]
struct Args {
    /// What to measure
    #[arg(value_enum)]
    part: Part,
    /// Only the command lines that contain this
    #[arg(default_value = "")]
    filter: String,
    /// The command [default: the one built beside this program]
    #[arg(long)]
    program: Option<PathBuf>,
    /// An older build of the command, to time on the same inputs
    #[arg(long)]
    older: Option<PathBuf>,
    /// The seconds after which that build is to give up
    #[arg(long, default_value_t = 4.0)]
    timeout: f64,
    /// The side of the smaller board
    #[arg(long, default_value_t = 50)]
    side: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// One puzzle, and one of ten times the area
    Area,
    /// A batch or book, and one ten times as long
    Length,
    /// Input past a limit
    Refusals,
}

/// In these, `{n}` is the size, and the files are those of [`Bench::prepare`].
const BY_AREA: &[&str] = &[
    "generate --size {n} --level easy --seed 1 --json",
    "solve {n}.json",
    "solve --json {n}.json",
    "check {n}.solved",
    "explain {n}.json",
    "explain --json {n}.json",
    "explain {n}.json -o out.html",
    "hint {n}.json",
    "grade {n}.json",
    "analyze {n}.json",
    "analyze {n}.kept97",
    "analyze {n}.kept90",
    "analyze {n}.kept75",
    "analyze {n}.kept50",
    "analyze {n}.kept10",
    "solve {n}.kept97",
    "solve {n}.kept90",
    "solve {n}.kept75",
    "solve {n}.kept50",
    "solve {n}.kept10",
    "count {n}.json",
    "convert {n}.solved --to pzprv3",
    "convert {n}.text --to loopy",
    "draw {n}.solved -o out.svg",
    "draw {n}.solved -o out.png",
    "draw {n}.solved -o out.pdf",
    "convert --tiling hats --size {n} --to json",
    "convert --tiling hats --loopy-size {n} --to loopy",
    "convert --tiling cairo --loopy-size {n} --to loopy",
    "solve {n}.cairo",
    "explain {n}.cairo",
    "draw {n}.cairo -o out.svg",
];
/// With the shorter length of each.
const BY_LENGTH: &[(&str, usize)] = &[
    ("generate --size 7x7 --seed 1 --json --count {n}", 200),
    ("solve --json {n}.batch", 10_000),
    ("solve {n}.batch", 10_000),
    ("check --json {n}.batch", 10_000),
    ("convert {n}.batch --to text", 10_000),
    ("solve --json {n}.array", 10_000),
    ("solve --json {n}.typed", 10_000),
    ("explain {n}.batch", 200),
    ("grade {n}.batch", 200),
    ("analyze {n}.batch", 200),
    ("draw {n}.batch -o %d.svg", 200),
    ("book --size 7x7 --level easy --seed 1 -o out.pdf --count {n}", 60),
    ("queens list 16 --limit {n}", 20_000),
    ("queens place {n} --seed 1", 1_000_000),
];
/// A command, and its input: a start, a piece that is repeated so many times, and an end.
const REFUSALS: &[(&str, &str, &str, usize, &str)] = &[
    ("solve in", "", "0", 100_000_000, ""),
    ("solve in", "", "3.2.1..0.23.2.1..0.23.2.1..0.23.2.1..0.23.2.1..0.23.2.1..0.2\n", 999_999, ""),
    ("solve in", "", "3.2.1..0.23.2.1..0.2\n", 200_001, ""),
    ("solve in", "", "3,,2,,1,,,0,,2,3,,2,,1,,,0,,2\n", 200_001, ""),
    ("solve in", "", "Some words that are no puzzle at all, as in a log file.\n", 999_999, ""),
    ("solve in", "", "\n3\n", 9_999_999, ""),
    ("solve in", "{\"clues\": [", "\"3.2.1..0.23.2.1..0.2\",", 3_000_000, "\"\"]}"),
    ("solve in", "{\"vertices\": [], \"clues\": [], \"faces\": [", "[0,1,2],", 9_000_000, "[]]}"),
    ("solve in", "{\n\"clues\": [\n", "  \"3.2.1..0.23.2.1..0.2\",\n", 4_000_000, ""),
    ("solve in", "slither/5000/5000/", "3", 25_000_000, ""),
    ("solve in", "5000x5000t0:", "3", 25_000_000, ""),
    ("solve in", "pzprv3\nslither\n2000000\n5\n", "3 . 2 . 1\n", 2_000_000, ""),
    (
        "queens complete in",
        "",
        "..........Q.........................................\n",
        999_999,
        "",
    ),
    ("queens complete in", "{\"n\": 5000000, \"queens\": [", "[1,2],", 5_000_000, "[0,0]]}"),
    ("generate --board in", "", "0", 100_000_000, ""),
    ("generate --picture in", "", "#\n", 30_000_000, ""),
    ("generate --size 2001x2000", "", "", 0, ""),
    ("draw --size 2000x2000 -o out.png", "", "", 0, ""),
    ("draw --tiling hats --size 2000x2000 -o out.png", "", "", 0, ""),
    ("solve slither/2000/2000/ -o out.png", "", "", 0, ""),
    ("queens place 100000000 -o out.svg", "", "", 0, ""),
    ("book --size 2000x2000 -o out.pdf", "", "", 0, ""),
    ("play slither/2000/2000/", "", "", 0, ""),
];

struct Bench {
    program: PathBuf,
    older: Option<PathBuf>,
    timeout: f64,
    folder: TempDir,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let program = args.program.unwrap_or_else(takegaki).canonicalize()?;
    let older = args.older.map(|older| older.canonicalize()).transpose()?;
    let bench = Bench { program, older, timeout: args.timeout, folder: TempDir::new()? };
    let is_wanted = |line: &str| line.contains(&args.filter);
    match args.part {
        Part::Area => {
            let sides = [args.side, (10 * args.side * args.side).isqrt()];
            let mut lines = BY_AREA.iter().filter(|line| is_wanted(line));
            lines.try_for_each(|line| bench.compare(line, sides))
        }
        Part::Length => {
            let mut lines = BY_LENGTH.iter().filter(|(line, _)| is_wanted(line));
            lines.try_for_each(|&(line, length)| bench.compare(line, [length, 10 * length]))
        }
        Part::Refusals => {
            for &(line, start, piece, count, end) in REFUSALS.iter().filter(|it| is_wanted(it.0)) {
                let input = [start, &piece.repeat(count), end].concat();
                fs::write(bench.folder.path().join("in"), &input)?;
                let Cost { user, system, megabytes } = bench.measure(&bench.program, line, 2)?;
                println!(
                    "{:5.2} s {megabytes:4.0} MB  {line}  {:?}",
                    user + system,
                    &input[..input.len().min(24)]
                );
            }
            Ok(())
        }
    }
}

impl Bench {
    fn compare(&self, line: &str, sizes: [usize; 2]) -> anyhow::Result<()> {
        self.compare_with(&self.program, line, sizes)?;
        let Some(older) = &self.older else { return Ok(()) };
        self.compare_with(older, &format!("{line} --timeout={}", self.timeout), sizes)
    }

    fn compare_with(&self, program: &Path, line: &str, sizes: [usize; 2]) -> anyhow::Result<()> {
        let [small, large] = sizes.map(|size| {
            let line = line.replace("{n}", &size.to_string()) + " --jobs 1";
            line.split(' ').try_for_each(|word| self.prepare(word))?;
            let (cost, seconds) = timed(|| self.measure(program, &line, 0));
            cost.map(|cost| (cost, seconds))
        });
        let ((small, short), (large, long)) = (small?, large?);
        let label = if program == self.program { "" } else { "older: " };
        println!(
            "{:6.2} to {:6.2} s, {:5.1}x, {:4.0} to {:4.0} MB  {label}{line}, n = {} to {}",
            small.user,
            large.user,
            long / short,
            small.megabytes,
            large.megabytes,
            sizes[0],
            sizes[1]
        );
        Ok(())
    }

    /// Makes the input that a word such as `50.json` names, if it names one.
    fn prepare(&self, word: &str) -> anyhow::Result<()> {
        let (n, kind) = word.split_once('.').unwrap_or_default();
        let path = self.folder.path().join(word);
        let Some(n) = n.parse::<usize>().ok().filter(|_| !path.exists()) else { return Ok(()) };
        let generate = |flags: &str| {
            self.output(&format!("generate --level easy --look scatter --seed 1 {flags}"))
        };
        let convert = |from: &str, format: &str| {
            self.prepare(&format!("{n}.{from}"))?;
            self.output(&format!("convert {n}.{from} --to {format}"))
        };
        let text = match kind {
            "json" => generate(&format!("--size {n} --json"))?,
            "solved" => generate(&format!("--size {n} --solution --to kanpen"))?,
            "cairo" => generate(&format!("--size {n} --tiling cairo --json"))?,
            "text" => convert("json", kind)?,
            _ if kind.starts_with("kept") => {
                keep_clues(&convert("json", "text")?, kind[4..].parse()?)
            }
            "batch" => generate("--size 10x10 --count 50 --json")?.repeat(n / 50),
            "array" => format!("[{}]", convert("batch", "json")?.trim_end().replace('\n', ",")),
            "typed" => convert("batch", "text")?.replace("size 10x10", ""),
            _ => anyhow::bail!("{word} is no kind of input"),
        };
        Ok(fs::write(path, text)?)
    }

    fn output(&self, line: &str) -> anyhow::Result<String> {
        let mut command = Command::new(&self.program);
        let output = command.args(line.split(' ')).current_dir(&self.folder).output()?;
        ensure!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }

    /// A status of 0 stands for any answer, be it yes or no. A line with a timeout may also reach it.
    fn measure(&self, program: &Path, line: &str, status: i32) -> anyhow::Result<Cost> {
        let mut command = Cost::command(program);
        command.args(line.split(' '));
        let output = command.current_dir(&self.folder).stdout(Stdio::null()).output()?;
        let report = String::from_utf8_lossy(&output.stderr);
        let is_expected = |code| code & !1 == status || code == 3 && line.contains("--timeout");
        ensure!(output.status.code().is_some_and(is_expected), "{line}: {report}");
        Cost::read(&output.stderr)
    }
}

/// Blanks the clues of a text grid, but for about this percentage of them.
fn keep_clues(text: &str, percent: usize) -> String {
    let rows = text.lines().filter(|line| !line.contains(char::is_alphabetic));
    let mut drafter = Drafter::new(0);
    let mut is_lost = |sign: char| sign.is_ascii_digit() && drafter.below(100) >= percent;
    let signs = rows.flat_map(|row| row.chars().chain(['\n']));
    signs.map(|sign| if is_lost(sign) { '.' } else { sign }).collect()
}
