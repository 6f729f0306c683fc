//! New matches. The game lays out its opening at once, so that bad terms are refused at once.

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, AnyMatch};
use rondel_engine::{Practice, Rejected, Seed, Terms};
use rondel_model::{
    Digest, Header, Millis, Orders, Progress, SeatRow, StoredMatch, TournamentMatch,
};
use rondel_protocol::{BoardInfo, Clock, Code};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::errors::{Result, check_range, refused, rules_broke};
use crate::roster::is_open;
use crate::state::State;
use crate::{Config, limits, play_on, rated};

/// A match that is yet to be.
pub struct Plan {
    pub id: Uuid,
    pub seed: [u8; 32],
    pub creator: Uuid,
    pub rules: Arc<dyn AnyGame>,
    pub board: Option<BoardInfo>,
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
    pub tournament: Option<Box<TournamentMatch>>,
}

pub(crate) fn lay_out(config: Arc<Config>, plan: Plan, now: Millis) -> Result<State> {
    let options = plan.rules.full_options(&plan.options);
    let options = options.map_err(|refusal| refused(Code::BadRequest, &refusal))?;
    if plan.rated {
        rated::check_plan(&plan, &options)?;
    }
    let Plan { rules, seats, .. } = plan;
    let terms =
        Terms::<Value>::new(seats.len().try_into().unwrap_or(u8::MAX), Seed::new(plan.seed));
    let header = Header {
        id: plan.id,
        game: rules.about().id.clone(),
        version: rules.about().version,
        source: rules.source_sha256(),
        board: plan.board.map(|board| json!(board).to_string()),
        options: options.to_string(),
        practice: plan.practice.as_ref().map(play_on::practice_text),
        seed: plan.seed,
        ask_seconds: plan.clock.map(|clock| clock.ask_seconds),
        bank_seconds: plan.clock.map_or(0, |clock| clock.bank_seconds),
        bot_pace_ms: plan.bot_pace_ms,
        listed: plan.listed,
        rated: plan.rated,
        join_code: plan.join_code,
        creator: plan.creator,
        created_at: now,
        request: plan.request,
        rematch_of: plan.rematch_of,
        tournament: plan.tournament,
    };
    let terms = terms.options(options).practice(plan.practice);
    let (game, fingerprint) = opening(&rules, terms, Code::BadRequest)?;
    let is_full = !seats.iter().any(is_open);
    let stored = StoredMatch {
        number: 0,
        header: Arc::new(header),
        progress: Progress { host_queue: vec![plan.creator], ..Progress::new(fingerprint) },
        seats,
        orders: Orders::default(),
        rematch: None,
        rating_changes: Vec::new(),
        gone: Vec::new(),
    };
    let mut state = State::dormant(config, stored, rules);
    if is_full {
        state.start(game, now);
    }
    state.unsaved.progress = true;
    Ok(state)
}

/// The opening position and its fingerprint, or a refusal of the terms with this code.
pub fn opening(
    rules: &Arc<dyn AnyGame>,
    terms: Terms<Value>,
    code: Code,
) -> Result<(Box<dyn AnyMatch>, u64)> {
    match rules.clone().start(terms).and_then(|game| Ok((game.fingerprint()?, game))) {
        Ok((fingerprint, game)) => Ok((game, fingerprint)),
        Err(Rejected::Failed(fault)) => Err(rules_broke(&rules.about().id, &fault)),
        Err(Rejected::Refused(refusal)) => Err(refused(code, &refusal)),
        Err(other) => Err(code.because(other.to_string())),
    }
}

pub fn check_clock(clock: Option<Clock>) -> Result<()> {
    let Some(clock) = clock else { return Ok(()) };
    check_range("clock.ask_seconds", clock.ask_seconds, limits::ASK_SECONDS)?;
    check_range("clock.bank_seconds", clock.bank_seconds, limits::BANK_SECONDS)
}
