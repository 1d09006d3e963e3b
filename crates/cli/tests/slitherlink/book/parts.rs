//! The user's own pages, and the chapters on technique.

use std::collections::BTreeMap;

use super::{Desk, book};
use crate::{UNIQUE, run};

#[test]
fn own_pages_come_from_a_recipe_and_the_files_beside_it() {
    let desk = Desk::new();
    let paragraphs = "Words run on and on. ".repeat(200);
    desk.write(
        "start.md",
        format!("# Hello\n\n<b>{{ $a }}</b>\n\n{paragraphs}\n\n# Thanks\n\n- To *you*"),
    );
    desk.write("a.json", UNIQUE);
    let recipe = "version = 2\npaper = '5x8'\nimprint = 'Mine'\ncredit = false\n\
        dedication = 'For **A**'\nintroduction = 'start.md'\nclosing = 'Goodbye'\nblurb = 'Unused'\n\
        [[section]]\nfiles = 'a.json'";
    let pdf = book("", &[&desk.write("r.toml", recipe)], "");
    let pages = pdf.pages();
    assert_eq!(pages[1..4], ["Mine", "For A", ""]);
    assert!(pages[5].starts_with("Hello <b>{ $a }</b> Words") && pages[6].starts_with("Hello"));
    assert_eq!(pages.concat().matches("Words").count(), 200);
    for start in ["Thanks • To you", "How to play", "Afterword Goodbye"] {
        let number = 1 + pages.iter().position(|page| page.starts_with(start)).unwrap();
        let title = if start == "How to play" { start } else { start.split(' ').next().unwrap() };
        assert!(pages[4].contains(&format!(" {number} {title}")), "{}", pages[4]);
    }
    assert!(
        !pages.concat().contains("takegaki") && !pdf.report("pdfinfo PDF").contains("takegaki")
    );
    assert!(book("-", &[], UNIQUE).pages()[1].contains("Made with takegaki"));
}

#[test]
fn each_technique_is_taught_once_before_the_first_section_that_needs_it() {
    use takegaki_slitherlink::explain::Technique;

    let desk = Desk::new();
    let made = desk.run("--lessons --size 6x6 --level easy,hard -n 4 --seed 2 --json", &[], "");
    let mut first_needed = BTreeMap::new();
    for (puzzle, grade) in made.json().iter().zip(run(&["grade", "--json", "-"], &made.out).json())
    {
        for name in grade["techniques"].as_object().unwrap().keys() {
            first_needed
                .entry(name.clone())
                .or_insert(puzzle["section"].as_str().unwrap().to_owned());
        }
    }
    first_needed.remove("loop-closed");
    let text = super::pdf::Pdf { desk, messages: made.err }.report("pdftotext -raw PDF -");
    let mut taught = BTreeMap::new();
    for page in text.split('\u{c}') {
        let Some((section, lines)) =
            page.strip_prefix("Techniques: ").and_then(|it| it.split_once('\n'))
        else {
            continue;
        };
        let all = Technique::ALL.iter();
        for technique in all.filter(|it| lines.lines().any(|line| line == it.title())) {
            assert_eq!(taught.insert(technique.name().to_owned(), section.to_owned()), None);
        }
        assert!(text.find(page) < text.find(&format!("\u{c}{section}\n")));
    }
    assert!(taught.values().any(|section| section == "Hard"));
    assert_eq!(taught, first_needed);
}
