//! `rondel game`, and Lua games as files.

mod check;
pub(crate) mod file;
pub(crate) mod hunt;
pub(crate) mod new;
pub(crate) mod proofread;
pub(crate) mod test;
mod witness;

use std::io::Write;

use rondel_engine::Library;

use crate::terminal::printable_lines;
pub(crate) use file::{GAMES, add_loader};
pub(crate) use rondel_catalogue::{files::folder, shelf};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write a small working game, or copy one of the shelf, as a starting point for your own
    New(new::Arguments),
    /// Play a game at random to find its mistakes, and save a match that fails
    Check(check::Arguments),
    /// Run a game's own tests of its rules
    Test(test::Arguments),
    /// Print every frame of the record on the standard input, for `check`
    #[command(hide = true)]
    Witness,
}

pub(crate) fn run(command: Command, games: &Library) -> anyhow::Result<()> {
    match command {
        Command::New(arguments) => new::run(&arguments, games),
        Command::Check(arguments) => check::run(&arguments, games),
        Command::Test(arguments) => test::run(&arguments, games),
        Command::Witness => witness::testify(games),
    }
}

/// The exit status matters even when nobody reads on.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{}", printable_lines(text));
}

/// A path as it would be typed in a command.
fn typed(path: &std::path::Path) -> String {
    let text = path.to_string_lossy();
    shlex::try_quote(&text).unwrap_or(text.clone()).into_owned()
}
