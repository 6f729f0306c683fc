//! New matches. The game lays out its opening at once, so that bad terms are refused at once.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Practice, Rejected, Seed, Terms};
use rondel_protocol::{Clock, Code, NewMatch, SeatSpec, Summary};
use rondel_store::{
    self as store, Claim, Digest, Header, Player, Progress, SeatRow, Selection, StoreError,
    StoredMatch,
};
use serde_json::{Value, json};
use uuid::Uuid;

use super::live::Live;
use super::news::News;
use super::people::rated;
use super::players::{check_name, seat_news};
use super::roster::{is_open, summary};
use super::{Host, join_code, now};
use crate::errors::{Result, check_range, refused, rules_broke, store_failed, unconfirmed};
use crate::limits;
use crate::secrets::{entropy, sha256};

pub(super) const DEFAULT_CLOCK: Clock = Clock { ask_seconds: 60, bank_seconds: 300 };
pub(super) const DEFAULT_BOT_PACE_MS: u32 = 600;

/// A match that is yet to be.
pub(super) struct Plan {
    pub game: String,
    pub seats: Vec<SeatRow>,
    pub options: Value,
    pub practice: Option<Practice>,
    pub clock: Option<Clock>,
    pub bot_pace_ms: u32,
    pub listed: bool,
    pub rated: bool,
    pub join_code: Option<Digest>,
    pub request: Option<(Digest, Digest)>,
    pub rematch_of: Option<Uuid>,
}

impl Host {
    /// With a `key`, the same request from the same player always gives the same match.
    pub(crate) async fn create(
        self: &Arc<Self>,
        creator: &Player,
        new: NewMatch,
        key: Option<&[u8]>,
    ) -> Result<Summary> {
        let request = key.map(|key| (sha256(key), sha256(json!(new).to_string())));
        let rules = match (self.on_board(&new.game, new.board.as_deref()).await, request) {
            // The board's file may have gone since this request was first sent.
            (Err(refusal), Some(request)) => {
                return self.repeat(creator, request).await?.ok_or(refusal);
            }
            (rules, _) => rules?,
        };
        let seats = new.seats.iter().map(|spec| seat_row(spec, creator, &*rules));
        let seats = seats.collect::<Result<Vec<_>>>()?;
        let people = seats.iter().filter(|seat| seat.bot.is_none()).count();
        let clock = new.clock.unwrap_or((people > 1).then_some(DEFAULT_CLOCK));
        let bot_pace_ms = new.bot_pace_ms.unwrap_or(DEFAULT_BOT_PACE_MS);
        check_limits(clock, bot_pace_ms, new.join_code.as_deref())?;
        let plan = Plan {
            game: new.game,
            seats,
            options: new.options,
            practice: new.practice.map(|it| Practice::new(it.position, it.dice)),
            clock,
            bot_pace_ms,
            listed: new.listed,
            rated: new.rated,
            join_code: new.join_code.as_deref().map(join_code::hash),
            request,
            rematch_of: None,
        };
        let otherwise = match self.add(creator, plan, rules).await {
            Ok(Some(created)) => return Ok(created),
            Ok(None) => unconfirmed(),
            // It may be this very request, sent before, that has filled the quota.
            Err(refusal) if refusal.code == Code::RateLimited => refusal,
            Err(refusal) => return Err(refusal),
        };
        let Some(request) = request else { return Err(otherwise) };
        self.repeat(creator, request).await?.ok_or(otherwise)
    }

    /// Returns nothing if the plan's request key, or the match that it follows, has been used.
    pub(super) async fn add(
        self: &Arc<Self>,
        creator: &Player,
        plan: Plan,
        rules: Arc<dyn AnyGame>,
    ) -> Result<Option<Summary>> {
        let live = self.prepare(creator, plan, rules, entropy())?;
        let _match = self.reserve_match(creator.id, Some(live.stored.header.id)).await?;
        let _bots = self.reserve_bots(&live.stored).await?;
        self.admit(live, Vec::new()).await
    }

    /// Stores a prepared match, and sets it going. A quick match uses up the `tickets` of its players.
    pub(super) async fn admit(
        self: &Arc<Self>,
        mut live: Live,
        tickets: Vec<Claim>,
    ) -> Result<Option<Summary>> {
        let header = &live.stored.header;
        let mut news = seat_news(header.id, &[], &live.stored.seats);
        news.extend(header.rematch_of.map(|id| News::Changed { id }));
        let row = store::NewMatch { bulletin: self.bulletin(&news), ..new_row(&live) };
        let added = match tickets.is_empty() {
            true => self.store.add_match(row).await,
            false => self.store.add_quick_match(row, tickets).await,
        };
        live.stored.number = match added {
            Ok(number) => number,
            Err(StoreError::Conflict) => return Ok(None),
            Err(error) => return Err(store_failed(error)),
        };
        let created = summary(&live.stored);
        self.wake(created.id, Some(live));
        self.hear_own(news);
        Ok(Some(created))
    }

    async fn repeat(&self, creator: &Player, request: (Digest, Digest)) -> Result<Option<Summary>> {
        let selection = Selection::Request { creator: creator.id, key: request.0 };
        let first = self.store.matches(selection).await.map_err(store_failed)?.pop();
        let Some(first) = first else { return Ok(None) };
        if first.header.request != Some(request) {
            return Err(
                Code::BadRequest.because("that Idempotency-Key was used for another request")
            );
        }
        self.remind_of_seats(&first, creator.id);
        Ok(Some(summary(&first)))
    }

    pub(super) fn prepare(
        &self,
        creator: &Player,
        plan: Plan,
        rules: Arc<dyn AnyGame>,
        seed: [u8; 32],
    ) -> Result<Live> {
        let options = rules.full_options(&plan.options);
        let options = options.map_err(|refusal| refused(Code::BadRequest, &refusal))?;
        let board = self.describe_board(&rules);
        if plan.rated {
            rated::check_plan(&plan, &options, board.as_ref(), &*rules)?;
        }
        let count = plan.seats.len().try_into().unwrap_or(u8::MAX);
        let terms = Terms::<Value>::new(count, Seed::new(seed));
        let terms = terms.options(options.clone()).practice(plan.practice.clone());
        let opening = opening(&rules, terms, Code::BadRequest)?;
        let (node, host_queue) = (self.store.node(), vec![creator.id]);
        let progress = Progress { node, host_queue, ..Progress::new(opening) };
        let header = Arc::new(Header {
            id: Uuid::new_v4(),
            game: plan.game,
            version: rules.about().version,
            source: rules.source().map(sha256),
            board: board.map(|board| json!(board).to_string()),
            options: options.to_string(),
            practice: plan.practice.map(|practice| json!(practice).to_string()),
            seed,
            ask_seconds: plan.clock.map(|clock| clock.ask_seconds),
            bank_seconds: plan.clock.map_or(0, |clock| clock.bank_seconds),
            bot_pace_ms: plan.bot_pace_ms,
            listed: plan.listed,
            rated: plan.rated,
            join_code: plan.join_code,
            creator: creator.id,
            created_at: now(),
            request: plan.request,
            rematch_of: plan.rematch_of,
        });
        let seats = plan.seats;
        let stored = StoredMatch {
            number: 0,
            header: header.clone(),
            progress,
            seats,
            rematch: None,
            rating_changes: Vec::new(),
            gone: Vec::new(),
        };
        let mut live = Live::dormant(stored, rules);
        if !live.stored.seats.iter().any(is_open) {
            live.start(header.created_at).map_err(|fault| rules_broke(&header.game, &fault))?;
        }
        live.revise(None, &self.settings.timing);
        Ok(live)
    }

    pub(crate) fn offered(&self, id: &str) -> Result<Arc<dyn AnyGame>> {
        let games = self.library.offered();
        games.iter().find(|game| game.about().id == id).cloned().ok_or_else(|| {
            let ids: Vec<_> = games.iter().map(|game| game.about().id.as_str()).collect();
            Code::BadRequest.because(format!("there is no game {id:?}; try {}", ids.join(", ")))
        })
    }
}

pub(super) fn new_row(live: &Live) -> store::NewMatch {
    let StoredMatch { header, progress, seats, .. } = live.stored.clone();
    store::NewMatch {
        header,
        source: live.rules.source().map(str::to_owned),
        progress,
        seats,
        entries: Vec::new(),
        bulletin: None,
    }
}

/// The fingerprint of the opening position, or a refusal of the terms with this code.
pub(super) fn opening(rules: &Arc<dyn AnyGame>, terms: Terms<Value>, code: Code) -> Result<u64> {
    match rules.clone().start(terms).and_then(|game| Ok(game.fingerprint()?)) {
        Ok(fingerprint) => Ok(fingerprint),
        Err(Rejected::Failed(fault)) => Err(rules_broke(&rules.about().id, &fault)),
        Err(Rejected::Refused(refusal)) => Err(refused(code, &refusal)),
        Err(other) => Err(code.because(other.to_string())),
    }
}

pub(super) fn seat_row(spec: &SeatSpec, creator: &Player, rules: &dyn AnyGame) -> Result<SeatRow> {
    match spec {
        SeatSpec::Me => Ok(SeatRow { player: Some(creator.clone()), ..SeatRow::default() }),
        SeatSpec::Beside(name) => Ok(SeatRow {
            label: Some(check_name(name)?),
            ..seat_row(&SeatSpec::Me, creator, rules)?
        }),
        SeatSpec::Bot(name) if rules.bot_names().contains(&name.as_str()) => {
            Ok(SeatRow { bot: Some(name.clone()), ..SeatRow::default() })
        }
        SeatSpec::Bot(name) => {
            let (game, bots) = (&rules.about().id, rules.bot_names().join(", "));
            Err(Code::BadRequest.because(format!("{game} has no bot {name:?}; try {bots}")))
        }
        _ => Ok(SeatRow::default()),
    }
}

pub(super) fn check_clock(clock: Option<Clock>) -> Result<()> {
    let Some(clock) = clock else { return Ok(()) };
    check_range("clock.ask_seconds", clock.ask_seconds, limits::ASK_SECONDS)?;
    check_range("clock.bank_seconds", clock.bank_seconds, limits::BANK_SECONDS)
}

fn check_limits(clock: Option<Clock>, bot_pace_ms: u32, join_code: Option<&str>) -> Result<()> {
    check_clock(clock)?;
    if let Some(code) = join_code {
        check_range("the length of join_code", code.chars().count(), limits::JOIN_CODE_CHARS)?;
    }
    check_range("bot_pace_ms", bot_pace_ms, limits::BOT_PACE_MS)
}
