//! The `takegaki` command.

fn main() {}
