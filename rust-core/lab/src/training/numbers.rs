//! A run of numbers that starts on a cache line, so that no vector of them lies across two.

use std::ops::{Deref, DerefMut};

pub const LANES: usize = 16;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Line([f32; LANES]);

pub struct Numbers(Vec<Line>);

impl Numbers {
    /// `count` is a multiple of [`LANES`].
    pub fn filled(value: f32, count: usize) -> Numbers {
        Numbers(vec![Line([value; LANES]); count / LANES])
    }
}

impl Deref for Numbers {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Numbers {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
