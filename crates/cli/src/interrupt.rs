//! Ctrl-C, and a polite `kill`.
//!
//! A signal makes every [clock](takegaki_api::Limits::start_clock) run out. The command then
//! saves and prints what is finished, and calls [`exit_if_requested`]. One that waits for input, or
//! is in a step that cannot stop, is ended after a moment, though never while it writes a file.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use crate::output;

/// The signal that came, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);
/// The command has seen it, and is winding up.
static IS_NOTICED: AtomicBool = AtomicBool::new(false);
/// Shared by those who write files, and taken whole to exit.
static WRITING: RwLock<()> = RwLock::new(());

const TIME_TO_NOTICE: Duration = Duration::from_millis(500);
const TIME_TO_WIND_UP: Duration = Duration::from_secs(3);

/// Takes over the signals for the rest of the process. If that fails, they just end it.
#[cfg(unix)]
pub fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // A write past `ulimit -f` then fails as on a full disk, and can be cleared up.
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
    let _ = thread::Builder::new().spawn(|| {
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
            wind_up(signals.forever().next().unwrap_or(0));
        }
    });
}

/// Takes over Ctrl-C and Ctrl-Break for the rest of the process. If that fails, they just end it.
#[cfg(windows)]
pub fn watch() {
    const SIGINT: i32 = 2;
    let _ = ctrlc::set_handler(|| wind_up(SIGINT));
}

/// Runs on a thread of its own.
fn wind_up(signal: i32) {
    SIGNAL.store(signal, Relaxed);
    thread::sleep(TIME_TO_NOTICE);
    if IS_NOTICED.load(Relaxed) {
        thread::sleep(TIME_TO_WIND_UP);
    }
    exit_if_requested();
}

/// Whether the user has asked the command to stop.
#[inline]
pub fn is_requested() -> bool {
    let is_requested = SIGNAL.load(Relaxed) != 0;
    if is_requested {
        IS_NOTICED.store(true, Relaxed);
    }
    is_requested
}

/// Holds off the exit until it is dropped.
pub fn postpone() -> impl Sized {
    WRITING.read().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process if the user has asked for that. Flush the output first.
pub fn exit_if_requested() {
    let signal = SIGNAL.load(Relaxed);
    if signal == 0 {
        return;
    }
    let _no_more_writing = WRITING.write();
    let terminal = console::Term::stderr();
    if terminal.is_term() {
        // The progress bar may be there.
        let _ = terminal.clear_line();
    }
    output::note("interrupted");
    // Dying of the signal tells a shell to stop its script too.
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}
