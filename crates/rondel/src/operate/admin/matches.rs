//! The tasks that concern matches.

use indicatif::ProgressBar;
use rondel_server::admin::{Admin, PruneTarget, Pruned, Situation};
use rondel_store::{MatchFilter, SeatRow, Status, Statuses};
use uuid::Uuid;

use super::words::{ago, waiting_on};
use super::{Limit, Result};
use crate::operate::output::{counted, say, table};

#[derive(clap::Args)]
pub(super) struct Search {
    /// Those with this status instead
    #[arg(long)]
    status: Option<StatusName>,
    /// Only this game's
    #[arg(long)]
    game: Option<String>,
    /// Only those in which this player has a seat: an id, or an account's name
    #[arg(long)]
    player: Option<String>,
    #[command(flatten)]
    limit: Limit,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatusName {
    Waiting,
    Playing,
    Failed,
    Finished,
    Abandoned,
    Any,
}

pub(super) async fn list(admin: &Admin, search: Search) -> Result {
    let statuses = search.status.map_or(Statuses::NotOver, |name| match name {
        StatusName::Waiting => Statuses::Only(Status::Waiting),
        StatusName::Playing => Statuses::Only(Status::Playing),
        StatusName::Failed => Statuses::Only(Status::Failed),
        StatusName::Finished => Statuses::Only(Status::Finished),
        StatusName::Abandoned => Statuses::Only(Status::Abandoned),
        StatusName::Any => Statuses::Any,
    });
    let player = match &search.player {
        Some(who) => Some(admin.player(who).await?.player.id),
        None => None,
    };
    let filter = MatchFilter { statuses, game: search.game, player };
    let found = admin.store.search_matches(&filter, search.limit.to_fetch()).await?;
    let mut rows = Vec::new();
    for id in search.limit.apply(found) {
        rows.extend(admin.situation(id).await?.map(|it| {
            let (header, progress) = (&it.stored.header, &it.stored.progress);
            let (game, status) = (header.game.clone(), progress.status.name().to_owned());
            let (entries, last_move) = (progress.seq.to_string(), ago(it.last_move_at));
            [id.to_string(), game, status, entries, last_move, waiting_on(&it)]
        }));
    }
    table(["MATCH", "GAME", "STATUS", "ENTRIES", "LAST MOVE", "WAITING ON"], rows);
    Ok(())
}

pub(super) async fn show(admin: &Admin, id: Uuid) -> Result {
    let situation = admin.situation(id).await?.ok_or_else(|| format!("there is no match {id}"))?;
    let Situation { stored, names, last_move_at, .. } = &situation;
    let (header, progress) = (&stored.header, &stored.progress);
    let clock = header.ask_seconds.map_or("none".to_owned(), |ask| {
        format!("{ask} s an ask, and a bank of {} s", header.bank_seconds)
    });
    let marks = [
        (true, progress.status.name()),
        (header.rated, "rated"),
        (header.listed, "listed"),
        (header.practice.is_some(), "practice"),
        (header.join_code.is_some(), "needs a code"),
    ];
    let facts = [
        ("Game", format!("{}, rules version {}", header.game, header.version)),
        ("Options", header.options.clone()),
        ("Status", those_that_hold(marks)),
        ("Clock", clock),
        ("Created", format!("{}, by {}", ago(header.created_at), header.creator)),
        ("Entries", progress.seq.to_string()),
        ("Last move", ago(*last_move_at)),
        ("Waiting on", waiting_on(&situation)),
    ];
    table(["Match", &id.to_string()], facts.map(|(what, fact)| [what.to_owned(), fact]));
    say("");
    let seats = stored.seats.iter().zip(names).enumerate().map(|(seat, (row, name))| {
        let rank = progress.ranks.as_ref().and_then(|ranks| ranks.get(seat));
        let rank = rank.map(u8::to_string).unwrap_or_default();
        let notes = those_that_hold([(row.out, "out"), (row.wants_pause, "wants a pause")]);
        [seat.to_string(), holder(row), rank, notes, name.clone().unwrap_or_default()]
    });
    table(["SEAT", "PLAYER", "RANK", "NOTES", "NAME"], seats);
    Ok(())
}

fn holder(seat: &SeatRow) -> String {
    match (&seat.player, &seat.bot, &seat.kept_for) {
        (Some(player), ..) => player.id.to_string(),
        (_, Some(_), _) => "a server bot".to_owned(),
        (.., Some(player)) => format!("kept for {}", player.id),
        _ => "open".to_owned(),
    }
}

fn those_that_hold<const N: usize>(marks: [(bool, &str); N]) -> String {
    marks.iter().filter(|(holds, _)| *holds).map(|(_, mark)| *mark).collect::<Vec<_>>().join(", ")
}

pub(super) async fn end(admin: &Admin, id: Uuid) -> Result {
    admin.end(id).await?;
    say(format!("Match {id} is abandoned."));
    Ok(())
}

pub(super) async fn prune(admin: &Admin, target: PruneTarget, dry_run: bool) -> Result {
    let verb = if dry_run { "Would delete" } else { "Deleted" };
    let describe = |Pruned { matches, entries }| {
        let (matches, entries) =
            (counted(matches, "match", "matches"), counted(entries, "entry", "entries"));
        format!("{verb} {matches}, with {entries}.")
    };
    let (spinner, mut total) = (ProgressBar::new_spinner(), Pruned::default());
    let done = admin.prune(target, dry_run, |so_far| {
        total = so_far;
        spinner.set_message(describe(so_far));
    });
    let done = done.await;
    spinner.finish_and_clear();
    if done.is_ok() || total.matches > 0 {
        say(describe(total));
    }
    done
}
