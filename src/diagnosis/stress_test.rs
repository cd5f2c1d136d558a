//! A stress test for one of the games, which ends by naming the mistake.

use serde::Deserialize;

use super::check::judges_cases;
use super::error::CheckError;
use super::finding::{Finding, diagnose_evidence};
use super::grading::Graded;
use super::problem::GameProblem;
use crate::judge::{Ending, Evidence, Runner, Settings, StressTest};
use crate::test_cases::TestCase;
use crate::{Game, ReadOptions};

/// How many inputs may be chosen to tell the mistakes that fit apart.
const MOST_CHOSEN: usize = 8;

/// What to test for, and how hard.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StressPlan {
    /// The problem that the program solves.
    pub game: Game,
    /// Picks the random inputs.
    pub seed: u32,
    /// How hard to test.
    pub settings: Settings,
    /// Whether the counterexample will be recorded, so that a symmetric one is better avoided.
    #[serde(default)]
    pub is_recorded: bool,
    /// An input to run before ours.
    #[serde(default)]
    pub given: Option<Given>,
}

/// An input of the user's choosing.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Given {
    /// Anything that [`read`](crate::read) takes.
    pub input: String,
    /// How to read it.
    #[serde(default)]
    pub options: ReadOptions,
}

impl StressPlan {
    /// The default test.
    pub fn new(game: Game, seed: u32) -> Self {
        Self { game, seed, settings: Settings::default(), is_recorded: false, given: None }
    }

    /// Fails if the given input cannot be judged.
    pub fn start(&self) -> Result<StressTest<Finding>, CheckError> {
        let first = self.given.as_ref().map(|given| given.test_case(self.game)).transpose()?;
        let mut problem = GameProblem::new(self.game, self.seed);
        problem.is_recorded = self.is_recorded;
        Ok(StressTest::new(problem, first, self.settings, explain))
    }
}

impl Given {
    fn test_case(&self, game: Game) -> Result<TestCase, CheckError> {
        let cases = judges_cases(&self.input, &self.options)?;
        if cases[0].game() != game {
            return Err(CheckError::CheckMixedGames);
        }
        let solved = Graded::new(cases, "", Ending::Done).map_err(|case| CheckError::CheckTooHard { case })?;
        Ok(TestCase::of(solved.puzzles))
    }
}

/// Runs the inputs that name a mistake, or rule them all out.
async fn explain(runner: &mut Runner<GameProblem>, mut evidence: Evidence<TestCase>) -> Option<Finding> {
    let mut diagnosis = diagnose_evidence(&evidence);
    for _ in 0..MOST_CHOSEN {
        let Some(input) = &diagnosis.next else { break };
        let Some(attempt) = runner.probe(input).await else { break };
        if !attempt.bears_on(&evidence.shown) {
            break;
        }
        evidence.others.push(attempt);
        diagnosis = diagnose_evidence(&evidence);
    }
    let always = runner.always(evidence.shown.fault?);
    Finding::new(evidence.shown, diagnosis, always)
}
