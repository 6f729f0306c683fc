//! Who is in a tournament: joining, rosters, withdrawal and removal.
//!
//! An entrant who has a seed keeps their row for good, since tables name them by it.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::{CHUNK, Invitee, Tournament, TournamentRefusal as Refusal, Verdict, placeholders};
use crate::link::Link;
use crate::people::ratings;
use crate::sql::{Row, sql};
use crate::{EntrantStatus, Result, Store, TournamentFormat, with_timeout};

/// What is stored of one entrant.
#[derive(Clone, Copy)]
struct Entry {
    status: EntrantStatus,
    seed: Option<u32>,
    misses: u32,
}

/// The entrants of a tournament, counted.
struct Counts {
    /// Those who use up a place: the seeded, and those who have joined or are invited.
    places: u32,
    seeds: u32,
    bots: u32,
    /// The latest in the order of joining.
    last_place: i64,
}

/// A row to add, or to put in the place of one that has no seed.
struct Newcomer<'a> {
    id: Uuid,
    bot: Option<&'a String>,
    status: EntrantStatus,
    /// Its place has been counted already.
    was_invited: bool,
}

impl Entry {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            status: row.get("status")?,
            seed: row.maybe("seed")?,
            misses: row.get("misses")?,
        })
    }
}

impl Store {
    /// Enters the player, or has them paired again. Either way their forfeits so far are forgiven.
    pub async fn join_tournament(&self, number: i64, player: Uuid) -> Verdict {
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            let (entry, is_over) = (entry(&mut link, number, player).await?, held.status.is_over());
            let verdict = match entry {
                Some(Entry { status: EntrantStatus::Removed, .. }) => Err(Refusal::Removed),
                Some(Entry { status: EntrantStatus::Active, misses, seed })
                    if (misses == 0 || is_over) && seed.is_some() == held.has_started =>
                {
                    return Ok(Ok(()));
                }
                Some(Entry { status: EntrantStatus::Absent, .. }) if is_over => return Ok(Ok(())),
                _ if is_over => Err(Refusal::Over),
                Some(Entry { seed: Some(_), .. }) => {
                    Ok(set_status(&mut link, number, player, EntrantStatus::Active).await?)
                }
                None if held.terms.roster_only && player != held.organiser.id => {
                    Err(Refusal::NotOnRoster)
                }
                _ => {
                    let (status, was_invited) =
                        (EntrantStatus::Active, entry.is_some_and(has_place));
                    let newcomer = Newcomer { id: player, bot: None, status, was_invited };
                    add(&mut link, &held, &[newcomer], u32::MAX).await?
                }
            };
            if verdict.is_ok() {
                link.commit().await?;
            }
            Ok(verdict)
        })
        .await
    }

    /// Adds all of them or none.
    pub async fn add_to_roster(&self, number: i64, roster: &[Invitee], most_bots: u32) -> Verdict {
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            if held.status.is_over() {
                return Ok(Err(Refusal::Over));
            }
            let verdict = enrol(&mut link, &held, roster, most_bots).await?;
            if verdict.is_ok() {
                link.commit().await?;
            }
            Ok(verdict)
        })
        .await
    }

    /// Takes an entrant out, as `Withdrawn` or `Removed`.
    pub async fn take_out(&self, number: i64, id: Uuid, to: EntrantStatus) -> Verdict {
        let is_removal = to == EntrantStatus::Removed;
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            match entry(&mut link, number, id).await? {
                None if is_removal => return Ok(Err(Refusal::NoEntrant)),
                None | Some(Entry { status: EntrantStatus::Removed, .. }) => return Ok(Ok(())),
                Some(entry) if entry.status == to => return Ok(Ok(())),
                Some(Entry { seed: Some(_), .. }) if held.status.is_over() => {
                    return Ok(Err(Refusal::Over));
                }
                Some(_) => set_status(&mut link, number, id, to).await?,
            }
            match held.has_started {
                true => self.commit_due(link, number).await.map(Ok),
                false => link.commit().await.map(Ok),
            }
        })
        .await
    }

    /// Makes `heir` the organiser of a guest's tournaments, and the entrant in those that the heir
    /// has no part in.
    pub async fn pass_on_tournaments(&self, guest: Uuid, heir: Uuid) -> Result<()> {
        let statements = [
            "UPDATE tournaments SET revision = revision + 1, request_key = NULL, organiser = $2
             WHERE organiser = $1",
            "UPDATE tournaments SET revision = revision + 1
             WHERE number IN (SELECT tournament FROM entrants WHERE player = $1) AND $1 != $2",
            "DELETE FROM entrants WHERE player = $2 AND seed IS NULL
                 AND status IN ('invited', 'withdrawn')
                 AND tournament IN (SELECT tournament FROM entrants WHERE player = $1)",
            "UPDATE entrants SET id = $2, player = $2 WHERE player = $1
                 AND tournament NOT IN (SELECT tournament FROM entrants WHERE player = $2)",
        ];
        with_timeout(async {
            let mut link = self.database.begin().await?;
            // It holds several tournaments, as a batch may.
            ratings::lock(&mut link).await?;
            for statement in statements {
                sql(statement).bind(guest).bind(heir).run(&mut link).await?;
            }
            link.commit().await
        })
        .await
    }
}

/// Those who have joined, or have said no, stay as they are. Those who were removed may join again.
pub(super) async fn enrol(
    link: &mut Link,
    held: &Tournament,
    roster: &[Invitee],
    most_bots: u32,
) -> Verdict {
    let query = sql("SELECT id, status, seed, misses FROM entrants WHERE tournament = $1");
    let rows = query.bind(held.number).rows(link).await?;
    let known = rows.iter().map(|row| Ok((row.get("id")?, Entry::read(row)?)));
    let (known, mut newcomers) = (known.collect::<Result<HashMap<Uuid, _>>>()?, Vec::new());
    for invitee in roster {
        let (id, bot, status) = match invitee {
            Invitee::Asked(id) => (*id, None, EntrantStatus::Invited),
            Invitee::Entered(id) => (*id, None, EntrantStatus::Active),
            Invitee::Bot(name) => (Uuid::new_v4(), Some(name), EntrantStatus::Active),
        };
        match known.get(&id) {
            Some(Entry { status: EntrantStatus::Removed, seed: Some(_), .. }) => {
                let is_asked = status == EntrantStatus::Invited;
                let status = if is_asked { EntrantStatus::Withdrawn } else { status };
                set_status(link, held.number, id, status).await?;
            }
            None | Some(Entry { status: EntrantStatus::Removed, .. }) => {
                newcomers.push(Newcomer { id, bot, status, was_invited: false });
            }
            Some(_) => {}
        }
    }
    add(link, held, &newcomers, most_bots).await
}

/// After the start, those who enter get the next seeds, and play from the next round.
async fn add(
    link: &mut Link,
    held: &Tournament,
    newcomers: &[Newcomer<'_>],
    most_bots: u32,
) -> Verdict {
    let mut counts = counts(link, held.number).await?;
    counts.places += newcomers.iter().filter(|it| !it.was_invited).count() as u32;
    counts.bots += newcomers.iter().filter(|it| it.bot.is_some()).count() as u32;
    let is_closed = held.has_started && held.terms.format == TournamentFormat::Knockout;
    if is_closed && !newcomers.is_empty() {
        return Ok(Err(Refusal::KnockoutStarted));
    } else if counts.bots > most_bots {
        return Ok(Err(Refusal::TooManyBots));
    } else if counts.places > held.terms.most_entrants {
        return Ok(Err(Refusal::Full));
    }
    for newcomers in newcomers.chunks(CHUNK) {
        let mut insert = sql(AssertSqlSafe(format!(
            "INSERT INTO entrants (tournament, id, player, bot, status, place, seed, first_round)
             VALUES {} ON CONFLICT (tournament, id) DO UPDATE SET status = excluded.status,
                 place = excluded.place, seed = excluded.seed, first_round = excluded.first_round",
            placeholders(newcomers.len(), 8)
        )));
        for &Newcomer { id, bot, status, .. } in newcomers {
            let is_late = held.has_started && status == EntrantStatus::Active;
            counts.last_place += 1;
            insert = insert.bind(held.number).bind(id).bind(bot.is_none().then_some(id)).bind(bot);
            insert = insert.bind(status.name()).bind(counts.last_place);
            insert = insert.bind(is_late.then_some(counts.seeds)).bind(held.round + 1);
            counts.seeds += u32::from(is_late);
        }
        insert.run(link).await?;
    }
    Ok(Ok(()))
}

fn has_place(entry: Entry) -> bool {
    matches!(entry.status, EntrantStatus::Invited | EntrantStatus::Active)
}

async fn counts(link: &mut Link, number: i64) -> Result<Counts> {
    let query = sql("
        SELECT count(*) AS places, count(seed) AS seeds, count(bot) AS bots,
            coalesce(max(place), 0) AS last_place
        FROM entrants
        WHERE tournament = $1 AND (seed IS NOT NULL OR status IN ('invited', 'active'))");
    let row = query.bind(number).row(link).await?.expect("a count has one row");
    Ok(Counts {
        places: row.get("places")?,
        seeds: row.get("seeds")?,
        bots: row.get("bots")?,
        last_place: row.get("last_place")?,
    })
}

async fn entry(link: &mut Link, number: i64, id: Uuid) -> Result<Option<Entry>> {
    let query = sql("SELECT status, seed, misses FROM entrants WHERE tournament = $1 AND id = $2");
    query.bind(number).bind(id).row(link).await?.as_ref().map(Entry::read).transpose()
}

async fn set_status(link: &mut Link, number: i64, id: Uuid, status: EntrantStatus) -> Result<()> {
    let update =
        sql("UPDATE entrants SET status = $3, misses = 0 WHERE tournament = $1 AND id = $2");
    update.bind(number).bind(id).bind(status.name()).run(link).await.map(drop)
}
