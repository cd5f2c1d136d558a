//! Puyo Puyo Tsu scoring, carried past the ends of its tables.

use crate::core::cascade::Round;

/// By cells beyond the smallest group; the last entry serves every larger group.
const GROUP_BONUS: [usize; 8] = [0, 2, 3, 4, 5, 6, 7, 10];

/// Puyo Nexus's table ends here, at round 24.
const MOST_CHAIN_BONUS: usize = 672;
/// As in pon2, a hard cell that goes counts as this many cells, and one that cracks as one.
const HARD_CELL: usize = 8;

/// The points for a round of a chain.
pub(super) fn of_round(round: &Round, pop: usize) -> u32 {
    let number = round.number;
    let chain_bonus = if number <= 3 { 8 * (number - 1) } else { (32 * (number - 3)).min(MOST_CHAIN_BONUS) };
    let colour_bonus = round.colour_count().checked_sub(2).map_or(0, |doublings| 3 << doublings);
    let sizes = round.groups.iter().map(|&(_, size)| size);
    let beyond_smallest = sizes.clone().map(|size| size - pop.min(4));
    let group_bonus: usize = beyond_smallest.map(|beyond| GROUP_BONUS[beyond.min(GROUP_BONUS.len() - 1)]).sum();
    let cells = sizes.sum::<usize>() + round.cracked + HARD_CELL * round.hard;
    // At most 10 x 8 x 32,000 x 999, which fits.
    (10 * cells * (chain_bonus + colour_bonus + group_bonus).clamp(1, 999)) as u32
}
