//! The judge on a problem that is no game of ours: to print the largest of some numbers.

use chainfall::judge::{
    Conclusion, Driver, Evidence, Fault, Input, Problem, Ran, Request, Settings, ShrinkStep, StressTest,
};

use super::driver::{drive_test, printed};

fn numbers_of(seed: u32) -> Vec<i64> {
    (0..=i64::from(seed * 7 % 23)).map(|index| (i64::from(seed) * 31 + index * 17) % 40 - 30).collect()
}

/// A program that starts its maximum at `least`. It is right if no number is lower.
fn largest(input: &str, least: i64) -> Ran {
    let numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    printed(&format!("{}\n", numbers.fold(least, i64::max)))
}

fn stress<P: Problem + 'static>(problem: P, run: impl FnMut(&Request) -> Ran) -> Conclusion<Evidence<P::Input>> {
    let settings = Settings { count: Some(100), ..Settings::default() };
    drive_test(StressTest::new(problem, None, settings, async |_, evidence| Some(evidence)), run)
}

#[derive(Clone, Debug, PartialEq)]
struct Numbers(Vec<i64>);

impl Input for Numbers {
    fn text(&self) -> String {
        self.0.iter().map(|number| format!("{number}\n")).collect()
    }

    fn shrink_steps(&self) -> Vec<ShrinkStep<Self>> {
        let without = |index: usize| {
            ShrinkStep::new("number", move |Numbers(all): &Numbers| {
                (all.len() > 1).then(|| Numbers([&all[..index], &all[index + 1..]].concat()))
            })
        };
        (0..self.0.len()).map(without).collect()
    }
}

/// Everything comes from Rust.
struct BuiltIn {
    seed: u32,
}

impl Problem for BuiltIn {
    type Input = Numbers;

    async fn next_input(&mut self, _: &mut Driver) -> Option<Numbers> {
        self.seed += 1;
        Some(Numbers(numbers_of(self.seed)))
    }

    async fn right_output(&self, input: &Numbers, _: &mut Driver) -> Option<String> {
        Some(format!("{}\n", input.0.iter().max()?))
    }
}

#[test]
fn a_problem_in_rust_is_judged_and_shrunk() {
    let right = stress(BuiltIn { seed: 0 }, |request| largest(&request.input, i64::MIN));
    assert!(right.finding.is_none() && right.untested.is_none() && right.score.passed == 100);

    let shown = stress(BuiltIn { seed: 0 }, |request| largest(&request.input, 0)).finding.unwrap().shown;
    assert_eq!((shown.fault, shown.input.0.len(), &*shown.ran.output), (Some(Fault::Answer), 1, "0\n"));
    assert!(shown.input.0[0] < 0 && shown.expected == shown.input.text());
}

#[test]
fn outputs_are_compared_as_judges_do() {
    for (before, after, fault) in
        [("", " \r\n\n", None), (" ", "", Some(Fault::Form)), ("1\n", "", Some(Fault::Answer))]
    {
        let conclusion = stress(BuiltIn { seed: 0 }, |request| {
            printed(&format!("{before}{}{after}", largest(&request.input, i64::MIN).output.trim()))
        });
        assert_eq!(conclusion.finding.and_then(|evidence| evidence.shown.fault), fault);
    }
}
