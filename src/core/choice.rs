//! Explaining how a judge's rule ranks the moves.

use super::step::{Candidate, Event};

/// The step that shows a choice. `candidates` are in the rule's order, the best first.
pub(crate) fn choice(candidates: Vec<Candidate>, chosen: usize) -> Event {
    let decided_by = match &candidates[..] {
        [best, second, ..] => best.keys.iter().zip(&second.keys).position(|(one, other)| one != other),
        _ => None,
    };
    Event::Choice { candidates, chosen, decided_by }
}

/// How many candidates are level with the best one on the keys before `key`.
pub(crate) fn tied_before(candidates: &[Candidate], key: usize) -> usize {
    candidates.iter().take_while(|candidate| candidate.keys[..key] == candidates[0].keys[..key]).count()
}
