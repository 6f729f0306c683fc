//! Orders whose replies have types of their own.

use rondel_engine::scripts::*;

#[derive(Debug)]
enum Order {
    Name(ReplyTo<String>),
    Count(ReplyTo<u32>),
    Say(String),
}

#[derive(Clone, Debug)]
struct Reporter;

impl Script for Reporter {
    type Owner = ();
    type Order = Order;
    type Reply = AnyReply;
    type Event = ();
    type Message = ();
    type Output = ();

    async fn run(self, me: &mut Me<Self>) {
        let (name, count) = (me.request(Order::Name).await, me.request(Order::Count).await);
        me.sleep(1).await;
        me.order(Order::Say(format!("{name} has {count}"))).await;
    }
}

fn started() -> Scripts<Reporter> {
    let mut scripts = Scripts::new();
    scripts.start((), Reporter);
    scripts
}

/// Returns what was said.
fn run(scripts: &mut Scripts<Reporter>) -> Vec<String> {
    let mut said = Vec::new();
    while let Some((id, order)) = scripts.next_order() {
        let reply = match order {
            Order::Name(reply) => reply.with("Ann".into()),
            Order::Count(reply) => reply.with(3),
            Order::Say(text) => {
                said.push(text);
                AnyReply::NONE
            }
        };
        scripts.reply(id, reply);
    }
    said
}

#[test]
fn each_reply_has_its_type_in_the_script_and_in_a_copy() {
    let mut scripts = started();
    run(&mut scripts);
    scripts.tick();
    assert_eq!(run(&mut scripts.clone()), ["Ann has 3"]);
    assert_eq!(run(&mut scripts), ["Ann has 3"]);
}

#[test]
fn a_missing_reply_fails_the_script_and_names_the_type() {
    let mut scripts = started();
    let (id, _) = scripts.next_order().unwrap();
    scripts.reply(id, AnyReply::NONE);
    assert!(run(&mut scripts).is_empty());
    assert_eq!(scripts.failures(), 1);
    let cause = scripts.list().remove(0).waits_for;
    assert!(cause.contains("did not reply with") && cause.contains("String"), "{cause}");
}
