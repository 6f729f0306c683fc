//! What `/metrics` reports. No label takes its value from a client or a game.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use rondel_protocol::{Code, Error};
use rondel_store::{Author, StoreError};

type Counters<Value> = Family<[(&'static str, Value); 1], Counter>;

pub(crate) struct Metrics {
    registry: Registry,
    commands: Counters<&'static str>,
    commit_seconds: Histogram,
    conflicts: Counter,
    refusals: Counters<String>,
    limited: Counters<String>,
    alerts: Family<[(&'static str, &'static str); 2], Counter>,
    failed_commits: Counter,
    pub failed_matches: Counter,
    pub live: Gauge,
    pub sleeping: Gauge,
    pub unfinished: Gauge,
    pub sockets: Gauge,
    pub database_up: Gauge,
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("rondel");
        let all = &mut registry;
        // From half a millisecond to past the store's patience.
        let commit_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 15));
        all.register(
            "commit_seconds",
            "The wait for a change to be durable",
            commit_seconds.clone(),
        );
        let failures: Counters<&str> = add(all, "failures", "Failed commits, and broken matches");
        Self {
            commands: add(all, "commands", "Journal entries that this node has committed"),
            commit_seconds,
            conflicts: add(all, "commit_conflicts", "Commits that lost a race to another node"),
            refusals: add(all, "refusals", "Refused requests and socket messages"),
            limited: add(all, "limited", "Refusals by a rate or a quota"),
            alerts: add(all, "alerts", "Attempts to send a push or a webhook's message"),
            failed_commits: failures.get_or_create_owned(&[("kind", "commit")]),
            failed_matches: failures.get_or_create_owned(&[("kind", "match")]),
            live: add(all, "matches_live", "Unfinished matches in this node's memory"),
            sleeping: add(all, "matches_sleeping", "Unfinished matches outside this node's memory"),
            unfinished: add(all, "matches_unfinished", "Unfinished matches in the database"),
            sockets: add(all, "sockets", "Open WebSockets"),
            database_up: add(all, "database_up", "Whether the database answered the last probe"),
            registry,
        }
    }
}

impl Metrics {
    /// `author` is that of the change's entry, if it had one.
    pub(crate) fn committed(
        &self,
        author: Option<Author>,
        took: Duration,
        result: &Result<(), StoreError>,
    ) {
        self.commit_seconds.observe(took.as_secs_f64());
        match (result, author) {
            (Ok(()), Some(by)) => _ = self.commands.get_or_create(&[("author", by.name())]).inc(),
            (Ok(()), None) => {}
            (Err(StoreError::Conflict), _) => _ = self.conflicts.inc(),
            (Err(_), _) => _ = self.failed_commits.inc(),
        }
    }

    /// The message stays out of the log, since it may quote what was sent.
    pub(crate) fn refused(&self, error: &Error) {
        let code = serde_json::json!(error.code).as_str().unwrap_or_default().to_owned();
        tracing::debug!(code, key = error.key, "refused");
        self.refusals.get_or_create(&[("code", code)]).inc();
        if let (Code::RateLimited, Some(key)) = (error.code, &error.key) {
            self.limited.get_or_create(&[("limit", key.clone())]).inc();
        }
    }

    pub(crate) fn alerted(&self, channel: &'static str, result: &'static str) {
        self.alerts.get_or_create(&[("channel", channel), ("result", result)]).inc();
    }

    /// In the OpenMetrics format.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

/// One match's part in the count of live matches, which it gives back however its task ends.
pub(crate) struct LiveCount {
    gauge: Gauge,
    counts: bool,
}

impl LiveCount {
    pub(crate) fn new(metrics: &Metrics) -> Self {
        Self { gauge: metrics.live.clone(), counts: false }
    }

    pub(crate) fn set(&mut self, counts: bool) {
        if counts != self.counts {
            self.gauge.inc_by(if counts { 1 } else { -1 });
            self.counts = counts;
        }
    }
}

impl Drop for LiveCount {
    fn drop(&mut self) {
        self.set(false);
    }
}
