//! An explanation as one page that needs no other file.
//!
//! The steps are an ordinary list, whose items carry their facts as numbers. A script draws the
//! board for the chosen item, so the page grows with the steps and not with steps times cells.

use std::fmt::{self, Display, Formatter};

use takegaki_slitherlink::explain::{
    Corner, Explanation, Fact, Place, Step, Technique, Text, Words,
};
use takegaki_slitherlink::{Clue, Mark, Puzzle};
use takegaki_words::{Language, WALK, message, words};

use super::numbering::{number_of, numbered};
use crate::figure::{Layout, arc_symbol};
use crate::letters::Letters;
use crate::scene::Vec2;
use crate::{Frame, FrameKind, frames, legend};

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
    html(puzzle, explanation, title, Extent::Folded)
}

/// As [`walk_html`], with words and a picture for each routine move.
pub fn walk_html_unfolded(
    puzzle: &Puzzle,
    explanation: &Explanation,
    title: Option<&str>,
) -> String {
    html(puzzle, explanation, title, Extent::Unfolded)
}

/// As [`walk_html`], with the key steps alone.
pub fn walk_html_brief(puzzle: &Puzzle, explanation: &Explanation, title: Option<&str>) -> String {
    html(puzzle, explanation, title, Extent::Brief)
}

/// How much a page tells after its brief.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Brief,
    Folded,
    Unfolded,
}

fn html(puzzle: &Puzzle, explanation: &Explanation, title: Option<&str>, extent: Extent) -> String {
    let layout = Layout::new(puzzle.board(), MARGIN);
    let page = Page { puzzle, words: Words::new(puzzle), layout, extent };
    let mut pieces = include_str!("page.html").split(['«', '»']);
    let mut html = String::new();
    while let Some(piece) = pieces.next() {
        html += piece;
        html += &match pieces.next() {
            Some("title") => escaped(title.unwrap_or(WALK.plain("default-title"))),
            Some("language") => Language::current().to_string(),
            // The script puts a number in the place of the sign.
            Some("row-ruler") => escaped(&words!(WALK, "row-label", row = "#")),
            Some("column-ruler") => escaped(&words!(WALK, "column-label", column = "#")),
            Some("style") => include_str!("page.css").into(),
            Some("script") => include_str!("page.js").into(),
            Some("rules") => {
                let stated = |rule| format!("<p>{}</p>", escaped(&legend::titled_statement(rule)));
                puzzle.rules().iter().map(stated).collect()
            }
            Some("board") => fmt::from_fn(|f| page.board(f)).to_string(),
            Some("steps") => fmt::from_fn(|f| page.steps(f, explanation)).to_string(),
            Some("brief") => fmt::from_fn(|f| page.brief(f, explanation)).to_string(),
            Some(message) => escaped(WALK.plain(message)),
            None => String::new(),
        };
    }
    html
}

struct Page<'a> {
    puzzle: &'a Puzzle,
    words: Words<'a>,
    layout: Layout<'a>,
    extent: Extent,
}

impl Page<'_> {
    /// The board as JSON.
    fn board(&self, f: &mut Formatter) -> fmt::Result {
        let (board, layout) = (self.puzzle.board(), &self.layout);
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
        let givens = self.puzzle.givens().marks();
        let givens = givens.filter_map(|(edge, mark)| code(Fact::Edge(edge, mark)));
        write!(f, r#""givens":{},"#, array(givens))?;
        write!(f, r#""rooms":{},"clues":{}}}"#, array(rooms), array(clues))
    }

    /// The key steps. Each lists the marks made since the last, so that it needs no other step.
    fn brief(&self, f: &mut Formatter, explanation: &Explanation) -> fmt::Result {
        let (brief, steps) = (self.words.brief(explanation), explanation.steps());
        let marks = |steps: &[Step]| codes(steps.iter().flat_map(Step::conclusions));
        self.paragraph(f, &brief.opening, &mut Letters::default(), Vec::new())?;
        let mut done = 0;
        for told in &brief.steps {
            let (step, index) = (told.key.step, told.key.index);
            let number = number_of(steps, index);
            let link: Text = message!(WALK, "go-to-step", number);
            let link = match self.extent {
                Extent::Brief => String::new(),
                _ => format!(r##" <a href="#step-{number}">{}</a>"##, escaped(link.as_str())),
            };
            write!(f, "<h3>{}{link}</h3>", escaped(&told.title))?;
            let mut data = self.facts(&Frame::whole(step));
            data.push(("before", marks(&steps[done..index])));
            self.paragraph(f, &told.text, &mut Letters::default(), data)?;
            done = index + 1;
        }
        let rest = marks(&steps[done..]);
        let ending = escaped(brief.ending.as_str());
        writeln!(f, r#"<p class="frame end" data-before='{}'>{ending}</p>"#, array(rest))
    }

    fn steps(&self, f: &mut Formatter, explanation: &Explanation) -> fmt::Result {
        if self.extent == Extent::Brief {
            return Ok(());
        }
        let heading = escaped(WALK.plain("every-step"));
        writeln!(f, r#"<section><h2>{heading}</h2><ol class="steps">"#)?;
        for (number, group) in (1..).zip(numbered(explanation.steps())) {
            let technique = group[0].technique();
            let (level, title) = (technique.level(), self.words.title(&group[0]));
            let [level_title, rule, title] =
                [level.title(), technique.summary(), &title].map(escaped);
            write!(f, r#"<li id="step-{number}"><h3 class="{level}" data-level="{level_title}" "#)?;
            write!(f, r#"title="{rule}">{title}</h3>"#)?;
            let mut letters = Letters::default();
            for step in group {
                self.frames(f, &frames(step, self.extent == Extent::Unfolded), &mut letters)?;
            }
            writeln!(f, "</li>")?;
        }
        let ending = escaped(&self.words.outcome_of(explanation));
        write!(f, r#"</ol><p class="frame end">{ending}</p></section>"#)
    }

    /// Each supposition is a `div` round its frames. The last frame of a step is outside them all.
    fn frames(&self, f: &mut Formatter, frames: &[Frame], letters: &mut Letters) -> fmt::Result {
        let mut open = 0;
        for frame in frames {
            let supposes = usize::from(matches!(frame.kind(), FrameKind::Supposition(_)));
            f.write_str(&"</div>".repeat(open + supposes - frame.depth()))?;
            f.write_str(&r#"<div class="case">"#.repeat(supposes))?;
            open = frame.depth();
            self.paragraph(f, &frame.text(&self.words), letters, self.facts(frame))?;
        }
        Ok(())
    }

    /// What the picture of a frame shows.
    fn facts(&self, frame: &Frame) -> Data {
        let (route, focus) = match (frame.kind(), frame.technique()) {
            (FrameKind::Supposition(_) | FrameKind::Closing, _) | (_, Technique::Routine) => {
                (&[][..], None)
            }
            _ => (frame.route(), Some(frame.focus())),
        };
        let outline = frame.outline().map(|it| self.layout.outline(self.puzzle.board(), &it));
        let outline = outline.into_iter().flatten();
        let piece =
            |[a, b]: [Vec2; 2]| format!("[[{:.1},{:.1}],[{:.1},{:.1}]]", a.x, a.y, b.x, b.y);
        vec![
            ("uses", codes(&frame.main_premises())),
            ("route", codes(route)),
            ("finds", frame.conclusions().filter_map(code).collect()),
            ("focus", focus.and_then(place_code).into_iter().collect()),
            ("outline", outline.map(piece).collect()),
        ]
    }

    /// A paragraph that has a picture of its own. Without rows and columns, letters name its places.
    fn paragraph(
        &self,
        f: &mut Formatter,
        text: &Text,
        letters: &mut Letters,
        mut data: Data,
    ) -> fmt::Result {
        let board = self.puzzle.board();
        let (mut html, mut names) = (String::new(), Vec::new());
        for span in text.spans() {
            let named = span.place.map(|&place| letters.of(board, place)).unwrap_or_default();
            for (place, letter) in named {
                let name = place_code(place).map(|place| format!(r#"["{letter}",{place}]"#));
                names.extend(name.filter(|name| !names.contains(name)));
            }
            html += &match span.place.filter(|_| board.grid().is_none()) {
                Some(&place) => {
                    format!(r#"<b title="{}">{}</b>"#, span.text, letters.name(board, place))
                }
                None => escaped(span.text),
            };
        }
        data.push(("names", names));
        f.write_str(r#"<p class="frame""#)?;
        for (name, items) in data.iter().filter(|(_, items)| !items.is_empty()) {
            write!(f, " data-{name}='{}'", array(items))?;
        }
        write!(f, ">{html}</p>")
    }
}

/// The lists that a paragraph carries for the script, by name. Their items are JSON.
type Data = Vec<(&'static str, Vec<String>)>;

fn codes<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Vec<String> {
    facts.into_iter().copied().filter_map(code).collect()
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
        Fact::Clue(face, _) | Fact::Blank(face) | Fact::Sides(face, _) | Fact::Liar(face) => {
            return place_code(Place::Face(face));
        }
        Fact::Visited(dot) => return place_code(Place::Dot(dot)),
        Fact::Edge(edge, Mark::Line) => format!(r#"["line",{}]"#, edge.index()),
        Fact::Edge(edge, Mark::Cross) => format!(r#"["cross",{}]"#, edge.index()),
        Fact::Arc(Corner { face, dot, sides: [a, b] }, arc) => {
            let (label, face, dot) = (arc_symbol(arc), face.index(), dot.index());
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
