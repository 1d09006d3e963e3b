//! Every flag of every command changes what it does, beside any other, or the pair is refused.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::{Command, Stdio};

use crate::run;

const COMMON: [&str; 5] = ["--json", "--jobs=2", "--timeout=60", "--seed=1", "--language=de"];

/// The second flag asks for what the first gives anyway: on squares, gentle hints have no drawing.
const IMPLIED: &[(&str, &str)] = &[
    // The brief of a square board draws nothing unless it is asked to.
    ("--brief", "--ascii"),
    ("--brief", "--diagrams"),
    ("--steps", "--grade"),
    ("--strength", "--ascii"),
];

/// Its explanation, and the next hint in this position, can use an only-one-solution rule.
const EXPERT: &str = ".3..3\n.21..\n23...\n..12.\n.3..2\n";
const STUCK: &str = r#"{"rows":5,"cols":5,"clues":[".3..3",".21..","23...","..12.",".3..2"],
    "lines":[[23,29],[33,34],[4,5],[5,11]]}"#;

const BOARD: &str = "--tiling=hexagonal | --size=3x4 | --loopy-size=3x4";
const NEW_PUZZLES: &str = "--board=../holed.json | --level=easy | --technique=clue-met \
    | --symmetry=rot180 | --minimal | --all-clues | --pattern=../pattern.txt \
    | --picture=../picture.txt | --count=2";
const STYLE: &str = "--look=scatter | --opening=adjacent-threes | --score=1.2..1.3";

/// Commands, and a use of each of their flags, followed by any flag that it needs.
const COMMANDS: &[(&str, &[&str])] = &[
    ("solve ../draft.txt", &["--ascii | --output=a.svg | --all | --limit=1 --all"]),
    ("check ../astray.json", &["--ascii | --against-solution | --answer=../answer.txt"]),
    (
        "explain ../expert.txt",
        &["--ascii | --brief | --diagrams=none | --unfold | --uniqueness | --output=a.html"],
    ),
    ("hint ../stuck.json", &["--ascii | --strength=technique | --uniqueness | --why=21-22"]),
    ("grade ../expert.txt", &[]),
    ("analyze ../draft.txt", &["--ascii | --output=a.svg"]),
    ("count ../draft.txt", &["--memory=1e-9"]),
    ("count --tiling=square", &[BOARD]),
    ("convert --tiling=square --to=json", &[BOARD, "--to=loopy"]),
    (
        "draw ../expert.txt --output=a.svg",
        &["--output=b.svg | --solution | --no-shading --solution"],
    ),
    ("draw --tiling=square --output=a.svg", &[BOARD]),
    (
        "generate --seed=1",
        &[
            BOARD,
            NEW_PUZZLES,
            "--shard=1/2 --count=2 | --to=pzprv3 | --output=%d.svg | --solution | --ascii",
            "--grade --json | --steps --json",
        ],
    ),
    ("generate --seed=1 --size=6", &[STYLE]),
    #[cfg(feature = "pdf")]
    ("book --output=a.pdf --seed=1 --count=1 --size=6 --worksheet --no-answers", &[STYLE]),
    #[cfg(feature = "pdf")]
    ("book --output=a.pdf --seed=1 --count=1 --worksheet --no-answers", &[BOARD, NEW_PUZZLES]),
    #[cfg(feature = "pdf")]
    (
        "book ../expert.txt --output=a.pdf",
        &[
            "--output=b.pdf | --title=A | --subtitle=A | --author=A | --imprint=A | --paper=a5",
            "--per-page=6 | --margin=2cm | --gutter=1cm | --large-print | --hints | --no-answers",
            "--worksheet | --font=../font.ttf | --no-credit | --dedication=A | --introduction=A",
            "--closing=A | --lessons | --for-printer | --cover=c.pdf",
        ],
    ),
    #[cfg(feature = "pdf")]
    (
        "book ../expert.txt --output=a.pdf --cover=c.pdf",
        &[
            "--blurb=A | --cover-colours=fff | --cover-picture=../a.png | --stock=cream | --spine=1cm",
        ],
    ),
    #[cfg(feature = "pdf")]
    ("draw ../titled.json --output=a.svg", &["--credits"]),
    #[cfg(feature = "pdf")]
    ("generate --seed=1", &["--theme=../pattern.txt"]),
    ("generate --picture=../picture.txt --seed=1", &["--exclude=../pictured.txt"]),
    ("book --output=a.pdf --seed=1 --count=1 --worksheet", &["--theme=../pattern.txt"]),
    (
        "book --output=a.pdf --seed=1 --count=1 --worksheet --picture=../picture.txt",
        &["--exclude=../pictured.txt"],
    ),
    ("book ../twins.txt --output=a.pdf", &["--same-answers"]),
    ("tilings", &["--output=a.svg --size=2 | --size=1 --output=a.svg"]),
    ("completions bash", &[]),
    ("queens", &["--name=Ada | --stats"]),
    ("queens count 10", &["--shard=1/2 | --checkpoint=a.json | --recheck=0.5"]),
    ("queens merge ../count.json", &[]),
    ("queens audit ../count.json", &["--sample=3 | --chunk=1,2"]),
    ("queens list 8", &["--fundamental | --limit=5 | --format=chess"]),
    ("queens place 6", &["--format=chess | --output=a.svg"]),
    ("queens complete a2", &["--size=6 | --format=chess | --output=a.svg"]),
    ("queens complete a2", &["--all | --count --all | --limit=1 --all"]),
];

/// The status, what is printed, and the files that are written.
type Effect = (i32, Vec<u8>, BTreeMap<std::ffi::OsString, Vec<u8>>);

/// Runs commands in folders beside their inputs, each only once.
struct Bench {
    folder: tempfile::TempDir,
    effects: BTreeMap<BTreeSet<String>, Effect>,
}

impl Bench {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
        write("count.json", include_str!("../fixtures/queens-checkpoint-v2.json"));
        write("draft.txt", "3...\n....\n....\n....\n");
        write("holed.json", r#"{"clues":["....","..#.","....","...."]}"#);
        write("expert.txt", EXPERT);
        write("titled.json", r#"{"clues":["33"],"title":"A"}"#);
        run(&["draw", "-", "-o", folder.path().join("a.png").to_str().unwrap()], "33");
        write("stuck.json", STUCK);
        write("astray.json", r#"{"rows":1,"cols":3,"clues":["33."],"lines":[[3,7]]}"#);
        write("answer.txt", "[[0,1],[3,7]]");
        write("twins.txt", "2112\n1001\n1001\n2112\n\n2112\n1.01\n1001\n2112\n");
        write("pattern.txt", "####\n#.##\n##.#\n####\n");
        write("pictured.txt", "3233\n3121\n2232\n3213\n");
        write("picture.txt", "##.#\n.###\n##.#\n#..#\n");
        fs::write(folder.path().join("font.ttf"), dejavu::sans_mono::regular()).unwrap();
        Self { folder, effects: BTreeMap::new() }
    }

    /// A later use of a flag replaces an earlier one.
    fn effect(&mut self, command: &str, uses: &[&str]) -> Effect {
        let mut words: Vec<&str> = Vec::new();
        for word in [&[command], uses].concat().into_iter().flat_map(str::split_whitespace) {
            words.retain(|other| name(other) != name(word));
            words.push(word);
        }
        let run = || {
            let folder = tempfile::tempdir_in(&self.folder).unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
            let output = command.args(&words).current_dir(&folder).stdin(Stdio::null()).output();
            let files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
            let files = files.map(|file| (file.file_name(), fs::read(file.path()).unwrap()));
            let output = output.unwrap();
            (output.status.code().unwrap(), output.stdout, files.collect())
        };
        self.effects.entry(words.iter().map(|&it| it.into()).collect()).or_insert_with(run).clone()
    }
}

fn name(flag_use: &str) -> &str {
    flag_use.split(['=', ' ']).next().unwrap()
}

fn uses(lists: &[&'static str]) -> impl Iterator<Item = &'static str> {
    lists.iter().flat_map(|list| list.split('|')).map(str::trim)
}

#[test]
fn a_flag_has_an_effect_or_is_refused() {
    let (mut bench, mut idle) = (Bench::new(), Vec::new());
    for (command, lists) in COMMANDS {
        let all: Vec<_> = uses(lists).chain(["--json"]).collect();
        // A book takes long, so of its flags only this one is tried with all the others.
        let is_tried = |other: &&str| !command.starts_with("book") || *other == "--worksheet";
        for &flag in &all {
            let needed = flag.split_once(' ').map_or("", |it| it.1);
            for other in all.iter().copied().filter(is_tried).chain([""]) {
                let has_it = other.split(' ').any(|word| name(word) == name(flag));
                if has_it || IMPLIED.contains(&(name(other), name(flag))) {
                    continue;
                }
                let with = bench.effect(command, &[other, flag]);
                assert!(with.0 < 2 || !other.is_empty(), "{command} {flag} is refused");
                // A request that cannot be met has no result to change.
                let is_refused = with.0 == 2 || with.0 == 1 && command.starts_with("generate");
                let is_default = flag == "--json" && command.contains("--to=json");
                if !is_refused && !is_default && with == bench.effect(command, &[other, needed]) {
                    idle.push(format!("{command} {other}: {flag}"));
                }
            }
        }
    }
    assert_eq!(idle, [""; 0]);
}

#[test]
fn every_flag_is_tried() {
    let section = |command: &[&str], heading: &str| -> Vec<String> {
        let help = run(&[command, &["-h"]].concat(), "").out;
        let lines = help.lines().skip_while(|line| !line.starts_with(heading));
        lines.take_while(|line| !line.starts_with("Examples")).map(String::from).collect()
    };
    let mut pending = vec![String::new()];
    while let Some(command) = pending.pop() {
        let words: Vec<_> = command.split_whitespace().collect();
        let inner =
            section(&words, "Commands:").into_iter().skip(1).take_while(|it| !it.is_empty());
        let inner = inner.map(|line| line.split_whitespace().next().unwrap().to_owned());
        pending.extend(inner.filter(|it| it != "help").map(|it| format!("{command}{it} ")));
        let own = COMMANDS.iter().filter(|it| format!("{} ", it.0).starts_with(&command));
        let mut known: Vec<_> = own.flat_map(|it| uses(it.1)).chain(COMMON).map(name).collect();
        // The server runs until it is stopped, and reading rules needs an input that states some.
        known.extend(["--help", "--version", "--port", "--no-open", "--rules"]);
        for line in section(&words, "Usage:").iter().filter(|line| line.trim().starts_with('-')) {
            let flag = line.split_whitespace().find(|word| word.starts_with("--"));
            assert!(flag.is_none_or(|flag| known.contains(&flag)), "{command}{flag:?}");
        }
    }
}

#[test]
fn every_command_takes_the_common_options_and_prints_json() {
    let mut bench = Bench::new();
    for (command, _) in COMMANDS {
        let (status, out, _) = bench.effect(command, &COMMON);
        let lines = Vec::from_iter(str::from_utf8(&out).unwrap().lines());
        let is_object = |line: &&str| {
            serde_json::from_str::<serde_json::Value>(line).is_ok_and(|it| it.is_object())
        };
        assert!(status < 2 && !lines.is_empty() && lines.iter().all(is_object), "{command}");
    }
}

#[test]
fn a_refusal_names_both_flags_wherever_json_stands() {
    for (args, message) in [
        ("--json solve --ascii -", "--ascii cannot be used with --json"),
        ("generate --ascii --to text", "--ascii cannot be used with --to"),
        ("explain - --diagrams all --json", "--diagrams cannot be used with --json"),
        ("--json queens list 8 --format chess", "--format cannot be used with --json"),
    ] {
        let refused = run(&Vec::from_iter(args.split(' ')), "");
        assert!(refused.status == 2 && refused.err.contains(message), "{args}: {}", refused.err);
    }
}
