//! Ranking the moves of the position that was asked about, one depth at a time.

use toguz_rules::vector::Simd;
use toguz_rules::{Pit, Position};

use super::{INFINITY, Node, Searcher, Window};
use crate::Verdict;
use crate::score::STONE;

/// The smallest winning lead: 82 to 80.
const NARROWEST_WIN: i32 = 2 * STONE;

pub(crate) struct Candidate {
    pub(crate) pit: Pit,
    child: Node,
    /// As last searched. Below the best lines it is only an upper bound.
    searched: i32,
    /// The play expected after `pit`.
    pub(crate) sequel: Vec<Pit>,
    /// Added to the lead for ranking only, to vary play.
    pub(crate) bias: i32,
    pub(crate) verdict: Option<Verdict>,
    /// Above zero if the game ends within a few moves: the sooner, the higher.
    pub(crate) haste: u8,
}

impl Candidate {
    /// The best first. Sorts by cached keys of one type share their code, which a browser has to fetch.
    pub(crate) fn sort(candidates: &mut [Candidate]) {
        candidates.sort_by_cached_key(|candidate| -candidate.rank());
    }

    pub(crate) fn after(&self) -> &Position {
        &self.child.position
    }

    pub(crate) fn lead(&self) -> i32 {
        self.within_proof(self.searched)
    }

    /// Proved wins come before all else, since a larger lead that is only likely is worth less.
    pub(crate) fn rank(&self) -> i32 {
        self.lead() + self.bonus()
    }

    fn bonus(&self) -> i32 {
        let tier = match self.verdict {
            Some(Verdict::Win) => 1 + i32::from(self.haste),
            Some(Verdict::Loss) => -i32::from(self.haste),
            Some(Verdict::Draw) | None => 0,
        };
        self.bias + tier * 4 * INFINITY
    }

    fn within_proof(&self, lead: i32) -> i32 {
        match self.verdict {
            Some(Verdict::Win) => lead.max(NARROWEST_WIN),
            Some(Verdict::Draw) => 0,
            Some(Verdict::Loss) => lead.min(-NARROWEST_WIN),
            None => lead,
        }
    }
}

impl<S: Simd> Searcher<'_, '_, S> {
    /// Every move, searched to depth 1 whatever the budget, best first.
    pub(crate) fn candidates(&mut self, position: &Position) -> Vec<Candidate> {
        let simd = self.simd;
        let mut candidates = Vec::with_capacity(Pit::ALL.len());
        simd.enter(
            #[inline(always)]
            || {
                let prepared = simd.prepare(position);
                for pit in simd.occupied(position) {
                    let child = self.evaluate(simd.sow(&prepared, position, pit));
                    let searched = self.reply(&child, 0, Window::above(0), 1);
                    let sequel = Vec::new();
                    candidates.push(Candidate {
                        pit,
                        child,
                        searched,
                        sequel,
                        bias: 0,
                        verdict: None,
                        haste: 0,
                    });
                }
            },
        );
        Candidate::sort(&mut candidates);
        candidates
    }

    /// Puts the best `lines` candidates first, with exact leads. If the budget runs out, what was
    /// learned until then is kept.
    pub(crate) fn deepen(&mut self, candidates: &mut [Candidate], depth: u32, lines: usize) {
        let depth = depth as i32 - 1;
        for index in 0..candidates.len() {
            let to_beat = (index >= lines).then(|| candidates[lines - 1].rank());
            let candidate = &mut candidates[index];
            if let Some(rank) = to_beat
                && !self.may_beat(candidate, rank, depth, index)
            {
                continue;
            }
            let lead = self.exact_lead(candidate, depth, to_beat);
            if self.budget.is_spent() {
                return;
            }
            candidate.searched = lead;
            candidate.sequel.clone_from(&self.memory.lines[1]);
            let rank = candidate.rank();
            if let Some(place) = candidates[..index.min(lines)]
                .iter()
                .position(|above| above.rank() < rank)
            {
                candidates[place..=index].rotate_right(1);
            }
        }
    }

    fn may_beat(&mut self, candidate: &mut Candidate, rank: i32, depth: i32, index: usize) -> bool {
        let floor = rank - candidate.bonus();
        if candidate.within_proof(INFINITY) <= floor {
            return false;
        }
        if candidate.within_proof(-INFINITY) > floor {
            return true;
        }
        let reduced = (depth >= 3 && index >= 2).then_some(depth - 1 - depth / 8);
        for depth in reduced.into_iter().chain([depth]) {
            let lead = self.reply(&candidate.child, depth, Window::above(floor), 1);
            if self.budget.is_spent() {
                return false;
            }
            candidate.searched = lead;
            if lead <= floor {
                return false;
            }
        }
        true
    }

    /// Searches a window round the last lead, and widens it until the answer falls inside.
    fn exact_lead(&mut self, candidate: &Candidate, depth: i32, to_beat: Option<i32>) -> i32 {
        let mut margin = if depth < 3 && to_beat.is_none() {
            INFINITY
        } else {
            STONE / 2
        };
        let mut window = Window {
            alpha: candidate.searched - margin,
            beta: candidate.searched + margin,
        };
        loop {
            let lead = self.reply(&candidate.child, depth, window, 1);
            margin *= 2;
            if self.budget.is_spent() || (window.alpha < lead && lead < window.beta) {
                return lead;
            } else if lead <= window.alpha {
                window.alpha = lead - margin;
            } else {
                window.beta = lead + margin;
            }
        }
    }
}
