//! A run from start to end: a server, the parties, a warm-up, and the time that is measured.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use indicatif::{ProgressBar, ProgressStyle};
use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Duration, Instant, sleep, sleep_until};

use super::api::Api;
use super::measurements::Measurements;
use super::party::Party;
use super::report::{Report, Usage};
use super::schedule::{Beat, Window};
use super::server::{Server, cpu_time, peak_kib};
use super::stock::{Order, Stock};
use super::{Arguments, Plan};
use crate::board;
use crate::game::GAMES;

/// The parties that set up at once. With more, requests would only wait at the server.
const GATHERING: usize = 16;
const TICK: Duration = Duration::from_millis(20);

pub(super) async fn measure(arguments: &Arguments, games: &Library) -> anyhow::Result<Report> {
    if let Some(url) = &arguments.server {
        let api = Api::new(url)?;
        let fewest = api.fewest_seats(&arguments.game).await?;
        let plan = Plan::new(arguments, arguments.game.clone(), arguments.seats.unwrap_or(fewest))?;
        return load(arguments, &plan, &api, Vec::new(), None).await;
    }
    let folder = tempfile::Builder::new().prefix("rondel-").tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    let rules = rules(&arguments.game, games, folder.path())?;
    let (about, file) = (rules.about(), folder.path().join("rondel.db"));
    let seats = arguments.seats.unwrap_or(*about.seats.start());
    let plan = Plan::new(arguments, about.id.clone(), seats)?;
    let database = arguments.database.as_deref().or(file.to_str());
    let database = database.context("the temporary folder's path is not UTF-8")?;
    let mut stocks = Vec::new();
    if let Some(entries) = arguments.entries {
        let (asleep, plan) = (arguments.asleep, &plan);
        let progress = &bar("matches stored", plan.matches + asleep);
        stocks = Order { plan, rules, entries, asleep, progress }.fill(database, games).await?;
    }
    let server = Server::start(database, folder.path())?;
    load(arguments, &plan, &Api::new(&server.url)?, stocks, Some(&server)).await
}

/// A Lua game is copied into `folder`, for the server to offer.
fn rules(game: &str, games: &Library, folder: &Path) -> anyhow::Result<Arc<dyn AnyGame>> {
    let path = Path::new(game);
    if !GAMES.has(path) {
        return board::choose(games, game, None);
    }
    let offer = (GAMES.load)(path, games)?;
    for file in (GAMES.files_of)(&GAMES, path).unwrap_or_default() {
        let copy = match file.strip_prefix(path).ok().filter(|_| path.is_dir()) {
            Some(member) => folder.join(&offer.id).join(member),
            None => folder.join(format!("{}.lua", offer.id)),
        };
        std::fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        std::fs::copy(file, copy)?;
    }
    Ok(offer.rules)
}

async fn load(
    arguments: &Arguments,
    plan: &Plan,
    api: &Api,
    mut stocks: Vec<Stock>,
    server: Option<&Server>,
) -> anyhow::Result<Report> {
    let (measurements, searching) =
        (RefCell::new(Measurements::new()), plan.searching(arguments.searching));
    let (start, turns) = (watch::Sender::new(None), Semaphore::new(GATHERING));
    let progress = bar("matches opened", plan.matches + searching.matches);
    let attend = async |plan: &Plan, number: u32, stock: Stock| {
        let (turn, matches) = (turns.acquire().await?, plan.share_of(number));
        let gathered =
            Party::gather((api, plan, &measurements), stock, matches, || progress.inc(1));
        let mut party = gathered.await?;
        drop(turn);
        let rate = arguments.rate.filter(|_| plan.has_players);
        let beat = rate.map(|rate| Beat { rate, parties: plan.parties, next: number.into() });
        party.play(matches, start.subscribe(), beat).await?;
        if server.is_none() {
            party.leave().await;
        }
        anyhow::Ok(())
    };
    stocks.resize_with(plan.parties as usize, Stock::default);
    let mut parties = FuturesUnordered::new();
    parties.extend((0..).zip(stocks).map(|(number, stock)| attend(plan, number, stock)));
    parties
        .extend((0..searching.parties).map(|number| attend(&searching, number, Stock::default())));

    let conduct = async {
        while Some(progress.position()) < progress.length() {
            sleep(TICK).await;
        }
        progress.finish_and_clear();
        Ok(keep_time(arguments, &start, server).await)
    };
    let ((), usage) = tokio::try_join!(parties.try_collect::<()>(), conduct)?;
    let measurements = measurements.borrow();
    ensure!(!measurements.latency.0.is_empty(), "no match asked for a command in that time");
    Ok(Report::new(arguments, plan, &measurements, &usage))
}

/// Opens the window, and says what the processes used in it.
async fn keep_time(
    arguments: &Arguments,
    start: &watch::Sender<Option<Window>>,
    server: Option<&Server>,
) -> Usage {
    let (warm_up, second) = (Instant::now(), Duration::from_secs(1));
    let begins = warm_up + second * arguments.warm_up;
    start.send_replace(Some(Window { warm_up, begins, ends: begins + second * arguments.seconds }));
    let progress = bar("seconds", arguments.warm_up + arguments.seconds);
    let pass = async |from: Instant, seconds: u32| {
        for passed in 1..=seconds {
            sleep_until(from + second * passed).await;
            progress.inc(1);
        }
        [server.map(Server::id), Some(std::process::id())].map(|id| cpu_time(id?))
    };
    let before = pass(warm_up, arguments.warm_up).await;
    let after = pass(begins, arguments.seconds).await;
    let used = |process: usize| Some(after[process]? - before[process]?);
    Usage {
        server_cpu: used(0),
        own_cpu: used(1),
        server_peak_kib: server.and_then(|server| peak_kib(server.id())),
        ready_in: server.map(|server| server.ready_in),
    }
}

/// Drawn only if the standard error is a terminal, and gone once it is dropped.
fn bar(unit: &str, length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit}"));
    ProgressBar::new(length.into()).with_style(style.expect("the template is well formed"))
}
