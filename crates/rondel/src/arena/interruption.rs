//! Ctrl-C and SIGTERM stop the games, and leave the process to give its results.

use std::sync::Arc;
use std::time::Duration;

use crate::balance::Progress;
use crate::serve::shutdown_signal;

/// One signal often comes twice, to the process and to its group, so a second counts only after this.
const GRACE: Duration = Duration::from_secs(3);

/// Gives what the first signal cancels. A later one ends the process, whose rules may be stuck.
pub(super) fn watch() -> std::io::Result<Arc<Progress>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let first = {
        let _inside = runtime.enter();
        shutdown_signal()?
    };
    let progress = Arc::new(Progress::default());
    let cancelled = progress.clone();
    std::thread::spawn(move || {
        runtime.block_on(async {
            first.await;
            cancelled.cancel();
            tokio::time::sleep(GRACE).await;
            if let Ok(second) = shutdown_signal() {
                second.await;
                std::process::exit(1);
            }
        });
    });
    Ok(progress)
}
