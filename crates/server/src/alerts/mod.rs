//! Alerts for players whose page is closed: Web Push and webhooks.
//!
//! An alert follows from what is stored, so no move waits for one, and no crash loses one.
//!
//! | File | Job |
//! |---|---|
//! | `attention.rs` | Notes which matches have changed, and who is looking at which |
//! | `reasons.rs` | Says which alerts a match calls for |
//! | `review.rs` | Stores those, for each match that has changed |
//! | `delivery.rs` | Claims those that are due, and sends the ones that still hold |
//! | `tournaments.rs` | Does both for a tournament's webhook |
//! | `words.rs`, `push.rs`, `webhook.rs` | Write the message |
//! | `outgoing/`, `rates.rs` | Make the request, if it is allowed |
//! | `subscriptions.rs` | Adds, tests and removes destinations |

mod attention;
mod delivery;
mod outgoing;
mod push;
mod rates;
mod reasons;
mod review;
mod subscriptions;
mod tournaments;
mod webhook;
mod words;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rondel_protocol::Code;
use rondel_store::Millis;
use tokio::sync::OnceCell;
use uuid::Uuid;

use crate::context::Context;
use crate::errors::{Result, store_failed};
use crate::host::Matches;
use crate::tournaments::Tournaments;
pub(crate) use attention::{Attention, Gaze};
use outgoing::Client;
pub use outgoing::Outgoing;
use push::Signer;
use rates::Rates;
use subscriptions::Subscriptions;

pub(crate) struct Alerts {
    context: Arc<Context>,
    matches: Arc<Matches>,
    tournaments: Arc<Tournaments>,
    client: Client,
    rates: Rates,
    signer: OnceCell<Signer>,
    /// Matches that have not changed, but have a new destination.
    to_review: Mutex<Vec<Uuid>>,
}

impl Alerts {
    pub(crate) fn start(
        context: &Arc<Context>,
        matches: Arc<Matches>,
        tournaments: Arc<Tournaments>,
    ) -> Arc<Self> {
        let alerts = Arc::new(Self {
            context: context.clone(),
            matches,
            tournaments,
            client: Client::new(context.settings.outgoing),
            rates: Rates::new(),
            signer: OnceCell::new(),
            to_review: Mutex::default(),
        });
        if context.attention.is_on() {
            context.tasks.spawn(review::run(alerts.clone()));
            context.tasks.spawn(delivery::run(alerts.clone()));
        }
        alerts
    }

    pub(crate) fn subscriptions(&self) -> Subscriptions<'_> {
        Subscriptions(self)
    }

    /// Nothing, if alerts are off.
    pub(crate) async fn push_key(&self) -> Result<Option<String>> {
        match self.context.attention.is_on() {
            true => Ok(Some(self.signer().await?.public_key())),
            false => Ok(None),
        }
    }

    async fn signer(&self) -> Result<&Signer> {
        let read = || async {
            let key =
                self.context.store.push_key(Signer::generate()).await.map_err(store_failed)?;
            let damaged = || Code::Unavailable.because("the stored key for pushes is damaged");
            Signer::read(&key).ok_or_else(damaged)
        };
        self.signer.get_or_try_init(read).await
    }

    fn delay_ms(&self) -> Millis {
        self.context.settings.timing.alert_delay.as_millis() as Millis
    }

    /// How often each of the two tasks looks for work.
    fn tick(&self) -> Duration {
        self.context.settings.timing.alert_delay / 3
    }
}
