//! The least that macroquad can do, to compare the game's start-up with.

use macroquad::prelude::*;

fn conf() -> Conf {
    Conf { high_dpi: true, ..Conf::default() }
}

#[macroquad::main(conf)]
async fn main() {
    loop {
        clear_background(DARKBLUE);
        next_frame().await;
    }
}
