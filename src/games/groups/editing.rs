//! How the queue and the goal follow an edit.

use super::goal::Target;
use super::options::{GroupRules, Piece};
use super::rules::{GroupGame, options};
use crate::page::edit::{Editing, fit, usual_rules};
use crate::{Game, Puzzle, Rules};

impl Editing for GroupGame {
    fn with_number(&self, puzzle: &Puzzle, pop: usize) -> Rules {
        self.0(GroupRules { pop, ..options(puzzle.rules()).clone() })
    }

    fn with_groups(&self, _: &Puzzle, groups: GroupRules) -> Rules {
        self.0(groups)
    }

    /// Garbage drops follow their columns.
    fn with_columns(&self, rules: &Rules, sources: &[Option<usize>]) -> Rules {
        let mut groups = options(rules).clone();
        for piece in &mut groups.queue {
            if let Piece::Garbage(counts) | Piece::Hard(counts) = piece {
                *counts = sources.iter().map(|source| source.map_or(0, |col| counts[col])).collect();
            }
        }
        self.0(groups)
    }

    fn adopt(&self, game: Game, from: &Puzzle) -> Rules {
        let usual = usual_rules(game, from);
        let Some(own) = from.rules().groups() else { return usual };
        let mut groups = GroupRules { pop: options(&usual).pop, ..own.clone() };
        let fit = |colour: &mut u8| *colour = fit((*colour).into(), from.game(), game, own.pop) as u8;
        for piece in &mut groups.queue {
            if let Piece::Pair(colours) = piece {
                for colour in colours {
                    fit(colour);
                }
            }
        }
        if let Some(goal) = &mut groups.goal {
            for target in goal.main.iter_mut().map(|main| &mut main.target).chain(&mut goal.clear) {
                if let Target::Colour(colour) = target {
                    fit(colour);
                }
            }
        }
        self.0(groups)
    }
}
