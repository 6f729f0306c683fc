//! A match that plays steps and checks outcomes, through the JSON that a client would see.

use rondel_engine::{Input, Match, Rejected, Seat, Seats};
use rondel_games::isle::{Command, Event, Isle};
use serde_json::{Value, json};

pub(crate) struct Table {
    pub(crate) game: Match<Isle>,
    /// What a spectator was told during the last call that played.
    events: Vec<Value>,
}

/// Every change of cash has its event, no sum is negative, and no script has broken.
pub(crate) fn audit(before: &Match<Isle>, after: &Match<Isle>) {
    let mut cash: Vec<_> = before.state().players.values().map(|player| player.cash).collect();
    for event in after.events(None) {
        if let Event::Paid { from, to, amount, .. } = *event {
            from.into_iter().for_each(|seat| cash[seat.index()] -= amount);
            to.into_iter().for_each(|seat| cash[seat.index()] += amount);
            assert!(amount > 0 && cash.iter().all(|cash| *cash >= 0), "{event:?}");
        }
    }
    for (seat, player) in after.state().players.iter() {
        assert_eq!(player.cash, cash[seat.index()]);
        assert!(player.savings >= 0 && player.out != after.standing().contains(seat));
    }
    assert_eq!(after.state().script_failures(), 0);
}

/// Playing.
impl Table {
    pub(crate) fn new(game: Match<Isle>) -> Self {
        Self { game, events: Vec::new() }
    }

    /// Plays steps such as `0 play levy seat 1; 1 pass; 0 roll; 0 go 9; 2 resign`, each led by its
    /// seat, and audits every one.
    #[track_caller]
    pub(crate) fn play(mut self, steps: &str) -> Self {
        self.events.clear();
        steps.split(';').filter(|it| !it.trim().is_empty()).for_each(|it| self.apply(input(it)));
        self
    }

    /// Plays defaults until `is_done`.
    #[track_caller]
    pub(crate) fn idle(mut self, is_done: impl Fn(&Self) -> bool) -> Self {
        self.events.clear();
        while !is_done(&self) {
            let seat = self.game.waiting().iter().next().expect("the match ended first");
            self.apply(Input::Answer(seat, self.game.ask(seat).unwrap().default().unwrap()));
        }
        self
    }

    #[track_caller]
    pub(crate) fn idle_until(self, kind: &str) -> Self {
        self.idle(|table| !table.heard(kind).is_empty())
    }

    #[track_caller]
    pub(crate) fn idle_to_round(self, round: i64) -> Self {
        self.idle(|table| i64::from(table.game.state().round) >= round)
    }

    fn apply(&mut self, input: Input<Command>) {
        let before = self.game.duplicate().unwrap();
        if let Err(rejected) = self.game.apply(input.clone()) {
            panic!("{input:?} is rejected: {rejected}");
        }
        audit(&before, &self.game);
        self.events.extend(self.game.events(None).map(|event| json!(event)));
    }

    /// The step is refused with this key (`not_asked` if its seat has no ask), and changes nothing.
    #[track_caller]
    pub(crate) fn refuses(mut self, step: &str, key: &str) -> Self {
        let before = self.game.fingerprint();
        match self.game.apply(input(step)) {
            Err(Rejected::Refused(refusal)) => assert_eq!(refusal.key(), key, "`{step}`"),
            Err(Rejected::NotAsked) => assert_eq!("not_asked", key, "`{step}`"),
            other => panic!("`{step}` gives {other:?}"),
        }
        assert_eq!(self.game.fingerprint(), before);
        self
    }
}

/// Looking.
impl Table {
    /// A part of the spectators' view.
    #[track_caller]
    pub(crate) fn get(&self, pointer: &str) -> Value {
        json!(self.game.view(None)).pointer(pointer).expect(pointer).clone()
    }

    #[track_caller]
    pub(crate) fn number(&self, pointer: &str) -> i64 {
        self.get(pointer).as_i64().expect(pointer)
    }

    /// The view, events and choices of one viewer.
    pub(crate) fn frame(&self, viewer: Option<u8>) -> Value {
        let viewer = viewer.map(Seat::new);
        let choices = viewer.and_then(|seat| self.game.ask(seat)).map(|ask| ask.choices());
        let events: Vec<_> = self.game.events(viewer).collect();
        json!({"view": self.game.view(viewer), "events": events, "choices": choices})
    }

    pub(crate) fn is_seat_0s_turn(&self) -> bool {
        self.game.ask(Seat::new(0)).is_some_and(|ask| ask.kind() == "turn")
    }

    pub(crate) fn heard(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["type"] == kind).collect()
    }

    /// Each as `[from, to, amount]`.
    pub(crate) fn payments(&self, reason: &str) -> Value {
        let paid = self.heard("paid").into_iter().filter(|it| it["reason"] == reason);
        paid.map(|it| json!([it["from"], it["to"], it["amount"]])).collect()
    }

    #[track_caller]
    pub(crate) fn shows(self, pointer: &str, expected: impl Into<Value>) -> Self {
        assert_eq!(self.get(pointer), expected.into(), "{pointer}");
        self
    }

    #[track_caller]
    pub(crate) fn player(self, seat: u8, field: &str, expected: impl Into<Value>) -> Self {
        self.shows(&format!("/players/{seat}/{field}"), expected)
    }

    #[track_caller]
    pub(crate) fn cash(self, expected: &[i64]) -> Self {
        let cash: Vec<_> = self.game.state().players.values().map(|it| it.cash).collect();
        assert_eq!(cash, expected);
        self
    }

    #[track_caller]
    pub(crate) fn holds(self, seat: u8, cards: &str) -> Self {
        let cards: Value = cards.split_whitespace().collect();
        assert_eq!(self.frame(Some(seat))["view"]["hand"], cards);
        self
    }

    #[track_caller]
    pub(crate) fn plot(self, square: u8, owner: impl Into<Option<u8>>, level: i64) -> Self {
        self.shows(&format!("/plots/{square}"), json!({"owner": owner.into(), "level": level}))
    }

    /// Every seat's ask in order, with `-` for none, as in `- react -`.
    #[track_caller]
    pub(crate) fn asks(self, expected: &str) -> Self {
        let kind = |seat| self.game.ask(seat).map_or("-", |ask| ask.kind());
        let kinds: Vec<_> = Seats::all(self.game.seat_count()).iter().map(kind).collect();
        assert_eq!(kinds.join(" "), expected);
        self
    }

    #[track_caller]
    pub(crate) fn defaults_to(self, step: &str) -> Self {
        let (seat, command) = answer(step);
        assert_eq!(self.game.ask(seat).unwrap().default(), Some(command));
        self
    }

    /// One field of each event of this type.
    #[track_caller]
    pub(crate) fn told(self, kind: &str, field: &str, expected: Value) -> Self {
        let found: Value = self.heard(kind).iter().map(|event| event[field].clone()).collect();
        assert_eq!(found, expected, "{kind}.{field}");
        self
    }

    #[track_caller]
    pub(crate) fn paid(self, reason: &str, expected: Value) -> Self {
        assert_eq!(self.payments(reason), expected, "{reason}");
        self
    }

    #[track_caller]
    pub(crate) fn ranks(self, expected: &[u8]) -> Self {
        assert_eq!(self.game.outcome().map(|outcome| outcome.ranks()), Some(expected));
        self
    }
}

fn input(step: &str) -> Input<Command> {
    if let Some(seat) = step.trim().strip_suffix(" resign") {
        return Input::Leave(Seat::new(seat.parse().unwrap()));
    }
    let (seat, command) = answer(step);
    Input::Answer(seat, command)
}

pub(crate) fn answer(step: &str) -> (Seat, Command) {
    let words: Vec<&str> = step.split_whitespace().collect();
    let value = |word: &str| word.parse::<i64>().map_or(json!(word), Value::from);
    let field = match words[1] {
        "roll" => "dice",
        "play" | "buy_card" => "card",
        "use" | "buy_tool" => "tool",
        "buy_shares" | "sell_shares" => "company",
        "go" => "to",
        "deposit" | "withdraw" => "amount",
        "ticket" => "number",
        _ => "square",
    };
    let command = match words[1..] {
        ["roll"] => json!({"type": "roll", "dice": 1}),
        [kind] => json!({"type": kind}),
        [kind, what] => json!({"type": kind, field: value(what)}),
        [kind, company, count] => json!({"type": kind, field: company, "count": value(count)}),
        [kind, what, sort, which] => json!({"type": kind, field: what, "on": {sort: value(which)}}),
        _ => panic!("`{step}` is no step"),
    };
    (Seat::new(words[0].parse().unwrap()), serde_json::from_value(command).unwrap())
}
