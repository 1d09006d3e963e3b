//! What all the requests about one puzzle have in common.

use serde::de::DeserializeOwned;
use takegaki_formats::{Document, Record};
use takegaki_render::{Scene, WalkStyle};
use takegaki_slitherlink::{Loop, Solver};

use crate::error::Error;
use crate::input::Marks;
use crate::outcome::Outcome;

pub fn out_of_time() -> String {
    takegaki_words::ANSWERS.plain("out-of-time").into()
}

/// A question about one puzzle. Its fields are its options.
pub trait Request: DeserializeOwned + Send + Sync + 'static {
    /// What it finds out.
    type Answer: Answer;
    /// How its puzzle must be read.
    const MARKS: Marks = Marks::Ignore;

    /// Answers it. Running out of time is no error: the answer's verdict is then `timeout`.
    ///
    /// # Errors
    /// [`Check`](super::Check) fails on a `loop` that is not on the board,
    /// [`Hint`](super::Hint) on two dots that no edge joins, and
    /// [`Count`](super::Count) on a puzzle that needs too much memory.
    fn answer(&self, document: &Document, context: Context) -> Result<Self::Answer, Error>;
}

/// What a request found, which can be shown in several ways. Each takes the request's document.
pub trait Answer: Send + Sync + 'static {
    /// The verdict in one word, such as `unique` or `timeout`.
    fn verdict(&self) -> &'static str {
        self.outcome().label
    }

    /// How it counts in a batch.
    fn outcome(&self) -> Outcome;

    /// Appends its line of JSON.
    fn write_json(&self, document: &Document, out: &mut Vec<u8>);

    /// The answer for a terminal, without a final line break.
    fn text(&self, document: &Document, style: WalkStyle) -> String;

    /// The shorter text to print when the picture goes to a file.
    fn caption(&self, document: &Document, style: WalkStyle) -> String {
        self.text(document, style)
    }

    /// Its picture, if there is anything to draw.
    fn scene(&self, _: &Document) -> Option<Scene> {
        None
    }

    /// [`scene`](Self::scene) without the shading inside a solution.
    fn unshaded_scene(&self, document: &Document) -> Option<Scene> {
        self.scene(document)
    }

    /// A page that steps through with pictures, and with `unfold` through each routine move, if it
    /// has steps.
    fn html(&self, _: &Document, _unfold: bool) -> Option<String> {
        None
    }

    /// The `loop` of its JSON, if it has one.
    fn solution(&self) -> Option<&Loop> {
        None
    }
}

/// What a request works with.
#[non_exhaustive]
pub struct Context<'a> {
    /// Using one for many puzzles saves setting up its memory.
    pub solver: &'a mut Solver,
    /// Says when to give up.
    pub stop: &'a dyn Fn() -> bool,
    /// Is told the share of a count that is done.
    pub progress: &'a dyn Fn(f64),
    /// How many threads a count may use.
    pub jobs: usize,
    /// The document's record, if marks that are only [`Marks::IfGood`] were left unread. Few
    /// puzzles need them, so a batch reads them on demand.
    pub unread_marks: Option<&'a Record>,
}

impl<'a> Context<'a> {
    /// A context that reports no progress, and starts no threads.
    pub fn new(solver: &'a mut Solver, stop: &'a dyn Fn() -> bool) -> Self {
        Self { solver, stop, progress: &|_| {}, jobs: 1, unread_marks: None }
    }
}
