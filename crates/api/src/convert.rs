//! Writes a puzzle in a format, with the solution where the format has an answer check.

use takegaki_formats::{Document, Format, WriteError, write, write_with_solution};
use takegaki_slitherlink::{Solver, Verdict, with_polls};
use takegaki_words::ANSWERS;

/// How often the solver may ask whether to stop. A draft can be far harder than any puzzle, and
/// must not hold up its link.
const MOST_POLLS: usize = 5_000;

/// A puzzle in some format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Converted {
    /// The text, which ends with a line break.
    pub text: String,
    /// Why it has no answer check, if its format is one that has.
    pub unchecked: Option<&'static str>,
}

/// Writes a puzzle. A format with an [answer check](Format::has_answer_check) gets one if the puzzle
/// is found to have exactly one solution before `stop` says so.
///
/// ```
/// use takegaki_formats::{Format, read};
///
/// let link = |text| takegaki_api::convert(&read(text).unwrap(), Format::Penpa, &|| false);
/// assert!(link("33")?.text.contains("&a=") && link("3.\n..")?.unchecked.is_some());
/// # Ok::<(), takegaki_formats::WriteError>(())
/// ```
///
/// # Errors
/// If the format cannot hold the board, a clue or a rule.
pub fn convert(
    document: &Document,
    format: Format,
    stop: &dyn Fn() -> bool,
) -> Result<Converted, WriteError> {
    let text = write(document, format)?;
    if !format.has_answer_check() {
        return Ok(Converted { text, unchecked: None });
    }
    let solve = |stop: &dyn Fn() -> bool| Solver::new().solve_until(&document.puzzle, stop);
    let cause = match with_polls(MOST_POLLS, stop, solve).0 {
        Ok(Verdict::Unique(solution)) => {
            let text = write_with_solution(document, format, &solution)?;
            return Ok(Converted { text, unchecked: None });
        }
        Ok(Verdict::Multiple(..)) => ANSWERS.plain("unchecked-multiple"),
        Ok(Verdict::None) => ANSWERS.plain("unchecked-none"),
        Err(_) => ANSWERS.plain("unchecked-slow"),
    };
    Ok(Converted { text, unchecked: Some(cause) })
}
