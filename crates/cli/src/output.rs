//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use takegaki_render::{TextStyle, WalkStyle};

static OUTLIVES_READER: AtomicBool = AtomicBool::new(false);

/// A command that writes files goes on when the reader of a pipe leaves, and what it then prints is
/// dropped. Any other has nothing left to do.
pub fn outlive_reader(writes_files: bool) {
    OUTLIVES_READER.store(writes_files, Relaxed);
}

/// Standard output, whose errors say what failed.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        io::stdout().write_all(bytes).or_else(unless_outlived)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().or_else(unless_outlived)
    }
}

fn unless_outlived(error: io::Error) -> io::Result<()> {
    let is_outlived = error.kind() == io::ErrorKind::BrokenPipe && OUTLIVES_READER.load(Relaxed);
    if is_outlived { Ok(()) } else { Err(unprinted(error)) }
}

pub fn unprinted(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

/// Buffered standard output. Flush it before returning, so that a full disk is reported.
///
/// Pass its errors up with `?`: a closed pipe then ends the program quietly.
pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(1 << 16, Stdout)
}

/// Writes a whole answer to standard output.
pub fn print(text: &[u8]) -> io::Result<()> {
    Stdout.write_all(text)?;
    Stdout.flush()
}

/// Reports why a run failed, and in JSON ends its output with an error line.
pub fn report(error: &takegaki_api::Error, is_json: bool) -> io::Result<takegaki_api::Status> {
    note(format_args!("error: {error}"));
    if is_json {
        let mut line = Vec::new();
        takegaki_api::write_error(&mut line, None, &error.message);
        print(&line)?;
    }
    Ok(error.status)
}

/// Whether an error says that nobody reads our output any more. In a command that writes files,
/// a closed pipe can only be one of those, which was not written whole.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind =
        |cause: &(dyn std::error::Error + 'static)| cause.downcast_ref().map(io::Error::kind);
    !OUTLIVES_READER.load(Relaxed)
        && error.chain().any(|cause| kind(cause) == Some(io::ErrorKind::BrokenPipe))
}

/// Whether standard output may be coloured: it is a terminal, and `NO_COLOR` is unset or empty.
pub fn use_colour() -> bool {
    io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        // Asking a Windows console switches its escape codes on.
        && (!cfg!(windows) || console::Term::stdout().features().colors_supported())
}

#[derive(clap::Args)]
pub struct TextFlags {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl TextFlags {
    /// How to draw boards on standard output.
    pub fn style(&self) -> TextStyle {
        let mut style = TextStyle::default();
        style.ascii = self.ascii;
        style.colour = use_colour();
        style.width = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
        style
    }

    /// The same, for answers that may have steps.
    pub fn walk_style(&self) -> WalkStyle {
        let mut style = WalkStyle::default();
        style.text = self.style();
        style
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", printable(&message.to_string())).as_bytes());
}

/// Users' text with its control characters escaped, so that it cannot command a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && character != '\n' {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
