//! A heuristic search for one solution: simulated annealing over whole lines.
//!
//! A run starts from a random line, changes a move or two, and keeps the change if the line comes nearer to the goal,
//! or by chance if it is only a little further. The last move is never guessed: every one that pops is tried. A run
//! proves nothing when it fails, and a line that it gives has been played to the goal.

use super::bound::may_meet_goal;
use super::chain::Chain;
use super::packed::PackedBoard;
use super::placement::{self, Placements};
use super::simulator::{End, Simulator};
use super::task::Path;
use crate::core::dice::Dice;
use crate::{Measure, Target};

// A distance is in rounds: 1 for each that the chain lacks.
/// How much further a change may typically lead and still be kept, at the start and the end of a run.
const TEMPERATURES: (f32, f32) = (0.55, 0.3);
/// Runs take turns at these multiples of it, since some puzzles need a cool search and some a hot one.
const TEMPERATURE_SCALES: [f32; 3] = [0.6, 1.0, 1.6];
/// What a join left on the board is worth, as a step towards another round.
const JOIN: f32 = 0.05;
/// What any cell left on the board costs, where the goal does not count rounds.
const CELL_LEFT: f32 = 0.06;
/// What it costs to leave too few cells, or too far apart, for a round that is wanted; and likewise to clear a colour.
const WASTED_ROUND: f32 = 2.5;
const STRANDED_COLOUR: f32 = 1.0;
/// What it costs, beyond the board that it leaves, if a line's last move cannot pop.
const NO_POP: f32 = 1.0;
/// The distance of a line that is lost before its last move.
const LOST: f32 = 2e5;

/// What a line comes to.
enum Rating {
    /// It meets the goal with this many moves.
    Solved(usize),
    Distance(f32),
}

struct Annealer<'a, F: PackedBoard> {
    simulator: &'a mut Simulator<F>,
    dice: Dice,
    temperature_scale: f32,
    /// The placements of a pair on an empty board.
    anywhere: Placements,
    /// The moves on the board, and the snapshot and the total from before each of them and after the last.
    played: Vec<u8>,
    before: Vec<(F::Snapshot, usize)>,
}

/// Anneals for an effort of `budget`. Gives a solution and the cells that it leaves.
pub(super) fn anneal<F: PackedBoard>(simulator: &mut Simulator<F>, seed: u32, budget: u32) -> Option<(Path, usize)> {
    let start = simulator.packed.snapshot();
    let total = simulator.setup.total;
    let anywhere = placement::within(0..simulator.setup.shape.width);
    let dice = Dice::new(seed);
    let temperature_scale = TEMPERATURE_SCALES[seed as usize % TEMPERATURE_SCALES.len()];
    let mut run =
        Annealer { simulator, dice, temperature_scale, anywhere, played: Vec::new(), before: vec![(start, total)] };
    let found = F::vectorize(
        start,
        #[inline(always)]
        || run.search(budget),
    );
    simulator.packed.rewind(start);
    found
}

impl<F: PackedBoard> Annealer<'_, F> {
    #[inline(always)]
    fn search(&mut self, budget: u32) -> Option<(Path, usize)> {
        let pairs = self.simulator.setup.turns.len();
        let mut line: Vec<u8> = (0..pairs).map(|_| self.any_of(self.anywhere)).collect();
        let mut tried = line.clone();
        let mut distance = f32::MAX;
        let first_effort = self.simulator.all_effort();
        loop {
            let done = (self.simulator.all_effort() - first_effort) as f32 / budget as f32;
            if done >= 1.0 {
                return None;
            }
            tried.copy_from_slice(&line);
            self.change(&mut tried[..pairs.max(2) - 1]);
            match self.rate(&mut tried) {
                Rating::Solved(moves) => {
                    return Some((
                        [&[pairs as u8], &tried[..moves]].concat(),
                        self.simulator.packed.count(Target::All),
                    ));
                }
                Rating::Distance(new) if new <= distance || self.accepts_worse(new - distance, done) => {
                    distance = new;
                    std::mem::swap(&mut line, &mut tried);
                }
                Rating::Distance(_) => {}
            }
        }
    }

    #[inline(always)]
    fn accepts_worse(&mut self, rise: f32, done: f32) -> bool {
        const SIDES: usize = 1 << 24;
        let temperature = self.temperature_scale * (TEMPERATURES.0 + done * (TEMPERATURES.1 - TEMPERATURES.0));
        (self.dice.roll(1, SIDES) as f32) < SIDES as f32 * (-rise / temperature).exp()
    }

    /// Exchanges the places of two pairs, or moves one or more, each nearby or anywhere.
    #[inline(always)]
    fn change(&mut self, line: &mut [u8]) {
        if self.dice.one_in(3) {
            let both = [self.dice.below(line.len()), self.dice.below(line.len())];
            line.swap(both[0], both[1]);
            for index in both {
                if self.dice.one_in(2) {
                    line[index] = placement::flipped(line[index]);
                }
            }
            return;
        }
        loop {
            let index = self.dice.below(line.len());
            let places = if self.dice.one_in(2) { placement::near(line[index]) } else { Placements::MAX };
            line[index] = self.any_of(places & self.anywhere);
            if self.dice.below(5) >= 2 {
                return;
            }
        }
    }

    /// A random one of the placements, which must not be empty.
    #[inline(always)]
    fn any_of(&mut self, placements: Placements) -> u8 {
        loop {
            let code = self.dice.below(4 * self.simulator.setup.shape.width) as u8;
            if placements >> code & 1 == 1 {
                return code;
            }
        }
    }

    /// Plays a line from where it parts from the one on the board. A move that cannot be made is changed.
    #[inline(always)]
    fn rate(&mut self, line: &mut [u8]) -> Rating {
        let last = line.len() - 1;
        let shared = self.played.iter().zip(&*line).take_while(|(played, wanted)| played == wanted).count();
        self.played.truncate(shared);
        self.before.truncate(shared + 1);
        let (snapshot, mut total) = self.before[shared];
        self.simulator.packed.rewind(snapshot);
        self.simulator.effort += 4;
        for depth in shared..last {
            let lost = Rating::Distance(LOST - depth as f32);
            let legal = self.simulator.legal(depth);
            if legal == 0 {
                return lost;
            }
            if legal >> line[depth] & 1 == 0 {
                // For a pair of one colour, only one of two flipped placements is searched.
                let flipped = placement::flipped(line[depth]);
                line[depth] = if legal >> flipped & 1 == 1 { flipped } else { self.any_of(legal) };
            }
            let chain = match self.simulator.play(depth, line[depth], true, total) {
                End::Solved => return Rating::Solved(depth + 1),
                End::Dead => return lost,
                End::Playing(chain) => chain,
            };
            total = chain.total;
            let Simulator { packed, setup, .. } = &mut self.simulator;
            if chain.rounds > 0 && !may_meet_goal(packed, setup, depth + 1..line.len(), total) {
                return lost;
            }
            self.played.push(line[depth]);
            self.before.push((packed.snapshot(), total));
        }
        self.rate_last_moves(line, total)
    }

    #[inline(always)]
    fn rate_last_moves(&mut self, line: &mut [u8], total: usize) -> Rating {
        let last = line.len() - 1;
        let snapshot = self.simulator.packed.snapshot();
        let mut moves = self.simulator.legal(last) & self.simulator.popping(last);
        let mut nearest = LOST;
        while moves != 0 {
            let code = moves.trailing_zeros() as u8;
            moves &= moves - 1;
            match self.simulator.play(last, code, true, total) {
                End::Solved => {
                    line[last] = code;
                    return Rating::Solved(line.len());
                }
                End::Playing(chain) if chain.rounds > 0 => nearest = nearest.min(self.distance(chain)),
                End::Playing(_) | End::Dead => {}
            }
            self.simulator.packed.rewind(snapshot);
        }
        Rating::Distance(if nearest < LOST { nearest } else { NO_POP + self.distance(Chain::empty(total)) })
    }

    /// How far from the goal a chain has left the board.
    #[inline(always)]
    fn distance(&mut self, chain: Chain) -> f32 {
        let waste = self.waste(chain);
        let Simulator { packed, setup, .. } = &*self.simulator;
        let in_rounds = |cells: usize| cells as f32 / setup.shape.pop as f32;
        let to_clear = match setup.goal.clear {
            Some(target) => in_rounds(packed.count(target)),
            None => 0.0,
        };
        let distance = match &setup.goal.main {
            None => to_clear,
            Some(main) => {
                let miss = chain.miss(main).min(main.count + 1);
                let counts_cells = matches!(main.measure, Measure::Cells | Measure::GroupSize | Measure::TotalCells);
                // A longer chain clears more as well, which should not count twice.
                (if counts_cells { in_rounds(miss) } else { miss as f32 }) + to_clear / 2.0
            }
        };
        let counts_rounds = setup.goal.main.is_some_and(|main| main.measure == Measure::Chain);
        let left = if counts_rounds { 0 } else { packed.count(Target::All) };
        distance + waste + CELL_LEFT * left as f32 - JOIN * packed.join_count() as f32
    }

    /// A penalty for rounds and clears that the remaining cells can no longer give. Without it, a run settles on a
    /// long chain that has used up cells which the last rounds need.
    #[inline(always)]
    fn waste(&mut self, chain: Chain) -> f32 {
        let Simulator { packed, setup, .. } = &mut *self.simulator;
        let mut rounds = chain.rounds;
        let mut stranded = 0;
        for &colour in &setup.colours {
            let colour_bound = packed.colour_bound(colour, 0);
            rounds += usize::from(colour_bound.groups);
            stranded +=
                u8::from(!colour_bound.can_clear && setup.goal.clear.is_some_and(|target| target.includes(colour)));
        }
        let wanted = setup.goal.main.filter(|main| main.measure == Measure::Chain).map_or(0, |main| main.count);
        WASTED_ROUND * wanted.saturating_sub(rounds) as f32 + STRANDED_COLOUR * f32::from(stranded)
    }
}
