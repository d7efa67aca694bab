//! Gives `cattail.exe` its icon, and the name that Explorer and the Task Manager show.

use std::{fs, io, path::Path};

use winresource::WindowsResource;

const NAME: &str = "Cattail Landing Tic Tac Toe";
const SIDES: [u8; 2] = [64, 192];

pub(crate) fn embed_resources(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon");
    let icon = out.join("icon.ico");
    fs::write(&icon, icon_file()?)?;
    let mut resources = WindowsResource::new();
    resources
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", NAME)
        .set("FileDescription", NAME);
    // Not every toolchain has a resource compiler, and the game plays as well without.
    if let Err(error) = resources.compile_for("cattail") {
        println!("cargo::warning=cattail.exe will have no icon: {error}");
    }
    Ok(())
}

/// An `.ico` file is a table of contents and then the pictures, which may be PNGs.
fn icon_file() -> io::Result<Vec<u8>> {
    let (mut contents, mut pictures) = (vec![0, 0, 1, 0, SIDES.len() as u8, 0], Vec::new());
    for side in SIDES {
        let png = fs::read(format!("assets/icon/icon-{side}.png"))?;
        let start = 6 + 16 * SIDES.len() + pictures.len();
        contents.extend([side, side, 0, 0, 1, 0, 32, 0]);
        contents.extend([png.len(), start].map(|number| (number as u32).to_le_bytes()).concat());
        pictures.extend(png);
    }
    Ok([contents, pictures].concat())
}
