//! The queens commands, other than `count`, through the real program.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn queens(args: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    command.arg("queens").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(words: &str) -> Run {
    queens(&words.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn the_classic_listing_is_as_the_exercise_states() {
    let listing = queens(&["--name", "Ada Lovelace"], "");
    let start = "\
Eight-Queens Puzzle - Ada Lovelace

Solution #1
Q . . . . . . .
. . . . Q . . .
. . . . . . . Q
. . . . . Q . .
. . Q . . . . .
. . . . . . Q .
. Q . . . . . .
. . . Q . . . .

Solution #2
";
    assert!(listing.out.starts_with(start));
    assert_eq!((listing.status, listing.out.lines().count()), (0, 1 + 92 * 10));
    assert!(run("--stats").out.contains("40,320 candidates"));
    assert!(!run("--name \x1b[2J").out.contains('\x1b'));
    assert!(queens(&[], "").out.lines().next().unwrap().len() > "Eight-Queens Puzzle - ".len());
}

#[test]
fn lists_in_every_format() {
    assert_eq!(run("list 4 --json").out, "{\"columns\":[1,3,0,2]}\n{\"columns\":[2,0,3,1]}\n");
    assert_eq!(run("list 4 --format chess").out, "a2 b4 c1 d3\na3 b1 c4 d2\n");
    assert_eq!(run("list 8 --format columns --limit 1").out, "1 5 8 6 3 7 2 4\n");
    assert_eq!(run("list 4 --limit 1").out, "Solution #1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    assert_eq!(run("--json").out, run("list 8 --json").out);
    assert_eq!(run("list 8 --fundamental --json").lines().len(), 12);
    assert_eq!(run("list 500 --limit 3 --json").lines().len(), 3);
    let empty = run("list 3 --json");
    assert_eq!((empty.status, &*empty.out), (0, ""));
}

#[test]
fn places_queens_or_says_why_not() {
    assert_eq!(
        run("place 4 --json").lines(),
        [json!({"verdict": "found", "columns": [1, 3, 0, 2]})]
    );
    assert_eq!(run("place 12 --seed 1 --format columns").out, "11 2 12 9 6 1 3 10 7 4 8 5\n");
    let none = run("place 3");
    assert!(none.status == 1 && none.out.starts_with("No solution"));
    assert_eq!(run("place 2 --seed 1 --json").lines()[0]["verdict"], "none");
}

#[test]
fn completes_squares_boards_and_json_alike() {
    let expected = [json!({"verdict": "found", "columns": [2, 0, 3, 1]})];
    let json = r#"{"n": 4, "queens": [[3, 1], [1, 0]]}"#;
    assert_eq!(run("complete --json --size 4 b1 a3").lines(), expected);
    assert_eq!(run("complete --json --size 4 b1 , a3").lines(), expected);
    for inline in [json, ".... Q... .... .Q..", "n = 4\nb1 a3"] {
        assert_eq!(queens(&["complete", "--json", inline], "").lines(), expected);
    }
    assert_eq!(queens(&["complete", "--json", "-"], "....\nQ...\n....\n.Q..\n").lines(), expected);
}

#[test]
fn reads_back_all_that_it_prints() {
    let expected: Vec<_> = run("list 8 --json").lines();
    for listing in ["--name Ada", "list 8", "list 8 --format chess"] {
        let replies = queens(&["complete", "--json", "-"], &run(listing).out).lines();
        let columns = |line: &Value| line["columns"].clone();
        assert!(replies.iter().map(columns).eq(expected.iter().map(columns)), "{listing}");
    }
}

#[test]
fn names_two_queens_that_attack_each_other() {
    let attack = run("complete a1 b5 c3");
    assert_eq!(
        attack.out,
        "No solution: the queens on a1 [7, 0] and c3 [5, 2] attack each other.\n"
    );
    assert_eq!(attack.status, 1);
    assert_eq!(run("complete a1 b5 c3 --json").lines()[0]["attack"], json!([[7, 0], [5, 2]]));
}

#[test]
fn a_batch_goes_on_past_a_bad_entry() {
    let input = "{\"id\": 1, \"n\": 3}\n{\"id\": \"b\", \"n\": 0}\n{\"n\": 1}\n";
    let batch = queens(&["complete", "--json", "-", "no-such-file"], input);
    let lines = batch.lines();
    assert_eq!((batch.status, lines.len()), (2, 4));
    assert_eq!((&lines[0]["id"], &lines[0]["verdict"]), (&json!(1), &json!("none")));
    assert!(
        lines[1]["id"] == "b" && lines[1]["error"].is_string() && lines[3]["error"].is_string()
    );
    assert_eq!(lines[2]["columns"], json!([0]));
    assert!(batch.err.contains("standard input, line 2"));
}

#[test]
fn runs_out_of_time() {
    for command in ["complete a1", "place 100 --seed 1"] {
        let late = run(&format!("{command} --timeout 0 --json"));
        assert_eq!((late.status, late.lines()), (3, vec![json!({"verdict": "timeout"})]));
    }
    assert_eq!(run("list 20 --timeout 0").status, 3);
}

#[test]
fn refuses_what_it_cannot_do() {
    for command in [
        "--json --stats",
        "--stats list 8",
        "list 0",
        "place 100000001",
        "place 6000 --format board",
        "complete a9",
        "complete a1 5c h4",
        "complete a1 c5x9",
        "complete a1 c5. h4",
        "complete n=10 a1 c5",
        "complete --size 0 a1",
        "complete -",
    ] {
        let refusal = run(command);
        assert!(
            refusal.status == 2 && refusal.out.is_empty() && refusal.err.starts_with("error: "),
            "{command}"
        );
    }
}

#[test]
fn draws_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).into_os_string().into_string().unwrap();
    assert_eq!(queens(&["place", "8", "-o", &path("a.svg")], "").status, 0);
    assert_eq!(queens(&["complete", "-", "-o", &path("b.svg")], "a1 c5\na1 b5").status, 2);
    assert_eq!(queens(&["complete", "-", "-o", &path("c%d.svg")], "a1 b2\na1 b5").status, 1);
    let is_drawn = |name| std::fs::read_to_string(path(name)).is_ok_and(|svg| svg.contains("<svg"));
    assert_eq!(["a.svg", "b.svg", "c1.svg", "c2.svg"].map(is_drawn), [true, false, false, true]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_decides_the_published_instances_whatever_the_threads() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/queens/completion.jsonl");
    let text = std::fs::read_to_string(path).expect(path);
    let replies = queens(&["complete", path, "--json", "--jobs", "3"], "").lines();
    assert_eq!(replies, queens(&["complete", path, "--json", "--jobs", "1"], "").lines());
    assert_eq!(replies.len(), text.lines().count());
    for (line, reply) in text.lines().zip(replies) {
        let known: Value = serde_json::from_str(line).unwrap();
        let verdict = if known["satisfiable"] == true { "found" } else { "none" };
        assert_eq!((&reply["id"], &reply["verdict"]), (&known["id"], &json!(verdict)));
    }
}

#[test]
fn complete_takes_every_form_that_is_printed() {
    for n in ["4", "8", "11", "30"] {
        let placed = queens(&["place", n, "--json"], "");
        for form in ["--json", "--format=board", "--format=chess", "--format=columns"] {
            let printed = queens(&["place", n, form], "").out;
            assert_eq!(
                queens(&["complete", "--json", "-"], &printed).out,
                placed.out,
                "{n} {form}"
            );
        }
    }
    for form in ["--json", "--format=board", "--format=chess", "--format=columns"] {
        let listed = queens(&["list", "6", form], "").out;
        assert_eq!(queens(&["complete", "--json", "-"], &listed).lines().len(), 4, "{form}");
    }
    let classic = queens(&["complete", "--json", "-"], &run("--stats --name Ada").out);
    assert_eq!((classic.status, classic.lines().len()), (0, 92));
    assert_eq!(run("complete 2 4 1 3 --format columns").out, "2 4 1 3\n");
}
