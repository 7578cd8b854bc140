//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    hanoi::cli::run(std::env::args_os().collect()).into()
}
