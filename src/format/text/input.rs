//! The cases that were read, kept small: a text may hold millions.

use super::notes::Notes;
use super::{Note, ReadOptions, Remark, links};
use crate::{Board, Game, GroupRules, Puzzle, Rules, Scene};

/// One or more checked cases, in order, and what the reader has to say about them.
#[derive(Clone, Debug)]
pub struct Input {
    /// Every case's cells, or its link, end to end.
    data: Vec<u8>,
    cases: Vec<Case>,
    options: ReadOptions,
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
struct Case {
    /// Where its data ends.
    end: u32,
    /// Its shots, or the smallest group that pops.
    number: u16,
    /// 0 for a link.
    width: u8,
    game: Game,
}

#[allow(clippy::len_without_is_empty, reason = "there is always a case")]
impl Input {
    /// The number of cases, which is at least one.
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Builds the case at `index`, from 0.
    pub fn scene(&self, index: usize) -> Option<Scene> {
        let case = self.cases.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.cases[before].end);
        let data = &self.data[start as usize..case.end as usize];
        let (width, number) = (usize::from(case.width), usize::from(case.number));
        if width == 0 {
            return links::open(str::from_utf8(data).ok()?, &self.options).ok().map(|(scene, _)| scene);
        }
        let rules = match case.game {
            Game::Bricks => Rules::Bricks { shots: number },
            Game::Mooyo => Rules::Mooyo(GroupRules::popping(number)),
            Game::Puyo => Rules::Puyo(GroupRules::popping(number)),
        };
        let board = Board::new(width, data.len() / width, data.to_vec()).ok()?;
        Puzzle::new(board, rules).ok().map(Scene::from)
    }

    /// Builds each case in turn.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        (0..self.len()).filter_map(|index| self.scene(index))
    }

    /// What was skipped or assumed. The list is short, however long the text.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// An [`Input`] that is still being read. What it is given is within the limits.
pub(super) struct Draft {
    input: Input,
    pub(super) notes: Notes,
}

impl Draft {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let input = Input { data: Vec::new(), cases: Vec::new(), options: *options, notes: Vec::new() };
        Self { input, notes: Notes::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.input.len()
    }

    /// Adds a board. `line_of` gives the line of a row, and the user's number overrides `number`.
    pub(super) fn add_board(&mut self, game: Game, number: usize, board: &Board, line_of: &dyn Fn(usize) -> usize) {
        self.add(game, self.input.options.number(game).unwrap_or(number), board.width(), board.cells());
        if let Some(cell) = board.first_floating() {
            self.notes.add(line_of(cell.row), Remark::Floating { case: self.len() });
        }
    }

    pub(super) fn add_link(&mut self, game: Game, link: &str) {
        self.add(game, 0, 0, link.as_bytes());
    }

    fn add(&mut self, game: Game, number: usize, width: usize, data: &[u8]) {
        self.notes.stop_skipping();
        self.input.data.extend_from_slice(data);
        let end = self.input.data.len() as u32;
        self.input.cases.push(Case { end, number: number as u16, width: width as u8, game });
    }

    /// The input, unless it has no case.
    pub(super) fn finish(self) -> Option<Input> {
        let Self { mut input, notes } = self;
        input.notes = notes.finish();
        let ReadOptions { shots, pop, .. } = input.options;
        for (given, is_for_bricks, remark) in [(shots, true, Remark::ShotsUnused), (pop, false, Remark::PopUnused)] {
            if given.is_some() && !input.cases.iter().any(|case| (case.game == Game::Bricks) == is_for_bricks) {
                input.notes.push(Note { line: None, remark });
            }
        }
        (input.len() > 0).then_some(input)
    }
}
