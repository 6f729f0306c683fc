//! What a player does with their push subscriptions and webhooks.

use rondel_protocol::{AlertLanguage, Code, Delivery, Error, NewPush, NewWebhook, Webhook};
use rondel_referee::roster::seat_of;
use rondel_store::{Attempt, Destination, Player};
use url::Url;
use uuid::Uuid;

use super::{Alerts, delivery, push, words};
use crate::errors::{Result, store_failed};
use crate::limits::{OUTGOING_TO_ADDRESS, PAGE_URL_BYTES, WEBHOOKS, over_quota};
use crate::secrets::sha256;
use crate::steady_time::now;

pub(crate) struct Subscriptions<'a>(pub(super) &'a Alerts);

impl Subscriptions<'_> {
    pub(crate) async fn set_push(&self, me: &Player, token: &str, new: NewPush) -> Result<()> {
        let to = self.destination(me, &new.endpoint.0, new.language, new.page_url)?;
        let keys = push::read_keys(&new.p256dh, &new.auth).ok_or_else(|| {
            Code::BadRequest.because("p256dh is a P-256 public key and auth 16 bytes, in base64url")
        })?;
        let (to, store) = (Destination { keys: Some(keys), ..to }, &self.0.context.store);
        // A page sends this each time that it opens.
        let terms = |it: &Destination| {
            (it.address.clone(), it.keys.clone(), it.language.clone(), it.page_url.clone())
        };
        let old = store.push_of(sha256(token)).await.map_err(store_failed)?;
        if old.as_ref().map(terms) == Some(terms(&to)) {
            return Ok(());
        }
        store.set_push(&to, sha256(token)).await.map_err(store_failed)?;
        self.review_soon(&to).await
    }

    pub(crate) async fn end_push(&self, token: &str) -> Result<()> {
        self.0.context.store.end_push(sha256(token)).await.map_err(store_failed)
    }

    pub(crate) async fn test_push(&self, token: &str) -> Result<Delivery> {
        let to = self.0.context.store.push_of(sha256(token)).await.map_err(store_failed)?;
        let none =
            || Code::NotFound.because("this token has no push subscription").keyed("no_push");
        self.test(&to.ok_or_else(none)?).await
    }

    pub(crate) async fn webhooks(&self, me: &Player) -> Result<Vec<Webhook>> {
        let all = self.0.context.store.webhooks_of(me.id).await.map_err(store_failed)?;
        Ok(all.iter().map(describe).collect())
    }

    pub(crate) async fn set_webhook(&self, me: &Player, new: NewWebhook) -> Result<Webhook> {
        let NewWebhook { url, match_id, tournament, language, page_url } = new;
        let to = self.destination(me, &url.0, language, page_url)?;
        match (match_id, tournament) {
            (Some(id), None) => self.check_match(me, id).await?,
            (None, Some(id)) => self.check_tournament(me, id).await?,
            (None, None) => {}
            _ => return Err(Code::BadRequest.because("name a match or a tournament, not both")),
        }
        let to = Destination { match_id, tournament, ..to };
        if !self.0.context.store.set_webhook(&to, WEBHOOKS).await.map_err(store_failed)? {
            return Err(over_quota("too_many_webhooks", "webhooks of one player", WEBHOOKS));
        }
        self.review_soon(&to).await.map(|()| describe(&to))
    }

    pub(crate) async fn delete_webhook(&self, me: &Player, id: Uuid) -> Result<()> {
        self.0.context.store.delete_destination(me.id, id).await.map_err(store_failed)
    }

    pub(crate) async fn test_webhook(&self, me: &Player, id: Uuid) -> Result<Delivery> {
        let to = self.0.context.store.destination(id).await.map_err(store_failed)?;
        let none =
            || Code::NotFound.because("you have no webhook with that id").keyed("no_webhook");
        self.test(&to.filter(|it| it.owner == me.id).ok_or_else(none)?).await
    }

    async fn check_match(&self, me: &Player, id: Uuid) -> Result<()> {
        let stored = self.0.context.find_match(id).await?;
        if seat_of(&stored, me.id).is_none() && stored.host() != me.id {
            let message = "only a match's players and its host may give it a webhook";
            return Err(Code::Forbidden.because(message).keyed("webhook_stranger"));
        }
        match stored.progress.status.has_ended() {
            true => Err(Code::MatchOver.because("the match is over, so there is nothing to tell")),
            false => Ok(()),
        }
    }

    async fn check_tournament(&self, me: &Player, id: Uuid) -> Result<()> {
        let found = self.0.context.store.tournament(id).await.map_err(store_failed)?;
        let refusal = match found {
            None => {
                Code::NotFound.because("there is no tournament with that id").keyed("no_tournament")
            }
            Some(it) if it.organiser.id != me.id => {
                let message = "only a tournament's organiser may give it a webhook";
                Code::Forbidden.because(message).keyed("webhook_stranger")
            }
            Some(it) if it.status.is_over() => {
                let message = "the tournament is over, so there is nothing to tell";
                Code::MatchOver.because(message).keyed("tournament_over")
            }
            Some(_) => return Ok(()),
        };
        Err(refusal)
    }

    async fn test(&self, to: &Destination) -> Result<Delivery> {
        self.check_on()?;
        if !self.0.rates.admit(to) {
            let message = "too many messages to that address; wait a moment";
            let refusal = Code::RateLimited.because(message).keyed("outgoing_rate");
            return Err(refusal.with("retry_after", OUTGOING_TO_ADDRESS.1.as_secs()));
        }
        let ((attempt, _), store) =
            (delivery::send(self.0, to, &words::test(to)).await, &self.0.context.store);
        let noted = match delivery::is_gone(attempt) && to.keys.is_some() {
            true => store.delete_destination(to.owner, to.id).await,
            false => store.note_attempt(to.id, attempt).await,
        };
        noted.map(|()| as_delivery(attempt)).map_err(store_failed)
    }

    /// A clock that is running already still gets its warning.
    async fn review_soon(&self, to: &Destination) -> Result<()> {
        if to.match_id.is_some() || to.tournament.is_some() {
            self.0.to_review.lock().extend(to.match_id);
            return Ok(());
        }
        let seats = self.0.context.store.unfinished_seats(to.owner).await.map_err(store_failed)?;
        self.0.to_review.lock().extend(seats.into_iter().map(|(id, _)| id));
        Ok(())
    }

    fn check_on(&self) -> Result<()> {
        let off = || Code::Forbidden.because("this server sends no alerts").keyed("alerts_off");
        self.0.context.attention.is_on().then_some(()).ok_or_else(off)
    }

    fn destination(
        &self,
        me: &Player,
        address: &str,
        language: AlertLanguage,
        page_url: Option<String>,
    ) -> Result<Destination> {
        self.check_on()?;
        let url = self.0.context.settings.outgoing.check_url(address).map_err(|cause| {
            Code::BadRequest
                .because(format!("the address is refused: {cause}"))
                .keyed("bad_address")
        })?;
        Ok(Destination {
            id: Uuid::new_v4(),
            owner: me.id,
            address: url.into(),
            keys: None,
            language: words::tag(language).to_owned(),
            page_url: page_url.as_deref().map(check_page_url).transpose()?,
            match_id: None,
            tournament: None,
            created_at: now(),
            last: None,
        })
    }
}

/// It is never requested, and is written only into its own sender's messages.
fn check_page_url(text: &str) -> Result<String, Error> {
    let url = Url::parse(text).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
    let page = url.map(|it| {
        format!("{}{}/", it.origin().ascii_serialization(), it.path().trim_end_matches('/'))
    });
    page.filter(|it| it.len() <= PAGE_URL_BYTES).ok_or_else(|| {
        let message =
            format!("page_url is an http or https address of up to {PAGE_URL_BYTES} bytes");
        Code::BadRequest.because(message)
    })
}

fn as_delivery(Attempt { at, status }: Attempt) -> Delivery {
    Delivery { at, ok: matches!(status, Some(200..300)), status: status.map(|it| it as u16) }
}

fn describe(to: &Destination) -> Webhook {
    let host = Url::parse(&to.address).ok().and_then(|it| it.host_str().map(str::to_owned));
    Webhook {
        id: to.id,
        host: host.unwrap_or_default(),
        match_id: to.match_id,
        tournament: to.tournament,
        last: to.last.map(as_delivery),
    }
}
