//! `--rules`

use takegaki_formats::Record;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Rules {
    Plain,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct RulesFlag {
    /// The rules of the puzzles; 'plain' overrules a title or a text that names a variant
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    rules: Option<Rules>,
}

impl RulesFlag {
    #[cfg(feature = "pdf")]
    pub fn or(self, other: Self) -> Self {
        Self { rules: self.rules.or(other.rules) }
    }

    pub fn apply_to(self, record: Record) -> Record {
        match self.rules {
            Some(Rules::Plain) => record.with_plain_rules(),
            None => record,
        }
    }
}
