//! Measures how often the server's bots win, and how long they think.
//!
//! `cargo run --release -p rondel-games --example strength -- CONTEST MATCHES FIRST_SEED`

mod alpha_beta;
mod contest;
mod dice_rivals;
mod fit;
mod fleecing;
mod four;
mod levels;
mod liars_dice;
mod measure;
mod search;
mod stable;
mod tycoon;

use std::ops::Range;
use std::process::ExitCode;

/// Plays the matches of these seeds, and says whether the contest's target was met.
type Play = fn(Range<u64>) -> bool;

const CONTESTS: &[(&str, Play)] = &[
    ("tycoon", tycoon::held_out),
    ("tycoon-tuning", tycoon::tuning),
    ("tycoon-stable", tycoon::stable),
    ("tycoon-bargainers", tycoon::bargainers),
    ("tycoon-fleecing", fleecing::at_the_limit),
    ("tycoon-fit", fit::print_weights),
    ("tycoon-search", search::tycoon),
    ("four", four::against_alpha_beta),
    ("four-search", search::four),
    ("liars_dice", liars_dice::two_seats),
    ("liars_dice-four-seats", liars_dice::four_seats),
    ("liars_dice-search", search::liars_dice),
    ("levels", levels::each_against_the_next),
];

fn usage() -> ExitCode {
    let names: Vec<&str> = CONTESTS.iter().map(|it| it.0).collect();
    eprintln!("usage: strength CONTEST MATCHES FIRST_SEED");
    eprintln!("CONTEST is one of {}", names.join(", "));
    eprintln!("MATCHES and FIRST_SEED are whole numbers, with MATCHES at least 1");
    ExitCode::from(2)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [what, count, first] = &arguments[..] else { return usage() };
    let (Ok(count @ 1..), Ok(first)) = (count.parse::<u32>(), first.parse::<u32>()) else {
        return usage();
    };
    let Some((_, play)) = CONTESTS.iter().find(|it| it.0 == what) else { return usage() };
    if play(u64::from(first)..u64::from(first) + u64::from(count)) {
        return ExitCode::SUCCESS;
    }
    eprintln!("the contest's target was missed");
    ExitCode::FAILURE
}
