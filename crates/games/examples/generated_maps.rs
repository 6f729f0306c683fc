//! Measures whether choosing among a seed's Isle maps helps, on games that had no part in the choice.
//!
//! `cargo run --release --example generated_maps -- SIZE SEEDS GAMES`

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressIterator;
use rondel_engine::Seed;
use rondel_engine::generator::Generation;
use rondel_games::isle::Isle;
use rondel_games::isle::generate::{Search, TrialResults, candidate};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [size, seeds, games] = &arguments[..] else { return Err("give SIZE SEEDS GAMES".into()) };
    let (size, seeds, games) = (size.parse()?, seeds.parse::<u32>()?, games.parse::<u64>()?);
    let (mut first, mut kept, mut searching) = (Vec::new(), Vec::new(), Duration::ZERO);
    for seed in (0..seeds).progress() {
        let (mut search, began) = (Search::new(seed, size), Instant::now());
        let made = std::iter::repeat_with(|| search.step()).flatten().next().ok_or("no map")?;
        searching += began.elapsed();
        let fresh_games = |isle| {
            let (isle, mut results) = (Arc::new(isle), TrialResults::default());
            let luck = Seed::from_number(seed.into());
            (0..games).for_each(|game| results.play(&isle, luck.derive("fresh", game)));
            results
        };
        first.push(fresh_games(candidate(seed, size, 0)));
        kept.push(fresh_games(Isle::on_map(made.source().ok_or("no file")?)?));
    }
    println!("{:.2?} a search", searching / seeds.max(1));
    report("first drawn", &first);
    report("kept", &kept);
    let gains = first.iter().zip(&kept).map(|(a, b)| f64::from(a.score()) - f64::from(b.score()));
    let gains: Vec<_> = gains.collect();
    let gain = mean(gains.iter().copied());
    let error = (mean(gains.iter().map(|it| (it - gain).powi(2))) / f64::from(seeds - 1)).sqrt();
    println!("choosing lowers the score by {gain:.1}, with a standard error of {error:.1}");
    Ok(())
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn report(name: &str, all_results: &[TrialResults]) {
    let percent = |count: &dyn Fn(&TrialResults) -> u32| {
        mean(all_results.iter().map(|it| 100.0 * f64::from(count(it)) / f64::from(it.games)))
    };
    let score = mean(all_results.iter().map(|it| it.score().into()));
    let wins = [0, 1, 2, 3].map(|seat| percent(&|it| it.wins[seat]));
    let cut_short = percent(&|it| it.cut_short);
    println!("{name}: score {score:.1}, wins {wins:.1?}%, cut short {cut_short:.1}%");
}
