//! One match, as its viewers have seen it so far.

use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::time::Instant;

/// As much of a frame as it takes to play. The view is skipped, and not built.
#[derive(Deserialize)]
pub(super) struct Ask<'a> {
    id: u32,
    optional: bool,
    #[serde(borrow)]
    choices: Vec<&'a RawValue>,
}

pub(super) struct Move {
    pub seat: usize,
    pub ask: u32,
    pub command: String,
}

pub(super) struct Table {
    /// For each viewer, the seq of its last frame.
    seen: Vec<Option<u32>>,
    /// What the awaited seats would play.
    moves: Vec<Move>,
    sent: Option<Sent>,
    pub is_over: bool,
    /// It is in its party's line of matches that can move.
    pub is_lined_up: bool,
}

struct Sent {
    /// When the command should have gone, which may be long before it went.
    due: Instant,
    /// From its acknowledgement.
    seq: Option<u32>,
}

impl Table {
    pub(super) fn new(viewers: usize) -> Self {
        let seen = vec![None; viewers];
        Self { seen, moves: Vec::new(), sent: None, is_over: false, is_lined_up: false }
    }

    /// Takes a viewer's frame, and returns how many entries nobody had seen before.
    pub(super) fn see(&mut self, viewer: usize, seq: u32, ask: Option<Ask<'_>>) -> u32 {
        let newest = self.seen.iter().copied().max().flatten();
        self.seen[viewer] = Some(seq);
        self.moves.retain(|it| it.seat != viewer);
        if let Some(ask) = ask.filter(|ask| !ask.optional)
            && let Some(choice) = fastrand::choice(ask.choices)
        {
            self.moves.push(Move { seat: viewer, ask: ask.id, command: choice.get().to_owned() });
        }
        newest.map_or(0, |newest| seq.saturating_sub(newest))
    }

    /// Whether every viewer has had a frame.
    pub(super) fn is_open(&self) -> bool {
        self.seen.iter().all(Option::is_some)
    }

    /// No command is under way, and every viewer has seen the same.
    pub(super) fn is_calm(&self) -> bool {
        self.sent.is_none() && self.seen.iter().all(|seq| seq.is_some() && *seq == self.seen[0])
    }

    pub(super) fn can_move(&self) -> bool {
        self.is_calm() && !self.moves.is_empty()
    }

    pub(super) fn send(&mut self, due: Instant) -> Option<Move> {
        let next = self.can_move().then(|| self.moves.swap_remove(0))?;
        self.sent = Some(Sent { due, seq: None });
        Some(next)
    }

    pub(super) fn acknowledge(&mut self, seq: u32) {
        self.sent.iter_mut().for_each(|sent| sent.seq = Some(seq));
    }

    /// Forgets the command under way, and says when it was due.
    pub(super) fn give_up(&mut self) -> Option<Instant> {
        self.sent.take().map(|sent| sent.due)
    }

    /// The same, once it is acknowledged and every viewer has its frame.
    pub(super) fn settle(&mut self) -> Option<Instant> {
        let is_seen =
            |sent: &mut Sent| sent.seq.is_some() && self.seen.iter().all(|seen| *seen >= sent.seq);
        self.sent.take_if(is_seen).map(|sent| sent.due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(text: &str) -> Option<Ask<'_>> {
        serde_json::from_str(text).unwrap()
    }

    #[test]
    fn a_command_is_done_only_when_acknowledged_and_seen_by_all() {
        let (mut table, due) = (Table::new(3), Instant::now());
        table.see(0, 0, ask(r#"{"id": 0, "optional": true, "choices": [1]}"#));
        table.see(1, 0, ask(r#"{"id": 0, "optional": false, "choices": [2]}"#));
        assert!(table.send(due).is_none(), "the spectator has no frame yet");
        table.see(2, 0, None);
        let sent = table.send(due).unwrap();
        assert_eq!((sent.seat, sent.command.as_str()), (1, "2"));

        assert_eq!([table.see(0, 1, None), table.see(1, 1, None)], [1, 0]);
        assert_eq!(table.settle(), None);
        table.acknowledge(1);
        assert_eq!(table.settle(), None);
        table.see(2, 1, None);
        assert_eq!(table.settle(), Some(due));
    }
}
