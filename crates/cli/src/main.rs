//! The `takegaki` command.

fn main() -> std::process::ExitCode {
    takegaki::run(std::env::args_os()).into()
}
