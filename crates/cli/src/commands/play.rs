//! `takegaki play`

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use anyhow::{Context, bail};
use takegaki_api::Status;
use takegaki_api::input::{Input, Reading};
use takegaki_formats::Document;

use crate::options::Options;
use crate::server::Server;
use crate::{output, puzzles};

/// A browser keeps saved games by port, so each run tries the same ones. They lie far apart,
/// because Windows reserves whole ranges.
const USUAL_PORTS: [u16; 3] = [7854, 17854, 27854];
const USUAL_TIMEOUT: Duration = Duration::from_secs(120);

const EXAMPLES: &str = "\
Examples:
  takegaki play
  takegaki play puzzle.txt
  takegaki play --port 8080 --no-open";

/// Play and set puzzles in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle to start with: a file, a picture, '-' for standard input, a link or a Loopy game ID
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<Input>,
    #[command(flatten)]
    reading: Reading,
    /// Listen on this port of 127.0.0.1, or with 0 on any free one [default: 7854, if it is free]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let given = args.input.as_ref().map(|input| playable(input, args.reading)).transpose()?;
    let listener = args.port.map_or_else(|| listen_on_first(&USUAL_PORTS), listen)?;
    let query = options.language.map(|it| format!("?language={it}")).unwrap_or_default();
    let address = format!("http://{}/{query}", listener.local_addr()?);
    Server::new(given, options.timeout.unwrap_or(USUAL_TIMEOUT)).run(listener, || {
        let json = || serde_json::json!({ "url": address }).to_string();
        let line = if options.json { json() } else { address.clone() };
        output::print(format!("{line}\n").as_bytes())?;
        output::note("Press Ctrl-C to stop.");
        if !args.no_open && open::that_detached(&address).is_err() {
            output::note("No browser could be started; open that address in one.");
        }
        Ok(())
    })?;
    Ok(Status::Yes)
}

/// The first puzzle of the input, unless the page would refuse it.
fn playable(input: &Input, reading: Reading) -> anyhow::Result<Document> {
    let (document, has_more) = puzzles::first(input, reading)?;
    let reply = takegaki_api::page::answer(r#"{"start":{}}"#, Some(&document), &|| false);
    if let Some(refusal) = serde_json::from_str::<serde_json::Value>(&reply)?["error"].as_str() {
        bail!("{refusal}");
    }
    if has_more {
        output::note("The input holds more than one puzzle; this is the first.");
    }
    Ok(document)
}

fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {port} is in use; choose another, or --port 0 for any free one")
        }
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}

/// Takes the first of these ports that is neither in use nor reserved, or else any.
fn listen_on_first(ports: &[u16]) -> anyhow::Result<TcpListener> {
    let listener =
        ports.iter().find_map(|&port| listen(port).ok()).map_or_else(|| listen(0), Ok)?;
    if listener.local_addr()?.port() != ports[0] {
        output::note(format_args!(
            "Port {} is in use or reserved, so this run has another, with its own saved games.",
            ports[0]
        ));
    }
    Ok(listener)
}
