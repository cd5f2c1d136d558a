//! A beam search, which finds good paths long before the proof gets to them.
//!
//! Layer n holds paths that use n shots, and only those that leave the fewest bricks are
//! expanded. A beam holds no boards: it walks the tree to each path, so a large board costs no more memory.

use fastrand::Rng;

use super::packed::{PackedBoard, bits, mix};
use super::task::ScoredPath;
use super::tree::{Node, Tree};
use crate::MAX_SHOTS;

/// The most paths expanded in a layer.
const MAX_PATHS: usize = 1000;
const LAYER_ROOM: usize = 2048;
const MAX_STEPS: usize = 1 << 16;
const SEEN_SLOTS: usize = 1 << 13;
pub(super) const MOST_MEMORY: usize =
    (MAX_SHOTS + 1) * LAYER_ROOM * size_of::<u64>() + MAX_STEPS * size_of::<PathStep>() + SEEN_SLOTS * size_of::<u32>();

// A candidate is one word, so that sorting ranks it and puts its duplicates beside it:
//
//   | bricks left x 16 + noise: 22 bits | signature: 21 | parent step: 16 | column: 5 |
const COLUMN_BITS: u32 = 5;
const STEP_BITS: u32 = 21;
const SIGNATURE_MASK: u32 = (1 << 21) - 1;
const RANK_SHIFT: u32 = 42;

/// The end of a path that was expanded. Step 0 is where the beam starts.
#[derive(Clone, Copy, Default)]
struct PathStep {
    parent: u16,
    col: u8,
    /// A sum over its strikes, and so the same for the same strikes in another order.
    signature: u32,
}

struct Beam<'a, F: PackedBoard> {
    tree: &'a mut Tree<F>,
    /// The length of the path at step 0.
    start: usize,
    steps: Vec<PathStep>,
    layers: Vec<Vec<u64>>,
    /// Hashes of the boards expanded. A false match only costs a candidate.
    seen: Vec<u32>,
    salt: u64,
    /// The most that chance adds to a rank, in sixteenths of a brick.
    noise: u32,
    /// The columns it keeps to while it has more than `focus_until` shots. A narrow start finds
    /// deep cascades that easy gains elsewhere would crowd out.
    focus: u32,
    focus_until: i32,
}

/// Runs beam `number` on a restarted tree for about `budget`. Most keep a part of the known path.
pub(super) fn search<F: PackedBoard>(tree: &mut Tree<F>, number: u32, known: Option<&ScoredPath>, budget: u32) {
    let mut random = Rng::with_seed(number.into());
    if let Some(known) = known.filter(|_| !number.is_multiple_of(4)) {
        keep_part(tree, &known.path, &mut random);
    }
    let shots = tree.node().shots;
    let centre = random.u32(..tree.width());
    let span = random.u32(3..=12);
    let is_focused = number > 0 && random.bool();
    let mut beam = Beam {
        focus: (((1u64 << span) - 1) << centre >> (span / 2)) as u32,
        focus_until: if is_focused { random.i32(0..shots) } else { shots },
        start: tree.path.len(),
        tree,
        steps: vec![PathStep::default()],
        layers: vec![Vec::new(); shots as usize + 1],
        seen: vec![0; SEEN_SLOTS],
        salt: random.u64(..),
        noise: if number == 0 { 1 } else { 8 << random.u32(..5) },
    };
    beam.branch(0);
    // The cost of expanding a path is measured layer by layer, from a guess that is too high.
    let mut path_cost = beam.tree.scratch.work.max(1);
    for shots in (1..shots).rev() {
        let before = beam.tree.scratch.work;
        let usable = beam.tree.usable(shots);
        if usable <= 0 || before > 2 * budget {
            break;
        }
        let allowance = budget.saturating_sub(before) / usable as u32;
        let width = ((allowance / path_cost) as usize).clamp(1, MAX_PATHS);
        let expanded = beam.expand_layer(shots as usize, width, before + 4 * allowance);
        if let Some(cost) = (beam.tree.scratch.work - before).checked_div(expanded) {
            path_cost = cost.max(1);
        }
    }
}

/// Plays the start of a path, and of the rest either nothing or what lies outside some columns.
fn keep_part<F: PackedBoard>(tree: &mut Tree<F>, path: &[u8], random: &mut Rng) {
    let Some(last) = (path.len() as u32).checked_sub(1) else { return };
    let cut = random.u32(..=last) as usize;
    let centre = path[cut];
    let radius = if random.bool() { u8::MAX } else { random.u8(1..8) };
    for (index, &col) in path.iter().enumerate() {
        let is_kept = index < cut || col.abs_diff(centre) > radius;
        if is_kept && tree.node().known >> col & 1 == 1 && tree.try_strike(col.into()) > 0 {
            tree.enter(col.into());
        }
    }
}

impl<F: PackedBoard> Beam<'_, F> {
    /// Expands the best `width` paths with `shots` in hand, and counts them.
    fn expand_layer(&mut self, shots: usize, width: usize, deadline: u32) -> u32 {
        let mut layer = std::mem::take(&mut self.layers[shots]);
        narrow(&mut layer, width);
        // In the order of their parents, paths share most of the walk.
        for candidate in layer.iter_mut() {
            *candidate = candidate.rotate_right(STEP_BITS);
        }
        layer.sort_unstable();
        let mut expanded = 0;
        for candidate in layer.iter().map(|candidate| candidate.rotate_left(STEP_BITS)) {
            let step = PathStep {
                parent: (candidate >> COLUMN_BITS) as u16,
                col: (candidate % (1 << COLUMN_BITS)) as u8,
                signature: (candidate >> STEP_BITS) as u32 & SIGNATURE_MASK,
            };
            expanded += 1;
            if self.walk_to(step) {
                self.steps.push(step);
                self.branch(self.steps.len() - 1);
            }
            if self.tree.scratch.work > deadline {
                break;
            }
        }
        expanded
    }

    /// Takes the tree to the end of a path, and says whether it is worth expanding.
    fn walk_to(&mut self, mut step: PathStep) -> bool {
        let mut path = [0; MAX_SHOTS];
        let mut first = MAX_SHOTS;
        loop {
            first -= 1;
            path[first] = step.col;
            if step.parent == 0 {
                break;
            }
            step = self.steps[usize::from(step.parent)];
        }
        let tree = &mut *self.tree;
        let path = &path[first..];
        let shared = tree.path[self.start..].iter().zip(path).take_while(|(a, b)| a == b).count();
        tree.path.truncate(self.start + shared);
        tree.scratch.work += 20;
        for &col in &path[shared..] {
            if !tree.leads_on(col.into()) {
                return false;
            }
            tree.enter(col.into());
        }
        let hash = tree.node().packed.hash();
        let mark = (hash >> 32) as u32;
        std::mem::replace(&mut self.seen[hash as u32 as usize % SEEN_SLOTS], mark) != mark
    }

    /// Makes a candidate of every strike from the tree's node, which is the end of step `parent`.
    #[inline(never)]
    fn branch(&mut self, parent: usize) {
        let Node { known, shots, .. } = *self.tree.node();
        let is_focused = shots > self.focus_until && known & self.focus != 0;
        for col in bits(if is_focused { known & self.focus } else { known }) {
            if self.tree.try_strike(col) <= 0 {
                continue;
            }
            self.tree.scratch.work += 4;
            let node = self.tree.node();
            let strike = &node.strikes[col];
            let facts = u64::from(strike.columns) << 32 | (strike.gain << 12 | strike.cost << 5) as u64 | col as u64;
            let signature = self.steps[parent].signature.wrapping_add(mix(self.salt, facts) as u32) & SIGNATURE_MASK;
            let rank = (node.left - strike.gain) as u32 * 16 + signature % self.noise;
            let layer = &mut self.layers[(node.shots - strike.cost) as usize];
            if layer.len() == LAYER_ROOM {
                narrow(layer, MAX_PATHS);
            }
            let step = (parent << COLUMN_BITS | col) as u64;
            layer.push(u64::from(rank) << RANK_SHIFT | u64::from(signature) << STEP_BITS | step);
        }
    }
}

/// Keeps the best `width` candidates, without duplicates.
#[inline(never)]
fn narrow(layer: &mut Vec<u64>, width: usize) {
    layer.sort_unstable();
    layer.dedup_by_key(|candidate| *candidate >> STEP_BITS);
    layer.truncate(width);
}
