//! An episode as a record, which any Rondel opens, and as a pickle, which has all of it.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Input, Practice, Record, Seat, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::frames::Backlogs;
use super::{Episode, Progress};
use crate::error::{Error, Result, invalid};
use crate::journal::{Item, Journal};
use crate::rules::{LIBRARY, Setting};

#[derive(Serialize, Deserialize)]
struct Pickle {
    game: String,
    version: u32,
    source_sha256: Option<[u8; 32]>,
    /// It is left out if the game is built in.
    source: Option<String>,
    seats: u8,
    options: Value,
    practice: Option<Practice>,
    has_takebacks: bool,
    seeds: [[u8; 32]; 2],
    journal: Journal,
    forks_made: u64,
    drafts: Vec<(Seat, Vec<u32>)>,
    looked: Vec<Seat>,
    answered_last: Seat,
    backlogs: Option<Backlogs>,
    fingerprint: u64,
}

fn built_in(id: &str, version: u32, sha256: Option<[u8; 32]>) -> Option<Arc<dyn AnyGame>> {
    let boards = LIBRARY.boards(id).into_iter().map(|board| board.rules);
    let mut all = boards.chain(LIBRARY.offered_as(id));
    all.find(|it| (it.about().version, it.source_sha256()) == (version, sha256))
}

impl Episode {
    pub(crate) fn record(&mut self, names: Option<Vec<String>>) -> Result<Record> {
        self.journal();
        let Setting { rules, seats, .. } = &*self.setting;
        let names = names.unwrap_or_else(|| (0..*seats).map(|it| format!("player_{it}")).collect());
        if names.len() != usize::from(*seats) {
            return Err(invalid(format!("the match needs {seats} names, not {}", names.len())));
        }
        let (about, seed) = (rules.about(), self.progress.seed);
        let mut game = self.setting.start(seed)?;
        let pin = (&*about.id, about.version, rules.source());
        let mut record =
            Record::new(pin, self.setting.terms(seed), names, game.plain().fingerprint()?);
        for item in self.progress.journal.items() {
            let Item::Input(input) = item? else {
                return Err(invalid("a fork has no record, since no seed leads to what it redrew"));
            };
            game.plain_mut().apply(input.clone())?;
            let entry =
                input.map(|command| command.parse().expect("a journal's commands are JSON"));
            record.push(entry, game.plain().fingerprint()?);
        }
        if game.plain().fingerprint()? != self.plain().fingerprint()? {
            let cause = "the match replays to another position; `rondel game check` looks for why";
            return Err(Error::Rules(cause.to_owned()));
        }
        record.ranks = self.ranks().map(<[u8]>::to_vec);
        Ok(record)
    }

    /// The whole record is verified, and then played up to entry `seq`.
    pub(crate) fn from_record(text: &str, seq: Option<i64>) -> Result<Self> {
        let record = Record::parse(text)?;
        let (rules, terms, last) = (record.rules(&LIBRARY)?, record.terms()?, record.entries.len());
        let seq = seq.unwrap_or(last as i64);
        let entries = usize::try_from(seq).ok().and_then(|seq| record.entries.get(..seq));
        let entries =
            entries.ok_or_else(|| invalid(format!("seq runs from 0 to {last}, not {seq}")))?;
        record.replay(rules.clone(), |_| Ok(()))?;
        let setting =
            Setting::new(rules, Some(terms.seats.into()), &terms.options, terms.practice)?;
        let has_takebacks = entries.iter().any(|entry| entry.kind == "takeback");
        let mut episode = Self::open(Arc::new(Setting { has_takebacks, ..setting }), terms.seed)?;
        for entry in entries {
            let input = entry.input()?;
            if let Input::Answer(seat, _) = input
                && episode.waiting().contains(seat)
            {
                episode.progress.answered_last = seat;
            }
            episode.apply(input.map(String::as_str))?;
        }
        episode.run_timers()?;
        Ok(episode)
    }

    pub(crate) fn pickle(&mut self) -> Result<Vec<u8>> {
        self.journal();
        let (Setting { rules, .. }, progress) = (&*self.setting, self.progress.clone());
        let (about, source_sha256) = (rules.about(), rules.source_sha256());
        let is_built_in = built_in(&about.id, about.version, source_sha256).is_some();
        let pickle = Pickle {
            game: about.id.clone(),
            version: about.version,
            source_sha256,
            source: rules.source().filter(|_| !is_built_in).map(str::to_owned),
            seats: self.setting.seats,
            options: self.setting.options.clone(),
            practice: self.setting.practice.clone(),
            has_takebacks: self.setting.has_takebacks,
            seeds: [progress.seed.reveal(), progress.own_seed.reveal()],
            journal: progress.journal,
            forks_made: progress.forks_made,
            drafts: progress.drafts,
            looked: progress.looked.iter().collect(),
            answered_last: progress.answered_last,
            backlogs: progress.backlogs,
            fingerprint: self.plain().fingerprint()?,
        };
        Ok(serde_json::to_vec(&pickle).expect("a pickle is JSON"))
    }

    pub(crate) fn unpickle(bytes: &[u8]) -> Result<Self> {
        let foreign =
            || invalid("another version of rondel-env pickled this match; keep records instead");
        let it: Pickle = serde_json::from_slice(bytes).map_err(|_| foreign())?;
        let rules = match &it.source {
            None => built_in(&it.game, it.version, it.source_sha256),
            source => LIBRARY.pinned(&it.game, it.version, source.as_deref()),
        };
        let (rules, [seed, own_seed]) = (rules.ok_or_else(foreign)?, it.seeds.map(Seed::new));
        let setting = Setting::new(rules, Some(it.seats.into()), &it.options, it.practice)?;
        let setting = Arc::new(Setting { has_takebacks: it.has_takebacks, ..setting });
        let mut game = setting.start(seed)?;
        it.journal.items().try_for_each(|item| item?.replay(&mut game))?;
        game.plain().expect_fingerprint(it.fingerprint).map_err(|_| foreign())?;
        let progress = Progress {
            seed,
            own_seed,
            journal: it.journal,
            forks_made: it.forks_made,
            drafts: it.drafts,
            looked: it.looked.into_iter().collect(),
            answered_last: it.answered_last,
            backlogs: it.backlogs,
        };
        Ok(Self::of(game, setting, progress))
    }
}
