//! What a run leaves: a table or JSON, the records of lost games, and word of forfeits.

use std::path::Path;

use anyhow::{Context, ensure};
use rondel_tournament::Standing;
use serde_json::{Value, json};

use super::standings::{Score, Standings};
use super::tournament::Rounds;
use crate::balance::wilson;
use crate::terminal::printable;

pub(super) struct Run<'a> {
    pub standings: &'a Standings<'a>,
    pub seconds: f64,
    /// Why it stopped early.
    pub stop: Option<String>,
}

impl Run<'_> {
    /// Times stay out of `bots`, so that it is the same for the same seed.
    pub(super) fn json(&self) -> String {
        let Standings { contest, scores, games, commands, rounds, .. } = self.standings;
        let bots = contest.entrants.iter().zip(scores).map(|(bot, score)| {
            json!({
                "name": bot.name, "games": score.games, "wins": score.wins, "ties": score.ties,
                "forfeits": score.forfeits, "mean_rank": score.mean_rank(),
            })
        });
        let mut result = json!({
            "games": games, "commands": commands, "seconds": self.seconds,
            "bots": Value::from_iter(bots),
            "ms_per_move": Value::from_iter(scores.iter().map(Score::ms_per_move)),
        });
        if let Some(rounds) = rounds {
            let standings = rounds.standings().into_iter().map(|it| {
                json!({
                    "rank": it.rank, "bot": it.entrant, "name": contest.entrants[it.entrant].name,
                    "points": it.points, "byes": it.byes, "buchholz": it.buchholz,
                    "sonneborn_berger": it.sonneborn_berger, "head_to_head": it.head_to_head,
                })
            });
            result["format"] = rounds.format_id().into();
            result["rounds"] = rounds.round().into();
            result["standings"] = Value::from_iter(standings);
        }
        if let Some(stop) = &self.stop {
            result["stopped"] = stop.as_str().into();
        }
        result.to_string()
    }

    pub(super) fn table(&self) -> String {
        let Standings { contest, scores, games, commands, rounds, .. } = self.standings;
        let (game, seed) = (printable(&contest.rules.about().name), contest.seed);
        let seconds = self.seconds;
        let mut lines = vec![format!(
            "{game}, seed {seed}: {games} games and {commands} commands in {seconds:.2} s"
        )];
        lines.extend(rounds.as_ref().map(Rounds::describe));
        lines.push(String::new());
        lines.extend(align(&self.rows()));
        if scores.iter().any(|score| score.ties > 0) {
            lines.push("\nA tie is a shared first place, and is nobody's win.".to_owned());
        }
        if self.stop.is_some() {
            lines.push("\nThe run stopped early. These are the games that had ended.".to_owned());
        }
        lines.join("\n")
    }

    /// Each bot's cells, under their headings. A tournament's bots are best first.
    fn rows(&self) -> Vec<Vec<(&'static str, String)>> {
        let Standings { contest, scores, rounds, .. } = self.standings;
        let has_forfeits = scores.iter().any(|score| score.forfeits > 0);
        let row = |who: usize, standing: Option<Standing>| {
            let score = &scores[who];
            let mut cells = vec![("Bot", printable(&contest.entrants[who].name))];
            if let Some(standing) = standing {
                cells.push(("Place", standing.rank.to_string()));
                cells.push(("Points", format!("{:.1}", standing.points)));
                cells.push(("Games", score.games.to_string()));
            }
            cells.extend([("Wins", score.wins.to_string()), ("Ties", score.ties.to_string())]);
            cells.extend(figures(score).map(|(heading, it)| (heading, it.unwrap_or("-".into()))));
            cells.extend(has_forfeits.then(|| ("Forfeits", score.forfeits.to_string())));
            cells
        };
        match rounds {
            Some(rounds) => {
                rounds.standings().into_iter().map(|it| row(it.entrant, Some(it))).collect()
            }
            None => (0..scores.len()).map(|who| row(who, None)).collect(),
        }
    }
}

fn figures(score: &Score) -> [(&'static str, Option<String>); 4] {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let games = Some(score.games).filter(|games| *games > 0);
    let interval = games.map(|games| wilson(score.wins, games));
    [
        ("Win rate", games.map(|games| percent(f64::from(score.wins) / f64::from(games)))),
        ("95% interval", interval.map(|it| format!("{} to {}", percent(it.0), percent(it.1)))),
        ("Mean rank", score.mean_rank().map(|rank| format!("{rank:.2}"))),
        ("Time a move", score.ms_per_move().map(duration)),
    ]
}

fn duration(ms: f64) -> String {
    match ms {
        ..0.1 => format!("{:.1} µs", ms * 1000.0),
        ..1000.0 => format!("{ms:.1} ms"),
        _ => format!("{:.1} s", ms / 1000.0),
    }
}

/// The headings and then the rows, with the first column to the left and the others to the right.
fn align(rows: &[Vec<(&str, String)>]) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len() + 1];
    for (column, (heading, _)) in rows[0].iter().enumerate() {
        let cells = rows.iter().map(|row| row[column].1.as_str());
        let cells = std::iter::once(*heading).chain(cells);
        let width = cells.clone().map(|cell| cell.chars().count()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line +=
                &if column == 0 { format!("{cell:width$}") } else { format!("  {cell:>width$}") };
        }
    }
    lines
}

/// An error if any bot has forfeited a game, with each one's first, or has been given up.
pub(super) fn forfeits(standings: &Standings) -> anyhow::Result<()> {
    let (contest, mut lines) = (standings.contest, Vec::new());
    for (bot, score) in contest.entrants.iter().zip(&standings.scores) {
        let name = &bot.name;
        if let Some((game, cause)) = &score.first_forfeit {
            let (count, game) = (score.forfeits, contest.locate(*game));
            lines.push(format!("`{name}` lost {count} by forfeit, first {game}: {cause}"));
        }
        if let Some(cause) = &score.given_up {
            lines.push(format!("`{name}` was given up: {cause}"));
        }
    }
    ensure!(lines.is_empty(), "{}", lines.join("\n"));
    Ok(())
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
