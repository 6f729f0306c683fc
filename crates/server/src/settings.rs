//! What a server is started with.

use std::sync::Arc;
use std::time::Duration;

use rondel_referee::Config;

use crate::{Allowances, Outgoing, Proxies};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Names this executable. A match that failed under one build is tried again under any other.
    pub build: String,
    /// The address for invitations.
    pub public_url: Option<String>,
    /// The address on the local network.
    pub local_url: Option<String>,
    /// The browser client's file at a path, such as `index.html`.
    pub assets: fn(&str) -> Option<&'static [u8]>,
    /// Whether the `allowances` apply. Sizes always do.
    pub rate_limits: bool,
    pub allowances: Allowances,
    pub trusted_proxies: Proxies,
    /// Whether anyone may register a guest or an account.
    pub sign_up: bool,
    /// Where alerts may be sent.
    pub outgoing: Outgoing,
    pub timing: Timing,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            build: env!("CARGO_PKG_VERSION").to_owned(),
            public_url: None,
            local_url: None,
            assets: |_| None,
            rate_limits: true,
            allowances: Allowances::default(),
            trusted_proxies: Proxies::default(),
            sign_up: true,
            outgoing: Outgoing::Off,
            timing: Timing::default(),
        }
    }
}

impl Settings {
    pub(crate) fn for_referees(&self, node: i64) -> Arc<Config> {
        let Timing { unfilled, deserted, left_to_stand_ins, .. } = self.timing;
        Arc::new(Config { build: self.build.clone(), node, unfilled, deserted, left_to_stand_ins })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// A match that nobody uses or watches leaves memory after this.
    pub idle: Duration,
    /// A connection is closed if the headers of its next request take this long.
    pub headers: Duration,
    /// How often a socket is pinged. One that is silent for three of these is closed.
    pub ping: Duration,
    /// A socket is closed if it takes this long to say hello.
    pub hello: Duration,
    /// A socket is closed if one write to it takes this long.
    pub stalled: Duration,
    /// A match that has not filled is abandoned after this.
    pub unfilled: Duration,
    /// A paused match, or an untimed one in which nobody moves, is abandoned after this.
    pub deserted: Duration,
    /// A timed match is abandoned when stand-ins have played for all its people for this long.
    pub left_to_stand_ins: Duration,
    /// A ticket for a quick match lapses if it is not polled for this long.
    pub ticket: Duration,
    /// Whoever has waited this long for a quick match is matched with any rating.
    pub any_rating: Duration,
    /// Server bots are offered to whoever has waited this long for a quick match.
    pub bots_offered: Duration,
    /// An alert waits this long, and is not sent if its reason has gone by then. The other times of
    /// alerts are multiples of it.
    pub alert_delay: Duration,
    /// How long bots may try a board, by the clock, so a busy server plays fewer games.
    pub trial: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        Self {
            idle: Duration::from_secs(60),
            headers: Duration::from_secs(30),
            ping: Duration::from_secs(20),
            hello: Duration::from_secs(10),
            stalled: Duration::from_secs(30),
            unfilled: 7 * DAY,
            deserted: 30 * DAY,
            left_to_stand_ins: Duration::from_secs(15 * 60),
            ticket: Duration::from_secs(8),
            any_rating: Duration::from_secs(8),
            bots_offered: Duration::from_secs(10),
            alert_delay: Duration::from_secs(3),
            trial: Duration::from_secs(6),
        }
    }
}
