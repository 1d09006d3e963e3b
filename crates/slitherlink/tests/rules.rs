//! What a puzzle's rules allow, and what they compile to.

use takegaki_slitherlink::{
    Allowed, Board, Clue, Constraint, EdgeId, FaceId, Mark, Measure, Position, Puzzle, PuzzleError,
    Rule, Rules, RulesError, Tiling,
};

fn square(rows: usize, cols: usize) -> Board {
    Board::square(rows, cols).unwrap()
}

#[test]
fn at_most_one_rule_says_what_a_number_means() {
    let of_numbers = [Rule::Vertex, Rule::Touch, Rule::OffByOne, Rule::Liar];
    for (a, b) in Rule::all().flat_map(|a| Rule::all().map(move |b| (a, b))) {
        let parsed = format!("{a}, {b}").parse::<Rules>();
        if a != b && of_numbers.contains(&a) && of_numbers.contains(&b) {
            assert_eq!(parsed, Err(RulesError::Conflict(a, b)));
        } else {
            let rules = parsed.unwrap();
            assert!(Rule::all().all(|rule| rules.contains(rule) == (rule == a || rule == b)));
            assert_eq!(rules.to_string().parse(), Ok(rules));
        }
    }
    assert!("plain,liar".parse::<Rules>().is_err());
}

#[test]
fn numbers_and_rules_must_fit_the_board() {
    let with = |number, rule: Rule| {
        Puzzle::with_rules(square(1, 1), vec![Clue::Count(number)], rule.into())
    };
    for rule in Rule::all() {
        assert!(with(4, rule).is_ok() && with(6, rule).is_err());
        assert_eq!(with(5, rule).is_ok(), rule == Rule::OffByOne);
    }
    let mut five = with(5, Rule::OffByOne).unwrap();
    assert!(five.set_rules(Rules::PLAIN).is_err() && five.rules().contains(Rule::OffByOne));
    assert!(five.set_givens(Position::from_iter([(EdgeId::new(4), Mark::Line)])).is_err());

    let mut cairo = Puzzle::blank("cairo".parse::<Tiling>().unwrap().board(3, 3).unwrap());
    let refusal = PuzzleError::NeedsGrid { rule: Rule::Liar };
    assert_eq!(cairo.set_rules(Rule::Liar.into()), Err(refusal));
}

#[test]
fn sheep_and_given_edges_make_a_variant_for_as_long_as_they_are_there() {
    let (mut puzzle, face) = (Puzzle::blank(square(1, 2)), FaceId::new(1));
    puzzle.set_rules(Rule::SheepWolves.into()).unwrap();
    assert!(puzzle.is_plain());
    puzzle.set_clue(face, Clue::Wolf).unwrap();
    puzzle.set_givens(Position::from_iter([(EdgeId::new(0), Mark::Line)])).unwrap();
    let expected = [
        (Constraint::Side { face, is_inside: false }, Some(Rule::SheepWolves)),
        (Constraint::Given(EdgeId::new(0), Mark::Line), Some(Rule::GivenEdges)),
    ];
    assert_eq!(puzzle.constraints(), expected);
    assert_eq!(puzzle.with_clues(puzzle.clues().to_vec()).as_ref(), Ok(&puzzle));
    puzzle.set_clue(face, Clue::Unknown).unwrap();
    puzzle.set_givens(Position::default()).unwrap();
    assert!(puzzle.is_plain());
}

#[test]
fn a_loop_gives_each_face_its_numbers() {
    let board = square(2, 2);
    let is_line = |edge| board.sides(FaceId::new(0)).contains(&edge);
    let values = |measure: Measure| {
        Vec::from_iter(board.faces().map(|face| measure.of(&board, face, is_line)))
    };
    assert_eq!(values(Measure::Sides), [4, 1, 1, 0]);
    assert_eq!(values(Measure::Corners), [4, 2, 2, 1]);
    assert_eq!(values(Measure::Visits), [1, 1, 1, 1]);

    let puzzle = Puzzle::with_rules(board.clone(), vec![Clue::Blank; 4], Rule::OffByOne.into());
    let puzzle = puzzle.unwrap();
    let numbers = board.faces().map(|face| Vec::from_iter(puzzle.right_numbers(face, is_line)));
    assert_eq!(Vec::from_iter(numbers), [vec![3, 5], vec![0, 2], vec![0, 2], vec![1]]);
    assert!(Allowed::from_iter([255, 0, 64]).iter().eq([0, 64, 255]));
}
