/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cue {
    /// A mark is made.
    Knock,
    /// A small board is won.
    Chime,
    Win,
    Draw,
    Loss,
    /// A tap is refused.
    Thud,
}

#[cfg(any(test, feature = "lab"))]
impl Cue {
    pub(crate) const ALL: [Self; 6] =
        [Self::Knock, Self::Chime, Self::Win, Self::Draw, Self::Loss, Self::Thud];
}
