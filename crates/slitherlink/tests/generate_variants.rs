//! Generated variants, held against the SAT oracle and the explainer.

use takegaki_oracle::sat;
use takegaki_slitherlink::explain::{Explainer, Grade, Level, Technique};
use takegaki_slitherlink::generate::{
    Clues, GenerateError, Generated, Generator, Look, Request, Symmetry,
};
use takegaki_slitherlink::{
    Board, Clue, Mark, Position, Puzzle, Rule, Rules, Tiling, Verdict, solve,
};

fn request(rules: &str, level: Option<Level>) -> Request {
    let mut request = Request::default();
    (request.rules, request.level) = (rules.parse().unwrap(), level);
    request
}

fn square(side: usize) -> Board {
    Board::square(side, side).unwrap()
}

fn grade(puzzle: &Puzzle) -> Grade {
    Explainer::new().grade(puzzle).unwrap().1.unwrap()
}

fn try_to_make(board: &Board, request: &Request) -> Result<Generated, GenerateError> {
    Generator::new(board.clone(), request)?.generate(1, 1, &|| false)
}

fn without(puzzle: &Puzzle, rule: Rule) -> Option<Puzzle> {
    let is_kept = |clue: Clue| rule != Rule::SheepWolves || clue.inside().is_none();
    let clues = puzzle.clues().iter().map(|&it| if is_kept(it) { it } else { Clue::Blank });
    let rules = puzzle.rules().without(rule);
    let mut other = Puzzle::with_rules(puzzle.board().clone(), clues.collect(), rules).ok()?;
    if rule != Rule::GivenEdges {
        other.set_givens(puzzle.givens().clone()).unwrap();
    }
    Some(other)
}

/// Makes a puzzle, and checks all that holds of any variant.
fn make(board: &Board, request: &Request) -> Generated {
    let made = try_to_make(board, request).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    let (puzzle, only) = (&made.puzzle, Verdict::Unique(made.solution.clone()));
    assert_eq!(puzzle.rules(), request.rules);
    assert_eq!(solve(puzzle), only, "{request:?}");
    assert_eq!(sat::solutions(puzzle, 2), [made.solution.edges()], "{request:?}");
    assert_eq!(grade(puzzle).level(), made.level, "{request:?}");
    assert!(request.level.is_none_or(|level| level == made.level), "{request:?}");
    for other in request.rules.iter().filter_map(|rule| without(puzzle, rule)) {
        assert_ne!(solve(&other), only, "{request:?} can do with {}", other.rules());
    }
    made
}

#[test]
fn every_rule_comes_at_every_level() {
    for (rule, level) in Rule::all().flat_map(|rule| Level::ALL.map(|level| (rule, level))) {
        make(&square(5), &request(rule.name(), Some(level)));
    }
}

#[test]
fn rules_combine() {
    let subset = |bits: u32| Rules::new(Rule::all().filter(|&it| bits >> it as u32 & 1 == 1)).ok();
    for rules in (1..1 << Rule::all().len()).filter_map(subset) {
        let request = request(&rules.to_string(), None);
        match rules.contains(Rule::Vertex) && rules.contains(Rule::FullLoop) {
            true => {
                assert_eq!(try_to_make(&square(5), &request), Err(GenerateError::VertexOnFullLoop))
            }
            false => _ = make(&square(5), &request),
        }
    }
}

#[test]
fn every_tiling_has_variants() {
    for tiling in Tiling::all() {
        for rules in ["vertex", "touch,given-edges", "off-by-one,sheep-wolves"] {
            make(&tiling.board(5, 5).unwrap(), &request(rules, None));
        }
    }
    make(
        &"triangular".parse::<Tiling>().unwrap().board(6, 6).unwrap(),
        &request("full-loop", None),
    );
    let holed = Board::square_with_holes(6, 6, |row, col| (row, col) != (2, 3)).unwrap();
    make(&holed, &request("liar,sheep-wolves", None));
}

#[test]
fn what_a_board_cannot_meet_is_refused() {
    let refusal = |board: Board, rules| Generator::new(board, &request(rules, None)).unwrap_err();
    let hexagons = "hexagonal".parse::<Tiling>().unwrap().board(6, 6).unwrap();
    assert_eq!(refusal(square(6), "full-loop"), GenerateError::UnevenDots { apart: 25, dots: 49 });
    assert_eq!(refusal(Board::square(5, 6).unwrap(), "liar"), GenerateError::NoPlacesForLiars);
    assert_eq!(refusal(Board::square(6, 5).unwrap(), "liar"), GenerateError::NoPlacesForLiars);
    assert_eq!(refusal(hexagons.clone(), "liar"), GenerateError::NoPlacesForLiars);
    assert_eq!(try_to_make(&hexagons, &request("full-loop", None)), Err(GenerateError::NoFullLoop));
    // The only loop needs no animal.
    assert_eq!(
        try_to_make(&square(1), &request("sheep-wolves", None)),
        Err(GenerateError::NotFound)
    );
    let mut wish = request("touch", None);
    wish.technique = Some(Technique::OneLiar);
    let expected = GenerateError::TechniqueOfOtherRules(Technique::OneLiar);
    assert_eq!(try_to_make(&square(5), &wish), Err(expected));
    wish.technique = Some(Technique::AdjacentThrees);
    let expected = GenerateError::TechniqueOfSides(Technique::AdjacentThrees, Rule::Touch);
    assert_eq!(try_to_make(&square(5), &wish), Err(expected));
}

#[test]
fn symmetry_score_technique_and_opening_are_met() {
    let board = square(6);
    let mut wish = request("liar", None);
    (wish.symmetry, wish.look) = (Some(Symmetry::Rot180), Look::Scatter);
    wish.score = Some("2.75..2.85".parse().unwrap());
    let puzzle = make(&board, &wish).puzzle;
    let places = puzzle.clues().iter().map(|clue| clue.constrains());
    assert!(places.clone().eq(places.rev()));
    assert!((2.75..=2.85).contains(&grade(&puzzle).score()));

    let mut wish = request("sheep-wolves", None);
    (wish.technique, wish.opening) = (Some(Technique::SheepBesideWolf), Some(Technique::Zero));
    let explanation = Explainer::new().explain(&make(&board, &wish).puzzle).unwrap();
    let used = explanation.steps().iter().map(|step| step.technique());
    assert!(used.clone().any(|it| it == Technique::SheepBesideWolf));
    assert!(used.filter(|&it| it != Technique::Routine).take(3).any(|it| it == Technique::Zero));
}

#[test]
fn a_minimal_variant_spares_nothing() {
    for rule in Rule::all() {
        let mut wish = request(rule.name(), None);
        wish.clues = Clues::Minimal;
        let puzzle = make(&square(5), &wish).puzzle;
        for face in puzzle.board().faces().filter(|&face| puzzle.clue(face).constrains()) {
            let mut thinner = puzzle.clone();
            thinner.set_clue(face, Clue::Blank).unwrap();
            let has_number = thinner.clues().iter().any(|clue| clue.count() > Some(0));
            assert!(!has_number || !matches!(solve(&thinner), Verdict::Unique(_)), "{rule}");
        }
        for (edge, _) in puzzle.givens().marks() {
            let (mut thinner, mut givens) = (puzzle.clone(), puzzle.givens().clone());
            givens.set(edge, None);
            thinner.set_givens(givens).unwrap();
            assert!(matches!(solve(&thinner), Verdict::Multiple(..)));
        }
    }
}

#[test]
fn patterns_themes_and_pictures_are_kept() {
    let board = square(5);
    let clue = |cell| match cell {
        '#' => Clue::Unknown,
        'S' => Clue::Sheep,
        _ => cell.to_digit(10).map_or(Clue::Blank, |digit| Clue::Count(digit as u8)),
    };
    let read = |cells: &str| Vec::from_iter(cells.chars().filter(|&it| it != ' ').map(clue));
    let keeps = |made: &Generated, pattern: &[Clue], may_add: bool| {
        pattern.iter().zip(made.puzzle.clues()).all(|(&fixed, &clue)| match fixed {
            Clue::Blank => may_add || clue == Clue::Blank,
            Clue::Unknown => clue.constrains(),
            _ => clue == fixed,
        })
    };
    for rules in
        ["vertex", "touch", "off-by-one", "liar", "full-loop", "sheep-wolves", "given-edges"]
    {
        let (mut wish, pattern) = (request(rules, None), read("##.## #.#.# .#2#. #.#.# ##.##"));
        wish.clues = Clues::Draft(pattern.clone());
        assert!(keeps(&make(&board, &wish), &pattern, false), "{rules}");
    }
    let (mut wish, theme) =
        (request("sheep-wolves,full-loop", None), read("S.... ..... ..3#. ..... ....."));
    let edge = board.edges().last().unwrap();
    (wish.clues, wish.marks) =
        (Clues::Theme(theme.clone()), Position::from_iter([(edge, Mark::Line)]));
    let made = make(&board, &wish);
    assert!(keeps(&made, &theme, true) && made.solution.contains(edge));
    wish.rules = Rule::FullLoop.into();
    assert_eq!(try_to_make(&board, &wish), Err(GenerateError::PatternHasRule(Rule::SheepWolves)));

    let inside =
        Vec::from_iter(read("#...# ##### .###. .#.#. .#.##").iter().map(|&it| it != Clue::Blank));
    let mut wish = request("off-by-one,sheep-wolves", None);
    (wish.picture, wish.clues) = (Some(inside.clone()), Clues::All);
    let made = make(&board, &wish);
    assert_eq!(made.solution.inside(&board), inside);
    assert!(made.puzzle.clues().iter().all(|clue| clue.constrains()));
    (wish.rules, wish.clues) = (Rule::FullLoop.into(), Clues::Few);
    assert_eq!(try_to_make(&board, &wish), Err(GenerateError::PictureBreaksRules));
}

#[test]
fn a_puzzle_does_not_depend_on_earlier_ones() {
    let wish = request("sheep-wolves,full-loop", Some(Level::Hard));
    let mut generator = Generator::new(square(5), &wish).unwrap();
    let other = generator.generate(1, 2, &|| false);
    let made = generator.generate(1, 1, &|| false);
    assert_eq!(made, try_to_make(&square(5), &wish));
    assert_ne!(made, other);
}
