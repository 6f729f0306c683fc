//! Where readers of a history have got to. A bookmark is the replayed match itself, so the next page
//! goes on from there, and a whole history costs one replay.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rondel_engine::erased::AnyMatch;
use uuid::Uuid;

use crate::limits::{JOBS_OF_A_PAYER, JOBS_OF_VISITORS, Who};

const LIFE: Duration = Duration::from_secs(30);

/// A match, and the seq with which the next page begins.
type Page = (Uuid, u32);

/// The oldest come first.
#[derive(Default)]
pub(super) struct Bookmarks(Mutex<Vec<Bookmark>>);

struct Bookmark {
    reader: Who,
    page: Page,
    game: Box<dyn AnyMatch>,
    made_at: Instant,
}

impl Bookmarks {
    pub(super) fn take(&self, reader: Who, page: Page) -> Option<Box<dyn AnyMatch>> {
        let mut all = self.0.lock();
        let place = all.iter().position(|it| (it.reader, it.page) == (reader, page))?;
        Some(all.remove(place).game)
    }

    /// A reader who has their share loses their own oldest, and nobody else's.
    pub(super) fn put(&self, reader: Who, page: Page, game: Box<dyn AnyMatch>) {
        let mut all = self.0.lock();
        let own = Vec::from_iter((0..all.len()).filter(|place| all[*place].reader == reader));
        if own.len() >= JOBS_OF_A_PAYER {
            all.remove(own[0]);
        } else if all.len() >= JOBS_OF_VISITORS {
            all.remove(0);
        }
        all.push(Bookmark { reader, page, game, made_at: Instant::now() });
    }

    pub(super) fn forget_old(&self) {
        self.0.lock().retain(|it| it.made_at.elapsed() < LIFE);
    }
}
