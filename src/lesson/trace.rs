//! The small steps inside one step.

use super::machine::{Machine, Role, State, Stop};
use super::program::{Labels, Shortcuts};
use super::setting::Setting;
use super::view::{Beat, View};
use crate::{Puzzle, Replay};

/// The small steps inside one step. It keeps only their outline, and runs the step again for any one of them.
pub struct Trace {
    setting: Setting,
    labels: Labels,
    stops: Vec<Stop>,
    roles: Vec<Role>,
}

impl Trace {
    /// `None` if the replay has no such step, or the game no lesson.
    pub fn new(puzzle: &Puzzle, replay: &Replay, index: usize) -> Option<Self> {
        let setting = Setting::new(puzzle, replay, index)?;
        let mut is_used = [false; Role::ALL.len()];
        let stops = run(&setting, &mut |_, state| {
            is_used.iter_mut().zip(&state.signs).for_each(|(is_used, spots)| *is_used |= !spots.is_empty());
            is_used[Role::Queued as usize] |= !state.queue.is_empty();
        })?;
        let roles = Role::ALL.into_iter().filter(|&role| is_used[role as usize]).collect();
        Some(Self { labels: Labels::new(puzzle.game(), Shortcuts::default()), setting, stops, roles })
    }

    /// How many small steps it has: at least one.
    pub fn count(&self) -> usize {
        self.stops.len()
    }

    /// Every role that a cell has in any of them.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// Goes through the small steps in order.
    pub fn for_each(&self, mut take: impl FnMut(Beat)) {
        let mut stops = self.stops.iter().peekable();
        run(&self.setting, &mut |count, state| {
            if stops.next_if(|stop| stop.count == count).is_some() {
                Beat::of(state, &self.labels).into_iter().for_each(&mut take);
            }
        });
    }

    /// One small step, with its board and marks.
    pub fn view(&self, index: usize) -> Option<View> {
        let wanted = self.stops.get(index)?.count;
        let last = self.count() - 1;
        let over = (index + 1..last).find(|&later| self.stops[later].ends_fold).unwrap_or(last);
        let mut view = None;
        run(&self.setting, &mut |count, state| {
            if count == wanted {
                view = View::of(state, &self.labels, self.stops[over].fold, over);
            }
        });
        view
    }
}

fn run(setting: &Setting, watcher: &mut dyn FnMut(usize, &State)) -> Option<Vec<Stop>> {
    let game = setting.puzzle.game();
    let mut machine = Machine::new(game, setting.before.clone(), watcher);
    game.tracer()?(&mut machine, setting);
    Some(machine.stops)
}
