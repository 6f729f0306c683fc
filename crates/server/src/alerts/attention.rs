//! What the rest of the server notes for alerts, in memory: which matches have changed, and who is
//! looking at what.

use std::collections::HashMap;

use parking_lot::Mutex;
use rondel_store::Millis;
use uuid::Uuid;

use super::Outgoing;
use crate::Settings;

/// A page says again every 15 seconds that it is looked at, which is 5 of the usual delays.
const DELAYS_A_LOOK: Millis = 15;
/// How long it is remembered that somebody looked.
const MEMORY_MS: Millis = 10 * 60 * 1000;

pub(crate) struct Attention {
    is_on: bool,
    look_ms: Millis,
    /// The numbers of matches, with repeats.
    changed: Mutex<Vec<i64>>,
    /// By player and match, on all nodes.
    looks: Mutex<HashMap<(Uuid, Uuid), Looks>>,
}

#[derive(Default)]
struct Looks {
    /// When the player is last known to have been looking.
    seen_at: Millis,
    /// The looks that have not ended, and when each lapses.
    open: Vec<(Uuid, Millis)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    Yes,
    /// The page's last word was that it is looked at, but it may have been frozen since.
    Perhaps,
    No,
}

/// What a socket has said, or its closing.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gaze {
    On,
    Off,
    Lost,
}

impl Attention {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            is_on: settings.outgoing != Outgoing::Off,
            look_ms: settings.timing.alert_delay.as_millis() as Millis * DELAYS_A_LOOK,
            changed: Mutex::default(),
            looks: Mutex::default(),
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.is_on
    }

    /// All that a move does for alerts.
    pub(crate) fn note_change(&self, number: i64) {
        if self.is_on {
            self.changed.lock().push(number);
        }
    }

    pub(super) fn take_changed(&self) -> Vec<i64> {
        let mut numbers = std::mem::take(&mut *self.changed.lock());
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// `look` names one socket's stay at the match.
    pub(crate) fn note_look(
        &self,
        (player, at): (Uuid, Uuid),
        look: Uuid,
        gaze: Gaze,
        now: Millis,
    ) {
        if !self.is_on {
            return;
        }
        let mut all = self.looks.lock();
        let Looks { seen_at, open } = all.entry((player, at)).or_default();
        let was_open = open.iter().any(|(it, lapses)| *it == look && *lapses > now);
        open.retain(|(it, lapses)| *it != look && *lapses > now);
        match gaze {
            Gaze::On => {
                *seen_at = now;
                open.push((look, now + self.look_ms));
            }
            Gaze::Off if was_open => *seen_at = now,
            Gaze::Off | Gaze::Lost => {}
        }
    }

    /// Whether the player has looked at the match since then.
    pub(super) fn seen(&self, (player, at): (Uuid, Uuid), since: Millis, now: Millis) -> Seen {
        match self.looks.lock().get(&(player, at)) {
            Some(looks) if looks.seen_at >= since => Seen::Yes,
            Some(looks) if looks.open.iter().any(|(_, lapses)| *lapses > now) => Seen::Perhaps,
            _ => Seen::No,
        }
    }

    pub(super) fn forget_old_looks(&self, now: Millis) {
        self.looks.lock().retain(|_, looks| looks.seen_at + MEMORY_MS.max(self.look_ms) > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_look_that_is_confirmed_after_an_alert_has_seen_it() {
        let [player, at, phone, desk] = [1, 2, 3, 4].map(Uuid::from_u128);
        let seen_after = |words: &[(Uuid, Gaze, Millis)], now| {
            let attention =
                Attention::new(&Settings { outgoing: Outgoing::Public, ..Settings::default() });
            for (look, gaze, when) in words {
                attention.note_look((player, at), *look, *gaze, *when);
            }
            attention.seen((player, at), 10_000, now)
        };
        let began = (phone, Gaze::On, 5000);
        assert_eq!(seen_after(&[began], 11_000), Seen::Perhaps);
        assert_eq!(seen_after(&[began], 50_000), Seen::No, "it was frozen");
        assert_eq!(seen_after(&[began, (phone, Gaze::On, 20_000)], 90_000), Seen::Yes);
        assert_eq!(seen_after(&[began, (phone, Gaze::Off, 12_000)], 13_000), Seen::Yes);
        assert_eq!(seen_after(&[began, (phone, Gaze::Off, 9000)], 11_000), Seen::No);
        assert_eq!(seen_after(&[began, (phone, Gaze::Off, 60_000)], 61_000), Seen::No);
        assert_eq!(seen_after(&[began, (phone, Gaze::Lost, 12_000)], 13_000), Seen::No);
        let other = [(desk, Gaze::On, 4000), began, (phone, Gaze::Off, 9000)];
        assert_eq!(seen_after(&other, 11_000), Seen::Perhaps);
    }
}
