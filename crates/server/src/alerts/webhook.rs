//! A message as Discord, Slack or any other receiver of JSON takes it. Players choose the names in
//! it, so all its words are escaped, and only the server's own link is live.

use serde_json::{Value, json};
use url::Url;

use super::outgoing::Post;
use super::words::Message;

/// Discord's flag for a message whose links get no previews.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// It is not seen, and breaks up what a chat would take for a mention or a link.
const WORD_JOINER: char = '\u{2060}';

/// `site` is the address of the server's front page.
pub(super) fn post(address: &str, message: &Message, site: Option<&str>) -> Post {
    let headers = vec![("content-type", "application/json".to_owned())];
    Post { headers, body: body(address, message, site).to_string().into_bytes() }
}

fn body(address: &str, message: &Message, site: Option<&str>) -> Value {
    let link = site.map(|site| format!("{site}{}", message.path).replace('|', "%7C"));
    let link = link.as_deref();
    let url = Url::parse(address).ok();
    let (host, path) = url.as_ref().map_or(("", ""), |it| (it.domain().unwrap_or(""), it.path()));
    let is_at = |domains: [&str; 2]| {
        domains.iter().any(|domain| format!(".{host}").ends_with(&format!(".{domain}")))
    };
    if is_at(["slack.com", "slack-gov.com"]) {
        return for_slack(message, link);
    }
    // Under that path Discord imitates Slack, and has no way to forbid mentions.
    if is_at(["discord.com", "discordapp.com"]) && !path.ends_with("/slack") {
        return for_discord(message, link);
    }
    let mut all = for_slack(message, link);
    for key in ["content", "allowed_mentions"] {
        all[key] = for_discord(message, link)[key].take();
    }
    all["alert"] = json!({
        "kind": message.kind, "title": message.title, "body": message.body,
        "path": message.path, "url": link,
    });
    all
}

fn for_discord(Message { title, body, .. }: &Message, link: Option<&str>) -> Value {
    let escape = |text: &str| -> String {
        let guard = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
        text.chars().flat_map(guard).collect()
    };
    let link = link.map(|link| format!("\n<{link}>")).unwrap_or_default();
    json!({
        "content": format!("**{}**\n{}{link}", escape(title), escape(body)),
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    })
}

/// Slack shows the blocks, and uses `text` for notifications. Its imitators show `text`.
fn for_slack(Message { title, body, .. }: &Message, link: Option<&str>) -> Value {
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let words = escape(&format!("{title}\n{body}"));
    let link = link.map(|link| format!("<{}>", escape(link)));
    let plain = json!({"type": "plain_text", "text": words, "emoji": false});
    let linked = link.iter().map(|link| json!({"type": "mrkdwn", "text": link, "verbatim": true}));
    let blocks = [plain].into_iter().chain(linked).map(|it| json!({"type": "section", "text": it}));
    let blocks = Vec::from_iter(blocks);
    let mut text = String::new();
    for c in words.chars() {
        if text.ends_with(['@', '#', '.', ':', ']']) && !c.is_whitespace() {
            text.push(WORD_JOINER);
        }
        text.push(c);
    }
    text.extend(link.iter().map(|link| format!("\n{link}")));
    json!({"text": text, "blocks": blocks, "mrkdwn": false, "unfurl_links": false})
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn sent_to(address: &str, name: &str) -> Value {
        let message = Message {
            kind: "turn",
            title: "Cup".to_owned(),
            body: name.to_owned(),
            path: "m/1".to_owned(),
            subject: uuid::Uuid::nil(),
            life: Duration::ZERO,
        };
        body(address, &message, Some("https://a.example/games/"))
    }

    #[test]
    fn discord_gets_its_own_fields_with_every_mark_escaped() {
        let name = r"@everyone <@1> *a* [b](https://c.d) \_";
        let escaped = r"\@everyone \<\@1\> \*a\* \[b\]\(https\:\/\/c\.d\) \\\_";
        let expected = json!({
            "content": format!("**Cup**\n{escaped}\n<https://a.example/games/m/1>"),
            "allowed_mentions": {"parse": []},
            "flags": 4,
        });
        for host in ["discord.com", "canary.discord.com", "discordapp.com"] {
            assert_eq!(sent_to(&format!("https://{host}/api/webhooks/1/x"), name), expected);
        }
    }

    #[test]
    fn slack_gets_plain_text_and_one_link() {
        let sent = sent_to("https://hooks.slack.com/services/x", "<!channel> @here & *a* c.d");
        let (words, link) =
            ("Cup\n&lt;!channel&gt; @here &amp; *a* c.d", "<https://a.example/games/m/1>");
        let expected = json!({
            "text": format!("Cup\n&lt;!channel&gt; @\u{2060}here &amp; *a* c.\u{2060}d\n{link}"),
            "blocks": [
                {"type": "section", "text": {"type": "plain_text", "text": words, "emoji": false}},
                {"type": "section", "text": {"type": "mrkdwn", "text": link, "verbatim": true}},
            ],
            "mrkdwn": false,
            "unfurl_links": false,
        });
        assert_eq!(sent, expected);
    }

    #[test]
    fn any_other_receiver_gets_both_and_the_alert_as_data() {
        let sent = sent_to("https://notdiscord.com/x", "*a*");
        assert!(sent["content"].is_string() && sent["text"].is_string());
        assert_eq!(sent["alert"]["body"], "*a*");
        assert_eq!(sent["alert"]["url"], "https://a.example/games/m/1");
    }
}
