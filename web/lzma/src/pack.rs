//! Packs standard input as an `.lzma` file.

use std::io::{self, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> io::Result<()> {
    let mut game = Vec::new();
    io::copy(&mut io::stdin(), &mut game)?;
    let options = LzmaOptions::with_preset(6);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(game.len() as u64))?;
    writer.write_all(&game)?;
    io::stdout().write_all(&writer.finish()?)
}
