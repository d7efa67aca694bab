/// Seconds of searching in one frame. It leaves room under 4 ms for the step that overruns.
const LENGTH: f64 = 0.003;
/// Ends a slice even under a browser clock that has been made coarse for privacy.
const MOST_STEPS: u32 = 200;

/// The share of one frame that a search may have.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    clock: &'a dyn Fn() -> f64,
}

impl<'a> Slice<'a> {
    /// `clock` tells the time in seconds.
    pub(crate) fn new(clock: &'a dyn Fn() -> f64) -> Self {
        Self { clock }
    }

    /// Repeats `step` until it has an answer or the slice is spent.
    pub(crate) fn run<T>(self, mut step: impl FnMut() -> Option<T>) -> Option<T> {
        let end = (self.clock)() + LENGTH;
        (0..MOST_STEPS).take_while(|&taken| taken == 0 || (self.clock)() < end).find_map(|_| step())
    }
}
