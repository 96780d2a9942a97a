//! The `bitbeat` command.

fn main() -> std::process::ExitCode {
    bitbeat::cli::main()
}
