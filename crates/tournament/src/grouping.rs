//! Tables of three or more. The best grouping is a hard problem, so a fair one is improved.

/// Passes over all the tables. Later ones find next to nothing.
const PASSES: usize = 8;

/// Swaps members between groups up to `reach` apart, while that lowers the sum of `cost` over all
/// pairs who share a group.
pub(crate) fn improve(groups: &mut [Vec<usize>], reach: usize, cost: impl Fn(usize, usize) -> i64) {
    // What `who` costs at that group, in the place of the member at `place`.
    let cost_at = |group: &[usize], place: usize, who: usize| -> i64 {
        let others = group.iter().enumerate().filter(|(at, _)| *at != place);
        others.map(|(_, other)| cost(who, *other)).sum()
    };
    for _ in 0..PASSES {
        let mut has_swapped = false;
        for split in 1..groups.len() {
            let (before, after) = groups.split_at_mut(split);
            let one = &mut before[split - 1];
            for other in after.iter_mut().take(reach) {
                for here in 0..one.len() {
                    for there in 0..other.len() {
                        let (a, b) = (one[here], other[there]);
                        let now = cost_at(one, here, a) + cost_at(other, there, b);
                        if cost_at(one, here, b) + cost_at(other, there, a) < now {
                            (one[here], other[there], has_swapped) = (b, a, true);
                        }
                    }
                }
            }
        }
        if !has_swapped {
            return;
        }
    }
}
