//! Playing an episode by numbers.

use rondel_engine::encoding::Layout;
use rondel_engine::{Rejected, Seat};
use smallvec::SmallVec;

use super::Episode;
use crate::error::{Error, Result};

pub(crate) type Legal = SmallVec<[u32; 16]>;

/// How many legal actions an error lists.
const LISTED: usize = 20;

#[inline]
fn chosen_in(drafts: &[(Seat, Vec<u32>)], seat: Seat) -> &[u32] {
    drafts.iter().find(|(own, _)| *own == seat).map_or(&[], |(_, chosen)| chosen)
}

impl Episode {
    pub(crate) fn is_designed(&self) -> bool {
        self.game.is_designed()
    }

    #[inline]
    pub(crate) fn layout(&self) -> Result<&Layout> {
        match self.setting.layout.get() {
            Some(layout) => Ok(layout),
            None => {
                Ok(self.game.layout().map(|found| self.setting.layout.get_or_init(|| found))?)
            }
        }
    }

    pub(crate) fn shape(&self) -> Result<&[usize]> {
        if let Some(shape) = self.layout()?.shape.as_ref().or(self.setting.shape.get()) {
            return Ok(shape);
        }
        let mut first = Vec::new();
        self.game.observe(Seat::new(0), &[], &mut first)?;
        Ok(self.setting.shape.get_or_init(|| vec![first.len()]))
    }

    pub(crate) fn chosen(&self, seat: Seat) -> &[u32] {
        chosen_in(&self.progress.drafts, seat)
    }

    /// Replaces the contents of `out`.
    pub(crate) fn observe(&self, seat: Seat, out: &mut Vec<f32>) -> Result<()> {
        let shape = self.shape()?;
        out.clear();
        self.game.observe(seat, self.chosen(seat), out)?;
        if out.is_empty() {
            return Err(Error::Rules("an observation needs at least one number".to_owned()));
        }
        if shape.iter().try_fold(1, |all: usize, size| all.checked_mul(*size)) == Some(out.len()) {
            return Ok(());
        }
        Err(Error::Rules(format!(
            "every observation must have the shape {shape:?}, but this one has {} numbers; a nil \
             ends a list early",
            out.len()
        )))
    }

    /// Replaces the contents of `out` with the seat's actions, in order.
    pub(crate) fn legal(&mut self, seat: Seat, out: &mut Legal) -> Result<()> {
        let (count, wait) = (self.layout()?.action_count, self.wait_action(seat)?);
        out.clear();
        out.extend_from_slice(self.game.list(seat, chosen_in(&self.progress.drafts, seat))?);
        if let Some(wait) = wait
            && let Err(place) = out.binary_search(&wait)
        {
            out.insert(place, wait);
        }
        let cause = match out.last() {
            Some(last) if *last >= count => {
                format!("the game offers action {last}, but its layout has only {count}")
            }
            None if self.waiting().contains(seat) => {
                format!("the game offers seat {seat} no action after {:?}", self.chosen(seat))
            }
            _ => return Ok(()),
        };
        Err(Error::Rules(cause))
    }

    /// The action with which the seat can let its ask be, if that is optional.
    #[inline]
    fn wait_action(&self, seat: Seat) -> Result<Option<u32>> {
        if self.required.contains(seat) || self.plain().ask(seat).is_none() {
            return Ok(None);
        }
        match self.layout()?.wait {
            None if self.waiting().contains(seat) => Err(Error::Rules(
                "the game waits on a timer with only optional asks, so its layout needs `wait`"
                    .into(),
            )),
            wait => Ok(wait),
        }
    }

    /// The legal actions as they would be after `further` too, each with the JSON of the command that
    /// it sends, or with none. That of `wait` is null.
    pub(crate) fn meanings(
        &mut self,
        seat: Seat,
        further: &[i64],
    ) -> Result<Vec<(u32, Option<String>)>> {
        let mut chosen = self.chosen(seat).to_vec();
        for &action in further {
            let listed = self.game.list(seat, &chosen)?;
            let place = listed.iter().position(|number| i64::from(*number) == action);
            if place.is_none_or(|place| self.game.listed_command(place).is_some()) {
                let cause = format!("after {chosen:?}, {action} is no action that others follow");
                return Err(Error::Illegal(cause));
            }
            chosen.push(action as u32);
        }
        let (wait, listed) = (self.wait_action(seat)?, self.game.list(seat, &chosen)?.to_vec());
        let meaning = |(place, number)| (number, self.game.listed_command(place));
        let wait = wait.map(|wait| (wait, Some("null".to_owned())));
        Ok(listed.into_iter().enumerate().map(meaning).chain(wait).collect())
    }

    pub(crate) fn step(&mut self, seat: Seat, action: i64) -> Result<()> {
        let listed = self.game.list(seat, chosen_in(&self.progress.drafts, seat))?;
        let number = u32::try_from(action).ok();
        let Some(place) = number.and_then(|number| listed.binary_search(&number).ok()) else {
            if number.is_some() && number == self.wait_action(seat)? {
                return self.send(seat, None);
            }
            return Err(self.refuse(seat, action)?);
        };
        let before = self.before_answer();
        match self.change(|game| game.send_listed(place)) {
            Ok(true) => self.after_answer(seat, before),
            Ok(false) => {
                let chosen = [self.chosen(seat), &[action as u32]].concat();
                self.forget_draft(seat);
                self.progress.drafts.push((seat, chosen));
                Ok(())
            }
            Err(Rejected::Refused(cause)) => {
                let command = self.game.listed_command(place).unwrap_or_default();
                Err(Error::Rules(format!(
                    "the game's action {action} sends {command}, which it refuses: {cause}"
                )))
            }
            Err(other) => Err(other.into()),
        }
    }

    /// The error for an action that is not legal.
    pub(crate) fn refuse(&mut self, seat: Seat, action: i64) -> Result<Error> {
        self.expect_asked(seat)?;
        let mut legal = Legal::new();
        self.legal(seat, &mut legal)?;
        let more = if legal.len() > LISTED { " and more" } else { "" };
        legal.truncate(LISTED);
        Ok(Error::Illegal(format!(
            "seat {seat} cannot take action {action}; it has {legal:?}{more}"
        )))
    }

    pub(super) fn forget_draft(&mut self, seat: Seat) {
        self.progress.drafts.retain(|(own, _)| *own != seat);
    }
}
