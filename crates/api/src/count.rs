//! The reply to `count`.

use serde::Serialize;
use takegaki_slitherlink::count::BigUint;

/// `solutions`, a decimal string, or the `verdict` `timeout`.
#[derive(Clone, Debug, Serialize)]
pub struct CountReply {
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
}

impl CountReply {
    /// The reply for a count, or with `None`, for one that ran out of time.
    pub fn new(count: Option<&BigUint>) -> Self {
        Self {
            solutions: count.map(BigUint::to_string),
            verdict: count.is_none().then_some("timeout"),
        }
    }
}
