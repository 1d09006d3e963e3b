//! The rules of a variant, written under its board so that it is never taken for a plain puzzle.

use takegaki_slitherlink::{Mark, Puzzle, Rule, Rules};
use takegaki_words::{PRINT, Text, WALK, message};

use crate::scene::{Scene, font, vec2};
use crate::{TextStyle, palette};

/// In pixels, under a board of a usual size.
const TYPE_SIZE: f32 = 13.0;
const USUAL_SIDE: f32 = 500.0;
/// In ems.
const LEADING: f32 = 1.4;
const MARGIN: f32 = 1.5;
const LEAST_WIDTH: f32 = 27.0;
const GAP: f32 = 0.4;
const USUAL_COLUMNS: usize = 80;

/// Such as "Full loop: The loop visits every dot."
pub(crate) fn titled_statement(rule: Rule) -> String {
    let (title, statement) = (rule.title(), rule.statement());
    let text: Text = message!(WALK, "titled-rule", title, statement);
    text.into()
}

/// A picture with the rules under it. That of a plain puzzle stays as it is.
pub(crate) fn under_scene(picture: Scene, rules: Rules, shows_liars: bool) -> Scene {
    if rules.is_plain() {
        return picture;
    }
    // A large picture is seen from further away.
    let em = TYPE_SIZE * (picture.width().min(picture.height()) / USUAL_SIDE).max(1.0);
    let width = picture.width().max((LEAST_WIDTH * em).round());
    let (mut lines, mut bottom) = (Vec::new(), picture.height() / em);
    let liars = shows_liars.then(|| PRINT.plain("liars-ringed").to_owned());
    for paragraph in rules.iter().map(titled_statement).chain(liars) {
        for line in wrap(&paragraph, width / em - 2.0 * MARGIN) {
            lines.push((vec2(MARGIN + font::width(&line) / 2.0, bottom + LEADING / 2.0), line));
            bottom += LEADING;
        }
        bottom += GAP;
    }
    let mut page = Scene::new(width, ((bottom + GAP) * em).round());
    page.figure_size = picture.figure_size;
    let corner = vec2((width - picture.width()) / 2.0, 0.0);
    page.place(picture, corner, 1.0);
    for (middle, line) in lines {
        page.text(palette::INK, em, middle * em, &line);
    }
    page
}

/// Lines of up to `width` ems.
fn wrap(text: &str, width: f32) -> Vec<String> {
    let (mut lines, mut start) = (Vec::<String>::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        match lines.last_mut() {
            Some(line) if font::width(line) + font::width(word.trim_end()) <= width => {
                *line += word
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// The lines under a drawing in a terminal, or none for a plain puzzle. Those with a label are in
/// the form that typed text has, so a drawing reads back as the same puzzle.
pub(crate) fn text(puzzle: &Puzzle, style: TextStyle) -> String {
    if puzzle.is_plain() {
        return String::new();
    }
    let mut lines = vec![format!("Rules: {}", puzzle.rules())];
    let width = style.width.unwrap_or(USUAL_COLUMNS);
    for rule in puzzle.rules().iter() {
        let statement = rule.statement();
        let wrapped = textwrap::wrap(&statement, crate::terminal::wrapping(&statement, width));
        lines.extend(wrapped.into_iter().map(String::from));
    }
    for (label, kind) in [("Given lines: ", Mark::Line), ("Given crosses: ", Mark::Cross)] {
        let edges = puzzle.givens().marks().filter(|&(_, mark)| mark == kind);
        let ends = edges.map(|(edge, _)| puzzle.board().ends(edge));
        let pairs: Vec<_> = ends.map(|[a, b]| format!("{}-{}", a.index(), b.index())).collect();
        let longest = pairs.iter().map(String::len).max().unwrap_or(0);
        let to_a_line = (width.saturating_sub(label.len()) / (longest + 1)).max(1);
        lines.extend(pairs.chunks(to_a_line).map(|some| format!("{label}{}", some.join(" "))));
    }
    lines.join("\n") + "\n"
}
