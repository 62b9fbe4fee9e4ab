//! Directions that related features move along together, so that rare ones learn from common ones.

use toguz_engine::lab::features::{
    COUNTS, FEATURES, FEW, FEW_FEATURES, LANDINGS, PIT_FEATURES, PLACES, PRIZES, TUZDYK_FEATURES,
};
use toguz_rules::PITS_PER_ROW;

// Where each family of directions starts.
const BY_SIZE: usize = 0;
const BY_PARITY: usize = BY_SIZE + PLACES;
const BY_COUNT: usize = BY_PARITY + PLACES;
const BY_PRIZE: usize = BY_COUNT + COUNTS as usize * PLACES;
const BY_TUZDYK: usize = BY_PRIZE + PRIZES as usize * PLACES;
pub const DIRECTIONS: usize = BY_TUZDYK + 2 * PITS_PER_ROW;

pub struct Share {
    pub feature: usize,
    pub direction: usize,
    pub part: f32,
}

pub fn shares() -> Vec<Share> {
    let of_feature = |feature: usize| {
        let share = move |(direction, part)| Share {
            feature,
            direction,
            part,
        };
        directions(feature).into_iter().map(share)
    };
    (0..FEATURES).flat_map(of_feature).collect()
}

fn directions(feature: usize) -> Vec<(usize, f32)> {
    if let Some(both) = feature.checked_sub(TUZDYK_FEATURES) {
        let (own, opposing) = (both / PITS_PER_ROW, both % PITS_PER_ROW);
        return vec![
            (BY_TUZDYK + own, 1.0),
            (BY_TUZDYK + PITS_PER_ROW + opposing, 1.0),
        ];
    }
    if feature >= PIT_FEATURES {
        return Vec::new();
    }
    let code = match feature.checked_sub(FEW_FEATURES) {
        Some(later) => FEW + 1 + later / PLACES,
        None => 1 + feature / PLACES % FEW,
    };
    let place = feature % PLACES;
    let mut directions = Vec::new();
    let mut count = code;
    if let Some(winning) = code.checked_sub(COUNTS.into()) {
        let (prize, landing) = (
            winning / usize::from(LANDINGS),
            winning % usize::from(LANDINGS),
        );
        let (lap, target, pit) = (
            landing / PITS_PER_ROW,
            landing % PITS_PER_ROW,
            place % PITS_PER_ROW,
        );
        count = if lap == 2 {
            1
        } else {
            lap * PLACES + PITS_PER_ROW + 1 + target - pit
        };
        directions.push((BY_PRIZE + prize * PLACES + place - pit + target, 0.5));
    }
    directions.extend([
        (BY_SIZE + place, count as f32 / 16.0),
        (BY_PARITY + place, (count % 2) as f32 / 2.0),
        (BY_COUNT + count * PLACES + place, 0.7),
    ]);
    directions
}

#[cfg(test)]
mod tests {
    use toguz_engine::lab::features::Active;
    use toguz_rules::{Game, Place};

    use super::*;

    #[test]
    fn a_pit_shares_with_its_own_count_whatever_it_wins() {
        let mut game = Game::default();
        while game.outcome().is_none() {
            let position = game.position();
            let pits = position.moves().map(|pit| Place {
                side: position.mover(),
                pit,
            });
            for (pit, feature) in pits.zip(Active::of(&position).iter()) {
                let (place, stones) = (pit.pit.index(), position.stones(pit));
                let wanted = (BY_COUNT + usize::from(stones) * PLACES + place, 0.7);
                assert!(
                    directions(feature).contains(&wanted),
                    "{position:?} {place}"
                );
            }
            let moves: Vec<_> = position.moves().collect();
            game.play(moves[game.moves().len() * 7 % moves.len()])
                .unwrap();
        }
    }
}
