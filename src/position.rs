//! A puzzle part-way through: the one path that every move takes.

use serde::Serialize;

use crate::rules::goal::Gone;
use crate::rules::{bricks, groups, pairs};
use crate::step::Log;
use crate::{Board, Event, GroupRules, Move, MoveError, Piece, Puzzle, Rules, Side, Step};

/// Whether a game goes on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// The moves have run out, or the board has no brick left.
    Over,
    /// The goal is met.
    Solved,
    /// The entry column is filled to the top.
    Dead,
}

/// How things stand after the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the game goes on.
    pub status: Status,
    /// Filled cells on the board.
    pub left: usize,
    /// Rounds that popped in the last move, or in the board's own cascade before any move.
    pub chains: usize,
    /// The points for those rounds; 0 without scoring.
    pub score: u32,
    /// The points since the start.
    pub total_score: u32,
    /// Shots fired, or pieces taken from the queue.
    pub used: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
    pub(crate) outcome: Outcome,
    pub(crate) gone: Gone,
    moves_played: usize,
}

impl Position {
    /// The position before the first move, and the steps that lead to it.
    pub(crate) fn start(puzzle: &Puzzle) -> (Self, Vec<Step>) {
        let mut position = Self {
            board: puzzle.board().clone(),
            rules: puzzle.rules().clone(),
            outcome: Outcome { status: Status::Playing, left: 0, chains: 0, score: 0, total_score: 0, used: 0 },
            gone: Gone::default(),
            moves_played: 0,
        };
        let mut log = Log::new(0);
        log.push(0, Event::Start);
        if let Some(rules) = puzzle.rules().groups() {
            if rules.fall_first || !rules.queue.is_empty() {
                log.settle(0, &mut position.board);
            }
            if rules.queue.is_empty() {
                position.resolve(rules, &mut log);
            }
            position.drop_garbage(rules, &mut log);
        }
        position.close_move();
        (position, log.steps)
    }

    /// The position after some moves.
    pub(crate) fn after(puzzle: &Puzzle, moves: &[Move]) -> Result<Self, MoveError> {
        let (mut position, _) = Self::start(puzzle);
        for &next in moves {
            position.play(next)?;
        }
        Ok(position)
    }

    /// Plays a move and the garbage drops that follow it. A refused move changes nothing.
    pub(crate) fn play(&mut self, next: Move) -> Result<Vec<Step>, MoveError> {
        let number = self.moves_played + 1;
        let impossible = || MoveError::MoveImpossible { number, found: next.to_string() };
        let mut log = Log::new(number);
        match (self.rules.clone(), next, self.next_pair()) {
            // A solution's loop goes on shooting at a clear board, so that is allowed.
            (Rules::Bricks { shots }, Move::Shot(col), _) if number <= shots => {
                if col >= self.board.width() {
                    return Err(impossible());
                }
                bricks::shoot(&mut self.board, col, &mut log);
                self.outcome.used += 1;
            }
            (Rules::Mooyo(rules) | Rules::Puyo(rules), Move::Place(col, side), Some(colours)) => {
                let landed = pairs::landing(&self.board, &rules, colours, col, side).ok_or_else(impossible)?;
                (self.outcome.chains, self.outcome.score) = (0, 0);
                self.land(0, Event::Pair { landed }, &rules, &mut log);
                self.drop_garbage(&rules, &mut log);
            }
            _ if self.outcome.status == Status::Playing => return Err(impossible()),
            _ => return Err(MoveError::MoveAfterEnd { number }),
        }
        self.moves_played = number;
        self.close_move();
        Ok(log.steps)
    }

    /// Every move that can be played, in order. Both spellings of a same-colour pair are listed.
    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let columns = 0..self.board.width();
        match (self.rules.groups(), self.next_pair()) {
            (None, _) if self.outcome.status == Status::Playing => columns.map(Move::Shot).collect(),
            (Some(rules), Some(colours)) => columns
                .flat_map(|col| Side::ALL.map(|side| (col, side)))
                .filter(|&(col, side)| pairs::landing(&self.board, rules, colours, col, side).is_some())
                .map(|(col, side)| Move::Place(col, side))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The colours of the pair to place now.
    pub(crate) fn next_pair(&self) -> Option<[u8; 2]> {
        match self.next_piece(self.rules.groups()?)? {
            Piece::Pair(colours) => Some(*colours),
            Piece::Garbage(_) => None,
        }
    }

    fn next_piece<'a>(&self, rules: &'a GroupRules) -> Option<&'a Piece> {
        rules.queue.get(self.outcome.used).filter(|_| self.outcome.status == Status::Playing)
    }

    fn drop_garbage(&mut self, rules: &GroupRules, log: &mut Log) {
        for round in 1.. {
            let Some(Piece::Garbage(counts)) = self.next_piece(rules) else { break };
            let landed = pairs::garbage_landing(&self.board, counts);
            self.land(round, Event::Garbage { landed }, rules, log);
        }
    }

    /// Takes a piece from the queue, runs its chain, and tests the goal and then death.
    fn land(&mut self, round: usize, landing: Event, rules: &GroupRules, log: &mut Log) {
        landing.apply(&mut self.board);
        log.push(round, landing);
        self.outcome.used += 1;
        let chain = self.resolve(rules, log);
        if rules.goal.is_some_and(|goal| goal.is_met(&self.board, &chain, &self.gone)) {
            self.outcome.status = Status::Solved;
        } else if pairs::is_dead(&self.board, rules) {
            self.outcome.status = Status::Dead;
        }
    }

    fn resolve(&mut self, rules: &GroupRules, log: &mut Log) -> Vec<groups::Round> {
        let chain = groups::cascade(&mut self.board, rules, log);
        let score: u32 = chain.iter().map(|round| round.score).sum();
        self.gone.add(&chain);
        self.outcome.chains += chain.len();
        self.outcome.score += score;
        self.outcome.total_score += score;
        chain
    }

    fn close_move(&mut self) {
        self.outcome.left = self.board.count();
        if self.outcome.status != Status::Playing {
            return;
        }
        let ended = match &self.rules {
            Rules::Bricks { shots } => (self.outcome.used == *shots || self.outcome.left == 0).then_some(Status::Over),
            _ if self.next_pair().is_none() => Some(Status::Over),
            // A board can be given with its entry column already blocked.
            _ => self.legal_moves().is_empty().then_some(Status::Dead),
        };
        self.outcome.status = ended.unwrap_or(Status::Playing);
    }
}
