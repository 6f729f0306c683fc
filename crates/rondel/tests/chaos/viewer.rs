//! An outside bot or a spectator at one match, which writes down all that it sends and is told.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reqwest::Method;
use rondel_engine::Dice;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::api::{Api, RETRY};
use crate::wire::{Message, Socket};

#[derive(Clone, Default)]
pub(crate) struct Diary {
    pub seat: Option<u8>,
    pub frames: Vec<Message>,
    pub commands: Vec<Sent>,
    pub sockets: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sent {
    /// Neither, for a resignation.
    pub ask: Option<u32>,
    pub command: Value,
    /// The seq of each ack, or the code of each refusal.
    pub replies: Vec<Result<u32, String>>,
    /// How often it was sent, with or without a reply.
    pub attempts: usize,
}

impl Diary {
    pub(crate) fn of(seat: Option<u8>) -> Self {
        Self { seat, ..Self::default() }
    }
}

pub(crate) struct Viewer<'a> {
    api: &'a Api,
    id: &'a str,
    diary: &'a Mutex<Diary>,
    acks: &'a AtomicU64,
    dice: Dice,
    /// A rated match of Tycoon would take thousands of entries.
    resigns_at: u32,
    /// The seq of the last frame that it has made up its mind about.
    decided_at: Option<u32>,
    /// The place in the diary of the command that needs a reply.
    pending: Option<usize>,
    is_sent: bool,
}

impl<'a> Viewer<'a> {
    pub(crate) fn new(
        api: &'a Api,
        id: &'a str,
        diary: &'a Mutex<Diary>,
        acks: &'a AtomicU64,
        mut dice: Dice,
    ) -> Self {
        let resigns_at = 60 + dice.below(80);
        Self {
            api,
            id,
            diary,
            acks,
            dice,
            resigns_at,
            decided_at: None,
            pending: None,
            is_sent: false,
        }
    }

    /// Returns when the match is over, and every command has had its reply.
    pub(crate) async fn follow(mut self) {
        while self.use_a_socket().await.is_none() {
            sleep(RETRY).await;
        }
    }

    async fn use_a_socket(&mut self) -> Option<()> {
        // Some leave a paused node, and some are still there when it wakes.
        let patience = Duration::from_millis(*self.dice.pick(&[700, 700, 10_000]).unwrap());
        let mut socket = Socket::open(self.api.next_node()?, patience).await?;
        socket.send(&json!({"type": "hello", "token": self.api.token})).await?;
        let watch = {
            let mut diary = self.diary.lock().unwrap();
            diary.sockets += 1;
            let since = diary.frames.last().map_or(-1, |frame| i64::from(frame.seq));
            json!({"type": "watch", "match": self.id, "seat": diary.seat, "since": since})
        };
        self.is_sent = false;
        loop {
            let message = socket.next().await?;
            match (message.kind.as_str(), message.id) {
                ("welcome", _) => socket.send(&watch).await?,
                ("frame", _) => self.diary.lock().unwrap().frames.push(message),
                ("ack", Some(_)) => self.settle(Ok(message.seq)),
                ("error", Some(_)) if message.code == "unavailable" => {
                    self.is_sent = false;
                    sleep(RETRY).await;
                }
                ("error", Some(_)) => self.settle(Err(message.code)),
                ("error", None) if message.code == "unavailable" => return None,
                ("error", None) => panic!("match {}: {message:?}", self.id),
                _ => continue,
            }
            self.act(&mut socket).await?;
            let diary = self.diary.lock().unwrap();
            let is_over = diary.frames.last().is_some_and(|frame| frame.status != "playing");
            if is_over && self.pending.is_none() {
                return Some(());
            }
        }
    }

    /// Sends what there is to send, each time by the socket or by HTTP to either node.
    async fn act(&mut self, socket: &mut Socket) -> Option<()> {
        while !self.is_sent {
            self.pending = self.pending.or_else(|| self.decide());
            let Some(place) = self.pending else { break };
            sleep(Duration::from_millis(self.dice.below(40).into())).await;
            let (kind, route, mut body) = {
                let Diary { seat, commands, .. } = &mut *self.diary.lock().unwrap();
                let Sent { ask, command, attempts, .. } = &mut commands[place];
                *attempts += 1;
                match ask {
                    Some(ask) => {
                        ("act", "commands", json!({"seat": seat, "ask": ask, "command": command}))
                    }
                    None => ("resign", "resign", json!({"seat": seat})),
                }
            };
            if self.dice.below(3) > 0 {
                (body["type"], body["id"], body["match"]) =
                    (json!(kind), json!(place), json!(self.id));
                self.is_sent = true;
                return socket.send(&body).await;
            }
            let path = format!("/matches/{}/{route}", self.id);
            match self.api.attempt(Method::POST, &path, |request| request.json(&body)).await {
                Some(Ok(ack)) => self.settle(Ok(ack["seq"].as_u64().unwrap() as u32)),
                Some(Err(error)) => self.settle(Err(error["code"].as_str().unwrap().to_owned())),
                None => sleep(RETRY).await,
            }
        }
        Some(())
    }

    fn settle(&mut self, reply: Result<u32, String>) {
        let mut diary = self.diary.lock().unwrap();
        self.acks.fetch_add(reply.is_ok().into(), Ordering::Relaxed);
        // Now and then an ack is taken for lost, and the command is sent once more.
        let again = reply.is_ok() && self.dice.below(10) == 0;
        diary.commands[self.pending.expect("a reply came twice")].replies.push(reply);
        (self.pending, self.is_sent) = (self.pending.filter(|_| again), false);
    }

    /// Adds a command to the diary, if the latest frame calls for one, and returns its place.
    fn decide(&mut self) -> Option<usize> {
        let Diary { frames, commands, .. } = &mut *self.diary.lock().unwrap();
        let frame = frames.last()?;
        let ask = frame.ask.as_ref().filter(|_| self.decided_at < Some(frame.seq))?;
        self.decided_at = Some(frame.seq);
        let is_done = |sent: &Sent| {
            sent.ask.is_none_or(|id| id == ask.id) && sent.replies.iter().any(Result::is_ok)
        };
        // Optional asks are answered at times, since those commands race with the mover's.
        if commands.last().is_some_and(is_done) || (ask.optional && self.dice.below(8) > 0) {
            return None;
        }
        commands.push(if frame.seq >= self.resigns_at {
            Sent::default()
        } else {
            let choices: Vec<Value> = serde_json::from_str(ask.choices.get()).unwrap();
            Sent {
                ask: Some(ask.id),
                command: self.dice.pick(&choices)?.clone(),
                ..Sent::default()
            }
        });
        Some(commands.len() - 1)
    }
}
