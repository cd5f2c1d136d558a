//! Putting what the comparer found in the terms of a game.

use super::location::{FaultLocation, Part, Seen};
use super::reading::{Case, Reading};
use crate::core::choice::choice;
use crate::core::info::AnswerKind;
use crate::core::rule_set::Solving;
use crate::diagnosis::right_run::REMOVE;
use crate::judge::compare::{Checkpoint, Difference, only_erases};
use crate::{Event, Replay, Step};

impl Case<'_> {
    /// What to say of a wrong answer, if the boards tell anything.
    pub(super) fn explain(&self, reading: &Reading) -> Option<FaultLocation> {
        let difference = reading.compared.differences.first().filter(|found| self.matters(reading, found));
        // A search that changes nothing may only have ended early, unless it calls a function to do so.
        let is_idle = |found: &FaultLocation| {
            found.passed_by.as_ref().is_none_or(|span| span.is_loop) && found.seen == Seen::Unchanged
        };
        let difference = difference.map(|found| self.locate(reading, found));
        let difference = difference.filter(|found| !reading.run.checkpoints.is_search || !is_idle(found));
        let difference = self.other_move(reading).or(difference);
        if difference.is_some() || !self.is_finished || !reading.is_whole {
            return difference;
        }
        if reading.run.checkpoints.is_search { self.of_right_search(reading) } else { self.of_right_line(reading) }
    }

    /// A program may leave out a last fall, which changes no count. Only a shot at a brick must change the board.
    fn matters(&self, reading: &Reading, found: &Difference) -> bool {
        let checkpoints = &reading.run.checkpoints;
        let is_idle_move = checkpoints.is_search && checkpoints[found.from.checkpoint].ends_round;
        if is_idle_move && found.idle_call.is_some() {
            return self.puzzle.solving() == Solving::Fewest && !self.start.heights().contains(&0);
        }
        let mut rest = checkpoints.list[found.to.checkpoint..].iter().filter(|it| !it.is_aside);
        let last = &reading.boards[found.from.board];
        let has_stopped = reading
            .boards
            .iter()
            .all(|board| board.holder != last.holder || board.cells == last.cells || board.at < last.at);
        let is_last_fall = has_stopped && !self.puzzle.game().is_simulation();
        !is_last_fall || self.puzzle.game().info().answer == AnswerKind::Board || rest.any(|it| it.stage == REMOVE)
    }

    fn locate(&self, reading: &Reading, found: &Difference) -> FaultLocation {
        let checkpoints = &reading.run.checkpoints;
        let mut place = FaultLocation::of(found, checkpoints, &reading.boards, self.recording, self.start);
        let is_excess = place.seen == Seen::Excess;
        if !is_excess {
            place.steps = self.steps_to(reading, found.to.checkpoint);
        }
        if self.puzzle.game().is_simulation() {
            return place;
        }
        let (before, after) = (&reading.boards[found.from.board], &reading.boards[found.to.board]);
        let is_first_removal = found.from.checkpoint == 0 && only_erases(&before.cells, &after.cells);
        let is_new_move = checkpoints.is_search && !self.recording.stays_in_function(before.at, after.at);
        place.part = match &*std::mem::take(&mut place.stage) {
            // It plays on from a board that has had all its moves.
            REMOVE if is_excess && is_new_move => Part::Search,
            REMOVE => Part::Remove,
            "" if is_first_removal => Part::Remove,
            "" => Part::Board,
            _ => Part::Fall,
        };
        place
    }

    /// The step that leads to a checkpoint, and the one before it if that only shows why.
    fn steps_to(&self, reading: &Reading, checkpoint: usize) -> Vec<Step> {
        let list = &reading.run.checkpoints.list;
        let Checkpoint { step, parent, .. } = list[checkpoint];
        if reading.run.checkpoints.is_search {
            return Vec::new();
        }
        let is_lead_in =
            step > list[parent].step + 1 && self.steps[step - 1].id.move_number == self.steps[step].id.move_number;
        self.steps[step - usize::from(is_lead_in)..=step].to_vec()
    }

    /// A round that the program played rightly, after another choice than the rule's.
    fn other_move(&self, reading: &Reading) -> Option<FaultLocation> {
        let (list, reached) = (&reading.run.checkpoints.list, &reading.compared.reached);
        let turn = (0..list.len()).rfind(|&it| reached[it].is_some() && list[it].ends_round && !list[it].is_aside)?;
        let (others, right): (Vec<usize>, Vec<usize>) =
            reading.run.checkpoints.due(turn).into_iter().partition(|&it| list[it].is_aside);
        let is_played = |&it: &usize| reached[it].is_some() && list[it].ends_round && list[it].parent != turn;
        let other = others.into_iter().filter(is_played).max_by_key(|&it| reached[it])?;
        let played = reading.run.move_of(other)?;
        let Step { id, event: Event::Choice { candidates, .. } } = &self.steps[list[*right.first()?].step - 1] else {
            return None;
        };
        // With the program's move in second place, the step names the tie-break between the two.
        let mut ranked = candidates.clone();
        let place = ranked.iter().position(|it| it.play == played).filter(|&place| place > 0)?;
        ranked[1..=place].rotate_right(1);
        let found = FaultLocation::new(Part::Search, Seen::OtherMove, reading.boards[reached[other]?].at);
        Some(FaultLocation {
            moves: vec![played, ranked[0].play],
            steps: vec![Step { id: *id, event: choice(ranked, 0) }],
            before: Some(self.board(&list[turn].cells)),
            ..found.between(self.board(&list[other].cells), self.board(&list[*right.last()?].cells))
        })
    }

    fn of_right_line(&self, reading: &Reading) -> Option<FaultLocation> {
        let (list, compared) = (&reading.run.checkpoints.list, &reading.compared);
        let line: Vec<Option<usize>> =
            (0..list.len()).filter(|&it| !list[it].is_aside).map(|it| compared.reached[it]).collect();
        let end = &reading.boards[(*line.last()?)?];
        let last_of_holder = reading.boards.iter().rfind(|board| board.holder == end.holder)?;
        if last_of_holder.cells != end.cells || line.len() < 2 {
            return None;
        }
        // A stage that takes several rounds of the program has had other boards between.
        let is_one_round = |pair: &[Option<usize>]| {
            let (from, to) = (pair[0]?, &reading.boards[pair[1]?]);
            let first = reading.boards.get(from + 1..)?.iter().find(|board| board.holder == to.holder)?;
            Some(first.at <= to.at && to.at < self.recording.end_of_round(first.at))
        };
        let (part, seen) = if self.puzzle.game().info().answer == AnswerKind::Board {
            (Part::Print, Seen::OtherBoardPrinted)
        } else if line.windows(2).all(|pair| is_one_round(pair) == Some(true)) {
            (Part::Search, Seen::EveryBoard)
        } else {
            (Part::Unknown, Seen::LastBoard)
        };
        Some(FaultLocation::new(part, seen, end.at).between(self.board(&end.cells), self.board(&end.cells)))
    }

    /// Whether a search that was seen to try moves, and none wrongly, had a board as good as the best.
    fn of_right_search(&self, reading: &Reading) -> Option<FaultLocation> {
        let (list, reached) = (&reading.run.checkpoints.list, &reading.compared.reached);
        let best = Replay::new(self.puzzle, self.moves).ok()?.final_board().clone();
        let had = reached.iter().flatten().map(|&it| (reading.boards[it].at, self.board(&reading.boards[it].cells)));
        // Only where the fewest cells win is it known which other boards are as good.
        let is_by_count = self.puzzle.game().tries().is_none();
        let (at, own) = had.filter(|(_, it)| is_by_count || *it == best).min_by_key(|(_, it)| it.count())?;
        let is_half_played = |(it, board): (&Checkpoint, &Option<usize>)| {
            board.is_some() && !it.ends_round && it.next.iter().all(|&next| reached[next].is_none())
        };
        let found = if reading.progress() == 0 || own.count() < best.count() {
            return None;
        } else if own.count() == best.count() {
            FaultLocation::new(Part::Search, Seen::BestReached, at).between(own.clone(), own)
        } else if list.iter().zip(reached).any(is_half_played) {
            return None;
        } else {
            FaultLocation {
                cells: Vec::new(),
                ..FaultLocation::new(Part::Search, Seen::BestNotReached, at).between(own, best)
            }
        };
        Some(FaultLocation { moves: self.moves.to_vec(), ..found })
    }
}
