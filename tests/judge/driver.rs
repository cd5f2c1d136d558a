//! Drives a stress test with no process, and with a clock of its own.

use chainfall::Game;
use chainfall::diagnosis::{Finding, StressPlan};
use chainfall::judge::{Conclusion, Ending, Next, Ran, Request, Settings, StressTest};

use super::output;

pub fn ended(ending: Ending, output: &str) -> Ran {
    Ran { ending, ms: 10.0, ..Ran::printing(output.into()) }
}

pub fn printed(output: &str) -> Ran {
    ended(Ending::Done, output)
}

/// Plays the student's program with one of its bugs, or with `none`.
pub fn student(game: Game, bug: &str) -> impl Fn(&Request) -> Ran {
    move |request| printed(&output(game, bug, &request.input))
}

/// The page's settings, for so many inputs.
pub fn brisk_settings(count: Option<u32>) -> Settings {
    Settings { is_brisk: true, count, ..Settings::default() }
}

/// The page's plan, cut short.
pub fn brisk(game: Game) -> StressPlan {
    StressPlan { settings: brisk_settings(Some(60)), ..StressPlan::new(game, 1) }
}

pub fn drive(plan: StressPlan, run: impl FnMut(&Request) -> Ran) -> Conclusion<Finding> {
    drive_test(plan.start().unwrap(), run)
}

/// A run that takes longer than its limit is stopped there.
pub fn drive_test<F: Clone + 'static>(mut test: StressTest<F>, mut run: impl FnMut(&Request) -> Ran) -> Conclusion<F> {
    let mut now = 0.0;
    loop {
        let request = match test.next() {
            Next::Done(conclusion) => return *conclusion.clone(),
            Next::Run(request) => request,
        };
        let mut ran = run(request);
        if ran.ending == Ending::TimedOut || ran.ms > request.limit_ms {
            ran = Ran { ms: request.limit_ms, ..ended(Ending::TimedOut, "") };
        }
        now += ran.ms;
        test.absorb(ran, now);
    }
}
