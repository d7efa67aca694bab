fn main() -> std::process::ExitCode {
    cattail::main()
}
