fn main() -> std::process::ExitCode {
    let games = rondel::games();
    games.add(scrump::Scrump);
    rondel::run(games)
}
