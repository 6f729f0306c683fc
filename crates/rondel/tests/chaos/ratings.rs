//! Every rated match counts once, for each of its players.

use serde_json::{Value, json};

use crate::audit::{End, count, require};
use crate::tables::Hall;

const FIRST_RATING: i64 = 1500;

pub(crate) async fn check(hall: &Hall, ends: &[End]) -> Result<(), String> {
    for bot in &hall.bots {
        let profile = hall.api.get(&format!("/players/{}", bot["id"].as_str().unwrap())).await;
        let ratings = profile.unwrap()["ratings"].take();
        for game in count(ends.iter().map(|end| &end.game)).into_keys() {
            let rating = items(&ratings).find(|rating| rating["game"] == **game).cloned();
            let none = json!({"rating": FIRST_RATING, "matches": 0, "wins": 0});
            let rated = ends.iter().filter(|end| end.rated && end.game == *game);
            check_one(&bot["id"], &rating.unwrap_or(none), rated.map(|end| &end.summary))
                .map_err(|wrong| format!("the rating of {} at {game} {wrong}", bot["name"]))?;
        }
    }
    Ok(())
}

/// Each change must start where another ended, so that none was lost to a race or made twice.
fn check_one<'a>(
    player: &Value,
    rating: &Value,
    summaries: impl Iterator<Item = &'a Value>,
) -> Result<(), String> {
    let (mut starts, mut ends) = (vec![rating["rating"].as_i64()], vec![Some(FIRST_RATING)]);
    let mut wins = 0;
    for summary in summaries {
        let Some(seat) = items(&summary["seats"]).position(|it| it["player"] == *player) else {
            continue;
        };
        let changes = items(&summary["rating_changes"]).filter(|change| change["seat"] == seat);
        let changes: Vec<_> = changes.collect();
        require!(changes.len() == 1, "has {changes:?} in match {}", summary["id"]);
        starts.push(changes[0]["before"].as_i64());
        ends.push(changes[0]["after"].as_i64());
        let ranks = &summary["result"]["ranks"];
        wins += u32::from(ranks[seat] == 1 && items(ranks).filter(|it| **it == 1).count() == 1);
    }
    let (found, due) = (json!([rating["matches"], rating["wins"]]), json!([ends.len() - 1, wins]));
    require!(found == due, "counts {found} matches and wins, not {due}");
    starts.sort_unstable();
    ends.sort_unstable();
    require!(starts == ends, "is no chain of changes: from {starts:?} to {ends:?}");
    Ok(())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}
