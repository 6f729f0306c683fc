//! Many matches that step together, on threads of their own.

use std::sync::Arc;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rondel_engine::{Seat, Seats, Seed};

use crate::episode::{Episode, Legal};
use crate::error::{Error, Result, invalid};
use crate::rules::Setting;

const MOST_MATCHES: usize = 1 << 16;
/// Of one step's observations and masks.
const MOST_BYTES: usize = 2 << 30;
const MOST_THREADS: usize = 1024;
/// How many matches in a row may end before the caller has had an action.
const TRIES: u32 = 100;

pub(crate) struct Batch {
    plan: Plan,
    slots: Vec<Slot>,
    /// With one thread, the caller's does the work.
    pool: Option<ThreadPool>,
    /// The process that has those threads.
    process: u32,
}

pub(crate) struct Plan {
    pub setting: Arc<Setting>,
    pub seed: Seed,
    /// By seat. The caller plays those that have none.
    pub bots: Vec<Option<String>>,
    pub max_steps: u64,
}

/// One place in the batch, where match follows match.
pub(crate) struct Slot {
    pub episode: Episode,
    /// Who acts next.
    pub seat: Seat,
    pub legal: Legal,
    /// These three tell of the last step, and so perhaps of the match before this one.
    pub rewards: Vec<f64>,
    pub is_terminated: bool,
    pub is_truncated: bool,
    /// From it come the seeds of this place's matches, whichever thread plays them.
    seed: Seed,
    matches: u64,
    steps: u64,
}

impl Plan {
    /// Returns the seat that the caller is to play, unless the match ends first.
    fn play_bots(&self, episode: &mut Episode) -> Result<Option<Seat>> {
        let seats = Seats::all(self.setting.seats).iter();
        let bots = seats.filter(|seat| self.bots[seat.index()].is_some()).collect();
        while let Some(seat) = episode.next_seat(bots) {
            let Some(bot) = &self.bots[seat.index()] else { return Ok(Some(seat)) };
            episode.send_by_bot(seat, bot)?;
        }
        Ok(None)
    }

    fn next_match(&self, seed: Seed, matches: &mut u64) -> Result<(Episode, Seat)> {
        for _ in 0..TRIES {
            *matches += 1;
            let mut episode = Episode::start(self.setting.clone(), seed.derive("match", *matches))?;
            if let Some(seat) = self.play_bots(&mut episode)? {
                return Ok((episode, seat));
            }
        }
        Err(invalid(format!("{TRIES} matches in a row ended with no action by the caller's seats")))
    }

    fn open(&self, place: usize) -> Result<Slot> {
        let (seed, mut matches) = (self.seed.derive("batch", place as u64), 0);
        let (mut episode, seat) = self.next_match(seed, &mut matches)?;
        let mut legal = Legal::new();
        episode.legal(seat, &mut legal)?;
        let (rewards, is_terminated, is_truncated) = (episode.rewards(), false, false);
        Ok(Slot {
            episode,
            seat,
            legal,
            rewards,
            is_terminated,
            is_truncated,
            seed,
            matches,
            steps: 0,
        })
    }

    fn step(&self, slot: &mut Slot, action: i64) -> Result<()> {
        slot.episode.step(slot.seat, action)?;
        slot.steps += 1;
        let next = self.play_bots(&mut slot.episode)?;
        slot.is_terminated = next.is_none();
        slot.is_truncated = next.is_some() && slot.steps >= self.max_steps;
        match next.filter(|_| !slot.is_truncated) {
            Some(seat) => {
                slot.seat = seat;
                slot.rewards.fill(0.0);
            }
            None => {
                (slot.rewards, slot.steps) = (slot.episode.rewards(), 0);
                (slot.episode, slot.seat) = self.next_match(slot.seed, &mut slot.matches)?;
            }
        }
        slot.episode.legal(slot.seat, &mut slot.legal)
    }
}

impl Batch {
    /// With no number of threads, it has one for each core.
    pub(crate) fn new(plan: Plan, size: i64, threads: Option<i64>) -> Result<Self> {
        let size = count("size", size, MOST_MATCHES)?;
        let cores = || Ok(std::thread::available_parallelism().map_or(1, usize::from));
        let threads =
            threads.map_or_else(cores, |it| count("threads", it, MOST_THREADS))?.min(size);
        let seats = usize::from(plan.setting.seats);
        if plan.bots.len() != seats || plan.bots.iter().all(Option::is_some) {
            return Err(invalid(format!(
                "bots has a name or None for each of the {seats} seats, and at least one None"
            )));
        }
        let (sample, mut numbers) = (Episode::start(plan.setting.clone(), plan.seed)?, Vec::new());
        sample.observe(Seat::new(0), &mut numbers)?;
        let row = size_of_val(&numbers[..]) + sample.layout()?.action_count as usize;
        count("for this game, size", size as i64, MOST_BYTES / row)?;
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        let pool = (threads > 1).then(|| builder.build()).transpose().map_err(invalid)?;
        let slots = match &pool {
            Some(pool) => {
                pool.install(|| (0..size).into_par_iter().map(|it| plan.open(it)).collect())
            }
            None => (0..size).map(|place| plan.open(place)).collect::<Result<_>>(),
        }?;
        Ok(Self { plan, slots, pool, process: std::process::id() })
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub(crate) fn duplicate(&mut self, place: usize) -> Result<Episode> {
        let slot =
            self.slots.get_mut(place).ok_or_else(|| invalid("the batch has no such match"))?;
        slot.episode.duplicate()
    }

    /// Takes an action in each match, if there are any, and writes a row of each array for it. If one
    /// action is not legal, none is taken.
    pub(crate) fn step(
        &mut self,
        actions: Option<&[i64]>,
        observations: &mut [u8],
        masks: &mut [u8],
    ) -> Result<()> {
        actions.map_or(Ok(()), |actions| self.check(actions))?;
        let Self { plan, slots, pool, process } = self;
        let observations = observations.chunks_mut(observations.len() / slots.len());
        let masks = masks.chunks_mut(masks.len() / slots.len());
        let rows = slots.iter_mut().zip(observations.zip(masks)).enumerate();
        let work = |numbers: &mut Vec<f32>, (place, (slot, (observation, mask))): Row<'_>| {
            let stepped = actions.map_or(Ok(()), |actions| plan.step(slot, actions[place]));
            let observed = stepped.and_then(|()| slot.episode.observe(slot.seat, numbers));
            observed.map_err(|error| error.within(&format!("match {place}")))?;
            write_floats(numbers, observation);
            slot.legal.iter().for_each(|action| mask[*action as usize] = 1);
            Ok(())
        };
        // A forked process has none of its parent's threads.
        match pool.as_ref().filter(|_| *process == std::process::id()) {
            Some(pool) => {
                let rows = Vec::from_iter(rows);
                pool.install(|| rows.into_par_iter().try_for_each_init(Vec::new, work))
            }
            None => {
                let mut numbers = Vec::new();
                { rows }.try_for_each(|row| work(&mut numbers, row))
            }
        }
    }

    fn check(&mut self, actions: &[i64]) -> Result<()> {
        if actions.len() != self.slots.len() {
            let (size, given) = (self.slots.len(), actions.len());
            return Err(invalid(format!("the batch needs {size} actions, not {given}")));
        }
        for (place, (slot, &action)) in self.slots.iter_mut().zip(actions).enumerate() {
            if !u32::try_from(action).is_ok_and(|it| slot.legal.binary_search(&it).is_ok()) {
                let error: Error = slot.episode.refuse(slot.seat, action)?;
                return Err(error.within(&format!("match {place}")));
            }
        }
        Ok(())
    }
}

type Row<'a> = (usize, (&'a mut Slot, (&'a mut [u8], &'a mut [u8])));

fn count(name: &str, given: i64, most: usize) -> Result<usize> {
    let count = usize::try_from(given).ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| invalid(format!("{name} runs from 1 to {most}, not {given}")))
}

pub(crate) fn write_floats(numbers: &[f32], out: &mut [u8]) {
    for (bytes, number) in out.as_chunks_mut().0.iter_mut().zip(numbers) {
        *bytes = number.to_ne_bytes();
    }
}
