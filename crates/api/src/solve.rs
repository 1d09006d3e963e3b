//! The reply to `solve`.

use takegaki_formats::Id;
use takegaki_slitherlink::{Board, Stopped, Verdict};

use crate::edges::Edges;

/// `verdict`; `loop` if there is a solution; `other_loop` and `difference` if there are several.
/// With [`with_marks`](Self::with_marks), also `marks_verdict` and `marks_loop`.
#[derive(Clone, Copy, Debug)]
pub struct SolveReply<'a> {
    board: &'a Board,
    result: &'a Result<Verdict, Stopped>,
    marked: Option<&'a Result<Verdict, Stopped>>,
}

impl<'a> SolveReply<'a> {
    /// The reply for what the solver made of a puzzle on this board.
    pub fn new(board: &'a Board, result: &'a Result<Verdict, Stopped>) -> Self {
        Self { board, result, marked: None }
    }

    /// Adds the verdict among the solutions that keep the input's lines and crosses, if there is one.
    #[must_use]
    pub fn with_marks(self, marked: Option<&'a Result<Verdict, Stopped>>) -> Self {
        Self { marked, ..self }
    }

    /// Appends the reply as a line of JSON. It is written without serde, which would take a good
    /// part of the time that solving does.
    pub fn write(self, out: &mut Vec<u8>, id: Option<&Id>) {
        let append = |out: &mut Vec<u8>, parts: [&str; 3]| {
            parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
        };
        out.push(b'{');
        if let Some(id) = id {
            append(out, [r#""id":"#, id.as_json(), ","]);
        }
        append(out, [r#""verdict":""#, verdict_name(self.result.as_ref().ok()), r#"""#]);
        let mut field = |key, edges: &[_]| {
            append(out, [r#",""#, key, r#"":"#]);
            Edges(self.board, edges).write(out);
        };
        match self.result {
            Ok(Verdict::Unique(only)) => field("loop", only.edges()),
            Ok(Verdict::Multiple(first, second)) => {
                field("loop", first.edges());
                field("other_loop", second.edges());
                field("difference", &first.difference(second));
            }
            Ok(Verdict::None) | Err(Stopped) => {}
        }
        if let Some(marked) = self.marked {
            if let Ok(Verdict::Unique(only)) = marked {
                field("marks_loop", only.edges());
            }
            append(out, [r#","marks_verdict":""#, verdict_name(marked.as_ref().ok()), r#"""#]);
        }
        out.extend_from_slice(b"}\n");
    }
}

/// `unique`, `multiple`, `none`, or for no verdict, `timeout`.
#[inline]
pub fn verdict_name(verdict: Option<&Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Unique(_)) => "unique",
        Some(Verdict::Multiple(..)) => "multiple",
        Some(Verdict::None) => "none",
        None => "timeout",
    }
}
