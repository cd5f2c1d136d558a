//! Which known mistakes explain a program's answers, and whether the evidence is enough to say so.

use super::answer::Answer;
use super::grading::Graded;
use super::mistake::{Flaw, Fuel, Suspect};
use super::trivial_bug::TrivialBug;
use crate::Puzzle;
use crate::test_cases::TestCase;
use crate::test_cases::order::small_test_cases;
use crate::test_cases::solution::right_end;

/// One number can fit a mistake by chance. So a mistake must fit this many answers, and this many failures.
const FEWEST_ANSWERS: usize = 3;
const FEWEST_FAILURES: usize = 2;

#[derive(Default)]
pub(super) struct Diagnosis {
    /// Empty until the evidence is enough. Several are mistakes that no input was found to tell apart.
    pub(super) suspects: Vec<Suspect>,
    /// While some mistake fits but the evidence is not enough: the input to run next.
    pub(super) next: Option<TestCase>,
    /// Whether some cases were too large, or too unlike the judge's, to try the mistakes on.
    pub(super) partial: bool,
    /// Whether the suspects give the same wrong answer to the case alone.
    pub(super) stands_alone: bool,
}

/// Each suspect is played out on the given case of the given run.
pub(super) fn diagnose(runs: &[Graded], (run, case): (usize, usize)) -> Diagnosis {
    let shown = &runs[run].puzzles[case];
    let seen = &runs[run].found[case];
    let mut predictor = Predictor { fuel: Fuel::full(), partial: false };
    let mut suspects = Vec::new();
    let mut flaws: Vec<Flaw> = Vec::new();
    let mut stands_alone = true;
    for flaw in Flaw::all(shown.game()) {
        // The smallest wrong case is cheap to play and rules most mistakes out, so it goes first.
        let fits_shown = |predictor: &mut Predictor| {
            if seen.is_absent() {
                predictor.stops(flaw, &runs[run], case)
            } else {
                predictor.agrees(flaw, &runs[run], case)
            }
        };
        if !flaws.last().is_some_and(|last| last.is(flaw.mistake))
            && fits_shown(&mut predictor) == Some(true)
            && runs.iter().all(|run| predictor.explains(flaw, run))
            && let Some(alone) = flaw.predict(shown, None, &mut Fuel::full())
        {
            stands_alone &= alone.answer == *seen || alone.answer == Answer::Initial;
            suspects.push(Suspect::new(flaw, alone.moves));
            flaws.push(flaw);
        }
    }
    let partial = predictor.partial;
    if flaws.is_empty() {
        return Diagnosis { partial, ..Diagnosis::default() };
    }

    let evidence = || runs.iter().flat_map(Graded::evidence);
    let mut trivial = TrivialBug::candidates(seen);
    trivial.retain(|way| evidence().all(|(puzzle, expected, found)| way.answer(puzzle, expected) == *found));
    let lacks_answers = evidence().filter(|(_, _, found)| !found.is_absent()).count() < FEWEST_ANSWERS;
    let lacks_failures = evidence().filter(|(_, expected, found)| found != expected).count() < FEWEST_FAILURES;
    let is_doubtful = !trivial.is_empty() || lacks_answers;
    let questions = OpenQuestions { flaws, trivial, lacks_answers, lacks_failures };
    let next = questions.best_next_input(runs, &runs[run].expected[case]);
    if is_doubtful || next.is_some() {
        return Diagnosis { next, partial, ..Diagnosis::default() };
    }
    Diagnosis { suspects, next, partial, stands_alone }
}

/// Plays mistakes out on the runs, within one budget of fuel.
struct Predictor {
    fuel: Fuel,
    partial: bool,
}

impl Predictor {
    /// The flaw's answer to a case, if the earlier answers were as the program printed them.
    fn answer(&mut self, flaw: Flaw, run: &Graded, case: usize) -> Option<Answer> {
        let before = case.checked_sub(1).map(|before| &run.found[before]);
        let prediction = flaw.predict(&run.puzzles[case], before, &mut self.fuel);
        self.partial |= prediction.is_none();
        prediction.map(|prediction| prediction.answer)
    }

    fn agrees(&mut self, flaw: Flaw, run: &Graded, case: usize) -> Option<bool> {
        let filled = run.puzzles[case].board().count() as i32;
        Some(match (self.answer(flaw, run, case)?, &run.found[case]) {
            (Answer::Initial, Answer::Number { value }) => *value >= filled,
            (Answer::Initial, Answer::Text { .. }) => true,
            (predicted, found) => predicted == *found,
        })
    }

    /// Whether the flaw stops the program as it stopped. A crash loses the output still in a
    /// buffer, so any case from the first without an answer may be the cause.
    fn stops(&mut self, flaw: Flaw, run: &Graded, from: usize) -> Option<bool> {
        let can_stop = run.puzzles[from].game().mistakes().is_some_and(|known| known.can_stop(flaw));
        if !can_stop {
            return Some(false);
        }
        for case in from..run.puzzles.len() {
            let predicted = self.answer(flaw, run, case)?;
            if predicted.is_absent() {
                return Some(run.found[from] == predicted);
            }
        }
        Some(false)
    }

    /// Whether the flaw could have given everything that a run shows.
    fn explains(&mut self, flaw: Flaw, run: &Graded) -> bool {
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

/// The reasons not to name a mistake yet: other mistakes or trivial bugs fit too, or the evidence is thin.
struct OpenQuestions {
    flaws: Vec<Flaw>,
    trivial: Vec<TrivialBug>,
    lacks_answers: bool,
    lacks_failures: bool,
}

impl OpenQuestions {
    /// A small case, not yet run, that would settle as many of them as can be found.
    fn best_next_input(&self, runs: &[Graded], like: &Answer) -> Option<TestCase> {
        let all = self.flaws.len() - 1
            + self.trivial.len()
            + usize::from(self.lacks_answers)
            + usize::from(self.lacks_failures);
        let mut fuel = Fuel::full();
        let mut worth = |test: &TestCase| {
            let puzzle = &test.puzzles()[0];
            let is_new = runs.iter().flat_map(Graded::evidence).all(|(known, ..)| known != puzzle);
            if is_new { self.settled_by(puzzle, like, &mut fuel).unwrap_or(0) } else { 0 }
        };
        let mut best = None;
        let mut most = 0;
        for test in small_test_cases(runs[0].puzzles[0].game()) {
            if most == all {
                break;
            }
            let count = worth(&test);
            if count > most {
                best = Some(test);
                most = count;
            }
        }
        Some(best?.shrink(&mut |test| worth(test) >= most))
    }

    /// How many of them the program's answer to this case would settle.
    fn settled_by(&self, puzzle: &Puzzle, like: &Answer, fuel: &mut Fuel) -> Option<usize> {
        let answer = |flaw: &Flaw| flaw.predict(puzzle, None, fuel).map(|prediction| prediction.answer);
        let answers: Vec<Answer> = self.flaws.iter().map(answer).collect::<Option<_>>()?;
        let rivals = (1..answers.len()).filter(|&at| !answers[..at].contains(&answers[at])).count();
        // The minimum's initial value is a constant, so it cannot rule out a program that always prints the same.
        let is_telling = answers[0] != Answer::Initial;
        let trivial = self.trivial.iter().filter(|way| is_telling && way.answer(puzzle, like) != answers[0]).count();
        let is_answer = self.lacks_answers && !answers[0].is_absent();
        let is_failure = self.lacks_failures && Answer::of(&right_end(puzzle)?.1) != answers[0];
        Some(rivals + trivial + usize::from(is_answer) + usize::from(is_failure))
    }
}
