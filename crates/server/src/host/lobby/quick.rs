//! Quick match. No process runs the queue: whoever polls and finds enough others makes the match.

use std::sync::Arc;
use std::time::Duration;

use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, QuickRequest, QuickStatus};
use rondel_referee::Plan;
use rondel_referee::rated::check_account;
use rondel_store::{Claim, Digest, Millis, Player, Queue, SeatRow, Ticket, TicketState};
use uuid::Uuid;

use super::create::DEFAULT_CLOCK;
use super::party::{Reach, gather};
use super::{Lobby, default_plan};
use crate::context::Context;
use crate::errors::{Result, check_range, store_failed};
use crate::host::quotas::Quota;
use crate::limits::{self, Activity, Who};
use crate::secrets::{entropy, sha256};
use crate::steady_time::now;

const POLL_MS: u32 = 1000;
/// It takes the empty seats, in a game that has it.
const MEDIUM_BOT: &str = "steady";
/// How far down its queue a poll looks.
const CANDIDATES: u32 = 200;
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub(crate) struct QuickMatch<'a>(pub(super) &'a Lobby);

pub(super) async fn forget_old_tickets(context: Arc<Context>) {
    let tidy = async {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            let _ = context
                .store
                .forget_tickets(now() - limits::TICKET_MEMORY.as_millis() as Millis)
                .await;
        }
    };
    context.stopping.run_until_cancelled(tidy).await;
}

impl QuickMatch<'_> {
    pub(crate) async fn poll(&self, player: Player, request: QuickRequest) -> Result<QuickStatus> {
        let (id, ticket, is_rated) = (player.id, sha256(&request.ticket), request.rated);
        let status = self.poll_ticket(player, request).await?;
        if is_rated && matches!(status, QuickStatus::Matched { .. }) {
            self.0.context.store.mark_told(id, ticket).await.map_err(store_failed)?;
        }
        Ok(status)
    }

    async fn poll_ticket(&self, player: Player, request: QuickRequest) -> Result<QuickStatus> {
        let (rules, now) = (self.0.context.offered(&request.game)?, now());
        let accept_bots = request.accept_bots;
        let life = self.0.context.settings.timing.ticket.as_millis() as Millis;
        // More is at stake in a rated match, so its players must have been heard from just now.
        let (fresh, present) = (now - life, now - if request.rated { life / 3 } else { life });
        let ticket = self.renew(new_ticket(player, request, &*rules, now)?, fresh, present).await?;
        if let Some(status) = outcome(&ticket) {
            return Ok(status);
        }
        let waited_ms = (now - ticket.since).max(0) as u64;
        let bots_offered =
            u128::from(waited_ms) >= self.0.context.settings.timing.bots_offered.as_millis();
        let waiting = self.0.context.store.waiting(&ticket.queue, present, CANDIDATES).await;
        let waiting = waiting.map_err(store_failed)?;
        let any_rating = self.0.context.settings.timing.any_rating.as_millis() as Millis;
        let mut party = gather(&ticket, &waiting, Reach { now, any_rating });
        let is_full = party.len() == usize::from(ticket.queue.seats);
        if !is_full {
            if !(bots_offered && accept_bots) {
                return Ok(QuickStatus::Waiting { waited_ms, bots_offered, poll_ms: POLL_MS });
            }
            // Those who asked for a rated match, or for people, have not agreed to this.
            party.retain(|it| **it == ticket || !(it.queue.rated || it.people_only));
        }
        self.seat_party(&party, rules).await?;
        let closed = self.outcome_of(ticket.player.id, ticket.sha256).await?;
        // If it is still open, another poll took one of the others first.
        Ok(closed.unwrap_or(QuickStatus::Waiting { waited_ms, bots_offered, poll_ms: POLL_MS }))
    }

    pub(crate) async fn cancel(&self, player: Uuid, ticket: &str) -> Result<QuickStatus> {
        let ticket = check_ticket(ticket)?;
        match self
            .0
            .context
            .store
            .ticket(player, ticket)
            .await
            .map_err(store_failed)?
            .as_ref()
            .map(outcome)
        {
            Some(Some(closed)) => return Ok(closed),
            Some(None) => {}
            // It is stored, like any new ticket, in case its first poll is still on its way.
            None => self.0.context.limiter.count(Activity::Match, Who::Player(player))?,
        }
        self.0.context.store.cancel_ticket(player, ticket, now()).await.map_err(store_failed)?;
        Ok(self.outcome_of(player, ticket).await?.unwrap_or(QuickStatus::Cancelled))
    }

    /// The ticket as it stands after this poll. One that was last polled before `fresh` goes to the
    /// back of the queue, and one that is polled after `present` can be matched.
    async fn renew(&self, mut asked: Ticket, fresh: Millis, present: Millis) -> Result<Ticket> {
        let (player, sha256) = (asked.player.id, asked.sha256);
        if let Some(known) =
            self.0.context.store.ticket(player, sha256).await.map_err(store_failed)?
        {
            if known.state == TicketState::Cancelled {
                return Ok(known);
            }
            if (&known.queue, known.people_only) != (&asked.queue, asked.people_only) {
                return Err(Code::BadRequest.because("that ticket was used for another request"));
            }
            // A poll that follows closely on the last writes nothing.
            let is_recent = asked.polled_at - known.polled_at < (asked.polled_at - present) / 4;
            if known.state != TicketState::Open || is_recent {
                return Ok(known);
            }
            if known.polled_at > fresh {
                asked.since = known.since;
            }
        } else {
            self.0.context.limiter.count(Activity::Match, Who::Player(player))?;
        }
        // Whoever makes the match, each of its players has lately had room for one.
        self.0.quotas.reserve(Quota::Live, player, None).await?;
        let store = &self.0.context.store;
        let is_held =
            store.hold_ticket(&asked, fresh, limits::TICKETS).await.map_err(store_failed)?;
        // Only a ticket that is read from the store has its player's rating.
        let known = store.ticket(player, sha256).await.map_err(store_failed)?;
        known.filter(|it| is_held || it.state != TicketState::Open).ok_or_else(|| {
            limits::over_quota("too_many_tickets", "tickets of one player", limits::TICKETS)
        })
    }

    async fn outcome_of(&self, player: Uuid, ticket: Digest) -> Result<Option<QuickStatus>> {
        let ticket = self.0.context.store.ticket(player, ticket).await.map_err(store_failed)?;
        Ok(ticket.as_ref().and_then(outcome))
    }

    /// Starts a match in a random order of seats, unless one of the tickets has just been closed.
    async fn seat_party(&self, party: &[&Ticket], rules: Arc<dyn AnyGame>) -> Result<()> {
        let Ticket { player: creator, queue, .. } = party[0];
        let mut order: Vec<_> = (0..usize::from(queue.seats)).map(|it| party.get(it)).collect();
        order.sort_by_cached_key(|_| entropy());
        let bots = rules.bot_names();
        let bot = if bots.contains(&MEDIUM_BOT) { MEDIUM_BOT } else { bots[0] };
        let row = |ticket: &Option<&&Ticket>| SeatRow {
            player: ticket.map(|it| it.player.clone()),
            bot: ticket.is_none().then(|| bot.to_owned()),
            ..SeatRow::default()
        };
        let claims = (0..).zip(&order).filter_map(|(seat, ticket)| {
            ticket.map(|it| Claim { player: it.player.id, sha256: it.sha256, seat })
        });
        let claims = claims.collect();
        let among_strangers = party.len() > 1;
        let seats = order.iter().map(row).collect();
        let plan = Plan {
            clock: among_strangers.then_some(DEFAULT_CLOCK),
            listed: among_strangers,
            rated: queue.rated && party.len() == order.len(),
            ..default_plan(&self.0.context.library, creator.id, rules, seats)
        };
        self.0.launch(self.0.lay_out(plan).await?, claims).await.map(drop)
    }
}

fn check_ticket(ticket: &str) -> Result<Digest> {
    check_range("the length of ticket", ticket.chars().count(), limits::TICKET_CHARS)?;
    Ok(sha256(ticket))
}

fn new_ticket(
    player: Player,
    request: QuickRequest,
    rules: &dyn AnyGame,
    now: Millis,
) -> Result<Ticket> {
    let QuickRequest { ticket, game, seats, rated, people_only, .. } = request;
    let (fewest, most) = rules.about().seats.clone().into_inner();
    let seats = seats.unwrap_or(fewest.max(2));
    check_range("seats", seats, fewest.max(2)..=most)?;
    if rated {
        check_account(&player)?;
    }
    Ok(Ticket {
        player,
        sha256: check_ticket(&ticket)?,
        queue: Queue { game, seats, rated },
        people_only,
        rating: 0,
        since: now,
        polled_at: now,
        state: TicketState::Open,
    })
}

fn outcome(ticket: &Ticket) -> Option<QuickStatus> {
    match ticket.state {
        TicketState::Open => None,
        TicketState::Matched { id, seat } => Some(QuickStatus::Matched { match_id: id, seat }),
        TicketState::Cancelled => Some(QuickStatus::Cancelled),
    }
}
