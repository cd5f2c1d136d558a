//! Shares out the work of the quests, and says what is known.

use super::line::Line;
use super::quest::Quest;
use super::{Report, Task};
use crate::core::position::Position;
use crate::search::{Aim, ColumnValue, Planner, Progress};
use crate::{Move, Status};

/// The openings of columns share a task, until their boards add up to this many cells.
const OPENING_CELLS: usize = 50_000;

pub(super) struct Plan {
    position: Position,
    /// The quest for the best line, then any for the columns. None if the game is over.
    quests: Vec<Quest>,
    /// How many quests have had their opening handed out.
    opened: usize,
    /// The quest that had the last task.
    turn: usize,
    line: Option<Line>,
    positions: f64,
}

impl Plan {
    pub(super) fn new(position: Position, aim: Aim) -> Self {
        let columns = if aim == Aim::All { position.board.width() } else { 0 };
        let count = if position.outcome.status == Status::Playing { 1 + columns } else { 0 };
        let quests = (0..count).map(|_| Quest::default()).collect();
        Self { position, quests, opened: 0, turn: 0, line: None, positions: 0.0 }
    }

    fn has_proven_line(&self) -> bool {
        self.quests.first().is_some_and(|quest| quest.is_done)
    }

    /// Replays the answer, or until there is one, any find that beats the line.
    fn update_line(&mut self) {
        let is_proven = self.has_proven_line();
        let quests = self.quests.iter().enumerate().take(if is_proven { 1 } else { usize::MAX });
        let finds = quests.filter_map(|(index, quest)| Some((index, quest.best.as_ref()?)));
        let Some((quest, found)) = finds.min_by_key(|(_, found)| found.score) else { return };
        let left = found.score.max(0) as usize;
        if is_proven || self.line.as_ref().is_none_or(|line| left < line.left) {
            let line = Line::of(&self.position, quest, &found.path);
            // A spare shot can hit a bomb, and so do better than a path that is not the best.
            debug_assert!(line.left == left || (line.left < left && !is_proven));
            self.line = Some(line);
        }
    }

    fn left_through(&self, col: usize) -> Option<usize> {
        let by_line = self.line.as_ref().filter(|line| line.moves.first() == Some(&Move::Shot(col)));
        self.quests[col + 1].left().into_iter().chain(by_line.map(|line| line.left)).min()
    }
}

impl Planner for Plan {
    type Task = Task;
    type Report = Report;

    fn next_task(&mut self) -> Option<Task> {
        let count = self.quests.len();
        if self.opened < count {
            let first = self.opened;
            let together = if first == 0 { 1 } else { OPENING_CELLS.div_ceil(self.position.board.cells().len()) };
            self.opened = count.min(first + together);
            return Some(Task((first..self.opened).map(Quest::opening).collect()));
        }
        let job = (0..count).find_map(|_| {
            self.turn = (self.turn + 1) % count;
            self.quests[self.turn].next_job(self.turn)
        });
        job.map(|job| Task(vec![job]))
    }

    fn absorb(&mut self, Report(findings): Report) {
        let was_proven = self.has_proven_line();
        for finding in findings {
            self.positions += f64::from(finding.positions);
            if let Some(quest) = self.quests.get_mut(finding.quest) {
                quest.absorb(finding);
            }
        }
        if !was_proven {
            self.update_line();
        }
        if let (true, Some(line)) = (self.has_proven_line(), &self.line) {
            // No column can beat the best line, so one that matches it needs no more proof.
            for col in 0..self.quests.len() - 1 {
                self.quests[col + 1].is_done |= self.left_through(col) == Some(line.left);
            }
        }
    }

    fn progress(&self) -> Progress {
        let Line { moves, left } = self.line.clone().unwrap_or_else(|| Line::of(&self.position, 0, &[]));
        let proven = self.quests.iter().all(|quest| quest.is_done);
        let covered = self.quests.iter().map(|quest| if quest.is_done { 1.0 } else { quest.covered.clamp(0.0, 0.99) });
        let value = |(col, quest): (usize, &Quest)| {
            self.left_through(col).map(|left| ColumnValue { left, proven: quest.is_done || left == 0 })
        };
        Progress {
            proven,
            fraction: if proven { 1.0 } else { covered.sum::<f64>() / self.quests.len() as f64 },
            positions: self.positions,
            line: Some(moves),
            left,
            columns: self.quests.iter().skip(1).enumerate().map(value).collect::<Option<_>>().unwrap_or_default(),
            ..Progress::default()
        }
    }
}
