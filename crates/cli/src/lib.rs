//! The `takegaki` command as a library, so that other launchers can call it.

mod batch;
mod commands;
mod destination;
#[cfg(doctest)]
mod doc_examples;
mod files;
mod flags;
mod interrupt;
mod options;
mod output;
mod overlap;
mod picture;
mod progress;
mod puzzles;
mod server;

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use takegaki_api::Status;

const AFTER_HELP: &str = "\
Examples:
  takegaki play                                  Play, learn and set puzzles in your browser
  takegaki generate --size 10x10 --level hard    Make a new puzzle
  takegaki book -o book.pdf                      Make a book to print
  takegaki solve puzzle.txt                      Draw the loop and say whether it is the only one
  takegaki solve --json many.jsonl               Solve a batch on all cores
  takegaki draw puzzle.txt -o puzzle.pdf         Make a picture to print
  takegaki convert puzzle.txt --to puzzlink      Make a link to share
  takegaki queens                                The 92 solutions of Eight Queens

Exit status:
  0 yes, 1 no, 2 bad input or usage, 3 out of time. A batch ends with its highest status.";

/// Play, solve, make and print Slitherlink on any tiling, and solve N-Queens
#[derive(Parser)]
#[command(name = "takegaki", bin_name = "takegaki", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    options: options::Options,
}

/// Runs a command line, whose first word is the program's name, and returns its exit status.
///
/// It takes over Ctrl-C, which then ends the process once what is finished has been saved.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let mut command = Cli::command();
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let matched = command.try_get_matches_from_mut(&args).map_err(|error| {
        // Help and tips speak of the other commands too, so those are built now.
        let mut whole = Cli::command();
        whole.build();
        whole.try_get_matches_from(&args).err().unwrap_or(error)
    });
    let status = match matched {
        Ok(matches) => run_matched(&command, &matches).unwrap_or_else(report),
        Err(usage) if usage.use_stderr() => {
            // There is nowhere left to report a failure to print.
            let _ = with_tip(usage).print();
            Status::BadInput
        }
        Err(help) => {
            help.print().map_or_else(|e| report(output::unprinted(e).into()), |()| Status::Yes)
        }
    };
    interrupt::exit_if_requested();
    status as u8
}

fn run_matched(mut command: &clap::Command, mut matches: &ArgMatches) -> anyhow::Result<Status> {
    let cli = Cli::from_arg_matches(matches)?;
    while let Some((name, inner)) = matches.subcommand() {
        (command, matches) = (command.find_subcommand(name).expect("it was matched"), inner);
    }
    flags::require_useful(matches)?;
    let _guard = overlap::guard(command, matches)?;
    output::outlive_reader(overlap::outputs(matches).next().is_some());
    // For the server, Ctrl-C is the usual end.
    if !matches!(cli.command, commands::Command::Play(_)) {
        interrupt::watch();
    }
    let _language = cli.options.language.map(takegaki_api::Language::enter);
    cli.command.run(&cli.options, Cli::command)
}

/// People type `takegaki queens 8`.
fn with_tip(mut usage: clap::Error) -> clap::Error {
    let word = usage.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    if let Some(n) = word.and_then(|word| word.parse::<u32>().ok()) {
        let tip = format!(
            "for {n} queens, try 'takegaki queens list {n}' or 'takegaki queens count {n}'"
        );
        usage.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    usage
}

fn report(error: anyhow::Error) -> Status {
    if output::is_closed_pipe(&error) {
        return Status::Yes;
    }
    output::note(format_args!("error: {error:#}"));
    Status::BadInput
}
