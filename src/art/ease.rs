//! Curves from 0 to 1, for soft edges in space and soft starts and stops in time.

/// How far `value` has come from `from` towards `to`, which may be the lower of the two.
#[inline]
pub(super) fn span(from: f32, to: f32, value: f32) -> f32 {
    // The ends are mostly constants, and then this costs no division.
    ((value - from) * (to - from).recip()).clamp(0.0, 1.0)
}

/// As [`span`], starting and stopping gently.
#[inline]
pub(super) fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let t = span(from, to, value);
    t * t * (3.0 - 2.0 * t)
}

/// As [`span`], starting briskly and stopping gently.
pub(super) fn out(from: f32, to: f32, value: f32) -> f32 {
    1.0 - (1.0 - span(from, to, value)).powi(3)
}

/// 1 at `centre`, falling gently to 0 at `reach` on either side.
#[inline]
pub(super) fn bump(centre: f32, reach: f32, value: f32) -> f32 {
    smooth(reach, 0.0, (value - centre).abs())
}

/// `time` in steps, for what drifts less than a pixel in one. Between steps it need not be redrawn.
pub(super) fn stepped(time: f32) -> f32 {
    const STEPS_A_SECOND: f32 = 5.0;
    (time * STEPS_A_SECOND).floor() / STEPS_A_SECOND
}

#[inline]
pub(super) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}
