//! Refuses a flag that another would leave with nothing to do.
//!
//! Clap's own conflicts would miss a `--json` that comes before the command's name.

use clap::ArgMatches;
use clap::parser::ValueSource;

struct Rule {
    flag: &'static str,
    /// Any of these makes it useless,
    beside: &'static [&'static str],
    /// unless this one gives it a use.
    unless: Option<&'static str>,
    reason: &'static str,
}

const RULES: &[Rule] = &[
    Rule {
        flag: "ascii",
        beside: &["json", "output", "to"],
        unless: None,
        reason: "no board is then drawn as text",
    },
    Rule {
        flag: "diagrams",
        beside: &["json", "output"],
        unless: None,
        reason: "a page draws every step, and JSON none",
    },
    Rule {
        flag: "unfold",
        beside: &["json"],
        unless: Some("output"),
        reason: "JSON has each routine move already, under 'steps'",
    },
    Rule {
        flag: "unfold",
        beside: &["brief"],
        unless: None,
        reason: "a brief has no routine moves",
    },
    Rule {
        flag: "format",
        beside: &["json"],
        unless: None,
        reason: "they ask for different formats",
    },
    Rule { flag: "name", beside: &["json"], unless: None, reason: "JSON has no title" },
    Rule { flag: "stats", beside: &["json"], unless: None, reason: "JSON has only the solutions" },
];

pub fn require_useful(matches: &ArgMatches) -> anyhow::Result<()> {
    let is_given = |flag: &str| {
        matches.ids().any(|id| id == flag)
            && matches.value_source(flag) == Some(ValueSource::CommandLine)
    };
    for Rule { flag, beside, unless, reason } in RULES.iter().filter(|rule| is_given(rule.flag)) {
        if let Some(other) = beside.iter().find(|other| is_given(other))
            && !unless.is_some_and(is_given)
        {
            anyhow::bail!("--{flag} cannot be used with --{other}: {reason}");
        }
    }
    Ok(())
}
