//! The tree that a student's search goes through: every column, after every line of shots.
//!
//! It is built from the plain rules. Our solver branches on strikes, which is another tree.

use std::collections::HashMap;

use serde::Serialize;

use crate::core::position::Position;
use crate::core::rule_set::Solving;
use crate::{Board, Game, Move, Puzzle};

/// The tree has as many levels as fit in this many nodes, and in this many cells over all its nodes. The judge's
/// largest case has 22,621 nodes of 180 cells.
const MOST_NODES: usize = 40_000;
const MOST_CELLS: usize = 5_000_000;

/// Every line of shots, up to some depth. Nodes are numbered level by level, from 0 at the root.
pub struct SearchTree {
    pub(super) game: Game,
    pub(super) width: usize,
    pub(super) depth: usize,
    /// For each node, an index into `states`.
    pub(super) state_of: Vec<usize>,
    /// The different boards of each level.
    pub(super) states: Vec<TreeState>,
}

pub(super) struct TreeState {
    pub(super) board: Board,
    pub(super) left: usize,
    best: usize,
    /// By column.
    children: Vec<usize>,
}

/// What a line of shots comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Node {
    /// The board after it.
    pub board: Board,
    /// The cells on that board.
    pub left: usize,
    /// The fewest that any line through it leaves.
    pub best: usize,
}

impl SearchTree {
    /// `None` unless the puzzle is a search for the fewest cells.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.solving() != Solving::Fewest {
            return None;
        }
        let width = puzzle.board().width();
        let cells = puzzle.board().cells().len();
        let mut level = vec![Position::start(puzzle).0];
        let mut tree = Self { game: puzzle.game(), width, depth: 0, state_of: vec![0], states: Vec::new() };
        let mut first_node = 0;
        while tree.depth < puzzle.number() {
            let nodes = tree.state_of.len() + (tree.state_of.len() - first_node) * width;
            if tree.depth > 0 && (nodes > MOST_NODES || nodes * cells > MOST_CELLS) {
                break;
            }
            level = tree.expand(level);
            let parents = std::mem::replace(&mut first_node, tree.state_of.len())..tree.state_of.len();
            for node in parents {
                tree.state_of.extend(&tree.states[tree.state_of[node]].children);
            }
            tree.depth += 1;
        }
        tree.states.extend(level.into_iter().map(|position| TreeState::new(position, Vec::new())));
        for index in (0..tree.states.len()).rev() {
            let TreeState { left, children, .. } = &tree.states[index];
            tree.states[index].best = children.iter().map(|&child| tree.states[child].best).fold(*left, usize::min);
        }
        Some(tree)
    }

    /// Stores a level, and gives the different positions of the next.
    fn expand(&mut self, level: Vec<Position>) -> Vec<Position> {
        let first_child = self.states.len() + level.len();
        let mut next = Vec::new();
        let mut known = HashMap::new();
        for position in level {
            let child = |col| {
                let mut after = position.clone();
                after.play(Move::Shot(col)).expect("there is a shot left");
                *known.entry(after.board.cells().to_vec()).or_insert_with(|| {
                    next.push(after);
                    first_child + next.len() - 1
                })
            };
            let children = (0..self.width).map(child).collect();
            self.states.push(TreeState::new(position, children));
        }
        next
    }

    /// How many shots it goes down. That is fewer than the puzzle has if it is cut off.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many nodes it has.
    pub fn size(&self) -> usize {
        self.state_of.len()
    }

    /// The node that these columns lead to.
    pub fn node(&self, line: &[usize]) -> Option<Node> {
        let TreeState { board, left, best, .. } = self.state(self.number_of(line)?);
        Some(Node { board: board.clone(), left: *left, best: *best })
    }

    /// The first line, in the order of the loop, that leaves the fewest cells.
    pub fn best_line(&self) -> Vec<usize> {
        let mut state = &self.states[0];
        let mut line = Vec::new();
        let is_best = |&child: &usize| self.states[child].best == self.states[0].best;
        while let Some(col) = state.children.iter().position(is_best).filter(|_| state.left > state.best) {
            line.push(col);
            state = &self.states[state.children[col]];
        }
        line
    }

    pub(super) fn state(&self, node: usize) -> &TreeState {
        &self.states[self.state_of[node]]
    }

    pub(super) fn child(&self, node: usize, col: usize) -> usize {
        node * self.width + col + 1
    }

    pub(super) fn number_of(&self, line: &[usize]) -> Option<usize> {
        let is_in_tree = line.len() <= self.depth && line.iter().all(|&col| col < self.width);
        is_in_tree.then(|| line.iter().fold(0, |node, &col| self.child(node, col)))
    }

    pub(super) fn line_to(&self, mut node: usize) -> Vec<usize> {
        let mut line = Vec::new();
        while node > 0 {
            line.insert(0, (node - 1) % self.width);
            node = (node - 1) / self.width;
        }
        line
    }
}

impl TreeState {
    fn new(position: Position, children: Vec<usize>) -> Self {
        Self { board: position.board, left: position.outcome.left, best: position.outcome.left, children }
    }
}
