//! The test kit catches a game that gives a secret away, by each route that it checks.

use rondel_engine::testkit::Kit;
use rondel_engine::*;

use crate::assert_says;

/// Each round, every seat gets a hidden die, and then picks a hidden number to add to it.
#[derive(Clone, Copy, PartialEq)]
enum Cups {
    Sound,
    /// Sound, but everyone is told what the last seat's die was before it is thrown again.
    ShowsAndRethrows,
    LeaksInView,
    LeaksToSpectators,
    LeaksThrowInEvent,
    LeaksPickInEvent,
    LeaksInChoices,
    LeaksByWhoIsAsked,
    NoRedraw,
    KeepsSecretInLocal,
}

const SHOWN: u32 = 100;

/// A secret of the last seat's.
fn last(hands: &BySeat<u32>) -> u32 {
    *hands.values().last().unwrap()
}

impl Game for Cups {
    type State = BySeat<u32>;
    type Command = u32;
    type Event = u32;
    type View = (Option<u32>, Option<u32>);
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("cups", "Cups", 2..=3)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<BySeat<u32>, Refusal> {
        Ok(BySeat::from_fn(setup.seat_count(), |_| 0))
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        for _ in 0..2 {
            for seat in table.standing() {
                let die = table.dice().roll(6);
                table[seat] = die;
                let is_public = *self == Self::LeaksThrowInEvent;
                table.emit_to(if is_public { Audience::Everyone } else { seat.into() }, die);
            }
            // Only the flaws that are named for it make any use of this.
            let held = last(table);
            let mut order = Vec::from_iter(table.standing());
            if *self == Self::LeaksByWhoIsAsked && held > 3 {
                order.reverse();
            }
            for seat in order {
                if !table.standing().contains(seat) {
                    continue;
                }
                let Ok(pick) = table.ask(seat, *self).await else { continue };
                table[seat] += pick;
                match self {
                    Self::LeaksPickInEvent => table.emit(pick),
                    Self::KeepsSecretInLocal => table[seat] += held,
                    Self::ShowsAndRethrows => {
                        let (hands, dice) = table.state_and_dice();
                        let hand = hands.values_mut().last().unwrap();
                        let shown = std::mem::replace(hand, (*hand + dice.roll(6)) % 6);
                        table.emit(SHOWN + shown);
                    }
                    _ => {}
                }
            }
        }
        table.ranked_by(|seat| table[seat])
    }

    fn view(&self, hands: &BySeat<u32>, viewer: Option<Seat>) -> Self::View {
        let leaks =
            *self == Self::LeaksInView || *self == Self::LeaksToSpectators && viewer.is_none();
        (viewer.map(|seat| hands[seat]), leaks.then(|| last(hands)))
    }

    fn secrets(&self) -> Secrets {
        Secrets::Redrawn
    }

    fn fingerprint(&self, hands: &BySeat<u32>, print: &mut Fingerprint) {
        print.add_all(hands.values().copied());
    }

    fn redraw(&self, hands: &mut BySeat<u32>, seat: Seat, dice: &mut Dice) {
        if *self != Self::NoRedraw {
            *hands = hands.map(|each, hand| if each == seat { *hand } else { dice.roll(6) });
        }
    }
}

impl Question<Cups> for Cups {
    type Answer = u32;

    fn kind(&self) -> &str {
        "pick"
    }

    fn choices(&self, hands: &BySeat<u32>, _: Seat) -> Vec<u32> {
        (0..=if *self == Self::LeaksInChoices { last(hands) } else { 2 }).collect()
    }

    fn parse(&self, _: &BySeat<u32>, _: Seat, pick: &u32) -> Result<u32, Refusal> {
        Ok(*pick)
    }
}

#[test]
fn a_game_that_keeps_its_secrets_passes() {
    Kit::new(Cups::Sound).run().unwrap();
}

#[test]
fn a_view_or_a_list_of_choices_that_shows_a_secret_is_caught() {
    for game in [Cups::LeaksInView, Cups::LeaksInChoices] {
        assert_says(Kit::new(game).run(), "a fork looks different to its own seat");
    }
    assert_says(Kit::new(Cups::LeaksToSpectators).run(), "the view gives a spectator a secret");
}

#[test]
fn an_event_that_tells_a_hidden_throw_or_a_hidden_answer_is_caught() {
    for (game, twin) in [(Cups::LeaksThrowInEvent, "other luck"), (Cups::LeaksPickInEvent, "sent")]
    {
        assert_says(Kit::new(game).run(), "an event gives seat");
        assert_says(Kit::new(game).run(), twin);
    }
}

#[test]
fn a_turn_order_that_depends_on_a_secret_is_caught() {
    assert_says(Kit::new(Cups::LeaksByWhoIsAsked).run(), "who is asked gives seat 0 a secret");
}

#[test]
fn a_secret_that_survives_into_a_fork_is_caught() {
    for game in [Cups::NoRedraw, Cups::KeepsSecretInLocal] {
        assert_says(Kit::new(game).run(), "a fork keeps a secret that seat");
    }
}

#[test]
fn an_event_that_is_meant_to_tell_a_secret_must_be_declared() {
    let kit = Kit::new(Cups::ShowsAndRethrows);
    assert_says(kit.run(), "an event gives seat");
    kit.discloses(|event| *event >= SHOWN).run().unwrap();
}
