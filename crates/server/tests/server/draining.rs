//! A proxy cannot send a POST again once it has written it, so a shutdown must answer it.

use rondel_store::Store;
use rondel_testbed::Database;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::harness::Server;

#[tokio::test]
async fn a_shutdown_answers_requests_that_it_had_not_begun_to_read() {
    let (model, database) = (Server::new().await, Database::chosen().await);
    let store = Store::open(database.url()).await.unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let request = "POST /api/players HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\
                   Content-Type: application/json\r\nContent-Length: 14\r\n\r\n{\"name\":\"Ada\"}";
    let mut clients = Vec::new();
    for _ in 0..3 {
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        client.write_all(request.as_bytes()).await.unwrap();
        clients.push(client);
    }

    let (library, settings) = (model.library.clone(), model.settings.clone());
    rondel_server::serve(listener, store, library, settings, async {}).await;
    for mut client in clients {
        let mut reply = String::new();
        client.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
    }
}
