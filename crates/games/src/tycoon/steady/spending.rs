//! Buildings and mortgages.
//!
//! It cannot go round in circles: it mortgages only strays (deeds outside its whole groups) and only
//! for a step that it then takes, and lifts a stray's mortgage only when no such step is left.

use super::{LEAST_RESERVE, MOST_RESERVE, Perspective};
use crate::tycoon::board::Kind;
use crate::tycoon::square::Squares;
use crate::tycoon::{Command, Illegal, Money, Square};

/// Rents rise fastest up to this level, so it is worth a mortgage to get there.
const STEEP_LEVELS: u8 = 3;
/// Kept on top of the reserve when lifting a stray's mortgage, lest the next bill bring it back.
const CUSHION: Money = 200;

impl Perspective<'_> {
    /// The next step in putting spare cash to work: whole groups first, then strays.
    pub(in crate::tycoon) fn spend(self) -> Option<Command> {
        let groups = self.town.whole_colours(self.deeds);
        let pledged = self.town.deeds.mortgaged().among(self.deeds);
        let title = |square| self.town.board.title(square);
        let cheapest = |deeds: Squares| deeds.iter().min_by_key(|it| title(*it).lift_cost);
        let step = |command, square, cost: Money, is_urgent: bool| {
            // Mostly the answer is the same whatever the reserve, which is slow to work out.
            let (least, most) =
                self.set_reserve.map_or((LEAST_RESERVE, MOST_RESERVE), |it| (it, it));
            if self.cash < cost + least && !is_urgent {
                return None;
            }
            let needed = cost + if self.cash >= cost + most { most } else { self.reserve() };
            if self.cash >= needed {
                self.order(command)
            } else {
                is_urgent.then(|| self.raise_to(needed, square)).flatten()
            }
        };
        let build = |square, is_urgent| {
            step(Command::Build { square }, square, title(square).house_cost, is_urgent)
        };
        let lift = |square, extra: Money, is_urgent| {
            step(Command::Unmortgage { square }, square, title(square).lift_cost + extra, is_urgent)
        };
        match (self.best_site(groups), cheapest(pledged.among(groups))) {
            (Some(site), _) if self.town.deed(site).level < STEEP_LEVELS => build(site, true),
            (_, Some(street)) => lift(street, 0, true),
            (Some(site), None) => build(site, false),
            (None, None) => lift(cheapest(pledged)?, CUSHION, false),
        }
    }

    /// Lifting an inherited mortgage at once saves paying its interest twice.
    pub(in crate::tycoon) fn inherit(self, choices: Vec<Command>) -> Option<Command> {
        choices.into_iter().find(|choice| {
            let Command::Unmortgage { square } = *choice else { return false };
            let in_group = self.town.whole_colours(self.deeds).contains(square);
            let kept = self.reserve() + if in_group { 0 } else { CUSHION };
            self.cash >= self.town.board.title(square).lift_cost + kept
        })
    }

    /// Mortgages the stray that earns least, if all of them would bring its cash to `needed`. It
    /// spares the group of the square that the cash is for.
    pub(super) fn raise_to(self, needed: Money, purpose: Square) -> Option<Command> {
        self.raise_sparing(needed, self.town.board.title(purpose).group)
    }

    /// The strays that it could mortgage, but for `spared`.
    pub(in crate::tycoon) fn free_strays(self, spared: Squares) -> Squares {
        let strays = self.deeds.without(self.town.whole_colours(self.deeds).with(spared));
        strays.without(self.town.deeds.mortgaged())
    }

    pub(in crate::tycoon) fn raise_sparing(
        self,
        needed: Money,
        spared: Squares,
    ) -> Option<Command> {
        let free = self.free_strays(spared).iter();
        let fetches = |square| self.town.fetches(square);
        if self.cash + free.clone().map(fetches).sum::<Money>() < needed {
            return None;
        }
        let square = free.min_by_key(|it| self.town.rent(*it, 7) * 1000 / fetches(*it).max(1))?;
        self.order(Command::Mortgage { square })
    }

    /// Where a building earns most for its cost, whether or not there is cash for it. The first
    /// houses count for the rents that they lead to, so one group is built up before the next.
    fn best_site(self, groups: Squares) -> Option<Square> {
        let is_open = |square: &Square| {
            let check = self.town.check_build(self.seat, *square);
            matches!(check, Ok(()) | Err(Illegal::ShortOfCash { .. }))
        };
        let unfinished = groups.without(self.town.deeds.hotels());
        unfinished.iter().filter(is_open).max_by_key(|square| {
            let Kind::Street { rent, house_cost, .. } = self.town.board.kind(*square) else {
                return (false, 0);
            };
            let level = self.town.deed(*square).level;
            let aim = STEEP_LEVELS.max(level + 1);
            let rise = rent[usize::from(aim)] - rent[usize::from(level)];
            (level < STEEP_LEVELS, rise * 100 / (house_cost * Money::from(aim - level)).max(1))
        })
    }
}
