//! Leduc poker: six cards of three ranks, one for each seat and one shared, and two rounds of bets.

use rondel_engine::{
    About, Dice, Fingerprint, Game, NoOptions, Outcome, Question, Refusal, Seat, Secrets, Setup,
    Table,
};

const FOLD: u8 = 0;
const CALL: u8 = 1;
const RAISE: u8 = 2;
/// The ante, and two raises in each round.
const MOST_CHIPS: i32 = 13;

pub(crate) struct Leduc;

pub(crate) struct Hand {
    /// Each seat's, and then the shared one. A card's rank is half its number.
    pub cards: [u8; 3],
    is_shared_shown: bool,
    moves: Vec<u8>,
    /// What seat 0 has won, once the hand is over.
    pub chips: i32,
}

impl Hand {
    /// Deals again each card that is not `kept`.
    fn deal(&mut self, kept: [bool; 3], dice: &mut Dice) {
        let is_free = |card: &u8| !(0..3).any(|place| kept[place] && self.cards[place] == *card);
        let mut deck = Vec::from_iter((0..6).filter(is_free));
        dice.shuffle(&mut deck);
        (0..3).filter(|place| !kept[*place]).zip(deck).for_each(|(it, card)| self.cards[it] = card);
    }
}

/// Returns what seat 0 wins.
async fn play_hand(table: &mut Table<Leduc>) -> i32 {
    let mut stakes = [1, 1];
    for size in [2, 4] {
        table.is_shared_shown = size == 4;
        let mut raises = 0;
        for turn in 0.. {
            let seat = turn % 2;
            let bet = Bet { may_fold: stakes[0] != stakes[1], may_raise: raises < 2 };
            let chosen = table.ask(Seat::new(seat as u8), bet).await.unwrap_or(FOLD);
            table.moves.push(chosen);
            if chosen == FOLD {
                return [-stakes[0], stakes[1]][seat];
            }
            stakes[seat] = stakes[1 - seat] + if chosen == RAISE { size } else { 0 };
            raises += u8::from(chosen == RAISE);
            if chosen == CALL && turn > 0 {
                break;
            }
        }
    }
    let [first, second, shared] = table.cards.map(|card| card / 2);
    stakes[0] * (first == shared, first).cmp(&(second == shared, second)) as i32
}

impl Game for Leduc {
    type State = Hand;
    type Command = u8;
    type Event = ();
    type View = (Option<u8>, Option<u8>, Vec<u8>);
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("leduc", "Leduc Poker", 2..=2)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<Hand, Refusal> {
        let mut hand = Hand { cards: [0; 3], is_shared_shown: false, moves: Vec::new(), chips: 0 };
        hand.deal([false; 3], setup.dice());
        Ok(hand)
    }

    /// A match has ranks and no payoffs. So a lottery picks the winner, with odds that rise evenly
    /// with the chips: the best play for the one is then the best for the other.
    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        table.chips = play_hand(table).await;
        let ticket = table.dice().below(2 * MOST_CHIPS as u32) as i32;
        table.won_by(Seat::new(u8::from(ticket >= MOST_CHIPS + table.chips)))
    }

    fn view(&self, hand: &Hand, viewer: Option<Seat>) -> Self::View {
        let shared = hand.is_shared_shown.then_some(hand.cards[2]);
        (viewer.map(|seat| hand.cards[seat.index()]), shared, hand.moves.clone())
    }

    fn secrets(&self) -> Secrets {
        Secrets::Redrawn
    }

    fn redraw(&self, hand: &mut Hand, seat: Seat, dice: &mut Dice) {
        hand.deal([seat.index() == 0, seat.index() == 1, hand.is_shared_shown], dice);
    }

    fn fingerprint(&self, hand: &Hand, print: &mut Fingerprint) {
        print.add_all(hand.cards).add_all(hand.moves.iter().copied());
    }
}

struct Bet {
    may_fold: bool,
    may_raise: bool,
}

impl Question<Leduc> for Bet {
    type Answer = u8;

    fn kind(&self) -> &str {
        "bet"
    }

    fn choices(&self, _: &Hand, _: Seat) -> Vec<u8> {
        (u8::from(!self.may_fold)..=CALL + u8::from(self.may_raise)).collect()
    }

    fn parse(&self, hand: &Hand, seat: Seat, chosen: &u8) -> Result<u8, Refusal> {
        let is_legal = self.choices(hand, seat).contains(chosen);
        is_legal
            .then_some(*chosen)
            .ok_or_else(|| Refusal::new("no_such_bet", "that is not a choice"))
    }
}
