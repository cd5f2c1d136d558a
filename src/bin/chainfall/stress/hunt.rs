//! The search for a failing input, its shrinking, and the runs that name the mistake.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use chainfall::Game;
use chainfall::debug::{Hint, Mistake, Run, Stop, Trial, check_answers, trials};

use super::meter::Meter;
use super::program::{Ending, Program, Ran, is_interrupted};
use super::tail::tail;
use crate::failure::Failure;

const DEFAULT_COUNT: u32 = 5000;
const DEFAULT_LIMIT: Duration = Duration::from_secs(5);
const SEARCH_TIME: Duration = Duration::from_secs(45);
/// How long to go on looking for a wrong answer once the form of the output is known to be wrong.
const FORM_SEARCH_TIME: Duration = Duration::from_secs(8);
/// What shrinking gets at least. While it makes progress it also gets what the search left over.
const SHRINK_TIME: Duration = Duration::from_secs(15);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);
/// How many other inputs a mistake must fit before it is named.
const WITNESSES: usize = 40;
/// A counterexample with more filled cells than this is worth another start from a different board.
const FEW_CELLS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Answer,
    /// Every answer is right, but not written as the judge wants it.
    Form,
    Crash,
    Timeout,
}

/// One run, judged.
#[derive(Clone)]
pub struct Attempt {
    pub trial: Trial,
    pub ran: Ran,
    pub fault: Option<Fault>,
    pub hint: Option<Hint>,
}

pub struct Finding {
    pub attempt: Attempt,
    /// The case of the input that went wrong, from 1.
    pub case: usize,
    pub mistakes: Vec<&'static Mistake>,
    /// Whether the program printed the same whatever it was given.
    pub ignores_input: bool,
}

pub struct Hunt {
    program: Program,
    meter: Meter,
    game: Game,
    seed: u32,
    /// The user's time limit, which holds on every board.
    strict_limit: Option<Duration>,
    /// The shortest time that the program has taken to end.
    fastest: Option<Duration>,
    passed: u32,
    too_slow: u32,
}

impl Hunt {
    pub fn new(program: Program, game: Game, seed: u32, strict_limit: Option<Duration>) -> Self {
        Self { program, meter: Meter::new(), game, seed, strict_limit, fastest: None, passed: 0, too_slow: 0 }
    }

    pub fn summary(&self) -> String {
        let slow = if self.too_slow > 0 { format!(", {} more timed out", self.too_slow) } else { String::new() };
        format!("{} input{} passed{slow} (seed {})", self.passed, if self.passed == 1 { "" } else { "s" }, self.seed)
    }

    pub fn run(&mut self, count: Option<u32>) -> Result<Option<Finding>, Failure> {
        let finding = self.search(count).and_then(|found| found.map(|found| self.explain(found)).transpose());
        self.meter.clear();
        finding
    }

    /// The first failing input, shrunk.
    fn search(&mut self, count: Option<u32>) -> Result<Option<Attempt>, Failure> {
        let started = Instant::now();
        let (mut most_work, mut bad_form) = (usize::MAX, None);
        for (trial, number) in trials(self.game, self.seed).zip(1..=count.unwrap_or(DEFAULT_COUNT)) {
            let time = if bad_form.is_some() { FORM_SEARCH_TIME } else { SEARCH_TIME };
            if is_interrupted() || (count.is_none() && started.elapsed() > time) {
                break;
            }
            let Some(trial) = trial.within(most_work) else { continue };
            self.meter.show(format!("testing: {}, {} s", self.summary(), started.elapsed().as_secs()));
            let attempt = self.attempt(&trial, self.limit())?;
            if let Some(misuse) = attempt.ran.misuse().filter(|_| number == 1) {
                return Err(Failure::refused(format!("{misuse}\n{}", tail(&attempt.ran.errors)).trim_end()));
            }
            match attempt.fault {
                None => self.passed += u32::from(attempt.ran.ending != Ending::Interrupted),
                Some(Fault::Form) if bad_form.is_some() => {}
                Some(Fault::Form) => {
                    self.meter.note("the form of the output is wrong; looking for a wrong answer as well");
                    bad_form = Some(attempt);
                }
                Some(Fault::Timeout) => {
                    let may_shrink = count.is_some() || started.elapsed() < SEARCH_TIME;
                    if let Some(hang) = self.confirm_timeout(attempt, may_shrink && self.too_slow < 2)? {
                        return Ok(Some(hang));
                    }
                    self.too_slow += 1;
                    if !trial.is_small() && !is_interrupted() {
                        self.meter.note("timed out on a large input; that may be only slowness, so such inputs are skipped (-t makes it a TLE)");
                        most_work = trial.work() / 2;
                    }
                }
                Some(_) => {
                    let time = SEARCH_TIME.saturating_sub(started.elapsed()).max(SHRINK_TIME);
                    return self.shrink(attempt, time).map(Some);
                }
            }
        }
        bad_form.map(|attempt| self.shrink(attempt, SHRINK_TIME)).transpose()
    }

    /// The smallest input on which a timeout cannot be put down to a slow program or a busy machine.
    fn confirm_timeout(&mut self, attempt: Attempt, may_shrink: bool) -> Result<Option<Attempt>, Failure> {
        let is_strict = self.strict_limit.is_some();
        let counts = |trial: &Trial| is_strict || trial.is_small();
        let mut candidates = vec![attempt.trial.clone()];
        if may_shrink || counts(&attempt.trial) {
            candidates.insert(0, self.shrink(attempt, SHRINK_TIME * 2 / 3)?.trial);
            candidates.dedup();
        }
        for trial in candidates.into_iter().filter(counts) {
            let again = self.attempt(&trial, self.limit())?;
            if again.fault == Some(Fault::Timeout) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    /// The smallest input found in `time` that fails in the same way.
    fn shrink(&mut self, mut best: Attempt, time: Duration) -> Result<Attempt, Failure> {
        let started = Instant::now();
        let slack = if best.fault == Some(Fault::Timeout) { Duration::ZERO } else { best.ran.time * 3 };
        let (mut tried, mut failure, mut improved) = (HashSet::new(), None, started);
        best.trial.clone().shrink(&mut |trial| {
            let is_late = started.elapsed() > time || improved.elapsed() > SHRINK_TIME;
            if is_late || is_interrupted() || failure.is_some() || !tried.insert(trial.input()) {
                return false;
            }
            self.meter.show(format!("shrinking: {} filled cells", best.trial.filled()));
            match self.attempt(trial, self.quick_limit().max(slack)) {
                Ok(attempt) if attempt.fault == best.fault => (best, improved) = (attempt, Instant::now()),
                Ok(_) => return false,
                Err(error) => failure = Some(error),
            }
            failure.is_none()
        });
        failure.map_or(Ok(best), Err)
    }

    /// Runs more inputs: to rule mistakes out, and in case one shrinks further than `best` did.
    fn explain(&mut self, mut best: Attempt) -> Result<Finding, Failure> {
        let started = Instant::now();
        let has_time = || started.elapsed() < DIAGNOSIS_TIME && !is_interrupted();
        let is_hang = best.fault == Some(Fault::Timeout);
        let mut runs = Vec::new();
        for trial in trials(self.game, self.seed).take(10 * WITNESSES).take_while(|_| has_time()) {
            let wants_smaller = best.trial.filled() > FEW_CELLS && !is_hang;
            if runs.len() >= WITNESSES && !wants_smaller {
                break;
            }
            self.meter.show("looking for a known mistake".to_owned());
            let attempt = self.attempt(&trial, self.quick_limit())?;
            // A run cut short on other grounds says nothing about the mistake.
            if matches!(attempt.ran.ending, Ending::Exited(_)) || (is_hang && trial.is_small() && has_time()) {
                runs.push(evidence(trial.input(), &attempt.ran));
            }
            if wants_smaller && attempt.fault == best.fault {
                let other = self.shrink(attempt, DIAGNOSIS_TIME.saturating_sub(started.elapsed()))?;
                best = if other.trial.filled() < best.trial.filled() { other } else { best };
            }
        }
        let ignores_input =
            runs.len() > 5 && runs.iter().all(|run| run.stop.is_none() && run.output == best.ran.output);

        runs.insert(0, evidence(best.trial.input(), &best.ran));
        let mut verdict = check_answers(&runs).map_err(Failure::refused)?;
        for _ in 0..verdict.suspects.len() {
            let Some(tiebreak) = verdict.tiebreak.take().filter(|_| !is_interrupted()) else { break };
            let ran = self.program.run(&tiebreak.input, self.quick_limit(), &mut || self.meter.tick())?;
            runs.push(evidence(tiebreak.input, &ran));
            verdict = check_answers(&runs).map_err(Failure::refused)?;
        }
        let case = verdict.first.filter(|first| first.run == 0).map_or(1, |first| first.case);
        let mistakes = verdict.suspects.iter().map(|suspect| suspect.mistake).collect();
        Ok(Finding { attempt: best, case, mistakes, ignores_input })
    }

    fn attempt(&mut self, trial: &Trial, limit: Duration) -> Result<Attempt, Failure> {
        let ran = self.program.run(&trial.input(), limit, &mut || self.meter.tick())?;
        let mut hint = None;
        let fault = match ran.ending {
            Ending::Interrupted => None,
            Ending::TimedOut(_) | Ending::Flooded => Some(Fault::Timeout),
            Ending::Exited(status) => {
                self.fastest = Some(self.fastest.map_or(ran.time, |fastest| fastest.min(ran.time)));
                let tally = trial.tally(&ran.output);
                hint = tally.hint.filter(|_| status.success());
                match () {
                    () if !status.success() => Some(Fault::Crash),
                    () if tally.wrong + tally.missing > 0 => Some(Fault::Answer),
                    () => hint.map(|_| Fault::Form),
                }
            }
        };
        Ok(Attempt { trial: trial.clone(), ran, fault, hint })
    }

    fn limit(&self) -> Duration {
        self.strict_limit.unwrap_or(DEFAULT_LIMIT)
    }

    /// A shorter limit for the many runs of shrinking, each of which may hang.
    fn quick_limit(&self) -> Duration {
        let quick = self.fastest.map_or(Duration::from_secs(1), |fastest| fastest * 4 + Duration::from_millis(400));
        quick.min(self.limit())
    }
}

fn evidence(input: String, ran: &Ran) -> Run {
    let mut run = Run::new(input, ran.output.clone());
    run.stop = match ran.ending {
        Ending::Exited(status) => (!status.success()).then_some(Stop::Crash),
        _ => Some(Stop::Hang),
    };
    run
}
