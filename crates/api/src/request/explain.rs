//! `explain`

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::{
    Scene, WalkStyle, brief_text, walk_html, walk_html_brief, walk_html_unfolded, walk_text,
};
use takegaki_slitherlink::Stopped;
use takegaki_slitherlink::explain::{Explainer, Explanation, Words};

use super::traits::{Answer, Context, Request, out_of_time};
use crate::error::Error;
use crate::explain::{BriefReply, ExplainReply};
use crate::outcome::Outcome;
use crate::reply::write_reply;

/// Solves step by step, as a person would.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Explain {
    /// Give only the break-in and the few key steps, in at most 300 words
    #[cfg_attr(feature = "clap", arg(long))]
    pub brief: bool,
    /// Allow the rules that rely on there being only one solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub uniqueness: bool,
}

/// The answer to [`Explain`].
#[derive(Debug)]
pub struct Explained {
    /// The whole explanation.
    pub result: Result<Explanation, Stopped>,
    brief: bool,
}

impl Request for Explain {
    type Answer = Explained;

    fn answer(&self, document: &Document, context: Context) -> Result<Explained, Error> {
        let explainer = Explainer::new().uniqueness(self.uniqueness).until(context.stop);
        let result = explainer.explain(&document.puzzle);
        Ok(Explained { result, brief: self.brief })
    }
}

impl Answer for Explained {
    fn outcome(&self) -> Outcome {
        Outcome::of_verdict(self.result.as_ref().ok().map(Explanation::verdict))
    }

    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        let (puzzle, id) = (&document.puzzle, document.id.as_ref());
        match &self.result {
            Ok(explanation) if self.brief => {
                write_reply(out, id, &BriefReply::new(puzzle, explanation))
            }
            result => write_reply(out, id, &ExplainReply::new(puzzle, result)),
        }
    }

    fn text(&self, document: &Document, style: WalkStyle) -> String {
        let Ok(explanation) = &self.result else { return out_of_time() };
        let text_of = if self.brief { brief_text } else { walk_text };
        let mut text = text_of(&document.puzzle, explanation, style);
        text.truncate(text.strip_suffix('\n').unwrap_or(&text).len());
        text
    }

    fn caption(&self, document: &Document, _: WalkStyle) -> String {
        let Ok(explanation) = &self.result else { return out_of_time() };
        Words::new(&document.puzzle).outcome_of(explanation)
    }

    fn scene(&self, document: &Document) -> Option<Scene> {
        super::solve::picture(&document.puzzle, self.result.as_ref().ok()?.verdict(), true)
    }

    fn html(&self, document: &Document, unfold: bool) -> Option<String> {
        let title =
            document.title.clone().or_else(|| document.id.as_ref().map(|it| it.to_string()));
        let page_of = match (self.brief, unfold) {
            (true, _) => walk_html_brief,
            (_, true) => walk_html_unfolded,
            _ => walk_html,
        };
        Some(page_of(&document.puzzle, self.result.as_ref().ok()?, title.as_deref()))
    }
}
