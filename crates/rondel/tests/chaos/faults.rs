//! What goes wrong, and when.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, UNIX_EPOCH};

use rondel_engine::{Dice, Seed};
use rustix::process::Signal;
use tokio::task::block_in_place;
use tokio::time::sleep;

use crate::cluster::Cluster;
use crate::tables::Hall;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Kill,
    KillBoth,
    Pause,
    Crash,
    /// The paused node wakes to dead connections, and has missed every hint.
    CrashInPause,
}

/// Notes each fault in `struck`, with its time in milliseconds since 1970.
pub(crate) async fn inflict(
    cluster: &mut Cluster,
    hall: &Hall,
    seed: Seed,
    count: usize,
    struck: &mut Vec<(Fault, i64)>,
) {
    use Fault::{Crash, CrashInPause, Kill, KillBoth, Pause};
    let mut dice = Dice::new(seed.derive("faults", 0));
    let mix = [Kill, Pause, Crash, KillBoth, CrashInPause, Kill, Pause, Crash, Kill, Pause];
    let mut faults: Vec<Fault> = mix.into_iter().cycle().take(count).collect();
    dice.shuffle(&mut faults);
    for fault in faults {
        // Some faults come while the cluster is still getting over the last.
        let acks = hall.acks.load(Relaxed) + 30 + u64::from(dice.below(400));
        while hall.acks.load(Relaxed) < acks {
            sleep(Duration::from_millis(5)).await;
        }
        // From a blink to more than the 5 seconds after which a store call is given up.
        let most = *dice.pick(&[300, 1500, 3000, 7000]).unwrap();
        let length = Duration::from_millis((most / 2 + dice.below(most / 2)).into());
        let node = dice.below(2) as usize;
        struck.push((fault, UNIX_EPOCH.elapsed().unwrap().as_millis() as i64));
        strike(cluster, fault, node, length).await;
    }
}

pub(crate) async fn strike(cluster: &mut Cluster, fault: Fault, node: usize, length: Duration) {
    let killed: &[usize] = match fault {
        Fault::Kill => &[node],
        Fault::KillBoth => &[node, 1 - node],
        _ => &[],
    };
    let paused = matches!(fault, Fault::Pause | Fault::CrashInPause).then_some(node);
    let crashes = matches!(fault, Fault::Crash | Fault::CrashInPause);

    killed.iter().for_each(|node| cluster.kill(*node));
    paused.inspect(|node| cluster.signal(*node, Signal::STOP));
    if crashes {
        block_in_place(|| cluster.postgres.crash());
    }
    sleep(length).await;
    if crashes {
        block_in_place(|| cluster.postgres.start());
    }
    paused.inspect(|node| cluster.signal(*node, Signal::CONT));
    killed.iter().for_each(|node| cluster.launch(*node));
}
