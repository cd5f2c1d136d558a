//! Mooyo Mooyo and Puyo Puyo: groups pop, cells fall, and again.

use super::score;
use crate::board::DIRECTIONS;
use crate::step::Log;
use crate::{Board, Cell, EMPTY, Event, GARBAGE, Group, GroupRules};

/// One round of a chain, as goals and scores see it.
pub(crate) struct Round {
    /// The colour and size of each group.
    pub(crate) groups: Vec<(u8, usize)>,
    pub(crate) garbage: usize,
    pub(crate) score: u32,
}

impl Round {
    pub(crate) fn colour_count(&self) -> usize {
        self.groups.iter().fold(0u16, |seen, &(colour, _)| seen | 1 << colour).count_ones() as usize
    }
}

/// Pops and drops until the board is stable.
pub(crate) fn cascade(board: &mut Board, rules: &GroupRules, log: &mut Log) -> Vec<Round> {
    let mut chain = Vec::new();
    loop {
        let groups = find_groups(board, rules);
        if groups.is_empty() {
            return chain;
        }
        let number = chain.len() + 1;
        let garbage = garbage_beside(board, &groups, rules);
        let sizes = groups.iter().map(|group| (group.colour, group.cells.len())).collect();
        let mut round = Round { groups: sizes, garbage: garbage.len(), score: 0 };
        if rules.scoring {
            round.score = score::of_round(&round, number, rules.pop);
        }
        log.push(number, Event::Groups { groups: groups.clone() });
        let pop = Event::Pop { groups, garbage, score: round.score };
        pop.apply(board);
        log.push(number, pop);
        log.settle(number, board);
        chain.push(round);
    }
}

/// The groups big enough to pop, in reading order of their first cell.
pub(crate) fn find_groups(board: &Board, rules: &GroupRules) -> Vec<Group> {
    let mut unseen = board.cells().to_vec();
    let mut groups = Vec::new();
    let mut cells = Vec::new();
    for start in rules.hidden_rows * board.width()..unseen.len() {
        let colour = std::mem::take(&mut unseen[start]);
        if colour == EMPTY || colour == GARBAGE {
            continue;
        }
        cells.clear();
        cells.push(board.cell_at(start));
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for neighbour in visible_neighbours(board, cell, rules) {
                let value = &mut unseen[board.index(neighbour)];
                if *value == colour {
                    *value = EMPTY;
                    cells.push(neighbour);
                }
            }
        }
        if cells.len() >= rules.pop {
            groups.push(Group { colour, cells: cells.clone() });
        }
    }
    groups
}

fn garbage_beside(board: &Board, groups: &[Group], rules: &GroupRules) -> Vec<Cell> {
    let popping = groups.iter().flat_map(|group| &group.cells);
    let beside = popping.flat_map(|&cell| visible_neighbours(board, cell, rules));
    let mut is_hit = vec![false; board.cells().len()];
    beside
        .filter(|&cell| board.get(cell) == GARBAGE && !std::mem::replace(&mut is_hit[board.index(cell)], true))
        .collect()
}

fn visible_neighbours(board: &Board, cell: Cell, rules: &GroupRules) -> impl Iterator<Item = Cell> {
    let neighbours = DIRECTIONS.into_iter().filter_map(move |direction| board.offset(cell, direction, 1));
    neighbours.filter(|neighbour| neighbour.row >= rules.hidden_rows)
}
