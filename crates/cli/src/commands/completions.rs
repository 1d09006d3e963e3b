//! `takegaki completions`

use takegaki_api::Status;

use crate::options::Options;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  takegaki completions bash > ~/.local/share/bash-completion/completions/takegaki
  takegaki completions fish > ~/.config/fish/completions/takegaki.fish";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: Args, options: &Options, mut whole: clap::Command) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it is kept away from standard output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut whole, "takegaki", &mut script);
    if options.json {
        let text = String::from_utf8(std::mem::take(&mut script))?;
        let reply = serde_json::json!({ "shell": args.shell.to_string(), "script": text });
        takegaki_api::write_reply(&mut script, None, &reply);
    }
    output::print(&script)?;
    Ok(Status::Yes)
}
