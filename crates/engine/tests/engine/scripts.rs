//! Scripts, driven by hand. Each order is a line of text, which the driver collects.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rondel_engine::scripts::*;

#[derive(Clone, Debug)]
enum Toy {
    /// Says its name on each tick.
    Clock(&'static str),
    Nap(u64),
    /// Says what wakes it, until nothing has for three ticks.
    Guard,
    /// Says what its child gave.
    Parent(Box<Toy>),
    Sender(ScriptId),
    Starter {
        detached: bool,
    },
    Rally(Option<ScriptId>),
    Bomb,
    Panic,
    Foreign,
    Chatter,
    Quitter,
    Forever,
}

impl Script for Toy {
    type Owner = u8;
    type Order = String;
    type Reply = u32;
    type Event = char;
    type Message = u32;
    type Output = u32;

    async fn run(self, me: &mut Me<Self>) -> u32 {
        match self {
            Self::Clock(name) => {
                me.sleep(1).await;
                me.order(name.into()).await;
                return me.start_over(self).await;
            }
            Self::Nap(ticks) => {
                me.sleep(ticks).await;
                return me.order(format!("slept {ticks}")).await;
            }
            Self::Guard => loop {
                match me.wait(Until::ticks(3).or_event('a').or_event('b').or_message()).await {
                    Woken::Event(event) => me.order(format!("saw {event}")).await,
                    Woken::Message(number) => me.order(format!("read {number}")).await,
                    _ => return me.order("left".into()).await,
                };
            },
            Self::Parent(child) => {
                let result = me.call(*child).await;
                me.order(format!("{result:?}")).await;
            }
            Self::Sender(to) => {
                let sent = [me.send(to, 1).await, me.send(to, 2).await];
                let joined = me.join(to).await;
                me.order(format!("{sent:?} {joined:?}")).await;
            }
            Self::Starter { detached: true } => _ = me.start_for(9, Self::Nap(1)).await,
            Self::Starter { detached: false } => _ = me.start(Self::Nap(1)).await,
            Self::Rally(other) => {
                let own = me.id();
                let other = match other {
                    Some(other) => other,
                    None => me.start(Self::Rally(Some(own))).await,
                };
                while me.send(other, 0).await {
                    me.receive().await;
                }
            }
            Self::Bomb => {
                me.start_for(0, Self::Bomb).await;
                me.start_for(0, Self::Bomb).await;
            }
            Self::Panic => {
                me.start(Self::Clock("orphan")).await;
                panic!("oops");
            }
            Self::Foreign => std::future::pending().await,
            Self::Chatter => loop {
                me.order(String::new()).await;
            },
            Self::Quitter => {
                let own = me.id();
                me.cancel(own).await;
                me.order("still here".into()).await;
            }
            Self::Forever => loop {
                me.sleep(1).await;
            },
        }
        0
    }
}

/// Carries out all orders, and replies to each with its length.
fn orders(scripts: &mut Scripts<Toy>) -> Vec<String> {
    let mut said = Vec::new();
    while let Some((id, order)) = scripts.next_order() {
        assert!(scripts.reply(id, order.len() as u32));
        said.push(order);
    }
    said
}

fn tick(scripts: &mut Scripts<Toy>) -> String {
    scripts.tick();
    orders(scripts).join(", ")
}

fn started<const N: usize>(toys: [(u8, Toy); N]) -> (Scripts<Toy>, [ScriptId; N]) {
    let mut scripts = Scripts::new();
    let ids = toys.map(|(owner, toy)| scripts.start(owner, toy));
    assert!(orders(&mut scripts).is_empty());
    (scripts, ids)
}

fn parent(child: Toy) -> Toy {
    Toy::Parent(Box::new(child))
}

fn listing(scripts: &Scripts<Toy>) -> Vec<String> {
    scripts.list().iter().map(ToString::to_string).collect()
}

#[test]
fn scripts_that_wake_together_run_oldest_first() {
    let (mut scripts, _) = started([(1, Toy::Clock("a")), (0, Toy::Nap(2)), (0, Toy::Clock("b"))]);
    assert_eq!([(); 3].map(|()| tick(&mut scripts)), ["a, b", "a, slept 2, b", "a, b"]);
}

#[test]
fn a_wait_ends_with_the_first_of_time_event_and_message() {
    let (mut scripts, [guard]) = started([(0, Toy::Guard)]);
    "cba".chars().for_each(|event| scripts.announce(event));
    assert!(scripts.send(guard, 7));
    assert_eq!(orders(&mut scripts), ["saw b", "read 7"]);
    assert_eq!([(); 3].map(|()| tick(&mut scripts)), ["", "", "left"]);
    assert!(!scripts.is_alive(guard) && !scripts.send(guard, 7) && !scripts.reply(guard, 0));
}

#[test]
fn scripts_send_each_other_messages_but_await_only_their_children() {
    let (mut scripts, [guard]) = started([(0, Toy::Guard)]);
    scripts.start(0, Toy::Sender(guard));
    assert_eq!(orders(&mut scripts), ["read 1", "read 2", "[true, true] Err(NotAChild)"]);
}

#[test]
fn a_mailbox_is_bounded() {
    let (mut scripts, [id]) = started([(0, Toy::Nap(1))]);
    assert_eq!((0..2000).filter(|number| scripts.send(id, *number)).count(), MAX_MESSAGES);
}

#[test]
fn a_parent_gets_its_childs_output_or_its_cancellation() {
    let (mut scripts, _) = started([(0, parent(Toy::Nap(1))), (0, parent(Toy::Nap(5)))]);
    assert_eq!(tick(&mut scripts), "slept 1, Ok(7)");
    assert!(scripts.cancel(scripts.list()[1].id));
    assert_eq!(orders(&mut scripts), ["Err(Cancelled)"]);
    assert_eq!((scripts.list().len(), scripts.failures()), (0, 0));
}

#[test]
fn a_child_ends_with_its_parent_and_a_script_started_for_an_owner_does_not() {
    for (detached, said) in [(false, ""), (true, "slept 1")] {
        assert_eq!(tick(&mut started([(0, Toy::Starter { detached })]).0), said);
    }
    let (mut scripts, _) = started([(0, Toy::Quitter)]);
    assert_eq!((tick(&mut scripts).as_str(), scripts.list().len()), ("", 0));
}

#[test]
fn a_paused_family_keeps_its_time_and_its_messages_and_misses_events() {
    let (mut scripts, [nap, guard]) = started([(0, parent(Toy::Nap(2))), (0, Toy::Guard)]);
    tick(&mut scripts);
    assert!(scripts.pause(nap) && scripts.pause(guard));
    scripts.announce('a');
    assert!(scripts.send(guard, 1) && scripts.send(guard, 2));
    assert_eq!([(); 5].map(|()| tick(&mut scripts)), [""; 5]);
    assert!(scripts.pause(nap) && scripts.resume(nap) && scripts.resume(guard));
    assert_eq!(orders(&mut scripts), ["read 1", "read 2"]);
    assert_eq!(tick(&mut scripts), "slept 2, Ok(7)");
}

#[test]
fn an_owners_scripts_are_paused_resumed_and_cancelled_together() {
    let toys = [(1, Toy::Clock("a")), (2, Toy::Clock("b")), (1, parent(Toy::Clock("c")))];
    let (mut scripts, _) = started(toys);
    scripts.pause_all(&1);
    assert_eq!(tick(&mut scripts), "b");
    scripts.resume_all(&1);
    assert_eq!(tick(&mut scripts), "a, b, c");
    scripts.cancel_all(&1);
    assert_eq!((tick(&mut scripts).as_str(), scripts.list().len()), ("b", 1));
}

#[test]
fn a_script_that_breaks_fails_alone() {
    for (toy, cause) in [(Toy::Panic, "oops"), (Toy::Foreign, "panicked"), (Toy::Chatter, "steps")]
    {
        let (mut scripts, _) = started([(0, Toy::Clock("well"))]);
        scripts.start(0, parent(toy));
        let last = orders(&mut scripts).pop().unwrap();
        assert!(last.starts_with("Err(Broke(") && last.contains(cause), "{last}");
        assert_eq!((tick(&mut scripts).as_str(), scripts.failures()), ("well", 1));
        assert!(listing(&scripts)[1].contains("failed at tick 0"));
    }
}

#[test]
fn scripts_that_never_come_to_rest_are_stopped() {
    for runaway in [Toy::Rally(None), Toy::Bomb] {
        let (mut scripts, _) = started([(1, Toy::Clock("well")), (0, runaway)]);
        assert!(scripts.failures() > 0);
        assert_eq!(tick(&mut scripts), "well");
    }
}

#[test]
fn the_listing_says_what_each_waits_for() {
    let (mut scripts, [_, guard]) = started([(3, parent(Toy::Nap(2))), (4, Toy::Guard)]);
    scripts.pause(guard);
    tick(&mut scripts);
    assert_eq!(
        listing(&scripts),
        [
            "#1 Parent(Nap(2)) (owner 3) waits for the end of #3",
            "#2 Guard (owner 4, paused) waits for 3 ticks or 'a' or 'b' or a message",
            "#3 Nap(2) (owner 3, child of #1) waits for 1 tick",
        ]
    );
}

#[test]
fn starting_over_forgets_the_inputs_and_a_long_life_is_copied_and_dropped() {
    let (mut scripts, _) = started([(0, Toy::Clock("a")), (0, Toy::Forever)]);
    (0..50_000).for_each(|_| _ = tick(&mut scripts));
    let mut copy = scripts.clone();
    assert_eq!(tick(&mut copy), "a");
    assert_eq!(copy.list().iter().map(|it| it.inputs).collect::<Vec<_>>(), [0, 50_001]);
}

/// Does one of many things, and returns the order that followed, if any.
fn poke(scripts: &mut Scripts<Toy>, (what, which): (u8, u8)) -> Option<String> {
    let listed = scripts.list();
    let (id, owner) = (listed.get(usize::from(which)).map(|it| it.id), which % 3);
    match (what, id) {
        (0, _) => _ = scripts.start(owner, parent(Toy::Guard)),
        (1, _) => _ = scripts.start(owner, parent(parent(Toy::Nap(which.into())))),
        (2, _) => _ = scripts.start(owner, Toy::Clock("tock")),
        (3, Some(id)) => _ = scripts.start(owner, Toy::Sender(id)),
        (4, Some(id)) => _ = scripts.pause(id),
        (5, Some(id)) => _ = scripts.resume(id),
        (6, Some(id)) => _ = scripts.cancel(id),
        (7, _) => scripts.pause_all(&owner),
        (8, _) => scripts.resume_all(&owner),
        (9, _) => scripts.announce('a'),
        (10 | 11, _) => scripts.tick(),
        _ => {}
    }
    let (id, order) = scripts.next_order()?;
    scripts.reply(id, which.into());
    Some(order)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_copy_made_at_every_step_goes_on_as_the_original_does(
        pokes in prop::collection::vec((0..16u8, 0..8u8), 0..120),
    ) {
        let (mut original, mut copy) = (Scripts::new(), Scripts::new());
        for each in pokes {
            copy = copy.clone();
            prop_assert_eq!(poke(&mut original, each), poke(&mut copy, each));
            prop_assert_eq!(original.list(), copy.list());
        }
        prop_assert_eq!(copy.failures(), 0);
    }
}
