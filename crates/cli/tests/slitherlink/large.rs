//! Nothing recurses as deep as a board is large.

use tempfile::TempDir;

use crate::run;

#[test]
#[ignore = "a long run, for a release"]
fn a_500_by_500_puzzle_is_generated_solved_explained_and_drawn() {
    let made = run(
        &["generate", "--size", "500x500", "--level=easy", "--look=scatter", "--seed=1", "--json"],
        "",
    );
    assert_eq!(made.status, 0, "{}", made.err);
    // A second puzzle moves the work to threads, whose stacks are smaller.
    let batch = format!("{}{}", made.out, crate::UNIQUE);
    let on_threads = |args: &[&str]| {
        let result = run(&[args, &["--jobs", "2", "-"]].concat(), &batch);
        assert_eq!(result.status, 0, "{args:?}: {}", result.err);
        result
    };
    let solved = on_threads(&["solve", "--json"]).json().remove(0);
    let explained = on_threads(&["explain", "--json"]).json().remove(0);
    let count = |edges: &serde_json::Value| edges.as_array().unwrap().len();
    let steps = explained["steps"].as_array().unwrap();
    assert_eq!(
        steps.iter().map(|step| count(&step["lines"])).sum::<usize>(),
        count(&solved["loop"])
    );
    on_threads(&["explain"]);

    let folder = TempDir::new().unwrap();
    let formats = [("svg", true), ("png", cfg!(feature = "png")), ("pdf", cfg!(feature = "pdf"))];
    for (extension, _) in formats.into_iter().filter(|&(_, is_built)| is_built) {
        let path = |name| folder.path().join(name).with_extension(extension);
        on_threads(&["draw", "--solution", "-o", path("%d").to_str().unwrap()]);
        assert!(path("1").metadata().unwrap().len() > 1_000_000);
    }
}
