//! Curves for animation. Those that take a `share` clamp it to between 0 and 1.

use std::f32::consts::TAU;

use crate::sim::Limited;

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share.limited(0.0, 1.0)
}

/// Slow at both ends.
pub fn smooth(share: f32) -> f32 {
    let share = share.limited(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Fast, then slow.
pub fn out(share: f32) -> f32 {
    1.0 - (1.0 - share.limited(0.0, 1.0)).powi(3)
}

/// Goes a tenth too far, and comes back.
pub fn overshoot(share: f32) -> f32 {
    let left = 1.0 - share.limited(0.0, 1.0);
    1.0 + left * left * (1.7 - 2.7 * left)
}

/// Swings between -1 and 1, once for each whole turn.
pub fn wave(turns: f32) -> f32 {
    (turns * TAU).sin()
}

/// The quiver of something struck `seconds` ago, which dies away over about `lasting`.
pub fn quiver(seconds: f32, hertz: f32, lasting: f32) -> f32 {
    if seconds > 2.0 * lasting { 0.0 } else { wave(seconds * hertz) * (-3.0 * seconds / lasting).exp() }
}

/// Moves `value` most of the way to `target` in `lag` seconds, alike at any frame rate.
pub fn chase(value: &mut f32, target: f32, lag: f32, seconds: f32) {
    *value = target + (*value - target) * (-3.0 * seconds / lag).exp();
}

/// A fixed number from 0 to 1 for each index, to scatter scenery without keeping any state.
pub fn scatter(index: usize) -> f32 {
    let mixed = (index as u32 + 1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}
