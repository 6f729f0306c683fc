//! The routes that describe games.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use rondel_engine::erased::AnyGame;
use rondel_engine::{Library, Texts};
use rondel_protocol::{GameInfo, GameList, OptionLimits};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::boards::as_missing;
use super::extract::{GameId, MatchId, Params, Refused, Written};
use super::gate::Origin;
use super::routes::Answer;
use super::schema::Routes;
use super::{App, pictures};
use crate::boards::Boards;
use crate::limits::{Activity, Address, Who};
use crate::pool::{self, Payer};

/// The key of a translation of the rules.
const RULES: &str = "rules";

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/games", list, "The games on offer, without their longer texts")
        .get("/games/{id}", one, "A game on offer, with its rules text and translations")
        .get("/games/{id}/pictures/{*name}", pictures::one, "One of a game's pictures")
        .get("/games/{id}/limits", limits, "How far a game's options go with these seats and board")
        .counts_as(&[Activity::Replay])
        .get("/matches/{id}/game", pinned, "The game as a match pinned it, on offer or not")
        .counts_as(&[Activity::Replay])
}

/// The first list loads the shelf, which is too long a job for an I/O thread.
async fn list(app: State<App>, Origin(from): Origin) -> Answer<GameList> {
    let (library, payer) = (app.context.library.clone(), Payer::Visitor(Who::Address(from)));
    let games = match library.is_loaded() {
        true => library.offered(),
        false => app.context.pools.rules.run(payer, move || library.offered()).await?,
    };
    Ok(Json(GameList { games: games.iter().map(|game| brief(&app, &**game)).collect() }))
}

async fn one(app: State<App>, Origin(from): Origin, GameId(id): GameId) -> Whole {
    whole(&app, app.context.offered(&id).map_err(as_missing)?, from).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Layout {
    seats: u8,
    /// If it is left out, the game's first.
    board: Option<String>,
}

async fn limits(
    app: State<App>,
    GameId(id): GameId,
    Origin(from): Origin,
    Params(layout): Params<Layout>,
) -> Answer<OptionLimits> {
    let (boards, asker) = (Boards(&app.context), Who::Address(from));
    let rules = boards.rules_on(&id, layout.board.as_deref(), asker).await.map_err(as_missing)?;
    Ok(Json(boards.option_limits(rules, layout.seats, asker).await?))
}

async fn pinned(app: State<App>, Origin(from): Origin, MatchId(id): MatchId) -> Whole {
    whole(&app, app.host.history.rules(id, from).await?, from).await
}

type Whole = Result<Written<GameInfo>, Refused>;

/// Pictures can come to megabytes, so a game that has any is written on a pool.
async fn whole(app: &App, game: Arc<dyn AnyGame>, from: Address) -> Whole {
    let (library, is_small) = (app.context.library.clone(), game.texts().pictures.is_empty());
    let write = move || pool::to_json(&describe_game(&library, &*game));
    let (pool, payer) = (&app.context.pools.compression, Payer::Visitor(Who::Address(from)));
    Ok(Written::new(if is_small { write() } else { pool.run(payer, write).await? }))
}

/// All that a page needs to draw the game.
pub fn describe_game(library: &Library, game: &dyn AnyGame) -> GameInfo {
    let Texts { rules, translations, pictures, .. } = game.texts().clone();
    GameInfo { rules, translations, pictures, ..bare(library, game) }
}

/// With only the translations that a form for a new match needs.
fn brief(app: &App, game: &dyn AnyGame) -> GameInfo {
    let mut info = bare(&app.context.library, game);
    let all = &game.texts().translations;
    let mut keys = BTreeSet::from([info.name.as_str()]);
    keys.extend(info.tagline.as_deref());
    gather_strings(&info.options, &mut keys);
    // The better English for a name may itself be translated.
    let english = keys.iter().filter_map(|key| all.get("en")?.get(*key).map(String::as_str));
    keys.extend(Vec::from_iter(english));
    keys.remove(RULES);
    for (tag, entries) in all {
        let wanted = keys.iter().filter_map(|key| entries.get_key_value(*key));
        let wanted = wanted.map(|(key, text)| (key.clone(), text.clone()));
        info.translations.insert(tag.clone(), wanted.collect());
    }
    info
}

fn bare(library: &Library, game: &dyn AnyGame) -> GameInfo {
    let (about, texts) = (game.about(), game.texts());
    GameInfo {
        id: about.id.clone(),
        name: about.name.clone(),
        tagline: texts.tagline.clone(),
        icon: texts.icon.clone(),
        cover: texts.cover.clone(),
        source_sha256: game.source_sha256().map(hex::encode),
        min_seats: *about.seats.start(),
        max_seats: *about.seats.end(),
        bots: game.bot_names().into_iter().map(str::to_owned).collect(),
        generator: library.generator(&about.id).is_some(),
        options: game.options_schema(),
        has_secrets: game.has_secrets(),
        has_rules: texts.rules.is_some(),
        rules: None,
        translations: Default::default(),
        pictures: Default::default(),
    }
}

/// Every key and every string in `json`.
fn gather_strings<'a>(json: &'a Value, found: &mut BTreeSet<&'a str>) {
    match json {
        Value::String(text) => _ = found.insert(text),
        Value::Array(items) => items.iter().for_each(|item| gather_strings(item, found)),
        Value::Object(fields) => {
            found.extend(fields.keys().map(String::as_str));
            fields.values().for_each(|value| gather_strings(value, found));
        }
        _ => {}
    }
}
