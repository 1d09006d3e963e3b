//! Variants in every format: their rules are kept, or the format refuses them.

use takegaki_formats::{
    Document, ErrorKind, Format, Records, read, read_all, share_fragment, write,
};
use takegaki_slitherlink::{Mark, Rule, Rules};

use crate::recorded::cases;
use crate::support::{Random, assert_refused, clues, joined};

const GRID: &str = "3.2\n.1.\n2.3\n";
const LINK: &str = "https://puzz.link/p?slither/2/1/33";

/// A square puzzle with any rules that can go together.
pub fn random_variant(random: &mut Random) -> Document {
    let of_numbers = random.pick(&["plain", "vertex", "touch", "off-by-one", "liar"]);
    let letters = random.pick(&["01234?", "01234?", "0123SW", "SW"]);
    let mut document = random.document(1, letters);
    let rules: Rules = of_numbers.parse().unwrap();
    let rules = random.pick(&[rules, rules.with(Rule::FullLoop).unwrap()]);
    document.puzzle.set_rules(rules).unwrap();
    let (edges, marks) = (document.puzzle.board().edge_count(), [Mark::Line, Mark::Cross]);
    let givens = (0..random.pick(&[0, 0, 1, 9])).map(|_| {
        (document.puzzle.board().edges().nth(random.below(edges)).unwrap(), random.pick(&marks))
    });
    document.puzzle.set_givens(givens.collect()).unwrap();
    document
}

/// The rules of each entry, or its error.
fn rules_of(text: &str, told: Option<&str>) -> Vec<String> {
    let records = Records::new(text.as_bytes()).map(Result::unwrap);
    let records = records.map(|record| match told {
        Some(rules) => record.with_rules(rules.parse().unwrap()),
        None => record,
    });
    let name = |document: Document| document.puzzle.rules().to_string();
    records.map(|record| record.read_puzzle().map_or_else(|it| it.to_string(), name)).collect()
}

#[test]
fn a_variant_reads_back_or_is_not_written() {
    let titles =
        ["Gate", "Liar Slitherlink", "Slitherlink (Vertex)", "Sheep and wolves", "A [liar]"];
    for &format in Format::ALL {
        let (mut random, mut all_text, mut all_puzzles) =
            (Random::new(5), String::new(), Vec::new());
        for _ in 0..150 {
            let mut document = random_variant(&mut random);
            document.title = titles.get(random.below(8)).map(|&title| title.to_owned());
            let rules = document.puzzle.rules();
            let others = rules.without(Rule::FullLoop).to_string();
            let is_held = match format {
                Format::Kanpen | Format::Loopy if rules.is_plain() => continue,
                Format::Kanpen | Format::Loopy => false,
                Format::Puzzlink | Format::Pzprv3 => {
                    ["plain", "touch", "sheep-wolves"].contains(&&*others)
                        || rules == Rule::Vertex.into()
                }
                _ => true,
            };
            let written = write(&document, format);
            if !is_held {
                assert!(written.unwrap_err().to_string().contains("cannot hold the rule"));
                continue;
            }
            let text = written.unwrap();
            let copy = read(&text).unwrap_or_else(|error| panic!("{error} in {rules}:\n{text}"));
            assert!(copy.puzzle == document.puzzle, "{text}");
            let omitted = format.omits(&document);
            assert!(copy.title == document.title || omitted.contains(&"title"), "{text}");
            let has_titles = !matches!(format, Format::Puzzlink | Format::Pzprv3);
            assert!(
                !has_titles || copy.title.is_some() || document.title.as_deref() != Some("Gate")
            );
            assert!(copy.position == document.position || omitted.contains(&"lines and crosses"));
            all_text += &text;
            all_puzzles.push(document.puzzle);
        }
        assert!(read_all(&all_text).map(|it| it.unwrap().puzzle).eq(all_puzzles), "{format}");
    }
}

#[test]
fn version_2_is_read_and_written_unchanged() {
    let fixture = include_str!("../fixtures/version-2.jsonl");
    let first = "off-by-one, full-loop, sheep-wolves, given-edges";
    assert_eq!(rules_of(fixture, None), [first, "sheep-wolves", "vertex", "touch", "liar"]);
    let written = read_all(fixture).map(|it| write(&it.unwrap(), Format::Json).unwrap());
    assert_eq!(written.collect::<String>(), fixture);
}

#[test]
fn a_link_to_the_page_has_version_2_only_for_a_variant() {
    let links = include_str!("../fixtures/links-version-2.txt").lines().map(read);
    let without_id = |it: Result<Document, _>| it.map(|it| (it.puzzle, it.position, it.title));
    let stored = read_all(include_str!("../fixtures/version-2.jsonl"));
    assert!(links.map(without_id).eq(stored.map(without_id)));
    let mut random = Random::new(6);
    for document in (0..60).map(|_| random_variant(&mut random)) {
        let fragment = share_fragment(&document, None);
        assert_eq!(fragment.starts_with("takegaki=1."), document.puzzle.is_plain());
        assert_eq!(read(&format!("https://example.org/#{fragment}")), Ok(document));
    }
}

#[test]
fn rules_are_read_wherever_they_are_stated() {
    let json = |keys: &str| format!(r#"{{"clues": ["33"], {keys}}}"#);
    for (text, rules) in [
        (format!("Rules: liar, full-loop\n{GRID}"), "liar, full-loop"),
        (format!("Rules: Touch\nGate\n{GRID}"), "touch"),
        (format!("Liar Slitherlink\n{GRID}Rules: full-loop"), "liar, full-loop"),
        (format!("Liar Slitherlink\nRules: plain, full-loop\n{GRID}"), "full-loop"),
        (format!("Liar 3\nRules: liar\n{GRID}"), "liar"),
        (format!("{GRID}Rules: every clue is off by one"), "off-by-one"),
        ("Variant:,Liar,\n3,,2\n,1,\n2,,3".into(), "liar"),
        ("3,S,2\n,W,\n2,,3".into(), "sheep-wolves"),
        ("Sheep and wolves\nSWS\n.1.\nWWW".into(), "sheep-wolves"),
        ("+ + +\n S 3\n+ + +".into(), "sheep-wolves"),
        (format!("Knapp daneben\nRules: All numbers are wrong.\n{GRID}"), "off-by-one"),
        ("Knapp daneben\n5.\n.1".into(), "off-by-one"),
        (format!("Given lines: 0-1\n{GRID}Given crosses: 1-2"), "given-edges"),
        ("Rules: given-edges\n+-+ +\n   3\n+ + +".into(), "given-edges"),
        (format!("Given lines: 0-1\n{LINK}"), "given-edges"),
        (format!("Liar Slitherlink: {LINK}"), "liar"),
        (format!("{LINK}\nType: Liar"), "liar"),
        ("Liar Slitherlink\nhttps://puzz.link/p?slither/v:/2/1/33".into(), "liar"),
        ("https://puzz.link/p?slither/v:liar/f/2/1/33".into(), "liar, full-loop"),
        ("https://puzz.link/p?swslither/f/9/3/5\nz".into(), "full-loop, sheep-wolves"),
        ("begin\nvariant knapp daneben\nsize 1\nproblem\n5\nend".into(), "off-by-one"),
        (json(r#""title": "Slitherlink (Liar)""#), "liar"),
        (json(r#""version": 1, "title": "Liar Slitherlink""#), "plain"),
        (json(r#""version": 1, "rules": ["touch"]"#), "touch"),
        (json(r#""rules": ["sheep-wolves"], "given_lines": []"#), "plain"),
        (r#"{"url": "tslither/2/1/11", "rules": ["full-loop"]}"#.into(), "touch, full-loop"),
    ] {
        assert_eq!(rules_of(&text, None), [rules], "{text}");
    }
}

#[test]
fn what_is_unclear_or_contradicts_itself_is_refused() {
    let json = |keys: &str| format!(r#"{{"clues": ["33"], {keys}}}"#);
    let triangle = r#""vertices": [[0,0],[9,0],[1,2]], "faces": [[0,1,2]], "clues": [3]"#;
    for (text, cause) in [
        (format!("Liar 3\n{GRID}"), "--rules liar"),
        (format!("{GRID}\nLiar Slitherlink"), "--rules liar"),
        (format!("Sheep and wolves\n{GRID}"), "no S and no W"),
        (format!("Liar Slitherlink\nRules: liar and mirrored\n{GRID}"), "mirrored"),
        (format!("Liar Slitherlink\nRules: Every clue is wrong.\n{GRID}"), "off-by-one"),
        (format!("Rules: liar, toroidal\n{GRID}"), "toroidal"),
        (format!("Toroidal Slitherlink\nRules: liar\n{GRID}"), "toroidal"),
        (format!("Vertex Slitherlink\nRules: liar\n{GRID}"), "cannot go together"),
        (format!("Given lines: 0-5\n{GRID}"), "not an edge"),
        (format!("Given lines: top\n{GRID}"), "such as 0-1"),
        ("Rules: liar\n5.\n.1".into(), "too large"),
        ("Liar Slitherlink: https://puzz.link/p?vslither/2/1/33".into(), "cannot go together"),
        ("https://puzz.link/p?vslither/f/2/1/33".into(), "ignores"),
        ("https://puzz.link/p?swslither/2/1/7a".into(), "'7' is not a code"),
        (json(r#""rules": ["liar", "toroidal"]"#), "toroidal"),
        (json(r#""rules": ["liar", "touch"]"#), "cannot go together"),
        (json(r#""version": 2, "rules": ["liar"], "regions": [[0]]"#), "regions"),
        (json(r#""given_lines": [[0, 1]], "given_crosses": [[1, 0]]"#), "both a line and a cross"),
        (format!(r#"{{{triangle}, "rules": ["liar"]}}"#), "only for square boards"),
    ] {
        assert_refused(&text, &[cause]);
    }
}

#[test]
fn the_callers_rules_overrule_words_but_take_no_rule_from_a_format() {
    for (text, told, rules) in [
        (format!("Liar Slitherlink\n{GRID}"), "plain", "plain"),
        (format!("Rules: liar\n{GRID}"), "touch,full-loop", "touch, full-loop"),
        ("5.\n.S".into(), "off-by-one", "off-by-one, sheep-wolves"),
        ("slither/v:/2/1/33".into(), "liar", "liar"),
        ("vslither/2/1/33".into(), "vertex,full-loop", "vertex, full-loop"),
        (r#"{"clues": ["33"], "lines": [[0, 1]]}"#.into(), "given-edges", "given-edges"),
    ] {
        assert_eq!(rules_of(&text, Some(told)), [rules], "{text}");
    }
    for text in ["vslither/2/1/33", r#"{"clues": ["33"], "rules": ["vertex"]}"#] {
        assert!(rules_of(text, Some("plain"))[0].contains("has the rule vertex"));
        let error = read(text).unwrap().state_rules(Rule::FullLoop.into()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OtherRules);
    }
    // A key that was overruled is written again, and must not come back into force.
    let text = r#"{"clues": ["33"], "type": "zebra", "rules": "See the booklet"}"#;
    let record = Records::new(text.as_bytes()).next().unwrap().unwrap();
    let document = record.with_rules(Rule::Liar.into()).read().unwrap();
    assert_eq!(read(&write(&document, Format::Json).unwrap()), Ok(document));
}

#[test]
fn a_heading_gives_its_rules_only_to_the_puzzles_that_are_surely_its_own() {
    for (text, expected) in [
        (format!("Liar Slitherlink\n\n{GRID}\n{GRID}"), ["liar", "liar"]),
        (format!("Liar Slitherlink\n\nNo 1\n\n{GRID}\nNo 2\n\n{GRID}"), ["liar", "liar"]),
        (format!("Liar Slitherlink\n{LINK}\n{LINK}"), ["liar", "liar"]),
        (format!("Liar Slitherlink\n{GRID}\n{GRID}"), ["liar", "plain"]),
        (format!("Liar Slitherlink\n\n{GRID}\nAn honest one\n\n{GRID}"), ["liar", "plain"]),
        (format!("Liar Slitherlink\n\n{GRID}\nRules: plain\n{GRID}"), ["liar", "plain"]),
        (format!("Liar Slitherlink\n\n{GRID}\nSlitherlink 2\n{GRID}"), ["liar", "--rules liar"]),
        (format!("Liar Slitherlink\n\n{GRID}\nLiar Slitherlink 2\n{GRID}"), ["liar", "liar"]),
        (format!("Rules: liar\n\n{GRID}\nSlitherlink 2\n{GRID}"), ["liar", "liar"]),
        (format!("Liar Slitherlink\n{LINK}\n\n{LINK}"), ["liar", "--rules liar"]),
        (format!("Liar Slitherlink\n\nOne\n{LINK}\n\nMasyu\n{LINK}"), ["liar", "'masyu'"]),
    ] {
        let found = rules_of(&text, None);
        let is_right = |(found, expected): (&String, &str)| match expected.contains(['-', '\'']) {
            true => found.starts_with("line ") && found.contains(expected),
            false => found == expected,
        };
        assert!(found.len() == 2 && found.iter().zip(expected).all(is_right), "{found:?}: {text}");
    }
}

#[test]
fn a_five_is_written_as_text_that_reads_back() {
    let mut random = Random::new(8);
    for _ in 0..300 {
        let (rows, cols) = (1 + random.below(6), 1 + random.below(6));
        let letters = random.pick(&["5", "15", "012345", "5...."]);
        let mut rows = random.rows(rows, cols, letters);
        if random.below(4) == 0 {
            rows[0] = random.pick(&["123455", "012345", "543210"])[..cols].to_owned();
        }
        let document = read(&format!(r#"{{"clues": {rows:?}, "rules": ["off-by-one"]}}"#)).unwrap();
        let text = write(&document, Format::Text).unwrap();
        assert!(read_all(&text.repeat(2)).eq([Ok(document.clone()), Ok(document)]), "{text}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_published_variants_are_read_from_their_links() {
    for case in cases("puzzles/variants.jsonl") {
        let document = read(&case.to_string()).unwrap();
        assert_eq!(clues(&document), joined(&case["clues"]));
        let Some(link) = case["link"].as_str() else { continue };
        assert_eq!(read(link).unwrap().puzzle, document.puzzle, "{}", case["id"]);
        if let Some((_, query)) = link.split_once("/p?") {
            assert!(write(&document, Format::Puzzlink).unwrap().ends_with(&format!("?{query}\n")));
        }
    }
}
