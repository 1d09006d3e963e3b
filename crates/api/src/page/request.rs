//! What the page can ask: `{"OPERATION": {PARAMETERS}}`.

use serde::Deserialize;

use super::cut::Cut;
use super::hint::Asked;
use super::puzzle::Sent;
use super::wish::Wish;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Start {},
    Open {
        puzzle: Sent,
    },
    Read {
        text: Option<String>,
        base64: Option<String>,
        #[serde(default)]
        index: usize,
    },
    Write {
        puzzle: Sent,
        format: String,
    },
    Formats {
        puzzle: Sent,
    },
    Share {
        puzzle: Sent,
    },
    Tilings {},
    Blank(Cut),
    Generate(Wish),
    Complete {
        puzzle: Sent,
        symmetry: String,
        seed: u64,
    },
    Daily {
        date: String,
    },
    Solve {
        puzzle: Sent,
    },
    Check {
        puzzle: Sent,
        #[serde(default)]
        against_solution: bool,
    },
    Hint(Asked),
    Explain {
        puzzle: Sent,
        #[serde(default)]
        uniqueness: bool,
    },
    Brief {
        puzzle: Sent,
    },
    Grade {
        puzzle: Sent,
    },
    Analyze {
        puzzle: Sent,
    },
    Symmetries {
        puzzle: Sent,
    },
    Rules {
        puzzle: Sent,
    },
    Example {
        rule: String,
    },
    Techniques {},
    Practice {
        technique: String,
        seed: u64,
    },
    QueensComplete {
        n: usize,
        queens: Vec<[u32; 2]>,
    },
    QueensList {
        n: usize,
        #[serde(default)]
        fundamental: bool,
    },
    QueensTrace {
        n: usize,
        prune: bool,
        from: usize,
        limit: usize,
    },
}
