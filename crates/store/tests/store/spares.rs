use rondel_testbed::Database;

use crate::{add_match, open};

#[tokio::test]
async fn old_spare_sources_go_unless_a_match_has_pinned_them_or_they_were_made_again() {
    let database = Database::chosen().await;
    let (store, ada) = open(&database).await;
    for (now, number) in (0..).zip([1, 2, 3, 1, 4, 5]) {
        store.add_spare_source(([number; 32], "board"), now, 3).await.unwrap();
        if number == 2 {
            assert_eq!(add_match(&store, &ada, None).await.header.source, Some([2; 32]));
        }
    }
    for (number, is_kept) in (1..).zip([true, true, false, true, true]) {
        assert_eq!(store.find_source(&[number; 32]).await.unwrap().is_some(), is_kept, "{number}");
    }
}
