//! A script's handle on its match.

use super::{Failure, Script, ScriptId};
use crate::coroutine::Port;

/// What a script yields.
pub(super) enum Call<S: Script> {
    Order(S::Order),
    Wait(Until<S>),
    Join(ScriptId),
    Send(ScriptId, S::Message),
    /// With no owner, it is a child.
    Start(Option<S::Owner>, S),
    Control(ScriptId, Control),
    StartOver(S),
}

#[derive(Clone, Copy)]
pub(super) enum Control {
    Pause,
    Resume,
    Cancel,
}

/// What a script is resumed with. Its name and these are all that there is to it.
#[derive(Clone)]
pub(super) enum ScriptInput<S: Script> {
    Reply(S::Reply),
    Woken(Woken<S>),
    Ended(Box<Result<S::Output, Failure>>),
    Started(ScriptId),
    Done(bool),
}

/// What [`Me::wait`] waits for. The first of them to come ends the wait.
#[derive(Clone, Debug)]
pub struct Until<S: Script> {
    pub(super) ticks: Option<u64>,
    pub(super) events: Vec<S::Event>,
    pub(super) message: bool,
}

impl<S: Script> Until<S> {
    /// Until this many [ticks](super::Scripts::tick) have passed.
    pub fn ticks(ticks: u64) -> Self {
        Self { ticks: Some(ticks), events: Vec::new(), message: false }
    }

    /// Until this event is announced.
    pub fn event(event: S::Event) -> Self {
        Self { ticks: None, events: vec![event], message: false }
    }

    /// Until there is a message, which there may be already.
    pub fn message() -> Self {
        Self { ticks: None, events: Vec::new(), message: true }
    }

    /// Or until this event is announced.
    #[must_use]
    pub fn or_event(mut self, event: S::Event) -> Self {
        self.events.push(event);
        self
    }

    /// Or until there is a message.
    #[must_use]
    pub fn or_message(self) -> Self {
        Self { message: true, ..self }
    }
}

/// What ended a wait.
#[derive(Clone)]
#[non_exhaustive]
pub enum Woken<S: Script> {
    /// Its ticks have passed.
    Time,
    /// This event was announced.
    Event(S::Event),
    /// This is the oldest unread message.
    Message(S::Message),
}

/// All that a running script can do.
pub struct Me<S: Script> {
    pub(super) id: ScriptId,
    pub(super) port: Port<Call<S>, ScriptInput<S>>,
}

const FITS: &str = "each call is answered in kind";

impl<S: Script> Me<S> {
    /// This script's id, for others to send messages to.
    pub fn id(&self) -> ScriptId {
        self.id
    }

    /// Has the rules do something, and returns their reply.
    pub async fn order(&mut self, order: S::Order) -> S::Reply {
        let ScriptInput::Reply(reply) = self.port.call(Call::Order(order)).await else {
            unreachable!("{FITS}")
        };
        reply
    }

    /// Lets game time pass. What a tick stands for is the game's choice.
    pub async fn sleep(&mut self, ticks: u64) {
        self.wait(Until::ticks(ticks)).await;
    }

    /// Waits for the next time that this event is announced.
    pub async fn until(&mut self, event: S::Event) {
        self.wait(Until::event(event)).await;
    }

    /// Returns the oldest unread message, and waits for one if need be.
    pub async fn receive(&mut self) -> S::Message {
        let Woken::Message(message) = self.wait(Until::message()).await else {
            unreachable!("{FITS}")
        };
        message
    }

    /// Waits for the first of several things.
    pub async fn wait(&mut self, until: Until<S>) -> Woken<S> {
        let ScriptInput::Woken(woken) = self.port.call(Call::Wait(until)).await else {
            unreachable!("{FITS}")
        };
        woken
    }

    /// Returns false if that script has ended, or has too many unread messages.
    pub async fn send(&mut self, to: ScriptId, message: S::Message) -> bool {
        self.tell(Call::Send(to, message)).await
    }

    /// Starts a child. It has this script's owner, is paused and resumed with it, and is cancelled
    /// when this script ends or starts over.
    pub async fn start(&mut self, script: S) -> ScriptId {
        self.launch(None, script).await
    }

    /// Starts a script that is no child, and so outlives this one.
    pub async fn start_for(&mut self, owner: S::Owner, script: S) -> ScriptId {
        self.launch(Some(owner), script).await
    }

    /// Waits for a child to end, and takes its output.
    pub async fn join(&mut self, child: ScriptId) -> Result<S::Output, Failure> {
        let ScriptInput::Ended(result) = self.port.call(Call::Join(child)).await else {
            unreachable!("{FITS}")
        };
        *result
    }

    /// Starts a child, and waits for its output.
    pub async fn call(&mut self, script: S) -> Result<S::Output, Failure> {
        let child = self.start(script).await;
        self.join(child).await
    }

    /// As [`Scripts::pause`](super::Scripts::pause).
    pub async fn pause(&mut self, id: ScriptId) -> bool {
        self.tell(Call::Control(id, Control::Pause)).await
    }

    /// As [`Scripts::resume`](super::Scripts::resume).
    pub async fn resume(&mut self, id: ScriptId) -> bool {
        self.tell(Call::Control(id, Control::Resume)).await
    }

    /// As [`Scripts::cancel`](super::Scripts::cancel).
    pub async fn cancel(&mut self, id: ScriptId) -> bool {
        self.tell(Call::Control(id, Control::Cancel)).await
    }

    /// Goes on as `script`, from its start, with the same id, owner and unread messages.
    ///
    /// The inputs so far are forgotten, so this is to a script what a checkpoint is to a match.
    /// Write it in place of an endless `loop`, whose copies would replay more with every round.
    pub async fn start_over(&mut self, script: S) -> S::Output {
        self.port.call(Call::StartOver(script)).await;
        unreachable!("a script that starts over is dropped")
    }

    async fn launch(&mut self, owner: Option<S::Owner>, script: S) -> ScriptId {
        let ScriptInput::Started(id) = self.port.call(Call::Start(owner, script)).await else {
            unreachable!("{FITS}")
        };
        id
    }

    async fn tell(&mut self, call: Call<S>) -> bool {
        matches!(self.port.call(call).await, ScriptInput::Done(true))
    }
}
