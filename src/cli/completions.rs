use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

/// Print a script that completes these commands in a shell
#[derive(Args)]
#[command(after_help = "\
Example:
  emberdeep completions bash > ~/.local/share/bash-completion/completions/emberdeep")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Result<()> {
        // The generator panics if it cannot write, so it is not given the pipe itself.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "emberdeep", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
