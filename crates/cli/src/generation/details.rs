//! A line of a data set.

use takegaki_api::{ExplainReply, GenerateReply, GradeReply, write_reply};
use takegaki_slitherlink::Stopped;
use takegaki_slitherlink::explain::Explainer;
use takegaki_slitherlink::generate::Generated;

/// What a line of JSON holds besides the puzzle.
#[derive(Clone, Copy)]
pub struct Details {
    /// The `loop`.
    pub solution: bool,
    /// The keys of `grade`.
    pub grade: bool,
    /// The keys of `explain`, which include those.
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
