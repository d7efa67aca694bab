//! Cuts the typeface down to the tables that `ui::text` reads.

#[path = "build/kerning.rs"]
mod kerning;
#[path = "build/typeface.rs"]
mod typeface;

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    typeface::write_tables(Path::new(&env::var("OUT_DIR")?))
}
