//! Tests that need more of the app than the public driver shows.

mod coaching;
mod double_press;
mod effects;
mod keys;
mod layout;
mod monkey;
mod pointer;
mod text_size;
mod typing;

use super::Driver;

fn after(labels: &[&str]) -> Driver {
    let mut game = Driver::new(1);
    labels.iter().for_each(|label| game.press(label));
    game
}
