//! Keeps a float between two bounds.

/// It stands in for `f32::clamp`, whose panic message prints its bounds. That alone brings the standard library's
/// float formatting into every download. A browser test checks that it stays out.
pub trait Limited {
    /// If the bounds cross, as they may in a tiny window, `most` wins.
    fn limited(self, least: Self, most: Self) -> Self;
}

impl<T: PartialOrd> Limited for T {
    fn limited(self, least: Self, most: Self) -> Self {
        let raised = if self < least { least } else { self };
        if raised > most { most } else { raised }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_what_clamp_does_to_the_bit() {
        for value in [-2.0, -0.0, 0.0, 0.5, 1.0, 2.0, f32::NAN, f32::INFINITY] {
            assert_eq!(value.limited(0.0, 1.0).to_bits(), value.clamp(0.0, 1.0).to_bits());
        }
        assert_eq!(5.0.limited(2.0, 1.0), 1.0);
    }
}
