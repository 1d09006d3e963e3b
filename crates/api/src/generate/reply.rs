//! The reply to `generate`.

use serde::{Deserialize, Serialize};
use takegaki_formats::Document;
use takegaki_slitherlink::Stopped;
use takegaki_slitherlink::explain::Explainer;
use takegaki_slitherlink::generate::Generated;

use crate::edges::Edges;
use crate::explain::{ExplainReply, GradeReply};
use crate::reply::write_reply;

/// The puzzle, with its `level`, the `seed` and its `number` in the run, and if wanted its `loop`.
#[derive(Serialize)]
pub struct GenerateReply<'a> {
    #[serde(flatten)]
    document: Document,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    seed: u64,
    number: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#loop: Option<Edges<'a>>,
}

impl<'a> GenerateReply<'a> {
    /// The reply for puzzle `number` of a seed.
    pub fn new(made: &'a Generated, seed: u64, number: u64, with_loop: bool) -> Self {
        Self {
            document: Document::new(made.puzzle.clone()),
            level: Some(made.level.name()),
            seed,
            number,
            r#loop: with_loop.then(|| Edges(made.puzzle.board(), made.solution.edges())),
        }
    }

    /// This reply followed by that of `grade` or `explain`, which then gives the `level`.
    pub fn graded(self, grade: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Both<A, B> {
            #[serde(flatten)]
            puzzle: A,
            #[serde(flatten)]
            grade: B,
        }
        Both { puzzle: Self { level: None, ..self }, grade }
    }
}

/// What a line of JSON holds besides the puzzle.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Details {
    /// Include the solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub solution: bool,
    /// In JSON, include the score and the techniques
    #[cfg_attr(feature = "clap", arg(long))]
    pub grade: bool,
    /// In JSON, include those and the steps of the explanation
    #[cfg_attr(feature = "clap", arg(long))]
    pub steps: bool,
}

impl Details {
    /// Appends the line for puzzle `number` of a seed.
    pub fn write(
        self,
        out: &mut Vec<u8>,
        made: &Generated,
        seed: u64,
        number: u64,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        let reply = GenerateReply::new(made, seed, number, self.solution);
        let (puzzle, explainer) = (&made.puzzle, Explainer::new().until(stop));
        if self.steps {
            let explanation = Ok(explainer.explain(puzzle)?);
            write_reply(out, None, &reply.graded(ExplainReply::new(puzzle, &explanation)));
        } else if self.grade {
            let grade = Ok(explainer.grade(puzzle)?);
            write_reply(out, None, &reply.graded(GradeReply::new(&grade)));
        } else {
            write_reply(out, None, &reply);
        }
        Ok(())
    }
}
