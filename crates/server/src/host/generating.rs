//! Making a board from a seed for one socket, in turns with the slow bots.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_engine::Fault;
use rondel_engine::erased::AnyGame;
use rondel_engine::generator::{self, Generation, Size};
use rondel_protocol::{BoardInfo, BoardSize, Code, Error, ToClient};
use serde_json::Value;
use tokio_util::task::AbortOnDropHandle;

use super::{Host, Outbox, now, run_aside};
use crate::errors::{Result, store_failed};
use crate::limits::{Address, SPARE_BOARDS};
use crate::secrets::sha256;

/// How long a job keeps a thread before it goes to the back of the queue.
const SLICE: Duration = Duration::from_millis(10);

/// Dropping it cancels the work, once the slice in hand is over.
pub(crate) struct Job(AbortOnDropHandle<()>);

impl Job {
    /// Returns when it can send no more, and has given up its place in the quotas.
    pub(crate) async fn cancel(self) {
        self.0.abort();
        let _ = self.0.await;
    }
}

/// Work that has not begun.
pub(crate) struct Order {
    id: Option<Value>,
    game: String,
    generation: Box<dyn Generation>,
}

impl Host {
    pub(crate) fn order_board(
        &self,
        id: Option<Value>,
        game: String,
        seed: u32,
        size: BoardSize,
    ) -> Result<Order> {
        self.offered(&game)?;
        let generator = self.library.generator(&game).ok_or_else(|| {
            let cause = format!("{game} has no boards from a seed");
            Code::BadRequest.because(cause).keyed("no_generator")
        })?;
        let size = match size {
            BoardSize::Small => Size::Small,
            BoardSize::Large => Size::Large,
            _ => Size::Medium,
        };
        Ok(Order { id, game, generation: generator(seed, size) })
    }

    pub(crate) fn generate(
        self: &Arc<Self>,
        order: Order,
        from: Address,
        outbox: Arc<Outbox>,
    ) -> Result<Job> {
        let (slots, host) = (self.limiter.begin_generating(from)?, self.clone());
        let task = self.tasks.spawn(async move {
            let id = order.id.clone();
            let made = host.closing.run_until_cancelled(host.make_board(order, &outbox)).await;
            drop(slots);
            match made {
                Some(Ok(board)) => outbox.push(ToClient::Generated { id, board }),
                Some(Err(error)) => {
                    outbox.push(ToClient::Error { id, match_id: None, seat: None, error });
                }
                None => {}
            }
        });
        Ok(Job(AbortOnDropHandle::new(task)))
    }

    async fn make_board(&self, order: Order, outbox: &Outbox) -> Result<BoardInfo> {
        let Order { id, game, mut generation } = order;
        let (steps, mut done, mut told) = (generation.steps().max(1), 0, None);
        let rules = loop {
            let percent = (100 * done / u64::from(steps)).min(99) as u8;
            if told.replace(percent) != Some(percent) {
                outbox.push(ToClient::Generating { id: id.clone(), percent });
            }
            let _place = self.makers.acquire().await;
            let turn = self.thinkers.clone().acquire_owned().await.expect("the pool never closes");
            let work = move || (slice(&mut *generation), generation);
            let (worked, rest) = run_aside(turn, work).await?;
            match worked.map_err(|fault| broke(&game, &fault.cause))? {
                Worked::Steps(count) => (done, generation) = (done + count, rest),
                Worked::Finished(rules) => break rules,
            }
        };
        let made = rules.source().zip(self.describe_board(&rules));
        let (text, board) = made.ok_or_else(|| broke(&game, "it made no board file"))?;
        let stored = self.store.add_spare_source((sha256(text), text), now(), SPARE_BOARDS);
        stored.await.map_err(store_failed)?;
        Ok(board)
    }
}

enum Worked {
    Steps(u64),
    Finished(Arc<dyn AnyGame>),
}

fn slice(generation: &mut dyn Generation) -> Result<Worked, Fault> {
    let (began, mut steps) = (Instant::now(), 0);
    loop {
        if let Some(rules) = generator::advance(generation)? {
            return Ok(Worked::Finished(rules));
        }
        steps += 1;
        if began.elapsed() >= SLICE {
            return Ok(Worked::Steps(steps));
        }
    }
}

fn broke(game: &str, cause: &str) -> Error {
    tracing::error!(game, cause, "a game's generator broke");
    Code::Internal.because(format!("the generator of {game} broke"))
}
