//! What a run leaves: a table or JSON, and the records of lost games.

use std::path::Path;

use anyhow::Context;
use serde_json::json;

use super::standings::Standings;
use crate::balance::wilson;
use crate::terminal::printable;

pub(super) fn json(standings: &Standings, seconds: f64) -> String {
    let bots = standings.contest.entrants.iter().zip(&standings.scores);
    let bots: Vec<_> =
        bots.map(|(bot, score)| json!({"name": bot.name, "wins": score.wins})).collect();
    let games = standings.contest.games;
    json!({"games": games, "commands": standings.commands, "seconds": seconds, "bots": bots})
        .to_string()
}

pub(super) fn table(standings: &Standings, seconds: f64) -> String {
    let (contest, commands, games) =
        (standings.contest, standings.commands, standings.contest.games);
    let names = contest.entrants.iter().map(|entrant| entrant.name.as_str());
    let width = names.clone().map(|name| name.chars().count()).fold("Bot".len(), usize::max);
    let row = |name: &str, [wins, ties, rate, interval]: [String; 4]| {
        format!("{name:width$}  {wins:>7}  {ties:>7}  {rate:>8}  {interval:>16}")
    };
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);

    let (game, seed) = (printable(&contest.rules.about().name), contest.seed);
    let mut lines = vec![
        format!("{game}, seed {seed}: {games} games and {commands} commands in {seconds:.2} s\n"),
        row("Bot", ["Wins", "Ties", "Win rate", "95% interval"].map(String::from)),
    ];
    for (name, score) in names.zip(&standings.scores) {
        let (low, high) = wilson(score.wins, games);
        let rate = percent(f64::from(score.wins) / f64::from(games));
        let interval = format!("{} to {}", percent(low), percent(high));
        lines.push(row(name, [score.wins.to_string(), score.ties.to_string(), rate, interval]));
    }
    if standings.scores.iter().any(|score| score.ties > 0) {
        lines.push("\nA tie is a shared first place, and is nobody's win.".to_owned());
    }
    lines.join("\n")
}

pub(super) fn save(standings: &Standings, folder: &Path) -> anyhow::Result<()> {
    let contest = standings.contest;
    for (game, record) in &standings.lost {
        let path = folder.join(format!("{}-seed{}-game{game}.json", record.game, contest.seed));
        std::fs::write(&path, serde_json::to_vec(record)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (count, bot) = (standings.lost.len(), &contest.entrants[0].name);
    eprintln!("Games saved in {} that {bot} did not win: {count}", folder.display());
    Ok(())
}
