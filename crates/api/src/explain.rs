//! The replies to `explain`, `hint` and `grade`.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use takegaki_render::Frame;
use takegaki_slitherlink::explain::{
    ArcMark, Explanation, Fact, Grade, Hint, Outline, Place, Step, Words,
};
use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId, Mark, Puzzle, Stopped, Verdict};

use crate::edges::ends;
use crate::verdict_name;

/// `verdict` and `steps`, with the fields of a [`GradeReply`] if there is a grade.
#[derive(Debug, Serialize)]
pub struct ExplainReply<'a> {
    #[serde(flatten)]
    grade: GradeReply,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

/// The fields of a [`GradeReply`], and the key steps between an `opening` and an `ending`.
#[derive(Debug, Serialize)]
pub(crate) struct BriefReply {
    #[serde(flatten)]
    grade: GradeReply,
    opening: String,
    steps: Vec<KeyStepReply>,
    ending: String,
}

#[derive(Debug, Serialize)]
struct KeyStepReply {
    index: usize,
    technique: &'static str,
    title: String,
    text: String,
    #[serde(flatten)]
    facts: Facts,
    unlocks: usize,
}

/// `verdict`; for a puzzle with one solution, `level`, `score` and `techniques`.
#[derive(Clone, Debug, Serialize)]
pub struct GradeReply {
    verdict: &'static str,
    #[serde(flatten)]
    grade: Option<Difficulty>,
}

/// `verdict`, and unless time ran out, the fields of a step and the two gentler hints.
#[derive(Debug, Serialize)]
pub struct HintReply<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    step: Option<StepReply<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    where_to_look: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_to_use: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Marks>,
}

#[derive(Clone, Debug, Serialize)]
struct Difficulty {
    level: &'static str,
    score: f64,
    hardest: &'static str,
    techniques: BTreeMap<&'static str, u32>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Marks {
    lines: Vec<[usize; 2]>,
    crosses: Vec<[usize; 2]>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct StepReply<'a> {
    technique: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    text: String,
    #[serde(flatten)]
    facts: Facts,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cases: Vec<CaseReply<'a>>,
}

/// What a step, or one frame of it, rests on and finds.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Facts {
    #[serde(flatten)]
    marks: Marks,
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<PlaceReply>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    premises: Vec<FactReply>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    route: Vec<FactReply>,
    /// Those that are not lines or crosses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conclusions: Vec<FactReply>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<OutlineReply>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum OutlineReply {
    Faces(Vec<usize>),
    Edges(Vec<[usize; 2]>),
}

#[derive(Debug, Serialize)]
struct CaseReply<'a> {
    text: String,
    supposed: Marks,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<FactReply>,
    steps: Steps<'a>,
}

/// Worded one at a time as they are written, since a large board has very many.
#[derive(Debug)]
struct Steps<'a>(&'a Puzzle, &'a [Step]);

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum PlaceReply {
    Face(usize),
    Dot(usize),
    Edge([usize; 2]),
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum FactReply {
    Clue { face: usize, clue: u8 },
    Blank { face: usize },
    Sides { face: usize, lines: u8 },
    Liar { face: usize },
    Visited { dot: usize },
    Line { edge: [usize; 2] },
    Cross { edge: [usize; 2] },
    Arc { face: usize, dot: usize, edges: [[usize; 2]; 2], lines: Vec<usize> },
    Inside { face: usize },
    Outside { face: usize },
    Alike { faces: [usize; 2] },
    Unlike { faces: [usize; 2] },
    Path { dots: [usize; 2] },
    Unique,
    Contradiction,
}

impl<'a> ExplainReply<'a> {
    /// The reply for an explanation of this puzzle.
    pub fn new(puzzle: &'a Puzzle, result: &'a Result<Explanation, Stopped>) -> Self {
        let explanation = result.as_ref().ok();
        let grade = explanation.and_then(Explanation::grade);
        Self {
            grade: GradeReply::of(explanation.map(Explanation::verdict), grade.as_ref()),
            steps: explanation.map(|explanation| Steps(puzzle, explanation.steps())),
        }
    }
}

impl BriefReply {
    pub fn new(puzzle: &Puzzle, explanation: &Explanation) -> Self {
        let brief = Words::new(puzzle).brief(explanation);
        let steps = brief.steps.into_iter().map(|told| KeyStepReply {
            index: told.key.index,
            technique: told.key.step.technique().name(),
            title: told.title,
            text: told.text.into(),
            facts: Facts::new(puzzle.board(), &Frame::whole(told.key.step)),
            unlocks: told.key.unlocks,
        });
        Self {
            grade: GradeReply::of(Some(explanation.verdict()), explanation.grade().as_ref()),
            opening: brief.opening.into(),
            steps: steps.collect(),
            ending: brief.ending.into(),
        }
    }
}

impl GradeReply {
    /// The reply for what grading gave.
    pub fn new(result: &Result<(Verdict, Option<Grade>), Stopped>) -> Self {
        let graded = result.as_ref().ok();
        Self::of(graded.map(|graded| &graded.0), graded.and_then(|graded| graded.1.as_ref()))
    }

    pub(crate) fn of(verdict: Option<&Verdict>, grade: Option<&Grade>) -> Self {
        let grade = grade.map(|grade| Difficulty {
            level: grade.level().name(),
            score: grade.score(),
            hardest: grade.hardest().name(),
            techniques: grade
                .techniques()
                .map(|(technique, uses)| (technique.name(), uses))
                .collect(),
        });
        Self { verdict: verdict_name(verdict), grade }
    }
}

impl<'a> HintReply<'a> {
    /// The reply for a hint on this puzzle.
    pub fn new(puzzle: &'a Puzzle, result: &'a Result<(Verdict, Hint), Stopped>) -> Self {
        let verdict = verdict_name(result.as_ref().ok().map(|hinted| &hinted.0));
        let mut reply =
            Self { verdict, step: None, where_to_look: None, what_to_use: None, mistakes: None };
        let Ok((verdict, hint)) = result else { return reply };
        let [place, technique, text] = Words::new(puzzle).hint(hint);
        let note = |technique| StepReply { technique, text: text.clone(), ..StepReply::default() };
        (reply.where_to_look, reply.what_to_use) = (Some(place), Some(technique));
        reply.step = Some(match hint {
            Hint::Step(step) => StepReply::new(puzzle, step),
            Hint::Why(why) => {
                let wrong = why.mistakes.iter().copied();
                reply.mistakes = (wrong.len() > 0).then(|| Marks::new(puzzle.board(), wrong));
                match &why.reason {
                    Some(step) => StepReply { text: text.clone(), ..StepReply::new(puzzle, step) },
                    None => note("nothing-forced"),
                }
            }
            Hint::WrongNotes(_) => note("mistake"),
            Hint::Solved => note("solved"),
            Hint::NothingForced => note("nothing-forced"),
            Hint::Mistakes(wrong) => {
                let marks = || Marks::new(puzzle.board(), wrong.iter().copied());
                reply.mistakes = Some(marks());
                // With several solutions, another choice of marks to take back might do as well.
                let Marks { lines, crosses } =
                    if matches!(verdict, Verdict::Unique(_)) { marks() } else { Marks::default() };
                let marks = Marks { lines: crosses, crosses: lines };
                StepReply { facts: Facts { marks, ..Facts::default() }, ..note("mistake") }
            }
        });
        reply
    }
}

impl Marks {
    pub fn new(board: &Board, marks: impl Iterator<Item = (EdgeId, Mark)>) -> Self {
        let mut both = Self::default();
        for (edge, mark) in marks {
            if mark == Mark::Line { &mut both.lines } else { &mut both.crosses }
                .push(ends(board, edge));
        }
        both
    }
}

impl<'a> StepReply<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, step: &'a Step) -> Self {
        let (board, words) = (puzzle.board(), Words::new(puzzle));
        let cases = step.cases().iter().map(|case| CaseReply {
            text: words.supposing(step, case).into(),
            supposed: Marks::new(board, case.supposed().iter().copied()),
            assumed: case.assumed().iter().filter_map(|&it| FactReply::new(board, it)).collect(),
            steps: Steps(puzzle, case.steps()),
        });
        Self {
            technique: step.technique().name(),
            title: words.title(step),
            text: words.text(step),
            facts: Facts::new(board, &Frame::whole(step)),
            steps: (!step.steps().is_empty()).then(|| Steps(puzzle, step.steps())),
            cases: cases.collect(),
        }
    }
}

impl Facts {
    pub fn new(board: &Board, frame: &Frame) -> Self {
        let reply = |fact| FactReply::new(board, fact);
        let others = frame.conclusions().filter(|fact| !matches!(fact, Fact::Edge(..)));
        Self {
            marks: Marks::new(board, frame.marks()),
            focus: Some(match frame.focus() {
                Place::Face(face) => PlaceReply::Face(face.index()),
                Place::Dot(dot) => PlaceReply::Dot(dot.index()),
                Place::Edge(edge) => PlaceReply::Edge(ends(board, edge)),
            }),
            premises: frame.premises().into_iter().filter_map(reply).collect(),
            route: frame.route().iter().copied().filter_map(reply).collect(),
            conclusions: others.filter_map(reply).collect(),
            outline: frame.outline().map(|outline| match outline {
                Outline::Round(faces) => {
                    OutlineReply::Faces(faces.into_iter().map(FaceId::index).collect())
                }
                Outline::Across(edges) => {
                    OutlineReply::Edges(edges.into_iter().map(|it| ends(board, it)).collect())
                }
            }),
        }
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|step| StepReply::new(self.0, step)))
    }
}

impl FactReply {
    fn new(board: &Board, fact: Fact) -> Option<Self> {
        let counts = |arc: ArcMark| (0..=2).filter(|&lines| arc.allows(lines)).collect();
        Some(match fact {
            Fact::Clue(face, clue) => Self::Clue { face: face.index(), clue },
            Fact::Blank(face) => Self::Blank { face: face.index() },
            Fact::Sides(face, lines) => Self::Sides { face: face.index(), lines },
            Fact::Liar(face) => Self::Liar { face: face.index() },
            Fact::Visited(dot) => Self::Visited { dot: dot.index() },
            Fact::Edge(edge, Mark::Line) => Self::Line { edge: ends(board, edge) },
            Fact::Edge(edge, Mark::Cross) => Self::Cross { edge: ends(board, edge) },
            Fact::Arc(corner, arc) => Self::Arc {
                face: corner.face.index(),
                dot: corner.dot.index(),
                edges: corner.sides.map(|side| ends(board, side)),
                lines: counts(arc),
            },
            Fact::Inside(face) => Self::Inside { face: face.index() },
            Fact::Outside(face) => Self::Outside { face: face.index() },
            Fact::Alike(a, b) => Self::Alike { faces: [a, b].map(FaceId::index) },
            Fact::Unlike(a, b) => Self::Unlike { faces: [a, b].map(FaceId::index) },
            Fact::Path(a, b) => Self::Path { dots: [a, b].map(DotId::index) },
            Fact::Unique => Self::Unique,
            Fact::Contradiction => Self::Contradiction,
            _ => return None,
        })
    }
}
