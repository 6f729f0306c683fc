//! Inline scripts, which adjust a figure by a percentage.
//!
//! They are asked before each turn, and their answers are kept in the state. So a view, a quote and a
//! bot run no script, and a sum that is quoted in a turn is the sum that is charged in it.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::language::{Call, Failure, Program, Step};
use super::objects::{Host, Object};
use super::shown::Adjustment;
use super::{flow, orders};
use crate::isle::{Money, Square, State, Table};

const PERCENT: RangeInclusive<Money> = 0..=400;
const MOST_ORDERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Adjusted {
    Toll,
    Price,
    /// What a level costs.
    Building,
    Salary,
}

impl Adjusted {
    pub(super) const ALL: [Self; 4] = [Self::Toll, Self::Price, Self::Building, Self::Salary];

    pub(super) fn function(self) -> &'static str {
        match self {
            Self::Toll => "toll_percent",
            Self::Price => "price_percent",
            Self::Building => "building_percent",
            Self::Salary => "salary_percent",
        }
    }

    pub(super) fn suits(self, host: Host) -> bool {
        match self {
            Self::Toll | Self::Price => host != Host::Character,
            Self::Building => host == Host::Street,
            Self::Salary => host == Host::Square,
        }
    }
}

impl State {
    /// The sum as the script of the square's street has it.
    #[inline]
    pub(crate) fn by_street(&self, figure: Adjusted, square: Square, sum: Money) -> Money {
        if self.scripted.is_none() {
            return sum;
        }
        let street = self.map.space(square).street;
        self.adjust(figure, sum, |it| it.host == Host::Street && it.street == street)
    }

    /// The sum as the square's own script has it.
    #[inline]
    pub(crate) fn by_square(&self, figure: Adjusted, square: Square, sum: Money) -> Money {
        if self.scripted.is_none() {
            return sum;
        }
        self.adjust(figure, sum, |it| it.host == Host::Square && it.square == Some(square))
    }

    #[cold]
    pub(crate) fn adjust(
        &self,
        figure: Adjusted,
        sum: Money,
        is_it: impl Fn(&Object) -> bool,
    ) -> Money {
        let mut all = self.shown().adjustments.iter();
        let found = all.find(|it| it.figure == figure && is_it(self.map.object(it.object)));
        found.map_or(sum, |it| sum * it.percent / 100)
    }
}

/// Asks every inline script. Each reads the figures as the rules alone make them, so none can feed on
/// its own last answer.
pub(super) fn review(table: &mut Table) {
    let (map, program) = (table.map.clone(), table.running().program.clone());
    table.shown_mut().adjustments.clear();
    table.running().show_values();
    let mut adjustments = Vec::new();
    for (object, it) in (0..).zip(&map.objects) {
        for figure in Adjusted::ALL {
            let Some(&line) = it.functions.get(figure.function()) else { continue };
            if table.is_off(object) {
                break;
            }
            match ask(table, &*program, object, figure, line) {
                Ok(100) => {}
                Ok(percent) => adjustments.push(Adjustment { object, figure, percent }),
                Err(failure) => flow::switch_off(table, failure),
            }
        }
    }
    adjustments.retain(|it| !table.is_off(it.object));
    table.shown_mut().adjustments = adjustments;
}

fn ask(
    state: &State,
    program: &dyn Program,
    object: u8,
    figure: Adjusted,
    line: usize,
) -> Result<Money, Failure> {
    let (object, function) = (usize::from(object), figure.function());
    let call = Call { object, function: function.into(), arguments: Vec::new(), is_inline: true };
    let (mut run, mut reply) = (program.start(&call, 0), Ok(Value::Null));
    for given in 0.. {
        reply = match run.resume(reply.as_ref().map_err(String::as_str)) {
            Step::Order { .. } if given >= MOST_ORDERS => {
                Err(format!("`{function}` may read at most {MOST_ORDERS} things"))
            }
            Step::Order { object, name, arguments } => {
                orders::read_only(state, object as u8, &name, &arguments)
            }
            Step::Ended(Value::Null) => break,
            Step::Ended(result) => {
                let (least, most) = PERCENT.into_inner();
                return result.as_i64().filter(|it| PERCENT.contains(it)).ok_or_else(|| {
                    let message = format!(
                        "`{function}` must return a whole number from {least} to {most}, not {}",
                        orders::shown(&result)
                    );
                    Failure { object, line, message, traceback: Vec::new() }
                });
            }
            Step::Failed(failure) => return Err(failure),
        };
    }
    Ok(100)
}
