//! How fast one node sends to one address, and for one player. These spare the receivers, so they
//! hold even where the limits on clients are lifted.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use rondel_store::{Destination, Digest};
use uuid::Uuid;

use super::reasons::Kind;
use crate::limits::{ALERTS_OF_A_REQUEST, OUTGOING_BY_PLAYER, OUTGOING_TO_ADDRESS};
use crate::secrets::sha256;

pub(super) struct Rates {
    by_address: DefaultKeyedRateLimiter<Digest>,
    by_owner: DefaultKeyedRateLimiter<Uuid>,
    by_request: DefaultKeyedRateLimiter<(Uuid, Kind, Uuid)>,
}

fn quota((burst, every): (u32, Duration)) -> Quota {
    let (quota, burst) = Quota::with_period(every).zip(NonZeroU32::new(burst)).expect("no zero");
    quota.allow_burst(burst)
}

impl Rates {
    pub(super) fn new() -> Self {
        Self {
            by_address: RateLimiter::keyed(quota(OUTGOING_TO_ADDRESS)),
            by_owner: RateLimiter::keyed(quota(OUTGOING_BY_PLAYER)),
            by_request: RateLimiter::keyed(quota(ALERTS_OF_A_REQUEST)),
        }
    }

    /// Counts a request, if there is room for it.
    pub(super) fn admit(&self, to: &Destination) -> bool {
        self.by_address.check_key(&sha256(&to.address)).is_ok()
            && self.by_owner.check_key(&to.owner).is_ok()
    }

    /// Counts an alert for something that another player can ask for and withdraw at will, or says
    /// how long it must wait. `from` is the match, or the player, that it is counted against.
    pub(super) fn admit_request(
        &self,
        to: &Destination,
        kind: Kind,
        from: Uuid,
    ) -> Result<(), Duration> {
        let checked = self.by_request.check_key(&(to.id, kind, from));
        checked.map_err(|until| until.wait_time_from(self.by_request.clock().now()))
    }

    pub(super) fn forget_idle(&self) {
        self.by_address.retain_recent();
        self.by_owner.retain_recent();
        self.by_request.retain_recent();
    }
}
