//! Variants, in drawings and as examples.

use takegaki_render::{Figure, Sheet, TextStyle};
use takegaki_slitherlink::{Clue, Mark, Puzzle, Rule, Rules, Tiling, Verdict, solve};

/// The words of a picture, in order.
fn words(svg: &str) -> String {
    let labels = svg.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    labels.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_example_needs_its_rule_for_its_one_solution() {
    for rule in Rule::all() {
        let puzzle = rule.example();
        assert_eq!(puzzle.rules(), Rules::from(rule));
        let verdict @ Verdict::Unique(_) = solve(&puzzle) else { panic!("{rule}") };
        let numbers = puzzle.clues().iter().map(|it| it.count().map_or(Clue::Blank, Clue::Count));
        let plain = Puzzle::new(puzzle.board().clone(), numbers.collect()).unwrap();
        assert_ne!(solve(&plain), verdict, "{rule}");
        for text in [rule.title(), rule.statement(), rule.advice()] {
            assert_ne!(text, rule.name());
        }
    }
}

#[test]
fn every_drawing_states_the_rules_once() {
    for rule in Rule::all() {
        let puzzle = rule.example();
        let Verdict::Unique(only) = solve(&puzzle) else { panic!("{rule}") };
        let (figure, sheet) =
            (Figure::new(&puzzle), Sheet::comparison(&puzzle, &only, &only, true));
        for scene in [figure.scene(), sheet.scene()] {
            assert_eq!(words(&scene.svg()).matches(&rule.statement()).count(), 1, "{rule}");
        }
        for text in [figure.text(TextStyle::ASCII), sheet.text(TextStyle::ASCII)] {
            assert_eq!(text.matches(&format!("\nRules: {rule}\n")).count(), 1, "{text}");
        }
    }
    let (liar, touch, mut sheet) = (Rule::Liar.example(), Rule::Touch.example(), Sheet::new(2));
    sheet.push("A", Figure::new(&liar));
    sheet.push("B", Figure::new(&touch));
    let (text, words) = (sheet.text(TextStyle::ASCII), words(&sheet.scene().svg()));
    assert!(text.contains("Rules: liar") && text.contains("Rules: touch"));
    assert!(words.contains("Liar: ") && words.contains("Touch: "));
}

#[test]
fn given_edges_differ_from_drawn_ones() {
    let puzzle = Rule::GivenEdges.example();
    let Verdict::Unique(only) = solve(&puzzle) else { panic!() };
    let expected = "\
┌═══────────┐
│           │
│   ┌───┐   │
│   │ 3 │   │
└───┘   └═══┘
⊗         1
·   ·   ·   ·
Rules: given-edges
The loop uses every given line, and no edge with a given cross.
Given lines: 0-1 10-11
Given crosses: 8-12
";
    assert_eq!(Figure::new(&puzzle).solution(&only).text(TextStyle::default()), expected);

    for tiling in Tiling::all() {
        let plain = Puzzle::blank(tiling.board(3, 3).unwrap());
        for mark in [Mark::Line, Mark::Cross] {
            let (mut given, marks) = (plain.clone(), plain.board().edges().take(1));
            given.set_givens(marks.map(|edge| (edge, mark)).collect()).unwrap();
            let drawn = Figure::new(&plain).position(given.givens().clone());
            let symbol = if mark == Mark::Line { '%' } else { 'X' };
            assert!(Figure::new(&given).text(TextStyle::ASCII).contains(symbol), "{tiling:?}");
            assert!(!drawn.text(TextStyle::ASCII).contains(symbol));
            let has_ink_stroke = |figure: Figure| figure.scene().svg().contains("stroke=\"#1c232e");
            assert!(has_ink_stroke(Figure::new(&given)) && !has_ink_stroke(drawn));
        }
    }
}

#[test]
fn only_a_solution_rings_the_liars() {
    let puzzle = Rule::Liar.example();
    let Verdict::Unique(solution) = solve(&puzzle) else { panic!("an example is unique") };
    let rings = |figure: Figure| {
        let svg = figure.scene().svg();
        let rings = svg.lines().filter(|line| line.starts_with(r##"<g fill="#c43c00">"##)).count();
        (rings, words(&svg).contains("are the liars"))
    };
    assert_eq!(rings(Figure::new(&puzzle).solution(&solution)), (3, true));
    assert_eq!(rings(Figure::new(&puzzle)), (0, false));
}
