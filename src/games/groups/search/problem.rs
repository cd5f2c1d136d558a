//! What stays the same throughout a search, laid out for quick use.

use super::placement::{Placements, RIGHT, Shape, UP};
use crate::core::position::Position;
use crate::{GARBAGE, Goal, Measure, Piece, Status};

/// A number for each cell value.
pub(super) type Counts = [usize; GARBAGE as usize + 1];

/// A pair, and the garbage drops that follow it.
pub(super) struct Turn {
    pub(super) colours: [u8; 2],
    /// All placements, or one spelling of each for a pair of one colour.
    pub(super) spellings: Placements,
    pub(super) drops: Vec<Vec<u8>>,
}

pub(super) struct Problem {
    pub(super) shape: Shape,
    pub(super) goal: Goal,
    /// At least one.
    pub(super) turns: Vec<Turn>,
    /// The cells that the turns before each turn bring, and last those of all turns.
    pub(super) dealt: Vec<Counts>,
    /// The colours on the board or in the queue.
    pub(super) colours: Vec<u8>,
    /// What has gone before the search: a bit for each colour with [`Measure::TotalColours`], a count
    /// of target cells with [`Measure::TotalCells`], and otherwise 0.
    pub(super) total: usize,
}

impl Problem {
    /// `None` if there is no move to make or no goal to meet.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let rules = position.rules.groups().filter(|_| position.outcome.status == Status::Playing)?;
        let goal = rules.goal?;
        let mut turns = Vec::new();
        let mut dealt = Vec::new();
        let mut so_far = Counts::default();
        for piece in &rules.queue[position.outcome.used..] {
            match piece {
                &Piece::Pair(colours) => {
                    let spellings = if colours[0] == colours[1] { UP | RIGHT } else { Placements::MAX };
                    turns.push(Turn { colours, spellings, drops: Vec::new() });
                    dealt.push(so_far);
                    colours.iter().for_each(|&colour| so_far[usize::from(colour)] += 1);
                }
                Piece::Garbage(counts) => {
                    turns.last_mut()?.drops.push(counts.clone());
                    counts.iter().for_each(|&count| so_far[usize::from(GARBAGE)] += usize::from(count));
                }
            }
        }
        dealt.push(so_far);

        let board = &position.board;
        let colours = (1..GARBAGE).filter(|c| so_far[usize::from(*c)] > 0 || board.cells().contains(c)).collect();
        let gone = (0..).zip(position.gone).filter(|&(_, count)| count > 0);
        let total = goal.main.map_or(0, |main| match main.measure {
            Measure::TotalColours => gone.filter(|&(value, _)| value != GARBAGE).map(|(value, _)| 1 << value).sum(),
            Measure::TotalCells => gone.filter(|&(value, _)| main.target.includes(value)).map(|(_, count)| count).sum(),
            _ => 0,
        });
        let (width, height) = (board.width(), board.height());
        let shape = Shape { width, height, visible: height - rules.hidden_rows, pop: rules.pop };
        Some(Self { shape, goal, turns, dealt, colours, total })
    }
}
