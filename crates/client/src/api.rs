//! HTTP as one player. Every request made here is safe to repeat, and is repeated until answered.

use std::time::Duration;

use reqwest::RequestBuilder;
use rondel_protocol::{Code, ErrorBody, NewPlayer, Player};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Mutex;
use url::Url;

use crate::Error;
use crate::backoff::{Backoff, Warn};
use crate::bot::Settings;
use crate::proxy::Proxy;
use crate::tokens::{TokenFile, as_token, variable};

const DEFAULT_URL: &str = "http://127.0.0.1:8080";
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);
/// Some firewalls refuse a request that has none.
pub(crate) const USER_AGENT: &str = "rondel-rust";

pub(crate) struct Api {
    /// Without a slash at its end.
    pub url: String,
    pub patience: Option<Duration>,
    pub warn: Warn,
    pub proxy: Option<Proxy>,
    name: String,
    http: reqwest::Client,
    identity: Identity,
}

enum Identity {
    Given(String),
    /// The lock is held while registering, so that it happens once.
    Kept(TokenFile, Mutex<Option<String>>),
}

impl Api {
    pub(crate) fn new(settings: &Settings) -> Result<Self, Error> {
        let url = settings.url.clone().or_else(|| variable("RONDEL_URL"));
        let url = address(url.as_deref().unwrap_or(DEFAULT_URL))?;
        let identity = match settings.token.clone().or_else(|| variable("RONDEL_TOKEN")) {
            Some(token) => Identity::Given(as_token(&token).ok_or(Error::UnknownToken)?),
            None => {
                let file = TokenFile::new(settings.token_dir.as_deref(), &url, &settings.name)?;
                let saved = file.read()?;
                Identity::Kept(file, Mutex::new(saved))
            }
        };
        let (proxy, unusable) = (Proxy::of(&url)?, |error| Error::unreachable(&url, &error));
        // A redirect would turn a POST into a GET.
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let mut http = http.no_proxy().user_agent(USER_AGENT).timeout(TIMEOUT);
        if let Some(proxy) = &proxy {
            http = http.proxy(proxy.for_requests().map_err(unusable)?);
        }
        let http = http.build().map_err(unusable)?;
        let (name, warn) = (settings.name.clone(), settings.warn.clone());
        Ok(Self { url, patience: settings.patience, warn, proxy, name, http, identity })
    }

    /// Runs `attempt` with the token, and again with a new one if the server does not know it.
    pub(crate) async fn with_token<T, F>(&self, attempt: impl Fn(String) -> F) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Error>>,
    {
        let token = self.token(None).await?;
        match attempt(token.clone()).await {
            Err(Error::Refused(refusal)) if refusal.code == Code::Unauthorized => {
                attempt(self.token(Some(&token)).await?).await
            }
            other => other,
        }
    }

    async fn token(&self, unknown: Option<&str>) -> Result<String, Error> {
        let (file, mut held) = match &self.identity {
            Identity::Given(_) if unknown.is_some() => return Err(Error::UnknownToken),
            Identity::Given(token) => return Ok(token.clone()),
            Identity::Kept(file, held) => (file, held.lock().await),
        };
        let is_good = |token: &String| Some(token.as_str()) != unknown;
        if let Some(token) = held.clone().filter(is_good) {
            return Ok(token);
        }
        // Another process of the same bot may have registered meanwhile.
        if let Some(token) = file.read()?.filter(is_good) {
            return Ok(held.insert(token).clone());
        }
        if unknown.is_some() {
            (self.warn)(&format!("{} does not know the saved token; registering again", self.url));
        }
        let new = NewPlayer { name: self.name.clone(), bot: true };
        let player: Player = self.send(self.http.post(self.route("players")).json(&new)).await?;
        let token = player.token.ok_or_else(|| Error::status(&self.url, 201))?;
        file.write(&token)?;
        Ok(held.insert(token).clone())
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        self.call(|| self.http.get(self.route(path))).await
    }

    pub(crate) async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: Value,
    ) -> Result<T, Error> {
        self.call(|| self.http.post(self.route(path)).json(&body)).await
    }

    pub(crate) async fn create<T: DeserializeOwned>(
        &self,
        key: &str,
        terms: Value,
    ) -> Result<T, Error> {
        if key.chars().any(char::is_control) {
            return Err(Code::BadRequest.because("a key has no control characters").into());
        }
        let post = || self.http.post(self.route("matches")).header("Idempotency-Key", key);
        self.call(|| post().json(&terms)).await
    }

    fn route(&self, path: &str) -> String {
        format!("{}/api/{path}", self.url)
    }

    async fn call<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<T, Error> {
        let mut backoff = Backoff::new(self.patience);
        loop {
            match self.with_token(|token| self.send(request().bearer_auth(token))).await {
                Ok(reply) => return Ok(reply),
                Err(error) => backoff.after(error, &self.warn).await?,
            }
        }
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Error> {
        let unreachable = |error: reqwest::Error| Error::unreachable(&self.url, &error);
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        let body = response.bytes().await.map_err(unreachable)?;
        let reply = if status.is_success() {
            serde_json::from_slice(&body).map(Ok)
        } else {
            serde_json::from_slice(&body).map(|body: ErrorBody| Err(body.error.into()))
        };
        reply.unwrap_or_else(|_| Err(Error::status(&self.url, status.as_u16())))
    }
}

fn address(text: &str) -> Result<String, Error> {
    let is_plain =
        |url: &Url| url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    match Url::parse(text).ok().filter(is_plain) {
        Some(url) if url.scheme() == "https" && !cfg!(feature = "tls") => Err(Error::NeedsTls),
        Some(url) if matches!(url.scheme(), "http" | "https") => {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => Err(Error::Address(text.to_owned())),
    }
}
