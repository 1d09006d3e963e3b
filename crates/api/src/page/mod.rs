//! Answers the browser page, natively or as WebAssembly. `crates/web/page/engine/types.js` lists
//! the requests and replies, which are internal to the page and may change with it.

/// The cause of a refusal, from the catalogue of errors.
macro_rules! cause {
    ($($message:tt)*) => { takegaki_words::words!(takegaki_words::ERRORS, $($message)*) };
}

mod cut;
mod daily;
mod hint;
mod picture;
mod practice;
mod puzzle;
mod queens;
mod recognise;
mod request;
mod rules;
mod scan;
mod steps;
mod theme;
mod wish;

use std::collections::BTreeMap;
use std::error::Error;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use takegaki_formats::{Document, Format};
use takegaki_slitherlink::explain::Explainer;
use takegaki_slitherlink::generate::{self, GenerateError, Generator, Symmetry};
use takegaki_slitherlink::{FaceId, Puzzle, Rule, Solver, Stopped, Tiling};
use takegaki_words::{ANSWERS, COMMON, Language, Text, words};

use crate::request::{Analyze, Answer, Check, Context, Grade, Solve};
use crate::{Status, TilingReply};
use cut::Cut;
pub use picture::draw;
use puzzle::{Opened, Sent};
use request::Request;
pub use scan::scan;

type Stop<'a> = &'a dyn Fn() -> bool;
/// The error is worded for the person at the page.
type Outcome<T = String> = Result<T, Box<dyn Error>>;

/// The JSON reply to any request but [`draw`] and [`scan()`], or else a [`refusal`]. `given` is the puzzle that
/// the page starts with.
pub fn answer(request: &str, given: Option<&Document>, stop: &dyn Fn() -> bool) -> String {
    respond(request, |request| reply(request, given, stop))
}

/// The reply that turns a request down, with `cause` made into a sentence.
pub fn refusal(cause: &str) -> String {
    let full_stop = COMMON.plain("full-stop");
    let cause = <Text>::from(cause.trim_end_matches('.').trim_end_matches(full_stop));
    json!({ "error": format!("{}{full_stop}", cause.capitalised()) }).to_string()
}

/// Replies to a request in the `language` among its parameters.
fn respond<R: DeserializeOwned>(request: &str, reply: impl FnOnce(R) -> Outcome) -> String {
    #[derive(Deserialize)]
    struct Common {
        language: String,
    }
    let asked = serde_json::from_str::<BTreeMap<String, Common>>(request).ok();
    let language = asked.and_then(|it| it.values().next()?.language.parse::<Language>().ok());
    let _language = language.map(Language::enter);
    conclude(serde_json::from_str(request).map_err(misread).and_then(reply))
}

fn conclude(outcome: Outcome) -> String {
    outcome.unwrap_or_else(|error| match error.is::<Stopped>() {
        true => refusal(&cause!("too-slow")),
        false => refusal(&error.to_string()),
    })
}

fn misread(error: serde_json::Error) -> Box<dyn Error> {
    format!("the request is not understood: {error}").into()
}

fn text(reply: &impl Serialize) -> Outcome {
    Ok(serde_json::to_string(reply)?)
}

fn reply(request: Request, given: Option<&Document>, stop: Stop) -> Outcome {
    let explainer = Explainer::new().until(stop);
    match request {
        Request::Start {} => {
            let opened = given.map(|given| Opened::new(given.clone(), None)).transpose()?;
            Ok(format!(r#"{{"opened":{}}}"#, text(&opened)?))
        }
        Request::Open { puzzle } => text(&Opened::new(puzzle.document()?, puzzle.cut())?),
        Request::Read { text: pasted, base64, index } => {
            text(&puzzle::read(pasted, base64, index)?)
        }
        Request::Write { puzzle, format } => {
            let (document, format) = (puzzle.document()?, format.parse()?);
            let crate::Converted { text: written, unchecked } =
                crate::convert(&document, format, stop)?;
            let parts = format.omits(&document).into_iter().map(|part| {
                let part = if part == "lines and crosses" { "marks" } else { part };
                words!(ANSWERS, "omitted-part", part)
            });
            let check = unchecked.map(|cause| words!(ANSWERS, "omitted-check", cause));
            let omitted: Vec<_> = parts.chain(check).collect();
            text(&json!({ "text": written, "omitted": omitted }))
        }
        Request::Formats { puzzle } => {
            let document = puzzle.document()?;
            let holds = |format: &&Format| takegaki_formats::write(&document, **format).is_ok();
            let names: Vec<_> = Format::ALL.iter().filter(holds).map(|it| it.name()).collect();
            text(&json!({ "formats": names }))
        }
        Request::Share { puzzle } => {
            let cut = puzzle.cut().and_then(|cut| cut.parts().ok());
            text(&json!({ "fragment": takegaki_formats::share_fragment(&puzzle.document()?, cut) }))
        }
        Request::Tilings {} => {
            text(&json!({ "tilings": Tiling::all().map(TilingReply::from).collect::<Vec<_>>() }))
        }
        Request::Blank(cut) => {
            text(&Opened::new(Document::new(Puzzle::blank(cut.board()?)), Some(cut))?)
        }
        Request::Generate(wish) => {
            let request = wish.request()?;
            text(&make(wish.cut, &request, wish.seed, None, stop)?)
        }
        Request::Complete { puzzle, symmetry, seed } => {
            text(&theme::complete(puzzle.document()?, symmetry.parse()?, seed, stop)?)
        }
        Request::Daily { date } => text(&daily::puzzle(&date, stop)?),
        Request::Solve { puzzle } => ask(&Solve {}, &puzzle, stop),
        Request::Check { puzzle, against_solution } => {
            ask(&Check { against_solution, answer: None }, &puzzle, stop)
        }
        Request::Brief { puzzle } => {
            let puzzle = &puzzle.document()?.puzzle;
            steps::brief(puzzle, &explainer.explain(puzzle)?)
        }
        Request::Grade { puzzle } => ask(&Grade {}, &puzzle, stop),
        Request::Analyze { puzzle } => ask(&Analyze {}, &puzzle, stop),
        Request::Hint(asked) => hint::reply(&asked, stop),
        Request::Explain { puzzle, uniqueness } => {
            let puzzle = &puzzle.document()?.puzzle;
            steps::explanation(puzzle, &explainer.uniqueness(uniqueness).explain(puzzle)?)
        }
        Request::Symmetries { puzzle } => symmetries(&puzzle),
        Request::Rules { puzzle } => rules::list(puzzle.document()?.puzzle.board()),
        Request::Example { rule } => {
            text(&Opened::new(Document::new(rule.parse::<Rule>()?.example()), None)?)
        }
        Request::Techniques {} => practice::techniques(),
        Request::Practice { technique, seed } => practice::position(technique.parse()?, seed, stop),
        Request::QueensComplete { n, queens } => queens::complete(n, &queens, stop),
        Request::QueensList { n, fundamental } => queens::list(n, fundamental),
        Request::QueensTrace { n, prune, from, limit } => queens::trace(n, prune, from, limit),
    }
}

/// The JSON that the command gives for the same request.
fn ask(request: &impl crate::request::Request, puzzle: &Sent, stop: Stop) -> Outcome {
    let (document, mut json) = (puzzle.document()?, Vec::new());
    let answer = request.answer(&document, Context::new(&mut Solver::new(), stop))?;
    if answer.outcome().status == Status::Timeout {
        Err(Stopped)?;
    }
    answer.write_json(&document, &mut json);
    Ok(String::from_utf8(json)?)
}

#[derive(Serialize)]
struct Made {
    #[serde(flatten)]
    opened: Opened,
    level: &'static str,
}

fn make(
    cut: Cut,
    wish: &generate::Request,
    seed: u64,
    title: Option<String>,
    stop: Stop,
) -> Outcome<Made> {
    let made = Generator::new(cut.board()?, wish)
        .map_err(unmade)?
        .generate(seed, 1, stop)
        .map_err(unmade)?;
    let mut document = Document::new(made.puzzle);
    document.title = title;
    Ok(Made { opened: Opened::new(document, Some(cut))?, level: made.level.name() })
}

fn unmade(error: GenerateError) -> Box<dyn Error> {
    use GenerateError as E;
    let cause = match error {
        E::Stopped(stopped) => return stopped.into(),
        E::NotFound => cause!("no-such-puzzle"),
        E::UnevenDots { .. } | E::NoFullLoop => cause!("no-full-loop"),
        E::VertexOnFullLoop => cause!("vertex-on-full-loop"),
        E::NoPlacesForLiars => cause!("no-places-for-liars"),
        E::NeedlessRule(rule) => cause!("needless-rule", rule = rule.title()),
        E::BoardNotSymmetric { .. } | E::PatternNotSymmetric(_) => cause!("not-symmetric"),
        E::DigitTooLarge { .. } | E::ConflictingDigits { .. } | E::PatternBreaksRules => {
            cause!("no-loop-for-clues")
        }
        E::ConflictingMarks => cause!("no-loop-for-lines"),
        E::AmbiguousDigits => cause!("no-free-place"),
        other => return other.into(),
    };
    cause.into()
}

fn symmetries(puzzle: &Sent) -> Outcome {
    let puzzle = puzzle.document()?.puzzle;
    let found = Symmetry::ALL.iter().filter_map(|symmetry| {
        let numbered = |orbit: Vec<FaceId>| orbit.into_iter().map(FaceId::index).collect();
        let orbits: Vec<Vec<_>> =
            symmetry.partners(puzzle.board())?.into_iter().map(numbered).collect();
        Some(json!({ "name": symmetry.name(), "orbits": orbits }))
    });
    text(&json!({ "symmetries": found.collect::<Vec<_>>() }))
}
