//! The processor time and the memory that a program takes.

use std::ffi::OsStr;
use std::process::Command;

use anyhow::Context;

/// What GNU time reports of a program.
pub struct Cost {
    /// Seconds in the program.
    pub user: f64,
    /// Seconds in the kernel.
    pub system: f64,
    /// The peak resident memory.
    pub megabytes: f64,
}

impl Cost {
    /// Runs the program under GNU time, whose report then ends the standard error.
    pub fn command(program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("time");
        command.args(["--format", "%U %S %M"]).arg(program);
        command
    }

    /// Reads that report.
    pub fn read(errors: &[u8]) -> anyhow::Result<Self> {
        let errors = String::from_utf8_lossy(errors);
        let numbers = errors.lines().last().unwrap_or_default().split(' ').map(str::parse);
        let numbers: Vec<f64> = numbers.collect::<Result<_, _>>().context("GNU time is needed")?;
        Ok(Self { user: numbers[0], system: numbers[1], megabytes: megabytes(numbers[2]) })
    }
}

/// The peak resident memory of a running process, which only Linux reports this way.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok().map(megabytes)
}

fn megabytes(kibibytes: f64) -> f64 {
    kibibytes * 1024.0 / 1e6
}
