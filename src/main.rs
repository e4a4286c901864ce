fn main() -> std::process::ExitCode {
    ladderbot::main()
}
