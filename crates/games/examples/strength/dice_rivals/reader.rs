//! Weighs every hand that each other seat may hold by its bids, and looks one reply ahead.

use std::sync::LazyLock;

use rondel_engine::{Bot, Decision, Dice, Seat, Seats};
use rondel_games::liars_dice::{Command, LiarsDice, View};

/// How many dice show each face.
type Hand = [u8; 6];

/// For each number of dice, every hand, with the ways to throw it.
static HANDS: LazyLock<Vec<Vec<(Hand, f64)>>> = LazyLock::new(|| {
    let mut all = vec![vec![([0; 6], 1.0)]];
    for dice in 0..6 {
        let mut larger = std::collections::BTreeMap::new();
        for ((mut hand, ways), face) in
            all[dice].iter().flat_map(|it| (0..6).map(move |face| (*it, face)))
        {
            hand[face] += 1;
            *larger.entry(hand).or_insert(0.0) += ways;
        }
        all.push(larger.into_iter().collect());
    }
    all
});

pub(crate) struct Reader {
    /// How strongly each die draws a seat to a face: one that it names first, and one that it follows.
    lead_pull: f64,
    follow_pull: f64,
    /// The share of bids that it takes to say nothing.
    distrust: f64,
    /// The next seat is thought to call half the time at these odds, and how fast that changes.
    calls_at: f64,
    call_slope: f64,
    /// How much likelier that seat thinks a bid for its having been made, and made before.
    credit: f64,
    repeat_credit: f64,
    /// Its chance of escaping after a bid that is not called: if true, if false, and for each die of its own.
    after_true: f64,
    after_false: f64,
    for_each_held: f64,
    /// What it adds for a bid that leaves the next seat little room.
    pressure: f64,
    call_bias: f64,
    /// The size of the noise on each move's worth, which is where its bluffs come from.
    noise: f64,
}

impl Reader {
    /// Takes the fields in their order, which suits a search over them.
    pub(crate) const fn new(style: [f64; 13]) -> Self {
        Self {
            lead_pull: style[0],
            follow_pull: style[1],
            distrust: style[2],
            calls_at: style[3],
            call_slope: style[4],
            credit: style[5],
            repeat_credit: style[6],
            after_true: style[7],
            after_false: style[8],
            for_each_held: style[9],
            pressure: style[10],
            call_bias: style[11],
            noise: style[12],
        }
    }

    /// For each face, the chance that `seat` has each number of dice that count for it.
    fn read(&self, view: &View, seat: Seat) -> [[f64; 7]; 6] {
        let bids = view.bids.iter().enumerate().filter(|(_, bid)| bid.seat == seat);
        let bids = Vec::from_iter(bids.map(|(place, bid)| {
            let follows = place > 0 && view.bids[place - 1].face == bid.face;
            (usize::from(bid.face - 1), usize::from(follows))
        }));
        let pulls = [self.lead_pull, self.follow_pull]
            .map(|pull| std::array::from_fn::<_, 7, _>(|held| (pull * held as f64).exp()));
        let (mut chances, mut total) = ([[0.0; 7]; 6], 0.0);
        for (hand, ways) in &HANDS[usize::from(view.counts[seat])] {
            let wild = if view.options.ones_wild { hand[0] } else { 0 };
            let held: [usize; 6] =
                std::array::from_fn(|face| (hand[face] + if face > 0 { wild } else { 0 }).into());
            let sums = pulls.map(|pulls| held.iter().map(|held| pulls[*held]).sum::<f64>());
            let fit = |&(face, kind): &(usize, usize)| {
                self.distrust / 6.0 + (1.0 - self.distrust) * pulls[kind][held[face]] / sums[kind]
            };
            let weight = ways * bids.iter().map(fit).product::<f64>();
            total += weight;
            (0..6).for_each(|face| chances[face][held[face]] += weight);
        }
        chances.map(|face| face.map(|weight| weight / total))
    }
}

/// The chances of each sum of two independent counts.
fn add(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (count, chance) in first.iter().enumerate() {
        sums[count..].iter_mut().zip(second).for_each(|(sum, other)| *sum += chance * other);
    }
    sums
}

fn at_least(chances: &[f64], count: i32) -> f64 {
    chances.iter().skip(count.max(0) as usize).sum()
}

impl Bot<LiarsDice> for Reader {
    fn name(&self) -> &str {
        "reader"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        self.choose(&decision.view(), decision.seat(), decision.dice())
    }
}

impl Reader {
    fn choose(&self, view: &View, me: Seat, dice: &mut Dice) -> Option<Command> {
        let standing = view.counts.iter().filter(|(_, dice)| **dice > 0).map(|(seat, _)| seat);
        let others = Seats::from_iter(standing).without(me);
        let (next, total) = (others.after(me).next()?, view.counts.values().sum::<u8>());
        let theirs = self.read(view, next);
        let rest = Vec::from_iter(others.without(next).iter().map(|seat| self.read(view, seat)));
        let rest: [_; 6] =
            std::array::from_fn(|face| rest.iter().fold(vec![1.0], |sum, it| add(&sum, &it[face])));
        let share = |face| f64::from(view.options.count(face, &[1, 2, 3, 4, 5, 6])) / 6.0;
        // What the next seat makes of the dice that it cannot see, for ones and for other faces.
        let blind = [share(1), share(2)].map(|share| {
            (view.counts[next]..total).fold(vec![1.0], |sum, _| add(&sum, &[1.0 - share, share]))
        });
        let own = |face| i32::from(view.options.count(face, view.dice.iter().flatten()));
        // For each number that the next seat may hold: that number, its chance, and the bid's then.
        let cases = |count: u8, face: u8| {
            let (place, needed) = (usize::from(face - 1), i32::from(count) - own(face));
            let (held, rest) = ((0..).zip(theirs[place]).filter(|it| it.1 > 0.0), &rest[place]);
            held.map(move |(held, chance)| (held, chance, at_least(rest, needed - held)))
        };
        let truth = |count, face| cases(count, face).map(|it| it.1 * it.2).sum::<f64>();

        let worth = |command: Command| match command {
            Command::Call {} => {
                let last = view.bids.last().expect("a call follows a bid");
                1.0 - truth(last.count, last.face) + self.call_bias
            }
            Command::Bid { count, face } => {
                let is_repeat = view.bids.iter().any(|bid| bid.seat == me && bid.face == face);
                let credit = self.credit + if is_repeat { self.repeat_credit } else { 0.0 };
                let blind = &blind[usize::from(face > 1)];
                let surplus = f64::from(own(face)) - f64::from(view.counts[me]) * share(face);
                let outcome = |(held, chance, truth): (i32, f64, f64)| {
                    let odds = at_least(blind, i32::from(count) - held);
                    let believed = odds + credit * 4.0 * odds * (1.0 - odds);
                    let called = 1.0 / (1.0 + (self.call_slope * (believed - self.calls_at)).exp());
                    let later = truth * self.after_true + (1.0 - truth) * self.after_false;
                    let later = later + self.for_each_held * surplus + self.pressure * (1.0 - odds);
                    // At a larger table, a bid that passes is mostly another seat's trouble.
                    let later = 1.0 - (1.0 - later) * 2.0 / (others.len() + 1) as f64;
                    chance * (called * truth + (1.0 - called) * later)
                };
                cases(count, face).map(outcome).sum()
            }
        };
        let highest = view.bids.last().map_or(0, |bid| bid.count).max(total / 3) + 2;
        let last = view.bids.last().map(|bid| (bid.count, bid.face));
        let bids =
            (1..=highest.min(total)).flat_map(|count| (1..=6).map(move |face| (count, face)));
        let bids =
            bids.filter(|bid| Some(*bid) > last).map(|(count, face)| Command::Bid { count, face });
        let rated = bids.chain(last.map(|_| Command::Call {})).map(|command| {
            let gumbel =
                -(-(f64::from(dice.below(1 << 24) + 1) / f64::from((1 << 24) + 1)).ln()).ln();
            (worth(command) + self.noise * gumbel, command)
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
    }
}
