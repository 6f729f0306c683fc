//! The `rondel` command line, as a function, so that a crate of your own can serve its games too.
//!
//! ```no_run
//! # fn serve(my_game: impl rondel_engine::Game) -> std::process::ExitCode {
//! let games = rondel::games();
//! games.add(my_game);
//! rondel::run(games)
//! # }
//! ```

#![warn(missing_docs)]

mod addresses;
mod arena;
mod balance;
mod bench;
mod board;
mod browser;
mod files;
mod frames;
mod game;
mod logging;
mod operate;
mod replay;
mod scratch;
mod serve;
mod studio;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use rondel_engine::Library;

#[doc(inline)]
pub use rondel_catalogue::games;
#[doc(hidden)]
pub use rondel_catalogue::map_scripts;
#[doc(hidden)]
pub use studio::define_wire_types as define_studio_types;

/// A server for turn-based board games. Without a command, it serves.
#[derive(Parser)]
#[command(name = "rondel", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games, the browser client and the API
    Serve(serve::Arguments),
    /// Write, play, rewind and debug games in the browser
    Studio(studio::Arguments),
    /// Verify a downloaded record, seed included, and print its match
    Replay(replay::Arguments),
    /// Have bots play many games against each other, and print their win rates
    Arena(arena::Arguments),
    /// Put a server under load, and print its speed and latency
    Bench(bench::Arguments),
    /// Make and check boards and maps
    #[command(subcommand)]
    Board(board::Command),
    /// Make and check games in Lua
    #[command(subcommand)]
    Game(game::Command),
    #[command(flatten)]
    Operate(operate::Command),
}

/// Does what the process's command line says, with these games and any in Lua.
pub fn run(games: Library) -> ExitCode {
    let arguments = CommandLine::parse();
    game::add_loader(&games);
    if matches!(arguments.command, Some(Command::Arena(_) | Command::Replay(_))) {
        logging::show_script_failures();
    }
    let done = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(arguments) => serve::run(arguments, games),
        Command::Studio(arguments) => studio::run(&arguments, games),
        Command::Replay(arguments) => replay::run(&arguments, &games),
        Command::Arena(arguments) => arena::run(&arguments, &games),
        Command::Bench(arguments) => bench::run(&arguments, &games),
        Command::Board(command) => board::run(command, &games),
        Command::Game(command) => game::run(command, &games),
        Command::Operate(command) => operate::run(command, &games),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<logging::Logged>() => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("rondel: {}", terminal::printable_lines(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
