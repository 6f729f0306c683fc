use rondel_client::{Bot, Error, json};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let mut bot = Bot::new("First", |frame| frame.ask.choices.first().cloned());
    bot.create(json!({"game": "four", "seats": ["me", "bot:random"], "bot_pace_ms": 0})).await?;
    println!("{:?}", bot.run().await?);
    Ok(())
}
