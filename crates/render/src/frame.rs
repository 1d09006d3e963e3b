//! A step as frames, each of which says one thing. Every picture of a step is drawn from these.

use takegaki_slitherlink::explain::{Case, Fact, Outline, Place, Step, Technique, Text, Words};
use takegaki_slitherlink::{EdgeId, Mark};

/// One thing that a step says, with what it rests on and what it finds.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    step: &'a Step,
    /// The steps that are told as one. The last is `step`.
    run: &'a [Step],
    kind: FrameKind<'a>,
    depth: usize,
}

/// The part that a frame plays in its step.
#[derive(Clone, Copy, Debug)]
pub enum FrameKind<'a> {
    /// A whole step: one deduction, or several summed up.
    Deduction,
    /// Announces the cases of a case analysis.
    Opening,
    /// Supposes some marks.
    Supposition(&'a Case),
    /// What the cases have shown.
    Closing,
}

/// The frames of a step, in the order that they are told. A run of routine moves is one frame,
/// unless it is to `unfold`.
///
/// ```
/// use takegaki_render::frames;
/// use takegaki_slitherlink::explain::{Explainer, Words};
/// use takegaki_slitherlink::{Board, Clue, Puzzle};
///
/// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
/// let explanation = Explainer::new().explain(&puzzle)?;
/// for frame in frames(&explanation.steps()[0], false) {
///     println!("{} ({} marks)", frame.text(&Words::new(&puzzle)), frame.marks().count());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn frames(step: &Step, unfold: bool) -> Vec<Frame<'_>> {
    let mut frames = Vec::new();
    add_frames(&mut frames, step, unfold, 0);
    frames
}

fn add_frames<'a>(frames: &mut Vec<Frame<'a>>, step: &'a Step, unfold: bool, depth: usize) {
    let frame = |kind, depth| Frame { kind, depth, ..Frame::whole(step) };
    let is_folded = step.technique() == Technique::Routine && !unfold;
    if is_folded || step.steps().is_empty() && step.cases().is_empty() {
        return frames.push(frame(FrameKind::Deduction, depth));
    }
    add_runs(frames, step.steps(), unfold, depth);
    frames.extend((step.cases().len() > 1).then(|| frame(FrameKind::Opening, depth)));
    for case in step.cases() {
        frames.push(frame(FrameKind::Supposition(case), depth + 1));
        add_runs(frames, case.steps(), unfold, depth + 1);
    }
    frames.extend((!step.cases().is_empty()).then(|| frame(FrameKind::Closing, depth)));
}

fn add_runs<'a>(frames: &mut Vec<Frame<'a>>, steps: &'a [Step], unfold: bool, depth: usize) {
    for run in Step::runs(steps) {
        match run {
            [_, .., last] => frames.push(Frame { run, depth, ..Frame::whole(last) }),
            _ => add_frames(frames, &run[0], unfold, depth),
        }
    }
}

impl<'a> Frame<'a> {
    /// A step summed up in one frame.
    pub fn whole(step: &'a Step) -> Self {
        Self { step, run: std::slice::from_ref(step), kind: FrameKind::Deduction, depth: 0 }
    }

    /// The part that it plays.
    pub fn kind(&self) -> FrameKind<'a> {
        self.kind
    }

    /// How many suppositions are open, with any that it makes. What it finds holds until a frame of
    /// less depth, or another supposition of the same depth.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The technique of the step that it belongs to.
    pub fn technique(&self) -> Technique {
        self.step.technique()
    }

    /// Where that step says to look.
    pub fn focus(&self) -> Place {
        self.step.focus()
    }

    /// What it says.
    pub fn text(&self, words: &Words) -> Text {
        match self.kind {
            FrameKind::Deduction if self.run.len() > 1 => words.run(self.run),
            FrameKind::Deduction => words.paragraph(self.step),
            FrameKind::Opening => words.opening(self.step).unwrap_or_default(),
            FrameKind::Supposition(case) => words.supposing(self.step, case),
            FrameKind::Closing => words.closing(self.step).unwrap_or_default(),
        }
    }

    /// All that it rests on.
    pub fn premises(&self) -> Vec<Fact> {
        if matches!(self.kind, FrameKind::Supposition(_)) {
            return Vec::new();
        }
        let earlier = &self.run[..self.run.len() - 1];
        let is_found = |fact: &&Fact| earlier.iter().any(|step| step.conclusions().contains(fact));
        self.run.iter().flat_map(Step::premises).filter(|fact| !is_found(fact)).copied().collect()
    }

    /// The premises worth pointing at in a small picture. What rules out a small loop may be
    /// anywhere, and the frames of a case show their own.
    pub fn main_premises(&self) -> Vec<Fact> {
        let premises = self.premises();
        let main: &[Fact] = match (self.technique(), &premises[..]) {
            _ if !matches!(self.kind, FrameKind::Deduction) => &[],
            (Technique::NoEarlyLoop | Technique::Corridor, [rest @ .., Fact::Edge(..)]) => rest,
            (Technique::AdjacentThrees, [threes @ .., _]) if threes.len() == 2 => threes,
            (Technique::Routine | Technique::LoopClosed, _) => &[],
            (_, all) => all,
        };
        main.to_vec()
    }

    /// The marks and earlier conclusions from which the colours among its premises are read.
    pub fn route(&self) -> &'a [Fact] {
        match self.kind {
            FrameKind::Supposition(_) => &[],
            _ => self.step.route(),
        }
    }

    /// The outline of the region that its words mention, if they do.
    pub fn outline(&self) -> Option<Outline> {
        self.step.outline()
    }

    /// What it finds, or supposes.
    pub fn conclusions(&self) -> impl Iterator<Item = Fact> + use<'a> {
        let (found, supposed): (&[_], &[_]) = match self.kind {
            FrameKind::Deduction | FrameKind::Closing => (self.step.conclusions(), &[]),
            FrameKind::Opening => (&[], &[]),
            FrameKind::Supposition(case) => (case.assumed(), case.supposed()),
        };
        let earlier = self.run[..self.run.len() - 1].iter().flat_map(Step::conclusions);
        let supposed = supposed.iter().map(|&(edge, mark)| Fact::Edge(edge, mark));
        earlier.chain(found).copied().chain(supposed)
    }

    /// The lines and crosses among its conclusions.
    pub fn marks(&self) -> impl Iterator<Item = (EdgeId, Mark)> + use<'a> {
        self.conclusions().filter_map(|fact| match fact {
            Fact::Edge(edge, mark) => Some((edge, mark)),
            _ => None,
        })
    }
}
