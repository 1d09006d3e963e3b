//! Puts steps into English.

mod hints;
mod names;
mod patterns;
mod rings;
mod search;

use names::{capitalise, list, number, plural};

use super::step::Detail;
use super::{Case, Fact, Place, Rung, Step, Technique};
use crate::{EdgeId, FaceId, Mark, Puzzle};

/// Words for the steps of one puzzle.
///
/// On a square board, `r2c4` is the cell in row 2 and column 4, counted from 1, and dots and edges
/// are named by a cell that they touch. On other boards, `f7` is face 7, `d12` is dot 12 and
/// `d12-d13` is the edge between two dots, all counted from 0 as in the puzzle's JSON.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    puzzle: &'a Puzzle,
}

impl<'a> Words<'a> {
    /// Words for this puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle }
    }

    /// A step as one paragraph, with all within it. Routine moves are summed up.
    pub fn text(&self, step: &Step) -> String {
        if step.technique == Technique::Routine {
            return self.routine(step);
        }
        let mut sentences: Vec<_> = step.steps.iter().map(|step| self.text(step)).collect();
        sentences.extend(self.opening(step));
        for case in &step.cases {
            sentences.push(self.supposing(step, case));
            sentences.extend(case.steps.iter().map(|step| self.text(step)));
        }
        sentences.extend(self.closing(step));
        sentences.join(" ")
    }

    /// What is said after a step's own [`steps`](Step::steps) and before its cases. For a step
    /// with neither, this is all of it.
    pub fn opening(&self, step: &Step) -> Option<String> {
        match step.cases.len() {
            0 if step.is_chain() => None,
            0 => Some(capitalise(&self.sentence(step))),
            1 => None,
            ways => Some(match step.focus {
                Place::Face(face) => {
                    format!("There are {} ways to finish {}.", number(ways), self.clue(face))
                }
                place => format!("The line at {} has {} ways on.", self.place(place), number(ways)),
            }),
        }
    }

    /// What opens one of a step's cases.
    pub fn supposing(&self, step: &Step, case: &Case) -> String {
        let supposed = self.marks(&case.supposed, &self.context(step));
        match step.cases.iter().position(|other| other == case).filter(|_| step.cases.len() > 1) {
            Some(place) => format!("Case {}: {supposed}.", place + 1),
            None => format!("Suppose {supposed}."),
        }
    }

    /// What is said after a step's cases.
    pub fn closing(&self, step: &Step) -> Option<String> {
        let outcome = || self.outcome(step, &self.context(step));
        match step.cases.len() {
            0 => None,
            1 => Some(format!("So {}.", outcome())),
            _ if step.cases.iter().any(Case::is_impossible) => {
                Some(format!("In each case that is left, {}.", outcome()))
            }
            2 => Some(format!("Either way, {}.", outcome())),
            _ => Some(format!("In every case, {}.", outcome())),
        }
    }

    /// The cells that a step is about, by which its dots and edges are best named.
    fn context(&self, step: &Step) -> Vec<FaceId> {
        let own = match (&step.detail, step.focus) {
            (Detail::Pattern(found_at), _) => found_at.cells.to_vec(),
            (_, Place::Face(face)) => vec![face],
            _ => Vec::new(),
        };
        let arcs = step.conclusions.iter().chain(&step.premises).filter_map(|fact| match fact {
            Fact::Arc(corner, _) => Some(corner.face),
            _ => None,
        });
        own.into_iter().chain(arcs.filter(|_| step.cases.is_empty())).collect()
    }

    /// The edges that a step decides, as a clause.
    fn outcome(&self, step: &Step, context: &[FaceId]) -> String {
        self.marks(&step.marks().collect::<Vec<_>>(), context)
    }

    fn routine(&self, step: &Step) -> String {
        const NAMED: usize = 6;
        let clues = step.steps.iter().filter_map(|step| match step.focus {
            Place::Face(face) => Some(face),
            _ => None,
        });
        let clues: Vec<_> = clues.collect();
        let mut named = self.clues(&clues[..clues.len().min(NAMED)]);
        named.extend((clues.len() > NAMED).then(|| plural(clues.len() - NAMED, "more clue")));
        let uses = |technique| step.steps.iter().any(|step| step.technique == technique);
        let finish = (!clues.is_empty()).then(|| format!("finish {}", list(&named)));
        let follow = uses(Technique::OneWayOn).then(|| "follow the forced lines".to_owned());
        let work = match (finish, follow) {
            (Some(finish), Some(_)) => format!("{finish}, following the forced lines"),
            (Some(finish), None) => finish,
            (None, follow) => {
                let work = follow.unwrap_or_else(|| "cross off the branches and dead ends".into());
                format!("{work} from {}", self.place(step.focus))
            }
        };
        let lines = step.marks().filter(|&(_, mark)| mark == Mark::Line).count();
        let counts = [(lines, "line", "lines"), (step.marks().count() - lines, "cross", "crosses")];
        let counts = counts.iter().filter(|count| count.0 > 0);
        let counts = counts
            .map(|&(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }));
        capitalise(&format!("{work}: {}.", list(&counts.collect::<Vec<_>>())))
    }

    fn sentence(&self, step: &Step) -> String {
        match (&step.detail, step.technique.rung(), step.focus) {
            (Detail::Pattern(found_at), ..) => self.pattern(step, found_at),
            (&Detail::Loop(length), ..) => self.small_loop(step, length),
            (&Detail::Parts { inside, parts }, ..) => self.colour_cut(step, inside, parts),
            _ if step.technique == Technique::Search => self.search(step),
            (_, Rung::Counting, _) => self.counting(step),
            (_, Rung::Connectivity, _) => self.loop_cut(step),
            (_, _, Place::Edge(edge)) => self.parity(step, edge),
            _ => self.ring(step),
        }
    }

    fn counting(&self, step: &Step) -> String {
        let (hub, context) = (self.place(step.focus), self.context(step));
        let own = || self.its_sides(step);
        let outcome = || self.outcome(step, &context);
        let (lines, crosses) = (cited(step, Mark::Line).count(), cited(step, Mark::Cross).count());
        match (step.technique, step.is_contradiction(), step.focus) {
            (Technique::Zero, false, _) if step.marks().count() > 3 => {
                format!("every side of {hub} is a cross.")
            }
            (Technique::Zero, false, _) => format!("{hub} takes no line, so {}.", own()),
            (Technique::ClueMet, false, _) => format!("{hub} is met, so {}.", own()),
            (Technique::ClueNeedsRest, false, _) => {
                format!("{hub} needs every side that it has left, so {}.", own())
            }
            (Technique::DotFull, false, _) => {
                format!("two lines meet at {hub}, so {}.", self.outcome_at_dot(step))
            }
            (Technique::OneWayOn, false, _) => {
                format!("the line at {hub} has one way on, so {}.", self.outcome_at_dot(step))
            }
            (Technique::DeadEnd, false, _) => format!(
                "{} leads to a dead end.",
                outcome().replace(" is a cross", " is a cross, as it")
            ),
            (Technique::ClueNeedsRest, true, Place::Face(face)) => {
                let left = self.puzzle.board().sides(face).len() - crosses;
                let left = if left == 0 {
                    "no side".into()
                } else {
                    format!("only {}", plural(left, "side"))
                };
                format!("but now {hub} has {left} left.")
            }
            (Technique::ClueMet | Technique::Zero, true, _) => {
                format!("but now {hub} has {}.", plural(lines, "line"))
            }
            (Technique::DotFull, true, _) => {
                format!("but now {} meet at {hub}.", plural(lines, "line"))
            }
            (Technique::OneWayOn, true, _) => format!("but now the line at {hub} has no way on."),
            _ => "but now every edge is a cross, and there is no loop at all.".into(),
        }
    }

    /// The marks of a step at a dot, named by the same cell as the dot where they can be.
    fn outcome_at_dot(&self, step: &Step) -> String {
        let Place::Dot(dot) = step.focus else { return self.outcome(step, &[]) };
        let marks: Vec<_> = step.marks().collect();
        let ways: Option<Vec<_>> =
            marks.iter().map(|&(edge, _)| self.direction(dot, edge)).collect();
        match (ways, marks[0].1) {
            (Some(ways), Mark::Line) => format!("it goes {}", list(&ways)),
            (Some(ways), Mark::Cross) if ways.len() == 1 => {
                format!("the edge going {} is a cross", ways[0])
            }
            (Some(ways), Mark::Cross) => format!("the edges going {} are crosses", list(&ways)),
            (None, _) => self.outcome(step, &[]),
        }
    }

    /// The marks of a step at a clue that has just been named.
    fn its_sides(&self, step: &Step) -> String {
        match step.focus {
            Place::Face(face) => self.marks_of(face, &step.marks().collect::<Vec<_>>()),
            _ => self.outcome(step, &[]),
        }
    }

    fn small_loop(&self, step: &Step, length: u32) -> String {
        let left_out = match step.premises.last() {
            Some(&Fact::Clue(face, _)) => format!("that fails {}", self.clue(face)),
            _ => "that leaves out other lines".into(),
        };
        let edges =
            self.edges(&step.marks().map(|(edge, _)| edge).take(8).collect::<Vec<_>>(), &[]);
        match step.technique {
            Technique::LoopClosed => {
                "the loop is closed and meets every clue, so all other edges are crosses.".into()
            }
            _ if step.is_contradiction() => {
                format!(
                    "but now {} closes a loop of {length} edges {left_out}.",
                    self.place(step.focus)
                )
            }
            Technique::Corridor => format!(
                "a line on {} would have to follow a corridor with no side exit, and close a loop of {length} edges {left_out}. So {}.",
                self.place(step.focus),
                if step.marks().count() > 1 {
                    "every edge of the corridor is a cross"
                } else {
                    "it is a cross"
                },
            ),
            _ => format!(
                "a line on {edges} would close a loop of {length} edges {left_out}, so it is a cross."
            ),
        }
    }

    fn parity(&self, step: &Step, edge: EdgeId) -> String {
        let (name, lines) = (self.edge(edge, &[]), cited(step, Mark::Line).count());
        let verdict = step.marks().next().map(|(_, mark)| format!("a {}", names::mark(mark)));
        let so_far = if lines == 0 { "no line".into() } else { plural(lines, "line") };
        let ring = match step.technique {
            Technique::JordanCurve => format!(
                "a walk {} starts and ends outside the loop, so it",
                self.straight_through(step, edge)
            ),
            _ => format!(
                "the loop leaves any region as often as it enters, so the marked ring through {name}"
            ),
        };
        let faces = self.puzzle.board().faces_beside(edge);
        let colours = match faces.contains(&self.puzzle.board().outside()) {
            true => format!("{} and lies on the border", self.known_colours(step)),
            false => self.known_colours(step),
        };
        match (step.technique, verdict) {
            (Technique::JordanCurve, Some(verdict)) => {
                format!(
                    "{ring} crosses an even number of lines. It has {so_far} so far and only {name} is undecided, so that is {verdict}."
                )
            }
            (Technique::ClosedRegion, Some(verdict)) => {
                format!(
                    "{ring} crosses an even number of lines. Its other edges hold {so_far}, so this one is {verdict}."
                )
            }
            (Technique::JordanCurve | Technique::ClosedRegion, None) => {
                format!(
                    "but {ring} must cross an even number of lines, and it crosses {}.",
                    number(lines)
                )
            }
            (_, Some(verdict)) => format!("{colours}, so {name} is {verdict}."),
            (_, None) => format!(
                "but {colours}, and yet {name} is a {}.",
                if lines > 0 { "line" } else { "cross" }
            ),
        }
    }

    fn colour_cut(&self, step: &Step, inside: bool, parts: [FaceId; 2]) -> String {
        let (colour, other) = if inside { ("inside", "outside") } else { ("outside", "inside") };
        let [near, far] = parts.map(|face| self.face(face));
        let rest = if inside { format!("the inside at {far}") } else { far };
        match step.focus {
            Place::Face(link) if step.technique == Technique::OnlyLink => {
                let link = self.face(link);
                format!(
                    "the {colour} of the loop is all one piece, and {link} is the only way from the {colour} at {near} to {rest}. So {link} is {colour}."
                )
            }
            _ if step.is_contradiction() => {
                format!("but now {near} is {colour} the loop, and is walled off from {rest}.")
            }
            _ => format!(
                "the {colour} of the loop is all one piece, and {near} is walled off from {rest}. So {near} is {other}."
            ),
        }
    }

    fn loop_cut(&self, step: &Step) -> String {
        let lines: Vec<_> = cited(step, Mark::Line).map(|edge| self.edge(edge, &[])).collect();
        let (first, last) = (&lines[0], &lines[lines.len() - 1]);
        match step.technique {
            Technique::Bottleneck => format!(
                "crosses leave just two edges between the line on {first} and the line on {last}. The loop must go there and come back, so {}.",
                self.outcome(step, &[])
            ),
            _ if step.is_contradiction() => {
                format!("but now crosses cut the line on {first} off from the line on {last}.")
            }
            _ => format!(
                "crosses cut {} off from the line on {last}, so it is a cross too.",
                self.place(step.focus)
            ),
        }
    }
}

/// The edges with this mark among a step's premises.
fn cited(step: &Step, wanted: Mark) -> impl Iterator<Item = EdgeId> {
    step.premises.iter().filter_map(move |fact| match *fact {
        Fact::Edge(edge, mark) if mark == wanted => Some(edge),
        _ => None,
    })
}
