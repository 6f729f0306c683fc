//! The game, from set-up to scoring.

use rondel_engine::{
    About, Bot, BySeat, Dice, Fingerprint, Game, Outcome, Refusal, Seat, Secrets, Setup, Table,
    Texts,
};

use crate::question::WhichTree;
use crate::{Command, Event, Fruit, Greedy, Options, Orchard, Player, Tree, View};

pub struct Scrump;

impl Game for Scrump {
    type State = Orchard;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Options = Options;

    fn about(&self) -> About {
        About::new("scrump", "Scrump", 2..=5).die_sides(4)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<Orchard, Refusal> {
        let (seats, rounds) = (setup.seat_count(), setup.options().rounds);
        if !(1..=20).contains(&rounds) {
            let message = format!("rounds must be 1 to 20, not {rounds}");
            return Err(Refusal::new("bad_options", message));
        }
        Ok(Orchard {
            round: 0,
            rounds,
            trees: [0; 3],
            baskets: BySeat::from_fn(seats, |_| [0; 3]),
            favourites: BySeat::from_fn(seats, |_| Fruit::draw(setup.dice())),
            is_over: false,
        })
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while table.round < table.rounds {
            table.checkpoint();
            table.round += 1;
            ripen(table);
            let climbs = loop {
                if let Ok(climbs) = table.ask_all(table.standing(), WhichTree).await {
                    break climbs;
                }
            };
            for &(seat, tree) in &climbs {
                if climbs.iter().any(|&(other, theirs)| other != seat && theirs == tree) {
                    table.emit(Event::ChasedOff { seat, from: tree });
                } else {
                    let count = table.strip(tree, seat);
                    table.emit(Event::Picked { seat, fruit: tree, count });
                }
            }
        }
        score(table)
    }

    fn leave(&self, table: &mut Table<Self>, seat: Seat) -> Option<Outcome> {
        table.emit(Event::WentHome { seat });
        (table.standing().len() < 2).then(|| score(table))
    }

    fn view(&self, orchard: &Orchard, viewer: Option<Seat>) -> View {
        let players = orchard.baskets.map(|seat, &[apples, pears, plums]| {
            let shown = orchard.shows(seat, viewer);
            let favourite = shown.then(|| orchard.favourites[seat]);
            Player { apples, pears, plums, favourite, points: shown.then(|| orchard.score(seat)) }
        });
        let board = Fruit::ALL.map(|tree| {
            let ripe = orchard.ripe(tree);
            let worth = |seat| if orchard.favourites[seat] == tree { 2 * ripe } else { ripe };
            Tree { fruit: tree, ripe, worth_to_you: viewer.map(worth) }
        });
        View { round: orchard.round, rounds: orchard.rounds, players, board }
    }

    fn secrets(&self) -> Secrets {
        Secrets::Redrawn
    }

    fn redraw(&self, orchard: &mut Orchard, viewer: Seat, dice: &mut Dice) {
        orchard.favourites = orchard.favourites.map(|seat, favourite| {
            if orchard.shows(seat, Some(viewer)) { *favourite } else { Fruit::draw(dice) }
        });
    }

    fn fingerprint(&self, orchard: &Orchard, print: &mut Fingerprint) {
        print.add(orchard.round).add(orchard.rounds).add_all(orchard.trees);
        print.add_all(orchard.baskets.values().flatten().copied());
        print.add_all(orchard.favourites.values().map(|fruit| *fruit as u8));
    }

    fn taken_back(&self, seat: Seat) -> Option<Event> {
        Some(Event::ClimbedDown { seat })
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Greedy)]
    }

    fn texts(&self) -> Texts {
        crate::texts::texts()
    }
}

/// Each tree gains 0 to 3 fruit. If all are still bare, the dice are thrown again.
fn ripen(table: &mut Table<Scrump>) {
    loop {
        let new = Fruit::ALL.map(|_| table.dice().roll(4) - 1);
        table.trees = std::array::from_fn(|tree| table.trees[tree] + new[tree]);
        if table.trees != [0; 3] {
            let [apples, pears, plums] = new;
            return table.emit(Event::Ripened { apples, pears, plums });
        }
    }
}

fn score(table: &mut Table<Scrump>) -> Outcome {
    table.is_over = true;
    for seat in table.standing() {
        let (favourite, points) = (table.favourites[seat], table.score(seat));
        table.emit(Event::Scored { seat, favourite, points });
    }
    table.ranked_by(|seat| table.score(seat))
}
