//! Isle in numbers. `docs/env-games.md` lists them.

mod observation;

use rondel_engine::Ask;
use rondel_engine::encoding::{Action, Amount, Encoding, Features, Layout, Viewpoint};

use super::figures::FIGURES;
use super::{Card, Command, Company, Isle, Map, Spirit, Target, Tool};

type At<'a> = Viewpoint<'a, Isle>;

const ROLL: u32 = 3;
const ANSWER: u32 = 6;
const TICKET: u32 = 10;
const DEPOSIT_HALF: u32 = TICKET + FIGURES.lottery_numbers as u32;
const WITHDRAW_ALL: u32 = DEPOSIT_HALF + 1;
/// These two are followed by digits.
const DEPOSIT: u32 = DEPOSIT_HALF + 2;
const WITHDRAW: u32 = DEPOSIT_HALF + 3;
const ZERO: u32 = DEPOSIT_HALF + 4;
const BUY_CARD: u32 = ZERO + 10;
const BUY_TOOL: u32 = BUY_CARD + Card::ALL.len() as u32;
const BUY_SHARES: u32 = BUY_TOOL + Tool::ALL.len() as u32;
const SHARES: u32 = Company::ALL.len() as u32 * FIGURES.most_shares as u32;
/// To go to, pick or sell each square. Each card's targets follow, and then each tool's.
const SQUARES: u32 = BUY_SHARES + 2 * SHARES;

struct Numbers<'a> {
    at: &'a At<'a>,
    map: &'a Map,
}

impl Numbers<'_> {
    fn card_targets(&self, card: Card) -> usize {
        match card {
            _ if card.is_attack() => self.at.seat_count() - 1,
            Card::Scaffold | Card::Festival | Card::Closure => self.map.streets.len(),
            Card::Boom | Card::Slump => Company::ALL.len(),
            Card::Summon => Spirit::ALL.len(),
            _ => 1,
        }
    }

    fn tool_targets(&self, tool: Tool) -> usize {
        match tool {
            Tool::Roadblock | Tool::Mine | Tool::Bomb => self.map.squares.len(),
            Tool::Die => 6,
            Tool::Bicycle | Tool::Car => 1,
        }
    }

    /// The number that follows those of the first so many cards and tools.
    fn after(&self, cards: usize, tools: usize) -> u32 {
        let cards = Card::ALL[..cards].iter().map(|card| self.card_targets(*card));
        let tools = Tool::ALL[..tools].iter().map(|tool| self.tool_targets(*tool));
        SQUARES + (3 * self.map.squares.len() + cards.chain(tools).sum::<usize>()) as u32
    }

    fn of_target(&self, target: Option<Target>) -> u32 {
        match target {
            None => 0,
            Some(Target::Seat(seat)) => self.at.place(seat) as u32 - 1,
            Some(Target::Street(street)) => street.into(),
            Some(Target::Square(square)) => square.0.into(),
            Some(Target::Company(company)) => company as u32,
            Some(Target::Spirit(spirit)) => spirit as u32,
            Some(Target::Steps(steps)) => u32::from(steps) - 1,
        }
    }

    fn of(&self, command: Command) -> Action<Command> {
        let squares = self.map.squares.len() as u32;
        let lot = |company, count| company as u32 * u32::from(FIGURES.most_shares) + count - 1;
        let number = match command {
            Command::Pass => 0,
            Command::Buy => 1,
            Command::Improve => 2,
            Command::Roll { dice } => ROLL + u32::from(dice) - 1,
            Command::Answer { choice } => ANSWER + u32::from(choice) - 1,
            Command::Ticket { number } => TICKET + u32::from(number) - 1,
            Command::Deposit { .. } => DEPOSIT_HALF,
            Command::Withdraw { .. } => WITHDRAW_ALL,
            Command::BuyCard { card } => BUY_CARD + card as u32,
            Command::BuyTool { tool } => BUY_TOOL + tool as u32,
            Command::BuyShares { company, count } => BUY_SHARES + lot(company, u32::from(count)),
            Command::SellShares { company, count } => {
                BUY_SHARES + SHARES + lot(company, u32::from(count))
            }
            Command::Go { to } => SQUARES + u32::from(to.0),
            Command::Pick { square } => SQUARES + squares + u32::from(square.0),
            Command::Sell { square } => SQUARES + 2 * squares + u32::from(square.0),
            Command::Play { card, on } => self.after(card as usize, 0) + self.of_target(on),
            Command::Use { tool, on } => {
                self.after(Card::ALL.len(), tool as usize) + self.of_target(on)
            }
        };
        (number, Some(command))
    }
}

/// Whether the sum that is being typed at a bank is a deposit, and the sum.
fn banking(at: &At) -> Option<(bool, Amount)> {
    let (first, digits) = at.chosen.split_first()?;
    let (player, is_deposit) = (&at.game.state().players[at.seat], *first == DEPOSIT);
    let most = if is_deposit { player.cash } else { player.savings };
    Some((is_deposit, Amount::new(1..=most, digits, ZERO)))
}

impl Encoding<Isle> for Isle {
    fn layout(&self, at: &At) -> Layout {
        Layout::flat(Numbers { at, map: &self.map }.after(Card::ALL.len(), Tool::ALL.len()))
    }

    fn actions(&self, at: &At, ask: &Ask<Isle>, actions: &mut Vec<Action<Command>>) {
        if let Some((is_deposit, amount)) = banking(at) {
            let command = |amount| match is_deposit {
                true => Command::Deposit { amount },
                false => Command::Withdraw { amount },
            };
            let digits = amount.next_digits();
            return actions.extend(digits.map(|(digit, whole)| (ZERO + digit, whole.map(command))));
        }
        let (numbers, state) = (Numbers { at, map: &self.map }, at.game.state());
        actions.extend(ask.choices().into_iter().map(|choice| numbers.of(choice)));
        for form in ask.forms() {
            match *form.template() {
                Command::Deposit { .. } => actions.push((DEPOSIT, None)),
                Command::Withdraw { .. } => actions.push((WITHDRAW, None)),
                Command::BuyShares { company, .. } => {
                    let counts = 1..=state.affordable_shares(at.seat, company);
                    actions.extend(
                        counts.map(|count| numbers.of(Command::BuyShares { company, count })),
                    );
                }
                Command::SellShares { company, .. } => {
                    let counts = 1..=state.shares(at.seat, company);
                    actions.extend(
                        counts.map(|count| numbers.of(Command::SellShares { company, count })),
                    );
                }
                _ => {}
            }
        }
    }

    fn observe(&self, at: &At, out: &mut Features) {
        observation::write(at, &self.map, out);
    }
}
