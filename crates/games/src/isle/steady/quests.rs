//! A map's questions and quests. Their scripts say what each is worth.

use super::{Perspective, best};
use crate::isle::{Command, Money, Square};

/// A goal that is so many steps away counts for half.
const FAR: Money = 20;
/// The steps a day that a walker is sure to make, and that it cannot hope to.
const PACE: [Money; 2] = [2, 5];

impl Perspective<'_> {
    /// The choice that is worth most, if that is more than the default.
    pub(super) fn answer(self) -> Option<Command> {
        let choices = &self.state.shown().question.as_ref()?.choices;
        let priced =
            (1..).zip(choices).map(|(choice, it)| (Command::Answer { choice }, it.worth()));
        best(priced, choices[0].worth())
    }

    /// Adds, by square, what its quests make it worth to reach the square, and to be left standing there.
    #[cold]
    pub(super) fn add_quests(self, reaching: &mut [Money], standing: &mut [Money]) {
        let state = self.state;
        for quest in state.shown().quests.iter().filter(|it| it.seat == self.seat) {
            let worth = quest.words.worth();
            let days = quest.last_day.map(|day| Money::from(day) - Money::from(state.round));
            let is_goal = |square: Square| state.is_at(quest.goal, square);
            for (square, steps) in state.map.steps_to(is_goal).into_iter().enumerate() {
                match steps.map(Money::from) {
                    Some(0) => reaching[square] += worth,
                    Some(steps) => {
                        standing[square] += in_time(worth, steps, days) * FAR / (FAR + steps)
                    }
                    None => {}
                }
            }
        }
    }
}

/// The worth, by the chance of going so far in the days that are left after today.
fn in_time(worth: Money, steps: Money, days: Option<Money>) -> Money {
    let Some([sure, hopeless]) = days.map(|days| PACE.map(|pace| pace * days)) else {
        return worth;
    };
    let range = (hopeless - sure).max(1);
    worth * (hopeless - steps).clamp(0, range) / range
}
