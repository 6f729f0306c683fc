//! Making a board from a seed for one socket, on the pool of the slow bots.

use std::sync::Arc;

use rondel_engine::Fault;
use rondel_engine::erased::AnyGame;
use rondel_engine::generator::{self, Generation, Size};
use rondel_engine::pacing;
use rondel_protocol::{BoardInfo, BoardSize, Code, Error, ToClient};
use serde_json::Value;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use crate::context::Context;
use crate::errors::{Result, shutting_down, store_failed};
use crate::host::Outbox;
use crate::limits::{Address, SPARE_BOARDS, Who};
use crate::pool::Payer;
use crate::secrets::sha256;
use crate::steady_time::now;

/// Dropping it cancels the work.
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

impl Order {
    pub(crate) fn new(
        context: &Context,
        id: Option<Value>,
        game: String,
        seed: u32,
        size: BoardSize,
    ) -> Result<Self> {
        context.offered(&game)?;
        let generator = context.library.generator(&game).ok_or_else(|| {
            let cause = format!("{game} has no boards from a seed");
            Code::BadRequest.because(cause).keyed("no_generator")
        })?;
        let size = match size {
            BoardSize::Small => Size::Small,
            BoardSize::Large => Size::Large,
            _ => Size::Medium,
        };
        Ok(Self { id, game, generation: generator(seed, size) })
    }

    pub(crate) fn start(
        self,
        context: &Arc<Context>,
        from: Address,
        outbox: Arc<Outbox>,
    ) -> Result<Job> {
        let (slots, own) = (context.limiter.begin_generating(from)?, context.clone());
        let task = context.tasks.spawn(async move {
            let id = self.id.clone();
            let made = own.closing.run_until_cancelled(self.make(&own, from, &outbox)).await;
            drop(slots);
            match made {
                Some(Ok(board)) => outbox.push(ToClient::Generated { id, board }),
                Some(Err(error)) => {
                    outbox.push(ToClient::Error { id, match_id: None, seat: None, error })
                }
                None => {}
            }
        });
        Ok(Job(AbortOnDropHandle::new(task)))
    }

    async fn make(self, context: &Context, from: Address, outbox: &Outbox) -> Result<BoardInfo> {
        let (Self { id, game, generation }, (progress, mut percent)) = (self, watch::channel(0));
        let tell_progress = async {
            loop {
                let now = *percent.borrow_and_update();
                outbox.push(ToClient::Generating { id: id.clone(), percent: now });
                if percent.changed().await.is_err() {
                    return;
                }
            }
        };
        let work = context
            .pools
            .thinking
            .run(Payer::Visitor(Who::Address(from)), || run(generation, progress));
        let ((), made) = tokio::join!(tell_progress, work);
        let rules = made?.map_err(|fault| broke(&game, &fault.cause))?.ok_or_else(shutting_down)?;
        let made = rules.source().zip(super::describe(&context.library, &rules));
        let (text, board) = made.ok_or_else(|| broke(&game, "it made no board file"))?;
        let stored = context.store.add_spare_source((sha256(text), text), now(), SPARE_BOARDS);
        stored.await.map_err(store_failed)?;
        Ok(board)
    }
}

/// Returns nothing if it is cancelled.
fn run(
    mut generation: Box<dyn Generation>,
    progress: watch::Sender<u8>,
) -> Result<Option<Arc<dyn AnyGame>>, Fault> {
    let steps = u64::from(generation.steps().max(1));
    for done in (1..).take_while(|_| !pacing::is_cancelled()) {
        if let Some(rules) = generator::advance(&mut *generation)? {
            return Ok(Some(rules));
        }
        let percent = (100 * done / steps).min(99) as u8;
        progress.send_if_modified(|told| std::mem::replace(told, percent) != percent);
    }
    Ok(None)
}

fn broke(game: &str, cause: &str) -> Error {
    tracing::error!(game, cause, "a game's generator broke");
    Code::Internal.because(format!("the generator of {game} broke"))
}
