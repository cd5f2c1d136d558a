//! The search for one value: of the whole position, or of one column.
//!
//! It ends when the proof does, or at a clear, which needs no proof. For the line to be the same
//! at any number of workers, it must not matter who gets there first. So each beam depends only on
//! beams well before it, and the answer is the first of these that there is:
//!
//! 1. the proof's, if the opening ends it or the board cannot be cleared;
//! 2. the clear of the first beam to find one, among the first [`DECIDING_BEAMS`];
//! 3. the proof's clear.

use std::collections::VecDeque;

use super::task::{Cursor, Job, JobKind, JobResult, ScoredPath, keep_best};

/// How many beams may run at once.
const BEAM_LAG: usize = 4;
const DECIDING_BEAMS: u32 = 128;
/// A proof that looks to need more tasks than this gives most of its time to beams.
const HOPELESS_TASKS: f64 = 1e4;

#[derive(Default)]
pub(super) struct Subproblem {
    /// The best path from any job.
    pub(super) best: Option<ScoredPath>,
    /// Whether `best` is the answer.
    pub(super) is_done: bool,
    /// The estimated share of the tree that the proof has covered.
    pub(super) covered: f64,
    /// Whether the opening's result has come in. No other job starts before that.
    has_opening: bool,
    /// The proof's best path.
    proof_best: Option<ScoredPath>,
    /// The parts of the tree that are still to prove.
    waiting: Vec<Cursor>,
    proofs_out: u32,
    proofs_started: u32,
    /// The best path of the opening and the beams before `recent_beams`.
    beam_base: Option<ScoredPath>,
    /// The results of the latest beams, in order; `None` for one that is still out.
    recent_beams: VecDeque<Option<ScoredPath>>,
    beams_started: u32,
}

impl Subproblem {
    pub(super) fn opening(subproblem: usize) -> Job {
        Job { subproblem, kind: JobKind::Opening, known: None, cursor: Cursor::whole_tree() }
    }

    pub(super) fn next_job(&mut self, subproblem: usize) -> Option<Job> {
        if self.is_done || !self.has_opening {
            return None;
        }
        let beams = self.beams_started;
        let proofs = self.proofs_started;
        let is_hopeless = self.covered * HOPELESS_TASKS < f64::from(proofs);
        let wants_beam = if is_hopeless { beams / 4 < proofs } else { beams <= proofs / 16 };
        if wants_beam || (self.has_clear() && beams < DECIDING_BEAMS) {
            self.next_beam(subproblem).or_else(|| self.next_proof(subproblem))
        } else {
            self.next_proof(subproblem)
        }
    }

    fn next_proof(&mut self, subproblem: usize) -> Option<Job> {
        // The earliest, since the table serves best when paths come in order.
        let earliest = (0..self.waiting.len()).min_by_key(|&index| self.waiting[index].start())?;
        let mut cursor = self.waiting.swap_remove(earliest);
        if self.waiting.is_empty() {
            self.waiting.extend(cursor.split_off());
        }
        self.proofs_out += 1;
        self.proofs_started = self.proofs_started.saturating_add(1);
        Some(Job { subproblem, kind: JobKind::Proof, known: self.best.clone(), cursor })
    }

    fn next_beam(&mut self, subproblem: usize) -> Option<Job> {
        if self.recent_beams.len() == BEAM_LAG {
            let oldest = self.recent_beams[0].take()?;
            self.recent_beams.pop_front();
            // Moving on to an equal path keeps the beams from circling one path.
            if self.beam_base.as_ref().is_none_or(|base| oldest.score <= base.score) {
                self.beam_base = Some(oldest);
            }
        }
        self.recent_beams.push_back(None);
        let kind = JobKind::Beam(self.beams_started);
        self.beams_started += 1;
        Some(Job { subproblem, kind, known: self.beam_base.clone(), cursor: Cursor::whole_tree() })
    }

    pub(super) fn absorb(&mut self, JobResult { subproblem, kind, found, rest, covered, .. }: JobResult) {
        if self.is_done {
            return;
        }
        self.covered += covered;
        self.waiting.extend(rest);
        keep_best(&mut self.best, found.clone());
        match kind {
            JobKind::Opening => {
                self.has_opening = true;
                self.beam_base = found.clone();
                self.proof_best = found;
            }
            JobKind::Proof => {
                self.proofs_out = self.proofs_out.saturating_sub(1);
                keep_best(&mut self.proof_best, found);
            }
            JobKind::Beam(number) => {
                if let Some(index) = number.checked_sub(self.first_recent_beam())
                    && let Some(slot) = self.recent_beams.get_mut(index as usize)
                {
                    *slot = found;
                }
            }
        }
        // A column needs only a value, so any clear will do.
        if subproblem > 0 && self.has_clear() {
            self.is_done = true;
        } else if let Some(answer) = self.answer(kind == JobKind::Opening) {
            self.best = Some(answer.clone());
            self.is_done = true;
        }
    }

    fn answer(&self, after_opening: bool) -> Option<&ScoredPath> {
        let proven = self.proof_best.as_ref().filter(|_| self.waiting.is_empty() && self.proofs_out == 0);
        if proven.is_some() && (after_opening || !self.has_clear()) {
            return proven;
        }
        for (_, beam) in (self.first_recent_beam()..DECIDING_BEAMS).zip(&self.recent_beams) {
            if beam.as_ref()?.score <= 0 {
                return beam.as_ref();
            }
        }
        proven.filter(|_| self.beams_started >= DECIDING_BEAMS)
    }

    fn first_recent_beam(&self) -> u32 {
        self.beams_started - self.recent_beams.len() as u32
    }

    fn has_clear(&self) -> bool {
        self.left() == Some(0)
    }

    /// The most bricks that the best path leaves.
    pub(super) fn left(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.score.max(0) as usize)
    }
}
