//! The routes of push subscriptions and webhooks.

use axum::Json;
use axum::extract::State;
use rondel_protocol::{AlertsInfo, Delivery, Done, NewPush, NewWebhook, Webhook, Webhooks};

use super::App;
use super::extract::{Bearer, Body, Created, Me, Refused, WebhookId};
use super::routes::Answer;
use super::schema::Routes;
use crate::errors::no_token;
use crate::limits::Activity;

pub(super) fn add_to(routes: Routes) -> Routes {
    routes
        .get("/alerts", info, "The server's key for Web Push, unless it sends no alerts")
        .post("/players/me/push", set_push, "Send the player's alerts to this token's browser")
        .counts_as(&[Activity::Profile])
        .post("/players/me/push/test", test_push, "Send a test to this token's browser")
        .counts_as(&[Activity::Webhook])
        .post("/players/me/push/end", end_push, "Send no more alerts to this token's browser")
        .counts_as(&[Activity::Profile])
        .get("/players/me/webhooks", webhooks, "The player's webhooks, without their addresses")
        .post(
            "/players/me/webhooks",
            set_webhook,
            "Set a player's, match's or tournament's webhook",
        )
        .counts_as(&[Activity::Webhook])
        .post("/players/me/webhooks/{id}/test", test_webhook, "Send a test to a webhook")
        .counts_as(&[Activity::Webhook])
        .post("/players/me/webhooks/{id}/delete", delete_webhook, "Delete a webhook")
        .counts_as(&[Activity::Profile])
}

async fn info(app: State<App>) -> Answer<AlertsInfo> {
    Ok(Json(AlertsInfo { push_key: app.alerts.push_key().await? }))
}

async fn set_push(app: State<App>, me: Me, token: Bearer, new: Body<NewPush>) -> Answer<Done> {
    app.alerts.subscriptions().set_push(&me.0, &token.0.ok_or_else(no_token)?, new.0).await?;
    Ok(Json(Done::default()))
}

async fn test_push(app: State<App>, _: Me, Bearer(token): Bearer) -> Answer<Delivery> {
    Ok(Json(app.alerts.subscriptions().test_push(&token.ok_or_else(no_token)?).await?))
}

async fn end_push(app: State<App>, _: Me, Bearer(token): Bearer) -> Answer<Done> {
    app.alerts.subscriptions().end_push(&token.ok_or_else(no_token)?).await?;
    Ok(Json(Done::default()))
}

async fn webhooks(app: State<App>, Me(me): Me) -> Answer<Webhooks> {
    Ok(Json(Webhooks { webhooks: app.alerts.subscriptions().webhooks(&me).await? }))
}

async fn set_webhook(
    app: State<App>,
    Me(me): Me,
    Body(new): Body<NewWebhook>,
) -> Result<Created<Webhook>, Refused> {
    Ok(Created(app.alerts.subscriptions().set_webhook(&me, new).await?))
}

async fn test_webhook(app: State<App>, Me(me): Me, WebhookId(id): WebhookId) -> Answer<Delivery> {
    Ok(Json(app.alerts.subscriptions().test_webhook(&me, id).await?))
}

async fn delete_webhook(app: State<App>, Me(me): Me, WebhookId(id): WebhookId) -> Answer<Done> {
    app.alerts.subscriptions().delete_webhook(&me, id).await?;
    Ok(Json(Done::default()))
}
