//! A tournament as its readers see it.

use std::io::Write;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use rondel_protocol::{self as wire, OwnTournament, TournamentInfo};
use rondel_store::{EntrantStatus, Table, Tournament, TournamentFormat, TournamentStatus};

use super::record::{self, Record};
use super::terms::clock;
use crate::accounts::public;
use crate::pool;

/// A text of this length is compressed once for all its readers.
const LONG: usize = 16 << 10;

/// One revision of a tournament. Making one is work for a pool.
pub(crate) struct Report {
    pub(super) record: Record,
    /// With no tables.
    pub(super) document: wire::Tournament,
    /// The whole document, with the tables that are shown unless a round is asked for.
    pub json: Bytes,
    pub gzipped: Option<Bytes>,
}

impl Report {
    pub(super) fn new(record: Record) -> Self {
        let (tournament, (standings, rounds)) = (&record.tournament, record.standings());
        let document = wire::Tournament {
            info: info(tournament),
            revision: tournament.revision,
            rounds,
            next_round_at: tournament.next_round_at,
            standings: standings.iter().map(|it| standing(&record, it)).collect(),
            invited: record.invited.iter().map(|it| public(it.player.clone())).collect(),
            tables: Vec::new(),
        };
        let mut report = Self { record, document, json: Bytes::new(), gzipped: None };
        report.json = report.write(None).into();
        report.gzipped = (report.json.len() >= LONG).then(|| gzip(&report.json));
        report
    }

    /// The names of those who share the first rank.
    pub(crate) fn leaders(&self) -> Vec<String> {
        let first = self.document.standings.iter().filter(|it| it.rank == 1);
        first.map(|it| it.player.name.clone()).collect()
    }

    pub(super) fn revision(&self) -> i64 {
        self.document.revision
    }

    pub(super) fn write(&self, round: Option<u32>) -> Vec<u8> {
        let Record { tournament, tables, .. } = &self.record;
        let is_knockout = tournament.terms.format == TournamentFormat::Knockout;
        let is_shown = |it: &&Table| match round {
            Some(round) => it.key.round == round,
            None => is_knockout || it.key.round >= tournament.round || it.ranks.is_none(),
        };
        let tables = tables.iter().filter(is_shown).map(table).collect();
        pool::to_json(&wire::Tournament { tables, ..self.document.clone() })
    }
}

pub(super) fn own(tournament: &Tournament, entry: Option<EntrantStatus>) -> OwnTournament {
    OwnTournament { info: info(tournament), entry: entry.map(entrant_status) }
}

fn gzip(text: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text).and_then(|()| encoder.finish()).expect("it writes to memory").into()
}

fn info(tournament: &Tournament) -> TournamentInfo {
    let terms = &tournament.terms;
    TournamentInfo {
        id: tournament.id,
        name: terms.name.clone(),
        game: terms.game.clone(),
        format: match terms.format {
            TournamentFormat::RoundRobin => wire::TournamentFormat::RoundRobin,
            TournamentFormat::Swiss => wire::TournamentFormat::Swiss,
            TournamentFormat::Knockout => wire::TournamentFormat::Knockout,
        },
        status: match tournament.status {
            TournamentStatus::Open => wire::TournamentStatus::Open,
            TournamentStatus::Playing => wire::TournamentStatus::Playing,
            TournamentStatus::Paused => wire::TournamentStatus::Paused,
            TournamentStatus::Finished => wire::TournamentStatus::Finished,
            TournamentStatus::Cancelled => wire::TournamentStatus::Cancelled,
        },
        organiser: public(tournament.organiser.clone()),
        round: tournament.round,
        board: terms.board.as_ref().and_then(|it| serde_json::from_str(it).ok()),
        options: serde_json::from_str(&terms.options).unwrap_or_default(),
        clock: clock(terms),
        table_size: terms.table_size,
        games: terms.games,
        show_up_seconds: terms.show_up_seconds,
        break_seconds: terms.break_seconds,
        rated: terms.rated,
        roster_only: terms.roster_only,
        created_at: tournament.created_at,
    }
}

fn entrant_status(status: EntrantStatus) -> wire::EntrantStatus {
    match status {
        EntrantStatus::Invited => wire::EntrantStatus::Invited,
        EntrantStatus::Active => wire::EntrantStatus::Active,
        EntrantStatus::Absent => wire::EntrantStatus::Absent,
        EntrantStatus::Withdrawn => wire::EntrantStatus::Withdrawn,
        EntrantStatus::Removed => wire::EntrantStatus::Removed,
    }
}

fn standing(record: &Record, line: &rondel_tournament::Standing) -> wire::Standing {
    let entrant = &record.field[line.entrant];
    wire::Standing {
        rank: line.rank,
        entrant: line.entrant as u32,
        player: public(entrant.player.clone()),
        server_bot: entrant.bot.clone(),
        status: entrant_status(entrant.status),
        points: line.points,
        played: line.played,
        wins: line.wins,
        draws: line.draws,
        losses: line.losses,
        forfeits: line.forfeits,
        byes: line.byes,
        buchholz: line.buchholz,
        sonneborn_berger: line.sonneborn_berger,
        head_to_head: line.head_to_head,
        out_in: line.out_in,
    }
}

fn table(table: &Table) -> wire::TournamentTable {
    let result = table.ranks.clone().zip(record::points(table));
    let unfinished = table.unfinished;
    wire::TournamentTable {
        round: table.key.round,
        number: table.key.number,
        game: table.key.game,
        entrants: table.seeds.clone(),
        match_id: table.match_id,
        result: result.map(|(ranks, points)| wire::TableResult { ranks, points, unfinished }),
    }
}
