//! Many numbers in little memory. They are kept as whole thousandths, so that their order cannot
//! affect a sum.

use std::collections::BTreeMap;

const MAX_VALUES: usize = 4096;
const MAX_BINS: i64 = 30;
const LARGEST: f64 = 1e14;

fn thousandths(value: f64) -> i64 {
    (value.clamp(-LARGEST, LARGEST) * 1000.0).round() as i64
}

fn real(thousandths: i64) -> f64 {
    thousandths as f64 / 1000.0
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: i128,
    count: u64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64) {
        self.sum += i128::from(thousandths(value));
        self.count += 1;
    }

    pub(super) fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64 / 1000.0)
    }
}

/// With too many different values it rounds them down, a decimal digit at a time. The mean and the
/// extremes stay exact.
#[derive(Default)]
pub(super) struct Distribution {
    counts: BTreeMap<i64, u64>,
    digits_dropped: u32,
    extremes: Option<(i64, i64)>,
    pub mean: Mean,
}

/// The values from `from` up to, but not including, `from` and the histogram's width.
pub(super) struct Bin {
    pub from: f64,
    pub count: u64,
}

pub(super) struct Histogram {
    pub bins: Vec<Bin>,
    pub width: f64,
    pub is_of_integers: bool,
}

impl Distribution {
    pub(super) fn add(&mut self, value: f64) {
        self.mean.add(value);
        let value = thousandths(value);
        let (least, most) = self.extremes.unwrap_or((value, value));
        self.extremes = Some((least.min(value), most.max(value)));
        *self.counts.entry(self.round(value)).or_default() += 1;
        while self.counts.len() > MAX_VALUES {
            self.digits_dropped += 1;
            for (value, count) in std::mem::take(&mut self.counts) {
                *self.counts.entry(self.round(value)).or_default() += count;
            }
        }
    }

    fn grain(&self) -> i64 {
        10_i64.pow(self.digits_dropped)
    }

    fn round(&self, value: i64) -> i64 {
        value - value.rem_euclid(self.grain())
    }

    pub(super) fn extremes(&self) -> (f64, f64) {
        self.extremes.map_or((0.0, 0.0), |(least, most)| (real(least), real(most)))
    }

    /// The least value that this many in a hundred do not exceed.
    pub(super) fn percentile(&self, percent: u64) -> f64 {
        let (wanted, mut passed) = ((self.mean.count * percent).div_ceil(100), 0);
        let found = self.counts.iter().find(|(_, count)| {
            passed += **count;
            passed >= wanted
        });
        found.map_or(0.0, |(value, _)| real(*value).max(self.extremes().0))
    }

    /// Bins of a round width, from the least value to the greatest.
    pub(super) fn histogram(&self) -> Histogram {
        let (least, most) = self.extremes.unwrap_or_default();
        let is_of_integers = self.counts.keys().all(|value| value % 1000 == 0);
        let finest = self.grain().max(if is_of_integers { 1000 } else { 1 });
        let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|it| it * 10_i64.pow(power)));
        let fits = |width: &i64| {
            *width >= finest && most.div_euclid(*width) - least.div_euclid(*width) < MAX_BINS
        };
        let width = widths.find(fits).expect("values are clamped");
        let bin = |place: i64| Bin {
            from: real(place * width),
            count: self.counts.range(place * width..(place + 1) * width).map(|it| it.1).sum(),
        };
        let bins = (least.div_euclid(width)..=most.div_euclid(width)).map(bin).collect();
        Histogram { bins, width: real(width), is_of_integers }
    }
}

#[test]
fn many_values_are_rounded_alike_in_any_order() {
    let (mut rising, mut falling) = (Distribution::default(), Distribution::default());
    (-5000..5000).for_each(|value| rising.add(value.into()));
    (-5000..5000).rev().for_each(|value| falling.add(value.into()));
    assert_eq!((rising.counts.len(), &rising.counts), (1000, &falling.counts));
    assert_eq!((rising.mean.get(), rising.extremes()), (Some(-0.5), (-5000.0, 4999.0)));
    assert_eq!(rising.percentile(90), 3990.0);
    assert_eq!(Vec::from_iter(rising.histogram().bins.iter().map(|it| it.count)), [500; 20]);
}
