#[test]
fn three_discs() {
    rondel_engine::testkit::Scene::new(std::sync::Arc::new(rondel_games::four::Four), 2)
        .seed(7)
        .play("dice 6; 0 {\"column\":3,\"type\":\"drop\"}")
        .play("1 {\"column\":3,\"type\":\"drop\"}")
        .play("0 {\"column\":4,\"type\":\"drop\"}")
        .asks("- drop");
}
