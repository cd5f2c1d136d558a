//! The parts that a game's folder supplies.

use serde::Serialize;

use crate::core::info::GameInfo;
use crate::core::rule_set::RuleSet;
use crate::diagnosis::mistake::Mistakes;
use crate::generate::{Example, Generator};
use crate::judge::submission::JudgeRules;
use crate::lesson::context::StepContext;
use crate::lesson::tracer::Tracer;
use crate::link::{LinkForm, NumberAndWall};
use crate::page::edit::{Editing, JudgesRulesOnly};
use crate::read::TextForm;
use crate::search::Solver;
use crate::sentences::Sentences;
use crate::simulation::problem::Tries;
use crate::test_cases::generator::CaseGenerator;

pub(crate) type TraceStep = fn(&mut Tracer, &StepContext);

/// Everything that the rest of the engine knows of a game.
pub(super) struct Parts {
    pub(super) info: &'static GameInfo,
    pub(super) rules: &'static dyn RuleSet,
    pub(super) text: &'static TextForm,
    /// The English of `chainfall replay`.
    pub(super) sentences: &'static dyn Sentences,
    pub(super) examples: fn() -> Vec<Example>,
    /// These two are for rules that hold more than a number and a wall.
    pub(super) link: &'static dyn LinkForm,
    pub(super) editing: &'static dyn Editing,
    /// For puzzles whose moves need a search.
    pub(super) solver: Option<&'static dyn Solver>,
    pub(super) generator: Option<Generator>,
    pub(super) case_generator: Option<&'static dyn CaseGenerator>,
    pub(super) mistakes: Option<&'static dyn Mistakes>,
    /// These two are as in `Simulation`.
    pub(super) tries: Option<Tries>,
    pub(super) optional_cells: &'static [i32],
    /// What its judge asks of a submission.
    pub(super) judge_rules: &'static JudgeRules,
    /// Does what the usual solution does in one step.
    pub(super) tracer: Option<TraceStep>,
    /// That solution in each language, after the extension of its file.
    pub(super) usual_programs: &'static [(&'static str, &'static str)],
    /// What marks a source as a solution to this game, besides its judge's number and title. A clue matches if all
    /// its pieces are in the source, in lower case with no spaces.
    pub(super) clues: &'static [&'static [&'static str]],
}

/// The solutions in `programs/`, beside the file that calls this.
macro_rules! usual_programs {
    () => {
        &[
            ("py", include_str!("programs/usual.py")),
            ("java", include_str!("programs/usual.java")),
            ("cpp", include_str!("programs/usual.cpp")),
            ("js", include_str!("programs/usual.js")),
        ]
    };
}
pub(super) use usual_programs;

/// The parts that shared code makes out of one problem's `Simulation`.
macro_rules! parts_of_simulation {
    ($name:ident, $problem:expr) => {{
        use $crate::games::parts::Parts;
        use $crate::simulation::{rules, test_cases};
        const RULES: rules::SimulationRules = rules::SimulationRules::new(&$problem, Rules::$name);
        let examples = || test_cases::examples(Game::$name, const { $problem.examples });
        Parts {
            link: &rules::Numbers,
            case_generator: Some(&test_cases::SimulationCases { game: Game::$name, problem: &$problem }),
            usual_programs: &[("py", $problem.python)],
            clues: $problem.clues,
            tries: $problem.tries,
            optional_cells: $problem.optional_cells,
            ..Parts::new($problem.info, &RULES, $problem.input, &rules::StageSentences, examples)
        }
    }};
}
pub(super) use parts_of_simulation;

/// What a game's optional parts let a user do.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Abilities {
    /// Make new puzzles.
    pub generates: bool,
    /// Choose the length of their chain.
    pub chooses_chain: bool,
    /// Make puzzles with pairs.
    pub generates_pairs: bool,
    /// Get test inputs.
    pub tests: bool,
}

impl Parts {
    /// The parts that every game has, and none of the others.
    pub(super) const fn new(
        info: &'static GameInfo,
        rules: &'static dyn RuleSet,
        text: &'static TextForm,
        sentences: &'static dyn Sentences,
        examples: fn() -> Vec<Example>,
    ) -> Self {
        Self {
            info,
            rules,
            text,
            sentences,
            examples,
            link: &NumberAndWall,
            editing: &JudgesRulesOnly,
            solver: None,
            generator: None,
            case_generator: None,
            mistakes: None,
            tries: None,
            optional_cells: &[],
            judge_rules: &JudgeRules::USUAL,
            tracer: None,
            usual_programs: &[],
            clues: &[],
        }
    }

    pub(super) const fn abilities(&self) -> Abilities {
        Abilities {
            generates: self.generator.is_some(),
            chooses_chain: matches!(self.generator, Some(Generator { longest_chain: Some(_), .. })),
            generates_pairs: matches!(self.generator, Some(Generator { has_pairs: true, .. })),
            tests: self.case_generator.is_some(),
        }
    }
}
