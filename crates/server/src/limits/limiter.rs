//! Holds clients to the rates and to the quotas of sockets. It waits for no store and no match.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use rondel_protocol::{Code, Error};
use rondel_store::Digest;
use uuid::Uuid;

use super::allowances::{By, Rate};
use super::{Activity, Address, Allowances, Slot, Slots};
use crate::Settings;
use crate::errors::Result;
use crate::secrets::sha256;

/// Nobody knows when a quota will have room again, so this is only a fair time to ask.
const QUOTA_RETRY: Duration = Duration::from_secs(5);
const FORGET_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    Address(Address),
    Player(Uuid),
    /// The hash of a name, which is small whatever was sent as one.
    Account(Digest, Option<Address>),
}

pub(crate) struct Limiter {
    /// None if they are lifted.
    allowances: Option<Allowances>,
    buckets: Vec<(Rate, DefaultKeyedRateLimiter<Who>)>,
    connections: Slots<Address>,
    /// Under `None` are all of the node's.
    sockets: Slots<Option<Who>>,
    /// Likewise.
    generations: Slots<Option<Address>>,
    /// Likewise.
    trials: Slots<Option<Address>>,
    board_requests: Slots<Address>,
}

pub(crate) type SocketSlot = Slot<Option<Who>>;

impl Limiter {
    pub(crate) fn new(settings: &Settings) -> Self {
        let allowances = settings.rate_limits.then(|| settings.allowances.clone());
        let bucket = |rate: &Rate| {
            let quota = Quota::with_period(rate.every).zip(NonZeroU32::new(rate.burst));
            let (quota, burst) = quota.expect("no rate has a zero in it");
            (*rate, RateLimiter::keyed(quota.allow_burst(burst)))
        };
        let buckets = allowances.iter().flat_map(|it| &it.rates).map(bucket).collect();
        Self {
            allowances,
            buckets,
            connections: Slots::default(),
            sockets: Slots::default(),
            generations: Slots::default(),
            trials: Slots::default(),
            board_requests: Slots::default(),
        }
    }

    /// Counts one more, or refuses it. What is refused is not counted.
    pub(crate) fn count(&self, activity: Activity, who: Who) -> Result<()> {
        self.spend(activity, who).map_err(|(rate, wait)| {
            let message = format!("too many {}: the limit is {}", rate.subject(), rate.amount());
            refusal(rate.key, message, wait)
        })
    }

    /// Counts one more as soon as there is room for it.
    pub(crate) async fn pace(&self, activity: Activity, who: Who) {
        while let Err((_, wait)) = self.spend(activity, who) {
            tokio::time::sleep(wait).await;
        }
    }

    /// One address cannot use up an account's tries, and many together leave every other address
    /// its reserve. So only somebody at the owner's own address can keep the owner waiting.
    pub(crate) fn count_sign_in(&self, name: &str, from: Address) -> Result<()> {
        let name = sha256(name);
        let here = Who::Account(name, Some(from));
        self.count(Activity::SignInHere, here)?;
        self.count(Activity::SignIn, Who::Account(name, None))
            .or_else(|refusal| self.spend(Activity::SignInReserve, here).map_err(|_| refusal))
    }

    fn spend(&self, activity: Activity, who: Who) -> Result<(), (&Rate, Duration)> {
        let by = match who {
            Who::Address(_) => By::Address,
            Who::Player(_) => By::Player,
            Who::Account(..) => By::Account,
        };
        let found = self.buckets.iter().find(|(it, _)| (it.activity, it.by) == (activity, by));
        let Some((rate, bucket)) = found else { return Ok(()) };
        bucket.check_key(&who).map_err(|until| (rate, until.wait_time_from(bucket.clock().now())))
    }

    pub(crate) fn open_connection(&self, from: Address) -> Result<Slot<Address>> {
        let slot = self.connections.take(from);
        let what = "connections from one address";
        self.check_quota("address_connections", what, slot.others, |it| it.address_connections)?;
        Ok(slot)
    }

    pub(crate) fn open_socket(&self, from: Address) -> Result<[SocketSlot; 2]> {
        let here = self.sockets.take(Some(Who::Address(from)));
        let what = "sockets from one address";
        self.check_quota("address_sockets", what, here.others, |it| it.address_sockets)?;
        let all = self.sockets.take(None);
        self.check_quota("node_sockets", "sockets on this server", all.others, |it| {
            it.node_sockets
        })?;
        Ok([here, all])
    }

    pub(crate) fn greet_socket(&self, player: Uuid) -> Result<SocketSlot> {
        let slot = self.sockets.take(Some(Who::Player(player)));
        let what = "sockets of one player";
        self.check_quota("player_sockets", what, slot.others, |it| it.player_sockets)?;
        Ok(slot)
    }

    pub(crate) fn begin_generating(&self, from: Address) -> Result<[Slot<Option<Address>>; 2]> {
        let here = self.generations.take(Some(from));
        let what = "boards being made for one address";
        self.check_quota("address_generations", what, here.others, |it| it.address_generations)?;
        let all = self.generations.take(None);
        let what = "boards being made on this server";
        self.check_quota("node_generations", what, all.others, |it| it.node_generations)?;
        Ok([here, all])
    }

    pub(crate) fn begin_trial(&self, from: Address) -> Result<[Slot<Option<Address>>; 2]> {
        let here = self.trials.take(Some(from));
        let what = "boards being tried for one address";
        self.check_quota("address_trials", what, here.others, |it| it.address_trials)?;
        let all = self.trials.take(None);
        let what = "boards being tried on this server";
        self.check_quota("node_trials", what, all.others, |it| it.node_trials)?;
        Ok([here, all])
    }

    pub(crate) fn begin_board_request(&self, from: Address) -> Result<Slot<Address>> {
        let slot = self.board_requests.take(from);
        let what = "requests with a board from one address";
        self.check_quota("address_board_requests", what, slot.others, |it| {
            it.address_board_requests
        })?;
        Ok(slot)
    }

    /// None if they are lifted.
    pub(crate) fn allowances(&self) -> Option<&Allowances> {
        self.allowances.as_ref()
    }

    pub(crate) fn open_sockets(&self) -> u32 {
        self.sockets.count(None)
    }

    /// Refuses one more if `held` fills the quota.
    pub(crate) fn check_quota(
        &self,
        key: &str,
        what: &str,
        held: u32,
        quota: fn(&Allowances) -> u32,
    ) -> Result<()> {
        let filled = self.allowances.as_ref().map(quota).filter(|most| held >= *most);
        filled.map_or(Ok(()), |most| Err(over_quota(key, what, most)))
    }

    /// Keeps dropping the clients whose allowance is whole again, so that memory follows traffic.
    pub(crate) async fn keep_forgetting(&self) {
        loop {
            tokio::time::sleep(FORGET_EVERY).await;
            for (_, bucket) in &self.buckets {
                bucket.retain_recent();
                bucket.shrink_to_fit();
            }
        }
    }
}

pub(crate) fn over_quota(key: &str, what: &str, most: u32) -> Error {
    refusal(key, format!("too many {what}: the limit is {most}"), QUOTA_RETRY).with("max", most)
}

fn refusal(key: &str, message: String, wait: Duration) -> Error {
    let seconds = wait.as_secs_f64().ceil().max(1.0) as u64;
    Code::RateLimited.because(message).keyed(key).with("retry_after", seconds)
}
