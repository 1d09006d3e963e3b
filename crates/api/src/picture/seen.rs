//! A recognised board with all that its file says about it, and whether it is accepted.

use std::sync::Arc;

use takegaki_formats::{Document, Format, PrintedRules};
use takegaki_render::{Figure, TextStyle};
use takegaki_slitherlink::explain::{Place, Text, Words};
use takegaki_slitherlink::{Puzzle, Rule, Rules, Stopped};
use takegaki_vision::Reading;
use takegaki_words::{PICTURE, list, message, paragraph};

use super::choose::{Choice, Refusal, choose};
use super::repeats::Grid;
use crate::input::is_unique;

/// A refusal names this many cells, and as many edges.
const MOST_NAMED: usize = 12;

#[derive(Debug)]
pub(crate) struct Seen {
    pub reading: Reading,
    /// What the text of its page says of the rules.
    pub printed: PrintedRules,
    /// Whether the file's words may be meant for other boards, so that the clues must bear them out.
    pub needs_proof: bool,
    /// The puzzles that the file showed when we made it, if we did.
    pub former: Arc<[Document]>,
}

/// The best reading of a board, and what speaks against it.
pub(crate) struct Judged {
    pub document: Document,
    pub choice: Choice,
    /// Why its rules are in doubt, if they are.
    pub objection: Option<String>,
}

impl Seen {
    /// `told` are the rules that the user states.
    pub fn judge(&self, told: Option<Rules>, stop: &dyn Fn() -> bool) -> Result<Judged, Stopped> {
        let grid = Grid::of_reading(&self.reading);
        let is_shown = |it: &&Document| Grid::of_puzzle(&it.puzzle).is_some_and(|it| grid.is(&it));
        let known = self.former.iter().find(is_shown);
        let mut choice = choose(&self.reading, told.unwrap_or(self.printed.rules()), stop)?;
        let mut document = known.cloned().unwrap_or_else(|| Document::new(choice.puzzle.clone()));
        let givens = document.puzzle.givens();
        let drawn = choice.position.marks().filter(|&(edge, mark)| givens.mark(edge) != Some(mark));
        document.position = drawn.collect();
        if known.is_some() {
            choice.doubtful_cells.clear();
            choice.refusal.take_if(|refusal| *refusal == Refusal::PerhapsCutOff);
        }
        let objection = match (told, known) {
            (Some(rules), _) => document.state_rules(rules).err().map(|it| it.message()),
            (None, Some(_)) => None,
            (None, None) if self.former.iter().any(|it| !is_plain_square(&it.puzzle)) => {
                Some(PICTURE.plain("changed-variant").into())
            }
            (None, None) => match self.printed.apply(&mut document) {
                Err(error) => Some(error.message()),
                Ok(()) => (self.needs_proof && !bears_out_rules(&document.puzzle))
                    .then(|| PICTURE.plain("mixed-rules").into()),
            },
        };
        Ok(Judged { document, choice, objection })
    }
}

/// Whether a puzzle has one solution under its rules and, if it is a variant, only under those.
fn bears_out_rules(puzzle: &Puzzle) -> bool {
    let mut plain = puzzle.clone();
    let could_be_plain = !puzzle.is_plain() && plain.set_rules(Rules::PLAIN).is_ok();
    is_unique(puzzle) == Some(true) && !(could_be_plain && is_unique(&plain) == Some(true))
}

fn is_plain_square(puzzle: &Puzzle) -> bool {
    puzzle.is_plain() && is_square(puzzle)
}

/// Whether a puzzle's board is of the kind that can be recognised.
pub(super) fn is_square(puzzle: &Puzzle) -> bool {
    puzzle.board().grid().is_some_and(|grid| grid.is_full())
}

impl Judged {
    /// The name of what is wrong with the board as a whole, if anything.
    pub fn flaw(&self) -> Option<&'static str> {
        match self.choice.refusal? {
            Refusal::CutOff => Some("cut-off"),
            Refusal::Hidden => Some("hidden"),
            Refusal::PerhapsCutOff => Some("perhaps-cut-off"),
            Refusal::Doubtful => None,
        }
    }

    /// The document, or a refusal that has the best reading as text. Without `with_marks` the
    /// edges are not judged, and the document has no marks.
    pub fn accept(mut self, with_marks: bool) -> Result<Document, String> {
        if let Some(objection) = self.objection {
            return Err(objection);
        }
        // Given edges look like any other marks.
        if !with_marks && !self.document.puzzle.rules().contains(Rule::GivenEdges) {
            self.document.position = Default::default();
            self.choice.doubtful_edges.clear();
        }
        let Choice { doubtful_cells, doubtful_edges, .. } = &self.choice;
        if self.flaw().is_none() && doubtful_cells.is_empty() && doubtful_edges.is_empty() {
            return Ok(self.document);
        }
        Err(format!("{}\n{}", self.doubts().as_str(), self.text().trim_end()))
    }

    fn doubts(&self) -> Text {
        let words = Words::new(&self.document.puzzle);
        let cells = self.choice.doubtful_cells.iter().map(|&face| words.label(Place::Face(face)));
        let cells = cells.map(|label| message!(PICTURE, "cell", label));
        let edges = self.choice.doubtful_edges.iter().map(|&edge| words.place(Place::Edge(edge)));
        paragraph([
            self.flaw().map_or_else(Text::default, |flaw| message!(PICTURE, "flaw", flaw)),
            naming("doubtful-cells", cells),
            naming("doubtful-edges", edges),
            message!(PICTURE, "best-reading"),
        ])
    }

    /// As rows of clues or, if there are marks, as a drawing. Both can be read back.
    fn text(&self) -> String {
        let Document { puzzle, position, .. } = &self.document;
        match takegaki_formats::write(&self.document, Format::Text) {
            Ok(text) if position.marks().next().is_none() => text,
            _ => Figure::new(puzzle).position(position.clone()).text(TextStyle::ASCII),
        }
    }
}

/// A message that names the first few places, or nothing if there are none.
fn naming(id: &'static str, places: impl ExactSizeIterator<Item = Text>) -> Text {
    let (count, more) = (places.len(), places.len().saturating_sub(MOST_NAMED));
    let rest = (more > 0).then(|| message!(PICTURE, "more-places", more));
    let places = list(places.take(MOST_NAMED).chain(rest));
    if count == 0 { Text::default() } else { message!(PICTURE, id, count, places) }
}
