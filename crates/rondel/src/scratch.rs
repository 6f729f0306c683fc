//! A server that only this computer can reach, on a store that goes when it does.

use std::net::Ipv4Addr;

use anyhow::Context;
use rondel_engine::Library;
use rondel_server::{Local, serve_while};
use rondel_store::Store;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::logging::{self, Format};
use crate::serve::{plain_settings, shutdown_signal};

/// Serves while `work` runs, which is given the address with no slash at its end. On Ctrl-C or
/// SIGTERM the work is dropped, and the result is `None`.
pub(crate) fn serve<T>(
    games: &Library,
    work: impl AsyncFnOnce(Local, String) -> anyhow::Result<T>,
) -> anyhow::Result<Option<T>> {
    logging::start(EnvFilter::new("warn,sqlx=error"), Format::Text);
    let folder = tempfile::Builder::new().prefix("rondel-").tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let interrupted = shutdown_signal()?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await;
        let listener = listener.context("cannot listen on the loopback address")?;
        let url = format!("http://{}", listener.local_addr()?);
        let store = Store::open_temporary(&folder.path().join("rondel.db")).await?;
        let until_interrupted = |server| async move {
            tokio::select! {
                done = work(server, url) => done.map(Some),
                () = interrupted => Ok(None),
            }
        };
        serve_while(listener, store, games.clone(), plain_settings(), until_interrupted).await
    })
}
