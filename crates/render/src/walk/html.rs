//! An explanation as one page that needs no other file.
//!
//! The steps are an ordinary list, whose items carry their facts as numbers. A script draws the
//! board for the chosen item, so the page grows with the steps and not with steps times cells.

use std::fmt::{self, Display, Formatter, Write};

use takegaki_slitherlink::explain::{Corner, Explanation, Fact, Place, Step, Technique, Words};
use takegaki_slitherlink::{Clue, Mark, Puzzle};

use super::illustration::{arc_label, shown_premises};
use super::numbered;
use crate::figure::Layout;

const MARGIN: f32 = 34.0;

/// A page that steps through an explanation with pictures. `title` may be any text.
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
            Some("title") => escaped(title.unwrap_or("Slitherlink, step by step")),
            Some("style") => include_str!("page.css").into(),
            Some("script") => include_str!("page.js").into(),
            Some("board") => fmt::from_fn(|f| page.board(f)).to_string(),
            Some("steps") => fmt::from_fn(|f| page.steps(f, explanation)).to_string(),
            _ => String::new(),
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
        let start = "Step through with the buttons or the arrow keys, or pick any step.";
        writeln!(f, r#"<p class="frame">{start}</p><ol class="steps">"#)?;
        for group in numbered(explanation.steps()) {
            let technique = group[0].technique();
            let (level, rule, title) =
                (technique.level(), escaped(technique.summary()), super::title(&group[0]));
            write!(f, r#"<li><h2 class="{level}" title="{rule}">{title}</h2>"#)?;
            group.iter().try_for_each(|step| self.step(f, step))?;
            writeln!(f, "</li>")?;
        }
        write!(
            f,
            r#"</ol><p class="frame end">{}</p>"#,
            escaped(&self.words.outcome_of(explanation))
        )
    }

    fn step(&self, f: &mut Formatter, step: &Step) -> fmt::Result {
        let own = |text: &str| frame(text, Some(step), shown_premises(step), step.conclusions());
        if step.technique() == Technique::Routine && !self.unfold {
            return f.write_str(&own(&self.words.text(step)));
        }
        step.steps().iter().try_for_each(|step| self.step(f, step))?;
        if let Some(text) = self.words.opening(step) {
            f.write_str(&if step.cases().is_empty() {
                own(&text)
            } else {
                frame(&text, Some(step), &[], &[])
            })?;
        }
        for case in step.cases() {
            let supposed: Vec<_> =
                case.supposed().iter().map(|&(edge, mark)| Fact::Edge(edge, mark)).collect();
            write!(
                f,
                r#"<div class="case">{}"#,
                frame(&self.words.supposing(step, case), None, &[], &supposed)
            )?;
            case.steps().iter().try_for_each(|step| self.step(f, step))?;
            f.write_str("</div>")?;
        }
        f.write_str(
            &self
                .words
                .closing(step)
                .map_or(String::new(), |text| frame(&text, None, &[], step.conclusions())),
        )
    }
}

/// A paragraph that has a picture of its own.
fn frame(text: &str, step: Option<&Step>, premises: &[Fact], conclusions: &[Fact]) -> String {
    let mut html = String::from(r#"<p class="frame""#);
    let is_ring =
        |step: &&Step| matches!(step.technique(), Technique::JordanCurve | Technique::ClosedRegion);
    let ring = step.filter(is_ring).map(|_| [premises, conclusions].concat());
    let route = ring.as_deref().or(step.map(Step::route)).unwrap_or_default();
    for (name, facts) in [("uses", premises), ("route", route), ("finds", conclusions)] {
        if !facts.is_empty() {
            let _ = write!(
                html,
                " data-{name}='{}'",
                array(facts.iter().filter_map(|&fact| code(fact)))
            );
        }
    }
    let _ = match step.filter(|step| !step.is_chain()).map(Step::focus) {
        Some(Place::Face(face)) => write!(html, r#" data-focus='[["clue",{}]]'"#, face.index()),
        Some(Place::Dot(dot)) => write!(html, r#" data-focus='[["dot",{}]]'"#, dot.index()),
        _ => Ok(()),
    };
    format!("{html}>{}</p>", escaped(text))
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
