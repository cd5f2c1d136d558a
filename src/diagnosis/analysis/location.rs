//! Where a program goes wrong.

use serde::Serialize;

use crate::judge::compare::{Checkpoints, Difference, Recording, Snapshot, Span, Suspects};
use crate::{Board, Cell, Move, Step};

/// The part of its work in which a program goes wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// The board is wrong already after the input.
    Read,
    /// The wrong cells went or stayed.
    Remove,
    /// The board after gravity, a turn or a refill is wrong.
    Fall,
    /// A board is wrong in a stage of a simulation, or in one that is not certain.
    Board,
    /// No board was wrong. That leaves the moves tried or chosen, and what was counted.
    Search,
    /// The result was right, and the output is not.
    Print,
    /// A crash or a hang.
    Stopped,
    /// The recording does not tell.
    #[default]
    Unknown,
}

/// What was seen, which the page has a sentence for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the page's sentences define them")]
pub enum Seen {
    Misread,
    Differs,
    Unchanged,
    Excess,
    OtherMove,
    BestNotReached,
    BestReached,
    EveryBoard,
    LastBoard,
    WrongForm,
    OtherBoardPrinted,
    Crash,
    Hang,
    NoRecording,
    NoBoard,
    Cut,
    #[default]
    Unclear,
}

/// The place at which a program goes wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FaultLocation {
    /// The part of its work.
    pub part: Part,
    /// The name of a simulation's stage, such as `melt`. It is empty where `part` says all.
    pub stage: String,
    /// What was seen there.
    pub seen: Seen,
    /// The lines that last changed the wrong cells, or the line at which it stopped. If no wrong cell was changed,
    /// they are the lines that changed others.
    pub lines: Vec<u32>,
    /// Their function, or else that of `passed_by`. It is empty if that is unknown, or outside any.
    pub function: String,
    /// The loop or function that ran, and left the `unchanged` cells as they were.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Span | null"))]
    pub passed_by: Option<Span>,
    /// Every line that ran from `before` to `theirs`.
    pub lines_run: Vec<u32>,
    /// The event of the recording at which it shows.
    pub at: usize,
    /// The last board that was right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Board | null"))]
    pub before: Option<Board>,
    /// The program's board then.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Board | null"))]
    pub theirs: Option<Board>,
    /// The right one.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Board | null"))]
    pub right: Option<Board>,
    /// Where those differ.
    pub cells: Vec<Cell>,
    /// Those of them that no line has changed since `before`.
    pub unchanged: Vec<Cell>,
    /// The moves that it is about: the best line, or the program's move and then the right one.
    pub moves: Vec<Move>,
    /// What the right run does at this point, with the choice that it makes first.
    pub steps: Vec<Step>,
}

impl FaultLocation {
    pub(super) fn new(part: Part, seen: Seen, at: usize) -> Self {
        Self { part, seen, at, ..Self::default() }
    }

    /// A difference that the comparer found, on boards of the size of `like`.
    pub(crate) fn of(
        difference: &Difference,
        checkpoints: &Checkpoints,
        boards: &[Snapshot],
        recording: &Recording,
        like: &Board,
    ) -> Self {
        let Difference { from, to, stage, .. } = difference;
        let Suspects { lines, function, unchanged, passed_by, lines_run, at } =
            Suspects::of(difference, checkpoints, boards, recording);
        let seen = if to.board == from.board {
            Seen::Unchanged
        } else if to.checkpoint == from.checkpoint {
            Seen::Excess
        } else {
            Seen::Differs
        };
        let found = Self {
            stage: stage.clone().unwrap_or_default(),
            lines,
            function,
            passed_by,
            lines_run,
            unchanged: unchanged.into_iter().map(|cell| like.cell_at(cell)).collect(),
            before: Some(like.with_cells(&boards[from.board].cells)),
            ..Self::new(Part::Board, seen, at)
        };
        found.between(like.with_cells(&boards[to.board].cells), like.with_cells(&checkpoints[to.checkpoint].cells))
    }

    pub(super) fn between(self, theirs: Board, right: Board) -> Self {
        Self { cells: theirs.differing(&right), theirs: Some(theirs), right: Some(right), ..self }
    }
}
