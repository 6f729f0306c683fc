//! A match that plays scripts and checks outcomes, through the JSON that a client would see.

use rondel_engine::{Input, Match, Rejected, Seat, Seats};
use rondel_games::tycoon::{Command, Tycoon};
use serde_json::{Value, json};

use crate::ledger;

pub(crate) struct Table {
    pub(crate) game: Match<Tycoon>,
    /// The events of the last script.
    events: Vec<Value>,
}

impl Table {
    pub(crate) fn new(game: Match<Tycoon>) -> Self {
        Self { game, events: Vec::new() }
    }

    /// Plays steps such as `0 roll; 1 bid 10; 2 build 39; 1 accept 1; 2 resign`, each led by its
    /// seat, and audits every one. `0 offer 1 $50 3 X11 for 39 replacing 2` offers seat 1 cash, a
    /// deed and a card for a deed.
    #[track_caller]
    pub(crate) fn play(mut self, script: &str) -> Self {
        self.events.clear();
        for step in script.split(';').filter(|step| !step.trim().is_empty()) {
            let before = self.game.duplicate().unwrap();
            if let Err(rejected) = self.game.apply(input(step)) {
                panic!("`{step}` is rejected: {rejected}");
            }
            ledger::audit(&before, &self.game);
            self.events.extend(self.game.events(None).map(|event| json!(event)));
        }
        self
    }

    /// The step is refused with this key (`not_asked` if its seat has no ask), and changes nothing.
    #[track_caller]
    pub(crate) fn refuses(mut self, step: &str, key: &str) -> Self {
        let before = (self.view(), self.game.fingerprint());
        match self.game.apply(input(step)) {
            Err(Rejected::Refused(refusal)) => assert_eq!(refusal.key(), key, "`{step}`"),
            Err(Rejected::NotAsked) => assert_eq!("not_asked", key, "`{step}`"),
            other => panic!("`{step}` gives {other:?}"),
        }
        assert_eq!((self.view(), self.game.fingerprint()), before);
        self
    }

    pub(crate) fn view(&self) -> Value {
        json!(self.game.view(None))
    }

    #[track_caller]
    pub(crate) fn shows(self, pointer: &str, expected: impl Into<Value>) -> Self {
        assert_eq!(self.view().pointer(pointer), Some(&expected.into()), "{pointer}");
        self
    }

    #[track_caller]
    pub(crate) fn cash(self, expected: &[i64]) -> Self {
        assert_eq!(column(&self.view()["players"], "cash"), expected);
        self
    }

    #[track_caller]
    pub(crate) fn at(self, seat: u8, square: u8) -> Self {
        self.shows(&format!("/players/{seat}/at"), square)
    }

    #[track_caller]
    pub(crate) fn jailed(self, seat: u8, jailed: bool) -> Self {
        self.shows(&format!("/players/{seat}/jailed"), jailed)
    }

    /// All of a seat's deeds, as in `1+2 3+2 5m 39`: with levels, and `m` for a mortgage.
    #[track_caller]
    pub(crate) fn owns(self, seat: u8, expected: &str) -> Self {
        let view = self.view();
        let owned = view["deeds"].as_array().unwrap().iter().filter(|deed| deed["owner"] == seat);
        let describe = |deed: &Value| match (deed["level"].as_u64(), deed["mortgaged"] == true) {
            (Some(0), false) => deed["square"].to_string(),
            (Some(0), true) => format!("{}m", deed["square"]),
            _ => format!("{}+{}", deed["square"], deed["level"]),
        };
        assert_eq!(owned.map(describe).collect::<Vec<_>>().join(" "), expected);
        self
    }

    #[track_caller]
    pub(crate) fn offers(self, ids: &[i64]) -> Self {
        assert_eq!(column(&self.view()["offers"], "id"), ids);
        self
    }

    /// Every seat's ask in order, with `-` for none, as in `roll manage -`.
    #[track_caller]
    pub(crate) fn asks(self, expected: &str) -> Self {
        let kind = |seat| self.game.ask(seat).map_or("-", |ask| ask.kind());
        let kinds: Vec<_> = Seats::all(self.game.seat_count()).iter().map(kind).collect();
        assert_eq!(kinds.join(" "), expected);
        self
    }

    /// The step is its seat's default, and its first choice.
    #[track_caller]
    pub(crate) fn defaults_to(self, step: &str) -> Self {
        let (seat, command) = answer(step);
        let ask = self.game.ask(seat).unwrap();
        assert_eq!(ask.choices().first(), Some(&command));
        assert_eq!(ask.default(), Some(command));
        self
    }

    /// One field of each event of this type in the last script.
    #[track_caller]
    pub(crate) fn told(self, kind: &str, field: &str, expected: Value) -> Self {
        let events = self.events.iter().filter(|event| event["type"] == kind);
        assert_eq!(events.map(|event| event[field].clone()).collect::<Value>(), expected);
        self
    }

    #[track_caller]
    pub(crate) fn ranks(self, expected: &[u8]) -> Self {
        assert_eq!(self.game.outcome().map(|outcome| outcome.ranks()), Some(expected));
        self
    }
}

/// One integer field of each object in a list.
pub(crate) fn column(list: &Value, field: &str) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|item| item[field].as_i64().unwrap()).collect()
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
    let number = |word: &str| word.parse::<i64>().unwrap();
    let command = match words[1..] {
        [kind] => json!({"type": kind}),
        ["bid", amount] => json!({"type": "bid", "amount": number(amount)}),
        [kind @ ("accept" | "reject"), id] => json!({"type": kind, "offer": number(id)}),
        ["offer", to, ref terms @ ..] => {
            let mut parts = terms.split(|word| ["for", "replacing"].contains(word));
            let [give, take] = [(); 2].map(|()| bundle(parts.next().unwrap_or_default()));
            let replaces = parts.next().map(|id| number(id[0]));
            json!({"type": "offer", "to": number(to), "give": give, "take": take, "replaces": replaces})
        }
        [kind, square] => json!({"type": kind, "square": number(square)}),
        _ => panic!("`{step}` is no step"),
    };
    (Seat::new(words[0].parse().unwrap()), serde_json::from_value(command).unwrap())
}

fn bundle(words: &[&str]) -> Value {
    let cash: i64 = words.iter().filter_map(|it| it.strip_prefix('$')?.parse::<i64>().ok()).sum();
    let squares: Vec<u8> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let cards: Vec<_> = words.iter().filter(|word| word.starts_with(char::is_alphabetic)).collect();
    json!({"cash": cash, "squares": squares, "release_cards": cards})
}
