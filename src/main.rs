use std::process::ExitCode;

#[expect(unsafe_code, reason = "the environment can be changed only before any thread starts")]
fn main() -> ExitCode {
    // SAFETY: this is the first thing that the process does, so it has no other thread.
    unsafe { emberdeep::platform::prepare_for_window() };
    emberdeep::cli::run()
}
