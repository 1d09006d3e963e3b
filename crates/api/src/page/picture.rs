//! Pictures. They have their own entry, so that the static site can load their code and font later.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use takegaki_formats::Document;
use takegaki_render::Figure;
use takegaki_slitherlink::Solver;
use takegaki_words::Language;

use super::{Outcome, Sent, Stop, respond, text};
use crate::request::solution_picture;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Draw {
        puzzle: Sent,
        format: String,
        #[serde(default)]
        solution: bool,
    },
}

/// The JSON reply to a `draw` request, or else a [`refusal`](super::refusal).
pub fn draw(request: &str, stop: &dyn Fn() -> bool) -> String {
    respond(request, |request| reply(request, stop))
}

fn reply(Request::Draw { puzzle: sent, format, solution }: Request, stop: Stop) -> Outcome {
    let document = sent.document()?;
    let Document { puzzle, position, .. } = &document;
    let scene = match solution {
        true => solution_picture(puzzle, &Solver::new().solve_until(puzzle, stop)?, true)
            .ok_or_else(|| cause!("nothing-to-draw"))?,
        false => Figure::new(puzzle).position(position.clone()).scene(),
    };
    let scene = crate::credited(scene, &document);
    // The static site has only the built-in font, and rules in English serve better than boxes.
    if scene.require_fonts().is_err() && Language::current() != Language::ENGLISH {
        let _language = Language::ENGLISH.enter();
        return reply(Request::Draw { puzzle: sent, format, solution }, stop);
    }
    let (bytes, media_type) = match format.as_str() {
        "svg" => (scene.svg().into_bytes(), "image/svg+xml"),
        #[cfg(feature = "png")]
        "png" => (scene.png()?, "image/png"),
        #[cfg(feature = "pdf")]
        "pdf" => (scene.pdf()?, "application/pdf"),
        _ => Err(format!("this build cannot draw {format:?}"))?,
    };
    text(&json!({ "base64": BASE64_STANDARD.encode(bytes), "media_type": media_type }))
}
