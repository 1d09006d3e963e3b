//! A puzzle's hint: the step at which a solver gets stuck.

use std::collections::HashSet;

use takegaki_slitherlink::explain::{Explanation, Fact, Outline, Place, Step, Text, Words};
use takegaki_slitherlink::{Board, EdgeId, Mark, Puzzle};

use crate::letters::Letters;
use crate::{Accent, Figure};

/// A step in words, and the letters by which they name places.
#[derive(Clone, Debug)]
pub(super) struct Caption {
    pub text: String,
    letters: Vec<(Place, String)>,
}

impl Caption {
    pub fn new(board: &Board, words: &Text) -> Self {
        let mut names = Letters::default();
        let text = words.spans().map(|span| match span.place {
            Some(&place) => names.name(board, place),
            None => span.text.to_owned(),
        });
        let text = text.collect();
        let letters = words.places().flat_map(|&place| names.of(board, place)).collect();
        Self { text, letters }
    }

    pub fn lettered<'a>(&self, figure: Figure<'a>) -> Figure<'a> {
        self.letters.iter().fold(figure, |figure, (place, letter)| match *place {
            Place::Face(face) => {
                figure.highlight_faces(Accent::Focus, [face]).label(Accent::Focus, face, letter)
            }
            Place::Dot(dot) => figure.label_dot(Accent::Focus, dot, letter),
            Place::Edge(_) => figure,
        })
    }
}

/// The break-in, in words whose places are lettered on the board.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub title: String,
    pub caption: Caption,
    /// The lines so far, and the crosses at hand.
    marks: Vec<(EdgeId, Mark)>,
    outline: Option<Outline>,
}

impl Hint {
    /// The explanation must be of a puzzle with a solution.
    pub fn new(puzzle: &Puzzle, explanation: &Explanation) -> Self {
        let (board, words, break_in) =
            (puzzle.board(), Words::new(puzzle), explanation.key_steps()[0]);
        // Of a run of routine moves, the first line is the one that helps.
        let moves = break_in.step.unfolded();
        let draws_line = |step: &Step| step.marks().any(|(_, mark)| mark == Mark::Line);
        let first = moves.iter().position(draws_line).unwrap_or(0);
        let step = &moves[first];

        // Crosses elsewhere would only crowd a small picture.
        let mut at_hand = HashSet::new();
        step.walk(&mut |step| {
            for fact in [step.premises(), step.route(), step.conclusions()].concat() {
                if let Fact::Edge(edge, _) = fact {
                    at_hand.extend(board.ends(edge));
                }
            }
        });
        let before = explanation.steps()[..break_in.index].iter().chain(&moves[..first]);
        let marks = before.flat_map(Step::marks).filter(|&(edge, mark)| {
            mark == Mark::Line || board.ends(edge).iter().any(|dot| at_hand.contains(dot))
        });
        let (title, outline) = (words.title(step), step.outline());
        Self {
            title,
            caption: Caption::new(board, &words.summary(step)),
            marks: marks.collect(),
            outline,
        }
    }

    pub fn figure<'a>(&self, puzzle: &'a Puzzle) -> Figure<'a> {
        let figure = Figure::new(puzzle).position(self.marks.iter().copied().collect());
        self.caption.lettered(figure.outline(self.outline.clone()))
    }
}
