//! `count`

use std::str::FromStr;

use serde::Deserialize;
use serde_json::json;
use takegaki_formats::Document;
use takegaki_render::WalkStyle;
use takegaki_slitherlink::count::{BigUint, CountError, Counter};
use takegaki_words::{ANSWERS, words};

use super::traits::{Answer, Context, Request};
use crate::blank::{BlankBoard, Size};
use crate::error::{Error, Status};
use crate::keywords::parsed;
use crate::outcome::Outcome;
use crate::reply::write_reply;

const GIGABYTE: f64 = 1e9;

/// An amount of memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gigabytes(pub f64);

impl FromStr for Gigabytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let gigabytes = text.parse().ok().filter(|&gigabytes: &f64| gigabytes > 0.0);
        gigabytes.map(Self).ok_or("expected a number of gigabytes, such as 8 or 0.5")
    }
}

/// Counts the solutions exactly.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Count {
    /// Refuse a puzzle that needs more than this many gigabytes; each thread may use as much
    /// [default: 2]
    #[cfg_attr(feature = "clap", arg(long, value_name = "GB"))]
    #[serde(deserialize_with = "parsed")]
    pub memory: Option<Gigabytes>,
}

/// The answer to [`Count`], which has no number if time ran out.
#[derive(Clone, Debug)]
pub struct Counted(pub Option<BigUint>);

impl Request for Count {
    type Answer = Counted;

    fn answer(&self, document: &Document, context: Context) -> Result<Counted, Error> {
        let counter =
            self.counter().until(context.stop).progress(context.progress).jobs(context.jobs);
        match counter.count(&document.puzzle) {
            Ok(count) => Ok(Counted(Some(count))),
            Err(CountError::Stopped(_)) => Ok(Counted(None)),
            Err(error) => Err(Error::unmet(refusal(error, self.gigabytes()))),
        }
    }
}

impl Count {
    /// Judges an empty board by its size, without building it.
    ///
    /// # Errors
    /// If it is far too large to count.
    pub fn require_room(&self, blank: &BlankBoard) -> Result<(), Error> {
        let Size(width, height) = blank.least_size();
        let room = self.counter().require_room(blank.tiling.unwrap_or_default(), width, height);
        room.map_err(|error| Error::unmet(refusal(error, self.gigabytes())))
    }

    fn gigabytes(&self) -> f64 {
        self.memory.map_or(2.0, |memory| memory.0)
    }

    fn counter<'a>(&self) -> Counter<'a> {
        Counter::new().memory((self.gigabytes() * GIGABYTE) as u64)
    }
}

impl Answer for Counted {
    fn verdict(&self) -> &'static str {
        if self.0.is_some() { "done" } else { "timeout" }
    }

    fn outcome(&self) -> Outcome {
        match self.0 {
            Some(_) => Outcome { status: Status::Yes, label: "counted" },
            None => Outcome::of_verdict(None),
        }
    }

    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        let reply = match &self.0 {
            Some(count) => json!({ "solutions": count.to_string() }),
            None => json!({ "verdict": "timeout" }),
        };
        write_reply(out, document.id.as_ref(), &reply);
    }

    fn text(&self, _: &Document, _: WalkStyle) -> String {
        match &self.0 {
            Some(count) => {
                // Only a small number can change the plural, and a count may have any length.
                let plural = u32::try_from(count).unwrap_or(u32::MAX);
                words!(ANSWERS, "solution-count", count = count.to_string(), plural)
            }
            None => ANSWERS.plain("no-count").into(),
        }
    }
}

fn refusal(error: CountError, allowed: f64) -> String {
    let CountError::TooLarge { estimate, .. } = error else { return error.to_string() };
    let Some(needed) = estimate.map(|bytes| bytes / GIGABYTE) else {
        return format!("counting needs more than the {allowed} GB that --memory allows");
    };
    let needed = match needed {
        ..10.0 => format!("about {:.1} GB", needed.max(0.1)),
        ..1e6 => format!("about {needed:.0} GB"),
        _ => "over a million GB".into(),
    };
    format!("counting needs {needed} of memory, and --memory allows {allowed} GB")
}
