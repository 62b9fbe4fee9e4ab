//! Sowing without a loop over stones, for the engine. Everything else uses [`Position::play`].
//!
//! A position is two 16-byte lanes, the mover's row first. A lane holds its nine pits, then
//! [`TAKEN`], [`TUZDYK`] and the row's owner. Stones that leave a row stay in its lane, so a move is
//! a table row added, with one shuffle to drain the tuzdyks and one to capture.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod changes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "wasm32")]
mod simd128;

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use changes::{last_step, sown_into};
pub use portable::Portable;

use crate::{Pit, Position};

pub type Lane = [u8; 16];

/// The byte of a lane that counts the stones taken from its row: the *other* player's store.
pub const TAKEN: usize = 9;
/// The byte of a lane that holds the index of the tuzdyk in its row, or [`NO_PIT`].
pub const TUZDYK: usize = 10;
pub(crate) const OWNER: usize = 11;
/// As an index it makes a shuffle give zero, on x86, on ARM and in a browser.
pub const NO_PIT: u8 = 0xff;

impl Position {
    #[doc(hidden)]
    #[inline(always)]
    pub fn lanes(&self) -> &[Lane; 2] {
        &self.lanes
    }
}

/// A set of pits, which iterates in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pits(u32);

impl Pits {
    /// Those whose index has its bit set in `mask`.
    #[inline(always)]
    pub fn among(self, mask: u32) -> Pits {
        Pits(self.0 & mask)
    }
}

impl Iterator for Pits {
    type Item = Pit;

    #[inline(always)]
    fn next(&mut self) -> Option<Pit> {
        let lowest = Pit::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

mod sealed {
    pub trait Sealed {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    Avx2,
    Neon,
    Simd128,
    Portable,
}

/// A way to sow. Holding a value proves that this processor has [`Simd::INSTRUCTIONS`].
pub trait Simd: Copy + sealed::Sealed {
    const INSTRUCTIONS: InstructionSet;

    /// Work shared by all the moves of one position.
    type Prepared;

    /// Compiles `body`, which must be `#[inline(always)]`, with this instruction set.
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    /// The mover's pits that hold stones, even if a store has reached 82.
    fn occupied(self, position: &Position) -> Pits;

    fn prepare(self, position: &Position) -> Self::Prepared;

    /// The position after `pit` is sown. `prepared` must come from the same `position`.
    fn sow(self, prepared: &Self::Prepared, position: &Position, pit: Pit) -> Position;

    /// The legal moves.
    #[inline(always)]
    fn moves(self, position: &Position) -> Pits {
        if position.has_winning_store() {
            Pits(0)
        } else {
            self.occupied(position)
        }
    }
}

/// Work that can run on any [`Simd`].
pub trait Task {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

static PORTABLE_ONLY: AtomicBool = AtomicBool::new(false);

/// Makes [`dispatch`] use [`Portable`] from now on, so that one binary can compare the paths.
pub fn use_portable_only() {
    PORTABLE_ONLY.store(true, Ordering::Relaxed);
}

/// Runs `task` with the fastest instructions that this processor has.
#[cfg(not(target_arch = "wasm32"))]
pub fn dispatch<T: Task>(task: T) -> T::Output {
    if !PORTABLE_ONLY.load(Ordering::Relaxed) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = avx2::Avx2::detect() {
            return task.run(simd);
        }
        #[cfg(target_arch = "aarch64")]
        return task.run(neon::Neon);
    }
    task.run(Portable)
}

/// A browser that lacks vectors cannot load the module at all, so it need not hold the search twice.
#[cfg(target_arch = "wasm32")]
pub fn dispatch<T: Task>(task: T) -> T::Output {
    task.run(simd128::Simd128)
}

/// The instructions that [`dispatch`] uses.
pub fn instruction_set() -> InstructionSet {
    struct Ask;
    impl Task for Ask {
        type Output = InstructionSet;

        fn run<S: Simd>(self, _: S) -> InstructionSet {
            S::INSTRUCTIONS
        }
    }
    dispatch(Ask)
}
