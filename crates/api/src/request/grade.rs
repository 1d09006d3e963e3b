//! `grade`

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::WalkStyle;
use takegaki_slitherlink::explain::{self, Explainer, Level};
use takegaki_slitherlink::{Stopped, Verdict};

use super::traits::{Answer, Context, OUT_OF_TIME, Request};
use crate::error::Error;
use crate::explain::GradeReply;
use crate::outcome::Outcome;
use crate::reply::write_reply;
use crate::solve::verdict_name;
use takegaki_slitherlink::explain::Rung;

/// Rates a puzzle by the techniques that it needs.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Grade {}

/// The answer to [`Grade`]. Only a puzzle with one solution has a grade.
#[derive(Debug)]
pub struct Graded(pub Result<(Verdict, Option<explain::Grade>), Stopped>);

impl Request for Grade {
    type Answer = Graded;

    fn answer(&self, document: &Document, context: Context) -> Result<Graded, Error> {
        Ok(Graded(Explainer::new().until(context.stop).grade(&document.puzzle)))
    }
}

impl Answer for Graded {
    fn verdict(&self) -> &'static str {
        verdict_name(self.0.as_ref().ok().map(|(verdict, _)| verdict))
    }

    fn outcome(&self) -> Outcome {
        let outcome = Outcome::of_verdict(self.0.as_ref().ok().map(|(verdict, _)| verdict));
        let Ok((_, Some(grade))) = &self.0 else { return outcome };
        Outcome { label: grade.level().name(), ..outcome }
    }

    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        write_reply(out, document.id.as_ref(), &GradeReply::new(&self.0));
    }

    fn text(&self, _: &Document, _: WalkStyle) -> String {
        match &self.0 {
            Ok((_, Some(grade))) => describe(grade),
            Ok((Verdict::None, _)) => {
                "none: no solution meets these clues, so there is no grade".into()
            }
            Ok(_) => "multiple: there are several solutions, so there is no grade".into(),
            Err(Stopped) => OUT_OF_TIME.into(),
        }
    }
}

fn describe(grade: &explain::Grade) -> String {
    let mut text = format!("{}, score {:.2}", grade.level(), grade.score());
    for level in Level::ALL.into_iter().rev() {
        let own = grade.techniques().filter(|(technique, _)| {
            technique.level() == level && technique.rung() > Rung::Counting
        });
        let own: Vec<_> = own.map(|(technique, uses)| format!("{technique} {uses}")).collect();
        for (row, names) in own.chunks(4).enumerate() {
            let heading = if row == 0 { level.name() } else { "" };
            text += &format!("\n  {heading:8}{}", names.join(", "));
        }
    }
    text
}
