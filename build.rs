//! Cuts the typeface down to the tables that `ui::text` reads, and frees the game from ALSA.

#[path = "build/kerning.rs"]
mod kerning;
#[path = "build/messages.rs"]
mod messages;
#[path = "build/typeface.rs"]
mod typeface;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = env::var("OUT_DIR")?;
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        // quad-snd links with `-lasound`, which few machines can. An empty archive satisfies the
        // linker, and `platform::native::alsa` supplies the functions.
        fs::write(Path::new(&out).join("libasound.a"), "!<arch>\n")?;
        println!("cargo::rustc-link-search=native={out}");
    }
    messages::write_list(Path::new(&out))?;
    typeface::write_tables(Path::new(&out))
}
