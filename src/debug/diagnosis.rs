//! Which known mistakes explain a program's answers.

use serde::Serialize;

use super::answer::{Answer, right_replay};
use super::marking::Marked;
use super::mistake::{Flaw, Fuel, Suspect};
use super::trial::{Trial, small_trials};
use crate::{Game, Puzzle};

/// An input on which suspects differ. Run it, and check it together with the earlier runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tiebreak {
    /// The judge's input, with one case.
    pub input: String,
    /// That case.
    pub puzzle: Puzzle,
    /// The right answer.
    pub expected: Answer,
    /// Each suspect's answer, in their order.
    pub answers: Vec<Answer>,
}

/// The suspects, a tiebreak between them, and whether some cases had to be left out.
pub(super) fn diagnose(runs: &[Marked], (run, case): (usize, usize)) -> (Vec<Suspect>, Option<Tiebreak>, bool) {
    let shown = &runs[run].puzzles[case];
    let mut inquiry = Inquiry { fuel: Fuel::full(), partial: false };
    let (mut suspects, mut flaws) = (Vec::new(), Vec::<Flaw>::new());
    for flaw in Flaw::all(shown.game()) {
        // The smallest wrong case clears most mistakes for next to nothing.
        if flaws.last().is_some_and(|last| last.is(flaw.mistake))
            || (!runs[run].found[case].is_absent() && inquiry.agrees(flaw, &runs[run], case) != Some(true))
            || !runs.iter().all(|run| inquiry.explains(flaw, run))
        {
            continue;
        }
        if let Some(result) = flaw.predict(shown, None, &mut Fuel::full())
            && (!runs[run].found[case].is_absent() || inquiry.stops(flaw, &runs[run], case) == Some(true))
        {
            suspects.push(Suspect::new(flaw.mistake, result.moves, result.board));
            flaws.push(flaw);
        }
    }
    let tiebreak = if flaws.len() > 1 { tiebreak(shown.game(), &flaws) } else { None };
    (suspects, tiebreak, inquiry.partial)
}

struct Inquiry {
    fuel: Fuel,
    partial: bool,
}

impl Inquiry {
    /// The flaw's answer to a case, if the earlier answers were as the program printed them.
    fn answer(&mut self, flaw: Flaw, run: &Marked, case: usize) -> Option<Answer> {
        let before = case.checked_sub(1).map(|before| &run.found[before]);
        let prediction = flaw.predict(&run.puzzles[case], before, &mut self.fuel);
        self.partial |= prediction.is_none();
        prediction.map(|prediction| prediction.answer)
    }

    fn agrees(&mut self, flaw: Flaw, run: &Marked, case: usize) -> Option<bool> {
        let filled = run.puzzles[case].board().count() as i32;
        Some(match (self.answer(flaw, run, case)?, &run.found[case]) {
            (Answer::Initial, Answer::Number { value }) => *value >= filled,
            (Answer::Initial, Answer::Text { .. }) => true,
            (predicted, found) => predicted == *found,
        })
    }

    /// Whether the flaw stops the program as it stopped. A crash loses the output still in a
    /// buffer, so any case from the first without an answer may be the cause.
    fn stops(&mut self, flaw: Flaw, run: &Marked, from: usize) -> Option<bool> {
        let can_stop = run.puzzles[from].game().mistakes().is_some_and(|known| known.can_stop(flaw));
        for case in (from..run.puzzles.len()).filter(|_| can_stop) {
            let predicted = self.answer(flaw, run, case)?;
            if predicted.is_absent() {
                return Some(run.found[from] == predicted || run.found[from] == Answer::Missing);
            }
        }
        Some(false)
    }

    /// Whether nothing in a run speaks against the flaw.
    fn explains(&mut self, flaw: Flaw, run: &Marked) -> bool {
        let mut answered = (0..run.found.len()).filter(|&case| !run.found[case].is_absent());
        if answered.any(|case| self.agrees(flaw, run, case) == Some(false)) {
            return false;
        }
        match run.found.iter().position(Answer::is_absent) {
            None => true,
            // Some answers and then silence may be a paste cut short.
            Some(case) if case > 0 && run.found[case] == Answer::Missing => true,
            Some(case) => self.stops(flaw, run, case) != Some(false),
        }
    }
}

/// A small case on which the flaws give as many different answers as can be found.
fn tiebreak(game: Game, flaws: &[Flaw]) -> Option<Tiebreak> {
    let mut fuel = Fuel::full();
    let mut answers_to = |trial: &Trial| -> Vec<Answer> {
        let puzzle = &trial.puzzles()[0];
        let answer = |flaw: &Flaw| flaw.predict(puzzle, None, &mut fuel).map(|prediction| prediction.answer);
        flaws.iter().map(answer).collect::<Option<_>>().unwrap_or_default()
    };
    let kinds = |answers: Vec<Answer>| (0..answers.len()).filter(|&at| !answers[..at].contains(&answers[at])).count();
    let (mut best, mut most) = (None, 1);
    for trial in small_trials(game) {
        let count = kinds(answers_to(&trial));
        if count > most {
            (best, most) = (Some(trial), count);
        }
        if most == flaws.len() {
            break;
        }
    }
    let trial = best?.shrink(&mut |trial| kinds(answers_to(trial)) >= most);
    let puzzle = trial.puzzles().last()?.clone();
    let expected = Answer::of(&right_replay(&puzzle)?.1);
    Some(Tiebreak { input: trial.input(), puzzle, expected, answers: answers_to(&trial) })
}
