// On Windows no console opens with the game. The commands that need one attach to it themselves.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    cattail::main()
}
