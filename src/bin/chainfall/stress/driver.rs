//! Driving a stress test with real processes and a real clock.

use std::time::{Duration, Instant};

use chainfall::judge::{Activity, Conclusion, Next, Ran, Request, Score, StressTest};

use super::meter::Meter;
use super::report::summary;
use crate::failure::Failure;

/// `run` answers each request, as `Program::run` does. `explaining` is the status once a failure has been found.
pub fn drive<F: Clone + 'static>(
    mut test: StressTest<F>,
    seed: u32,
    explaining: &str,
    mut run: impl FnMut(&Request, &Meter) -> Result<Option<Ran>, Failure>,
) -> Result<Conclusion<F>, Failure> {
    let started = Instant::now();
    let mut meter = Meter::new();
    let mut last_score = Score::default();
    loop {
        let request = match test.next() {
            Next::Run(request) => request,
            Next::Done(conclusion) => return Ok(*conclusion.clone()),
        };
        note_changes(&meter, last_score, request.score);
        last_score = request.score;
        meter.show(status(request, seed, explaining, started.elapsed()));
        match run(request, &meter)? {
            Some(ran) => test.absorb(ran, 1e3 * started.elapsed().as_secs_f64()),
            None => test.stop(),
        }
    }
}

fn note_changes(meter: &Meter, before: Score, now: Score) {
    if now.has_bad_form && !before.has_bad_form {
        meter.note("the form of the output is wrong; looking for a wrong answer as well");
    }
    if now.too_slow > before.too_slow {
        meter.note("an input took too long for a pass, which may be only slowness; trying more inputs");
    }
}

fn status(request: &Request, seed: u32, explaining: &str, elapsed: Duration) -> String {
    match request.stage {
        Activity::Shrinking { size } => format!("shrinking: {size} filled cells"),
        Activity::Explaining => explaining.to_owned(),
        Activity::FullSize => "testing at full size".to_owned(),
        Activity::Testing => format!("testing: {}, {} s", summary(request.score, seed), elapsed.as_secs()),
    }
}
