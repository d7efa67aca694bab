/// A player's climb up the ladder, shown as a string of lanterns with one for each rung.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lanterns {
    pub(crate) lit: u8,
    pub(crate) total: u8,
    /// Seconds since the newest was lit. All motion is over after [`Self::SETTLED`].
    pub(crate) age: f32,
    /// The newest fades in, with no swing and no sparks.
    pub(crate) reduced_motion: bool,
}

impl Lanterns {
    pub(crate) const SETTLED: f32 = 2.0;

    /// A string at rest.
    pub(crate) fn still(lit: u8, total: u8) -> Self {
        Self { lit, total, age: Self::SETTLED, reduced_motion: false }
    }
}
