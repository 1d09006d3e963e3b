//! An explanation as one page that needs no other file.
//!
//! The steps are an ordinary list, whose items carry their facts as numbers. A script draws the
//! board for the chosen item, so the page grows with the steps and not with steps times cells.

use std::fmt::{self, Display, Formatter};

use takegaki_slitherlink::explain::{ArcMark, Corner, Explanation, Fact, Place, Technique, Words};
use takegaki_slitherlink::{Clue, Mark, Puzzle};
use takegaki_words::{Text, WALK, message};

use super::illustration::arc_label;
use super::names::labels;
use super::numbering::{numbered, title};
use crate::figure::Layout;
use crate::{Frame, FrameKind, frames};

const MARGIN: f32 = 34.0;

/// A page that steps through an explanation with pictures. `title` may be any text.
///
/// ```
/// use takegaki_render::walk_html;
/// use takegaki_slitherlink::explain::Explainer;
/// use takegaki_slitherlink::{Board, Clue, Puzzle};
///
/// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
/// let explanation = Explainer::new().explain(&puzzle)?;
/// let page = walk_html(&puzzle, &explanation, Some("Two 3s"));
/// assert!(page.contains("<h1>Two 3s</h1>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn walk_html(puzzle: &Puzzle, explanation: &Explanation, title: Option<&str>) -> String {
    html(&Page { puzzle, words: Words::new(puzzle), unfold: false }, explanation, title)
}

/// As [`walk_html`], with words and a picture for each routine move.
pub fn walk_html_unfolded(
    puzzle: &Puzzle,
    explanation: &Explanation,
    title: Option<&str>,
) -> String {
    html(&Page { puzzle, words: Words::new(puzzle), unfold: true }, explanation, title)
}

fn html(page: &Page, explanation: &Explanation, title: Option<&str>) -> String {
    let mut pieces = include_str!("page.html").split(['«', '»']);
    let mut html = String::new();
    while let Some(piece) = pieces.next() {
        html += piece;
        html += &match pieces.next() {
            Some("title") => escaped(title.unwrap_or(WALK.plain("default-title"))),
            Some("style") => include_str!("page.css").into(),
            Some("script") => include_str!("page.js").into(),
            Some("board") => fmt::from_fn(|f| page.board(f)).to_string(),
            Some("steps") => fmt::from_fn(|f| page.steps(f, explanation)).to_string(),
            Some("key-arcs") => key_to_arcs(),
            Some(message) => escaped(WALK.plain(message)),
            None => String::new(),
        };
    }
    html
}

struct Page<'a> {
    puzzle: &'a Puzzle,
    words: Words<'a>,
    unfold: bool,
}

impl Page<'_> {
    /// The board as JSON.
    fn board(&self, f: &mut Formatter) -> fmt::Result {
        let board = self.puzzle.board();
        let layout = Layout::new(board, MARGIN);
        let dots =
            board.dots().map(|dot| format!("[{:.1},{:.1}]", layout.dot(dot).x, layout.dot(dot).y));
        let edges = board.edges().map(|edge| {
            let ([a, b], [right, left]) = (board.ends(edge), board.faces_beside(edge));
            array([a.index(), b.index(), right.index(), left.index()])
        });
        let faces = board.faces().chain([board.outside()]).chain(board.holes());
        let faces = faces.map(|face| array(board.corners(face).iter().map(|dot| dot.index())));
        let rooms = board.faces().filter_map(|face| layout.room(face));
        let rooms =
            rooms.map(|(centre, radius)| format!("[{:.1},{:.1},{radius:.1}]", centre.x, centre.y));
        let clues = self.puzzle.clues().iter().map(|clue| match clue {
            Clue::Blank => r#""""#.into(),
            Clue::Unknown => r#""?""#.into(),
            Clue::Sheep => r#""S""#.into(),
            Clue::Wolf => r#""W""#.into(),
            Clue::Count(count) => format!(r#""{count}""#),
        });
        let grid = board.grid().map_or("null".into(), |grid| array([grid.rows(), grid.cols()]));
        write!(
            f,
            r#"{{"size":[{:.1},{:.1}],"grid":{grid},"dots":{},"#,
            layout.size.x,
            layout.size.y,
            array(dots)
        )?;
        write!(f, r#""edges":{},"faces":{},"#, array(edges), array(faces))?;
        write!(f, r#""rooms":{},"clues":{}}}"#, array(rooms), array(clues))
    }

    fn steps(&self, f: &mut Formatter, explanation: &Explanation) -> fmt::Result {
        let start = escaped(WALK.plain("instructions"));
        writeln!(f, r#"<p class="frame">{start}</p><ol class="steps">"#)?;
        for group in numbered(explanation.steps()) {
            let technique = group[0].technique();
            let level = technique.level();
            let [level_title, rule, title] =
                [level.title(), technique.summary(), title(&group[0])].map(escaped);
            write!(
                f,
                r#"<li><h2 class="{level}" data-level="{level_title}" title="{rule}">{title}</h2>"#
            )?;
            group.iter().try_for_each(|step| self.frames(f, &frames(step, self.unfold)))?;
            writeln!(f, "</li>")?;
        }
        write!(
            f,
            r#"</ol><p class="frame end">{}</p>"#,
            escaped(&self.words.outcome_of(explanation))
        )
    }

    /// Each supposition is a `div` round its frames. The last frame of a step is outside them all.
    fn frames(&self, f: &mut Formatter, frames: &[Frame]) -> fmt::Result {
        let mut open = 0;
        for frame in frames {
            let supposes = usize::from(matches!(frame.kind(), FrameKind::Supposition(_)));
            f.write_str(&"</div>".repeat(open + supposes - frame.depth()))?;
            f.write_str(&r#"<div class="case">"#.repeat(supposes))?;
            open = frame.depth();
            self.frame(f, frame)?;
        }
        Ok(())
    }

    /// A paragraph that has a picture of its own.
    fn frame(&self, f: &mut Formatter, frame: &Frame) -> fmt::Result {
        let (uses, finds) = (frame.main_premises(), frame.conclusions().collect::<Vec<_>>());
        let (route, focus) = match (frame.kind(), frame.technique()) {
            (FrameKind::Supposition(_) | FrameKind::Closing, _) => (Vec::new(), None),
            (_, Technique::Routine) => (Vec::new(), None),
            (_, Technique::JordanCurve | Technique::ClosedRegion) => {
                ([uses, &finds].concat(), Some(frame.focus()))
            }
            _ => (frame.route().to_vec(), Some(frame.focus())),
        };
        let text = frame.text(&self.words);
        let names = labels(self.puzzle, text.places().copied());
        let names = names
            .filter_map(|(place, label)| Some(format!(r#"["{label}",{}]"#, place_code(place)?)));
        let codes = |facts: &[Fact]| facts.iter().filter_map(|&fact| code(fact)).collect();
        let data: [(_, Vec<_>); 5] = [
            ("uses", codes(uses)),
            ("route", codes(&route)),
            ("finds", codes(&finds)),
            ("focus", focus.and_then(place_code).into_iter().collect()),
            ("names", names.collect()),
        ];
        f.write_str(r#"<p class="frame""#)?;
        for (name, items) in data.iter().filter(|(_, items)| !items.is_empty()) {
            write!(f, " data-{name}='{}'", array(items))?;
        }
        write!(f, ">{}</p>", escaped(text.as_str()))
    }
}

/// What each arc means, with its symbol in bold.
fn key_to_arcs() -> String {
    use ArcMark::{AtLeastOne, AtMostOne, BothOrNeither, ExactlyOne};
    let [one, both, least, most] = [ExactlyOne, BothOrNeither, AtLeastOne, AtMostOne]
        .map(|arc| Text::place(arc_label(arc), arc));
    let key = message!(WALK, "key-arcs", one, both, least, most);
    let spans = key.spans().map(|span| match span.place {
        Some(_) => format!("<b>{}</b>", escaped(span.text)),
        None => escaped(span.text),
    });
    spans.collect()
}

fn place_code(place: Place) -> Option<String> {
    match place {
        Place::Face(face) => Some(format!(r#"["clue",{}]"#, face.index())),
        Place::Dot(dot) => Some(format!(r#"["dot",{}]"#, dot.index())),
        Place::Edge(_) => None,
    }
}

fn code(fact: Fact) -> Option<String> {
    Some(match fact {
        Fact::Clue(face, _) | Fact::Blank(face) => format!(r#"["clue",{}]"#, face.index()),
        Fact::Edge(edge, Mark::Line) => format!(r#"["line",{}]"#, edge.index()),
        Fact::Edge(edge, Mark::Cross) => format!(r#"["cross",{}]"#, edge.index()),
        Fact::Arc(Corner { face, dot, sides: [a, b] }, arc) => {
            let (label, face, dot) = (arc_label(arc), face.index(), dot.index());
            format!(r#"["{label}",{},{},{face},{dot}]"#, a.index(), b.index())
        }
        Fact::Inside(face) => format!(r#"["inside",{}]"#, face.index()),
        Fact::Outside(face) => format!(r#"["outside",{}]"#, face.index()),
        Fact::Alike(a, b) => format!(r#"["alike",{},{}]"#, a.index(), b.index()),
        Fact::Unlike(a, b) => format!(r#"["unlike",{},{}]"#, a.index(), b.index()),
        Fact::Path(a, b) => format!(r#"["path",{},{}]"#, a.index(), b.index()),
        Fact::Contradiction => r#"["contradiction"]"#.into(),
        _ => return None,
    })
}

fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}
