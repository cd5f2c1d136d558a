//! Rules out positions by counting cells.
//!
//! A colour's *supply* is its cells on the board and in the turns still allowed. No more than that
//! can ever pop, and a group takes at least K of them, so there are at most supply / K groups,
//! and fewer if the cells lie far apart (see [`super::spread`]). Ending early or losing cells over
//! the top only lowers the supply, so the bounds stay safe.
//!
//! A goal that clears cells has a second bound: a line must also clear what its own pairs bring.

use std::ops::Range;

use super::packed::PackedBoard;
use super::setup::{GARBAGE, PACKED_HARD, Setup};
use crate::{Measure, Target};

/// False only if no way to play `turns` meets the goal. `total` is as in [`Setup::total`].
#[inline(always)]
pub(super) fn may_meet_goal(
    packed: &mut impl PackedBoard,
    setup: &Setup,
    mut turns: Range<usize>,
    total: usize,
) -> bool {
    while !turns.is_empty() && has_supply(packed, setup, turns.clone(), total) {
        if !strands_cells(packed, setup, turns.clone()) {
            return true;
        }
        turns.end -= 1;
    }
    false
}

/// Whether a line that plays all of `turns` brings too few of a colour to pop, and yet must clear it.
#[inline(always)]
fn strands_cells(packed: &impl PackedBoard, setup: &Setup, turns: Range<usize>) -> bool {
    let Some(target) = setup.goal.clear else { return false };
    let (before, after) = (&setup.dealt[turns.start], &setup.dealt[turns.end]);
    let mut is_stranded = false;
    for &colour in &setup.colours {
        let arriving = after[usize::from(colour)] - before[usize::from(colour)];
        is_stranded |= (1..setup.shape.pop).contains(&arriving)
            && target.includes(colour)
            && packed.count(Target::Colour(colour)) == 0;
    }
    // A cell that is lost over the top needs no clearing.
    is_stranded && packed.tallest() + after.iter().sum::<usize>() - before.iter().sum::<usize>() <= setup.shape.height
}

/// Whether there are cells enough to meet the goal within `turns`.
#[inline(always)]
fn has_supply(packed: &mut impl PackedBoard, setup: &Setup, turns: Range<usize>, total: usize) -> bool {
    let Setup { shape, goal, dealt, .. } = setup;
    let arriving = |value: u8| dealt[turns.end][usize::from(value)] - dealt[turns.start][usize::from(value)];
    let must_clear = |value: u8| goal.clear.is_some_and(|target| target.includes(value));
    let target = goal.main.map_or(Target::All, |main| main.target);

    // What could still pop: a bit for each colour, and the target's groups, cells and largest group.
    let mut colours = 0usize;
    let mut groups = 0;
    let mut cells = 0;
    let mut largest = 0;
    for &colour in &setup.colours {
        let colour_bound = packed.colour_bound(colour, arriving(colour));
        if !colour_bound.can_clear && must_clear(colour) {
            return false;
        }
        colours |= usize::from(colour_bound.groups > 0) << colour;
        if target.includes(colour) {
            let supply = if colour_bound.groups > 0 { usize::from(colour_bound.supply) } else { 0 };
            groups += usize::from(colour_bound.groups);
            cells += supply;
            largest = largest.max(supply);
        }
    }
    // Garbage goes only beside a colour that pops.
    if colours == 0 && must_clear(GARBAGE) && packed.count(Target::Garbage) > 0 {
        return false;
    }

    let Some(main) = goal.main else { return true };
    let all_garbage = || packed.count(Target::Garbage) + arriving(GARBAGE) + arriving(PACKED_HARD);
    let garbage = || if colours != 0 && target.includes(GARBAGE) { all_garbage() } else { 0 };
    // Nothing lands during a chain, so one chain removes at most a full board.
    let room = shape.width * shape.height;
    // A total never shrinks, a group is never under K, and a round pops at least one colour.
    let (least, most) = match main.measure {
        Measure::Chain | Measure::Groups => (0, if main.count * shape.pop <= room { groups } else { 0 }),
        Measure::Colours => (1, colours.count_ones() as usize),
        Measure::Cells => (0, (cells + garbage()).min(room)),
        Measure::GroupSize => (shape.pop, largest.min(room)),
        Measure::TotalColours => (total.count_ones() as usize, (total | colours).count_ones() as usize),
        Measure::TotalCells => (total, total + cells + garbage()),
    };
    least <= most && main.count <= most && (!main.exact || least <= main.count)
}
