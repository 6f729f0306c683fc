//! Asking a seat again when somebody else's resignation cuts the wait short.

use crate::{Game, Question, Seat, Seats, Table};

/// A seat that the rules needed is out of the match: it has resigned, or has been eliminated.
///
/// Return it with `?` to end that seat's turn from any depth. A [`Left`](crate::Left), by contrast,
/// reports anybody's resignation, even a bystander's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Out;

/// Waiting through other seats' resignations.
impl<G: Game> Table<G> {
    /// Asks one seat until it answers or is out. Its ask and its clock go on while others resign.
    /// A seat that is out already is not asked.
    ///
    /// ```
    #[doc = include_str!("doctest_game.txt")]
    /// async fn take_turn(table: &mut Table<Numbers>, seat: Seat) -> Result<(), Out> {
    ///     let tens = table.ask_until_answered(seat, UpTo(9)).await?;
    ///     let ones = table.ask_until_answered(seat, UpTo(9)).await?;
    ///     **table += 10 * tens + ones;
    ///     Ok(())
    /// }
    ///
    /// async fn play(table: &mut Table<Numbers>) -> Outcome {
    ///     for seat in table.standing() {
    ///         let _ = take_turn(table, seat).await;
    ///     }
    ///     table.drawn()
    /// }
    ///
    /// let mut game = start(3);
    /// game.apply(Input::Answer(ANN, 4)).unwrap();
    /// game.apply(Input::Leave(BOB)).unwrap();
    /// game.apply(Input::Answer(ANN, 2)).unwrap();
    /// assert_eq!((*game.state(), game.waiting()), (42, CY.into()));
    /// ```
    pub fn ask_until_answered<Q: Question<G> + Clone>(
        &mut self,
        seat: Seat,
        question: Q,
    ) -> impl Future<Output = Result<Q::Answer, Out>> {
        self.ask_involving(seat, Seats::NONE, question)
    }

    /// Like [`Table::ask_until_answered`], for a question that means nothing once one of `others`
    /// is out, such as the defence against that seat's attack.
    pub async fn ask_involving<Q: Question<G> + Clone>(
        &mut self,
        seat: Seat,
        others: impl Into<Seats>,
        question: Q,
    ) -> Result<Q::Answer, Out> {
        let needed = others.into().with(seat);
        loop {
            self.require_standing(needed)?;
            if let Ok(answer) = self.ask(seat, question.clone()).await {
                return Ok(answer);
            }
        }
    }

    /// `Ok` if none of `seats`, which may be a single seat, is out.
    pub fn require_standing(&self, seats: impl Into<Seats>) -> Result<(), Out> {
        if seats.into().without(self.standing()).is_empty() { Ok(()) } else { Err(Out) }
    }
}
