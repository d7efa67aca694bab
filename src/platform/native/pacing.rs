//! What happens between two frames: sleep, or Percival's thinking.

use std::{
    mem,
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;

use crate::app::Pace;

const AMBIENT_FRAME: Duration = Duration::from_millis(50);
/// Without a GPU the scenery gets fewer frames, with the aim of taking this share of a core.
const AMBIENT_PERCENT: u32 = 25;
/// With fewer still, the fireflies would jump.
const SLOWEST_AMBIENT_FRAME: Duration = Duration::from_millis(125);
/// Only matters where nothing waits for the screen's refresh.
const BUSY_FRAME: Duration = Duration::from_millis(6);
/// A frame that took longer was held up by something else, and earns no more thinking.
const SLOWEST_FRAME: Duration = Duration::from_millis(250);
/// Thinking lasts this many times as long as the frame before it. Once would give it half the
/// clock only if no input came and no other thread wanted the processor.
const THINKING_A_FRAME: u32 = 2;

/// The window's side of a rest.
pub(super) trait Waiting {
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// The processor time that all of the program's threads have had.
    fn worked(&self) -> Duration {
        ProcessTime::now().as_duration()
    }

    /// Sleeps until the deadline, if any, and says whether it stopped because a frame is wanted.
    fn wait(&mut self, deadline: Option<Instant>) -> bool;
}

/// A frame is shown only after its rest, so one that brings news must not be kept waiting. The
/// frame after it looks the same, and can be.
pub(super) struct Pacer {
    rested_at: Instant,
    /// The processor time used by then.
    worked: Duration,
    last_pace: Pace,
    has_news: bool,
}

impl Pacer {
    pub(super) fn new(now: Instant) -> Self {
        Self { rested_at: now, worked: Duration::ZERO, last_pace: Pace::Busy, has_news: false }
    }

    /// The frame being made answers an input.
    pub(super) fn note_news(&mut self) {
        self.has_news = true;
    }

    /// `slice` thinks for a moment, and says whether there is more to do.
    pub(super) fn rest(
        &mut self,
        pace: Pace,
        slice: Option<impl FnMut() -> bool>,
        window: &mut impl Waiting,
    ) {
        let has_news = mem::take(&mut self.has_news);
        let pace = pace.max(mem::replace(&mut self.last_pace, pace));
        let due = match if has_news { Pace::Busy } else { pace } {
            Pace::Busy => Some(self.rested_at + BUSY_FRAME),
            Pace::Ambient => {
                let affordable = (window.worked() - self.worked) * 100 / AMBIENT_PERCENT;
                Some(self.rested_at + affordable.clamp(AMBIENT_FRAME, SLOWEST_AMBIENT_FRAME))
            }
            Pace::Settled => None,
        };
        if let Some(mut slice) = slice {
            let now = window.now();
            let share = if has_news { Duration::ZERO } else { now - self.rested_at };
            let due = due.map(|due| due.max(now + THINKING_A_FRAME * share.min(SLOWEST_FRAME)));
            while due.is_none_or(|due| window.now() < due) && !window.wait(Some(now)) {
                if !slice() {
                    self.has_news = true;
                    break;
                }
            }
        } else {
            window.wait(due);
        }
        (self.rested_at, self.worked) = (window.now(), window.worked());
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const SLICE: u64 = 3;

    /// Its clock counts milliseconds, and moves only when it is told to.
    struct Window<'a> {
        start: Instant,
        clock: &'a Cell<u64>,
        input_at: u64,
        worked: u64,
    }

    impl Waiting for Window<'_> {
        fn now(&self) -> Instant {
            self.start + Duration::from_millis(self.clock.get())
        }

        fn worked(&self) -> Duration {
            Duration::from_millis(self.worked)
        }

        fn wait(&mut self, deadline: Option<Instant>) -> bool {
            let end = deadline.map_or(u64::MAX, |end| (end - self.start).as_millis() as u64);
            self.clock.set(self.clock.get().max(end.min(self.input_at)));
            self.clock.get() >= self.input_at
        }
    }

    /// How long the second of two rests lasts, after a frame that took `frame`.
    fn rest(pace: Pace, frame: u64, work: Option<u64>, input_after: u64, has_news: bool) -> u64 {
        let clock = Cell::new(BUSY_FRAME.as_millis() as u64);
        let mut window =
            Window { start: Instant::now(), clock: &clock, input_at: u64::MAX, worked: 0 };
        let mut pacer = Pacer::new(window.start);
        pacer.rest(pace, None::<fn() -> bool>, &mut window);

        clock.set(clock.get() + frame);
        window.worked += frame;
        let began = clock.get();
        window.input_at = began + input_after;
        if has_news {
            pacer.note_news();
        }
        let slice = work.map(|work| {
            let clock = &clock;
            move || clock.replace(clock.get() + SLICE) + SLICE < began + work
        });
        pacer.rest(pace, slice, &mut window);
        clock.get() - began
    }

    #[test]
    fn thinking_has_two_thirds_of_the_clock_however_slow_the_frames() {
        for pace in [Pace::Busy, Pace::Ambient] {
            for frame in [1, 10, 30, 120] {
                let thought = rest(pace, frame, Some(9000), 9000, false);
                let fair = 2 * frame..(2 * frame).max(90) + SLICE;
                assert!(fair.contains(&thought), "{frame}: {thought}");
            }
        }
    }

    #[test]
    fn an_unchanged_picture_is_not_drawn_until_the_work_is_done() {
        assert_eq!(rest(Pace::Settled, 30, Some(1200), 9000, false), 1200);
    }

    #[test]
    fn an_input_waits_one_slice_at_most_and_its_answer_does_not_wait() {
        assert_eq!(rest(Pace::Settled, 30, Some(9000), 100, false), 102);
        assert_eq!(rest(Pace::Settled, 30, Some(9000), 9000, true), 0);
        assert_eq!(rest(Pace::Settled, 30, None, 9000, true), 0);
    }

    #[test]
    fn with_nothing_to_think_about_it_sleeps_until_the_next_frame_or_input() {
        assert_eq!(rest(Pace::Ambient, 10, None, 9000, false), 40);
        assert_eq!(rest(Pace::Settled, 10, None, 9000, false), 9000);
    }

    #[test]
    fn dear_frames_of_scenery_come_less_often_but_eight_times_a_second_at_least() {
        for (frame, period) in [(12, 50), (20, 80), (30, 120), (60, 125)] {
            assert_eq!(frame + rest(Pace::Ambient, frame, None, 9000, false), period);
        }
    }
}
