//! Whether a finished Swiss of pairs lost or repeated a pairing, or miscounted a result.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, ensure};
use rondel_protocol::{EntrantStatus, Standing, Summary, Tournament, TournamentTable};
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use super::bots::{ABSENTEE, QUITTER};
use crate::cluster::Cluster;

#[derive(Clone)]
pub(super) struct Evidence {
    standings: Vec<Standing>,
    tables: Vec<TournamentTable>,
    /// The tables as they were shown along the way.
    seen: Vec<TournamentTable>,
    /// Every match in the database, with its players and its own ranks.
    matches: BTreeMap<Uuid, (Vec<Option<Uuid>>, Vec<u8>)>,
    /// What the library returned to each bot that stayed.
    told: Vec<(String, rondel_client::Standing)>,
}

fn parse<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

impl Evidence {
    pub(super) async fn gather(
        cluster: &Cluster,
        path: &str,
        seen: Vec<Value>,
        told: Vec<(String, rondel_client::Standing)>,
    ) -> Self {
        let (api, mut tables, mut matches) = (cluster.api(), Vec::new(), BTreeMap::new());
        let get = async |path: String| api.get(&path).await.unwrap();
        let end: Tournament = parse(get(path.to_owned()).await);
        for round in 1..=end.info.round {
            tables.extend(parse::<Tournament>(get(format!("{path}?round={round}")).await).tables);
        }
        for id in cluster.database.column::<String>("SELECT id::text FROM matches").await {
            let summary: Summary = parse(get(format!("/matches/{id}")).await);
            let ranks = parse(get(format!("/matches/{id}/record")).await["ranks"].take());
            let players = summary.seats.iter().map(|seat| seat.player).collect();
            matches.insert(summary.id, (players, ranks));
        }
        Self { standings: end.standings, tables, seen: parse(seen.into()), matches, told }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let checked = self.pairings().and_then(|()| self.results()).and_then(|()| self.scores());
        checked.map_err(|error| format!("{error:#}"))
    }

    fn games(&self) -> impl Iterator<Item = &TournamentTable> {
        self.tables.iter().filter(|table| table.entrants.len() > 1)
    }

    fn pairings(&self) -> anyhow::Result<()> {
        let all_rounds = Vec::from_iter(1..=self.standings.len().ilog2());
        for Standing { entrant, player, .. } in &self.standings {
            let own = self.tables.iter().filter(|table| table.entrants.contains(entrant));
            let rounds: Vec<_> = own.map(|table| table.round).collect();
            let may_leave = [ABSENTEE, QUITTER].contains(&player.name.as_str());
            let is_right = rounds == all_rounds || (may_leave && all_rounds.starts_with(&rounds));
            ensure!(is_right, "{} was paired in the rounds {rounds:?}", player.name);
        }
        let mut pairs = BTreeSet::new();
        for table in self.games() {
            ensure!(pairs.insert(BTreeSet::from_iter(&table.entrants)), "a rematch: {table:?}");
        }
        let ranks = |table: &TournamentTable| table.result.as_ref().map(|it| it.ranks.clone());
        for then in &self.seen {
            let stands = self.tables.iter().any(|now| {
                (now.round, now.number, &now.entrants) == (then.round, then.number, &then.entrants)
                    && (then.match_id.is_none() || then.match_id == now.match_id)
                    && (then.result.is_none() || ranks(then) == ranks(now))
            });
            ensure!(stands, "a table has changed since it was shown: {then:?}");
        }
        Ok(())
    }

    fn results(&self) -> anyhow::Result<()> {
        let mut matches = self.matches.clone();
        for table in self.games() {
            let found = table.match_id.and_then(|id| matches.remove(&id));
            let (players, ranks) = found.with_context(|| format!("no match for {table:?}"))?;
            let player = |entrant: &u32| {
                self.standings.iter().find(|it| it.entrant == *entrant).map(|it| it.player.id)
            };
            ensure!(table.entrants.iter().map(player).eq(players), "others sat at {table:?}");
            let result = table.result.as_ref().with_context(|| format!("no result: {table:?}"))?;
            let agree = result.ranks.iter().zip(&ranks).all(|(a, b)| a.is_none_or(|a| a == *b));
            ensure!(agree && !result.unfinished, "its match ended {ranks:?}: {table:?}");
        }
        ensure!(matches.is_empty(), "matches of no table: {matches:?}");
        Ok(())
    }

    /// Its points, games and forfeits, from the tables' ranks alone.
    fn recount(&self, entrant: u32) -> (f64, u32, u32) {
        let (mut points, mut played, mut forfeits) = (0.0, 0, 0);
        for table in &self.tables {
            let Some(seat) = table.entrants.iter().position(|it| *it == entrant) else { continue };
            let Some(result) = table.result.as_ref().filter(|_| table.entrants.len() > 1) else {
                points += 1.0;
                continue;
            };
            played += 1;
            match (result.ranks[seat], result.ranks[1 - seat]) {
                (None, _) => forfeits += 1,
                (Some(1), Some(1)) => points += 0.5,
                (Some(1), _) => points += 1.0,
                _ => {}
            }
        }
        (points, played, forfeits)
    }

    fn scores(&self) -> anyhow::Result<()> {
        for line in &self.standings {
            let (name, counted) = (&line.player.name, self.recount(line.entrant));
            let shown = (line.points, line.played, line.forfeits);
            ensure!(shown == counted, "{name} has {shown:?}, and its tables give {counted:?}");
            let is_fair = match self.told.iter().find(|(told, _)| told == name) {
                Some((_, told)) => {
                    let is_same = (told.rank, told.points) == (line.rank, line.points);
                    ensure!(is_same && told.is_final, "{name} was told {told:?}");
                    line.forfeits == 0 && line.status == EntrantStatus::Active
                }
                None => line.forfeits > 0 && (line.wins == 0 || name == QUITTER),
            };
            ensure!(is_fair, "the forfeits are not deserved: {line:?}");
        }
        ensure!(self.standings.is_sorted_by(|a, b| a.points >= b.points), "out of order");
        Ok(())
    }

    /// Each kind of harm is done to a copy, and the audit must name it.
    pub(super) fn every_check_can_fail(&self) {
        fn last_game(it: &mut Evidence) -> &mut TournamentTable {
            let is_played = |table: &&mut TournamentTable| {
                let ranks = &table.result.as_ref().unwrap().ranks;
                table.entrants.len() > 1 && ranks.iter().all(Option::is_some)
            };
            it.seen.clear();
            it.tables.iter_mut().rfind(is_played).unwrap()
        }
        type Harm = fn(&mut Evidence);
        let harms: [(Harm, &str); 11] = [
            (|it| _ = it.tables.remove(0), "was paired in the rounds"),
            (|it| it.tables.push(it.tables[0].clone()), "was paired in the rounds"),
            (|it| it.seen[0].entrants.reverse(), "has changed since"),
            (|it| _ = it.matches.pop_first(), "no match for"),
            (|it| _ = it.matches.insert(Uuid::nil(), Default::default()), "of no table"),
            (|it| last_game(it).entrants.reverse(), "others sat at"),
            (|it| last_game(it).result = None, "no result"),
            (|it| last_game(it).result.as_mut().unwrap().ranks.fill(Some(2)), "its match ended"),
            (|it| it.standings[0].points += 1.0, "its tables give"),
            (|it| it.told[0].1.rank += 1, "was told"),
            (|it| _ = it.told.pop(), "not deserved"),
        ];
        for (harm, cause) in harms {
            let mut copy = self.clone();
            harm(&mut copy);
            let wrong = copy.check().err();
            assert!(
                wrong.as_ref().is_some_and(|it| it.contains(cause)),
                "{wrong:?} lacks {cause:?}"
            );
        }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (games, all) = (self.games().count(), self.tables.len());
        write!(f, "tables: {games}, matches: {}, byes: {}", self.matches.len(), all - games)?;
        for line in self.standings.iter().filter(|line| line.forfeits > 0) {
            write!(f, "\n{}: {} forfeits, {:?}", line.player.name, line.forfeits, line.status)?;
        }
        Ok(())
    }
}
