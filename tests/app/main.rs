//! Whole games, played through input events with no window.

mod cards;
mod keyboard;
mod kills;
mod playing;
mod puzzles;
mod review;
mod saving;
mod scoring;
mod support;
