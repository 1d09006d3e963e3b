//! `grade`

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::{WalkStyle, display_width};
use takegaki_slitherlink::explain::{self, Explainer, Level, Rung, Technique};
use takegaki_slitherlink::{Stopped, Verdict};
use takegaki_words::{ANSWERS, COMMON, Language, Text, decimal, message, words};

use super::traits::{Answer, Context, Request, out_of_time};
use crate::error::Error;
use crate::explain::GradeReply;
use crate::outcome::Outcome;
use crate::reply::write_reply;
use crate::solve::verdict_name;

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
            Ok((Verdict::None, _)) => ANSWERS.plain("no-grade-none").into(),
            Ok(_) => ANSWERS.plain("no-grade-multiple").into(),
            Err(Stopped) => out_of_time(),
        }
    }
}

fn describe(grade: &explain::Grade) -> String {
    // An identifier reads as English, and is what `--technique` takes.
    let name = match Language::current() {
        Language::ENGLISH => Technique::name,
        _ => Technique::title,
    };
    let (level, score) = (grade.level().title(), decimal(grade.score(), 2));
    let mut text = words!(ANSWERS, "grade", level, score);
    let widths = Level::ALL.map(|level| display_width(level.title()) + 2);
    let indent = widths.into_iter().max().unwrap_or(0);
    for level in Level::ALL.into_iter().rev() {
        let own = grade.techniques().filter(|(technique, _)| {
            technique.level() == level && technique.rung() > Rung::Counting
        });
        let told = |(technique, uses)| {
            message!(ANSWERS, "technique-uses", technique = name(technique), uses)
        };
        let own: Vec<Text> = own.map(told).collect();
        for (row, names) in own.chunks(4).enumerate() {
            let heading = if row == 0 { level.title() } else { "" };
            let names = COMMON.join("list-middle", "list-middle", names.iter().cloned());
            text += &format!("\n  {heading}{}{names}", " ".repeat(indent - display_width(heading)));
        }
    }
    text
}
