fn main() -> std::process::ExitCode {
    rondel::run(rondel::games())
}
