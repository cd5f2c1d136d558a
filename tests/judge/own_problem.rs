//! A problem that the user brings, with no process: to print the largest of some numbers.

use chainfall::judge::{Conclusion, Defect, Ending, Fault, Program, Ran, Request, Untested};
use chainfall::own_problem::{InputOrigin, Mismatch, OwnPlan, OwnSample, SampleCheck};

use super::driver::{brisk_settings, drive_test, ended, printed};

fn input_of(seed: u32) -> String {
    let numbers = (0..=i64::from(seed * 7 % 23)).map(|index| (i64::from(seed) * 31 + index * 17) % 41 - 30);
    numbers.map(|number| format!("{number}\n")).collect()
}

/// A program that starts its maximum at `least`. It is right if no number is lower.
fn largest(input: &str, least: i64) -> Ran {
    let numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    printed(&format!("{}\n", numbers.fold(least, i64::max)))
}

const RIGHT: i64 = i64::MIN;

fn programs(request: &Request, students_least: i64) -> Ran {
    match request.program {
        Program::Generator { seed } => printed(&input_of(seed)),
        Program::Reference => largest(&request.input, RIGHT),
        Program::Student => largest(&request.input, students_least),
    }
}

fn generated() -> OwnPlan {
    OwnPlan { has_right: true, has_generator: true, seed: 1, settings: brisk_settings(Some(100)), ..OwnPlan::default() }
}

fn samples(pairs: &[(&str, Option<&str>)]) -> Vec<OwnSample> {
    let sample = |&(input, expected): &(&str, Option<&str>)| OwnSample {
        input: input.to_owned(),
        expected: expected.map(String::from),
    };
    pairs.iter().map(sample).collect()
}

/// Puts `generator` in the place of the usual one.
fn with_generator(students_least: i64, mut generator: impl FnMut(u32) -> String) -> Conclusion<Mismatch> {
    drive_test(generated().start(), |request| match request.program {
        Program::Generator { seed } => printed(&generator(seed)),
        _ => programs(request, students_least),
    })
}

/// Whether the generator is blamed or the right program, and for what.
fn blame(conclusion: Conclusion<Mismatch>) -> (bool, Defect) {
    assert_eq!(conclusion.finding, None);
    let Some(Untested::Broken { run }) = conclusion.untested else { panic!("{:?}", conclusion.untested) };
    (run.program != Program::Reference, run.defect)
}

#[test]
fn programs_that_agree_pass_and_seeds_fit_a_signed_int() {
    let conclusion = drive_test(OwnPlan { seed: u32::MAX - 5, ..generated() }.start(), |request| {
        let Program::Generator { seed } = request.program else { return programs(request, RIGHT) };
        printed(&i32::try_from(seed).unwrap().to_string())
    });
    assert_eq!((conclusion.finding, conclusion.untested, conclusion.score.passed), (None, None, 100));
}

#[test]
fn the_shortest_input_that_differs_is_kept_uncut() {
    let mut inputs = Vec::new();
    let conclusion = with_generator(8, |seed| {
        inputs.push(input_of(seed));
        input_of(seed)
    });
    let mismatch = conclusion.finding.unwrap();
    let InputOrigin::Generator { seed, is_repeatable: true } = mismatch.origin else { panic!("{mismatch:?}") };
    assert_eq!((&mismatch.input, mismatch.line), (&input_of(seed), Some(1)));

    inputs.retain(|input| largest(input, 8) != largest(input, RIGHT));
    assert!(mismatch.input.len() < inputs[0].len());
    assert_eq!(inputs.iter().map(String::len).min(), Some(mismatch.input.len()));

    let all_short = with_generator(0, |seed| format!("-{}", 1030 / seed.pow(2).min(1000)));
    assert_eq!(all_short.finding.unwrap().input.len(), 2);
}

#[test]
fn each_sample_is_checked_against_its_expected_output() {
    use SampleCheck::{Agrees, Differs, Unchecked};
    let mut given = vec![("-5 -6", Some("-5")), ("7", None)];
    given.extend([("1 2", Some("2 \r\n\n")); 5]);
    given.push(("-1 -2 -3", Some("-1")));
    let plan = OwnPlan { samples: samples(&given), has_generator: true, ..OwnPlan::default() };
    let student = |least| {
        drive_test(plan.start(), |request| {
            assert_eq!(request.program, Program::Student);
            largest(&request.input, least)
        })
    };

    let mismatch = student(0).finding.unwrap();
    assert_eq!(mismatch.origin, InputOrigin::Sample { index: 0 });
    assert_eq!(mismatch.samples, [Differs, Unchecked, Agrees, Agrees, Agrees, Agrees, Agrees, Differs]);
    let right = student(RIGHT);
    assert_eq!((right.finding, right.untested, right.score.passed), (None, Some(Untested::FewInputs), 7));
}

#[test]
fn a_sample_that_differs_is_shown_and_the_generator_never_runs() {
    let plan = OwnPlan { samples: samples(&[("-10 -20 -30 -40 -50 -60", None)]), ..generated() };
    let conclusion = drive_test(plan.start(), |request| {
        assert!(!matches!(request.program, Program::Generator { .. }));
        programs(request, 0)
    });
    assert_eq!(conclusion.finding.unwrap().expected, "-10\n");
}

#[test]
fn only_spaces_at_the_ends_of_lines_and_blank_lines_at_the_end_are_ignored() {
    for (output, difference) in [
        ("a b \t\r\nc\n\n \n", None),
        ("a  b\nc", Some((Fault::Form, 1))),
        ("a b\n\nc", Some((Fault::Form, 2))),
        ("a b\nC", Some((Fault::Answer, 2))),
        ("a b\n", Some((Fault::Answer, 2))),
        ("a b\nc\nd", Some((Fault::Answer, 3))),
    ] {
        let plan = OwnPlan { samples: samples(&[("1", Some("a b\nc\n"))]), ..OwnPlan::default() };
        let finding = drive_test(plan.start(), |_| printed(output)).finding;
        assert_eq!(finding.map(|mismatch| (mismatch.fault, mismatch.line.unwrap())), difference, "{output:?}");
    }
}

#[test]
fn a_generator_or_right_program_that_fails_is_blamed_and_the_student_is_not() {
    for (program, ran, blamed) in [
        (Program::Generator { seed: 1 }, ended(Ending::Crashed, ""), (true, Defect::Fails)),
        (Program::Reference, ended(Ending::TimedOut, ""), (false, Defect::Fails)),
        (Program::Reference, printed("\n"), (false, Defect::PrintsNothing)),
    ] {
        let run = |request: &Request| if request.program == program { ran.clone() } else { programs(request, 0) };
        assert_eq!(blame(drive_test(generated().start(), run)), blamed);
    }

    let plan = OwnPlan { samples: samples(&[("1 2", Some("3"))]), ..generated() };
    let conclusion = drive_test(plan.start(), |request| programs(request, 0));
    assert_eq!(blame(conclusion), (false, Defect::Contradicts { expected: "3".to_owned() }));
}

#[test]
fn a_right_program_may_print_nothing_on_some_inputs() {
    let conclusion = drive_test(generated().start(), |request| {
        if request.input == input_of(1) { printed("") } else { programs(request, RIGHT) }
    });
    assert_eq!((conclusion.finding, conclusion.untested), (None, None));
}

#[test]
fn a_generator_that_prints_nothing_or_ignores_its_seed_is_noticed() {
    assert_eq!(blame(with_generator(RIGHT, |_| "\n".to_owned())), (true, Defect::PrintsNothing));
    assert_eq!(blame(with_generator(RIGHT, |_| "-1".to_owned())), (true, Defect::PrintsTheSame));
    assert_eq!(with_generator(0, |_| "-1".to_owned()).finding.unwrap().input, "-1");

    let few = with_generator(RIGHT, |seed| (seed % 5).to_string());
    assert_eq!((few.score.passed, few.untested), (5, Some(Untested::FewInputs)));

    let mut runs = 0;
    let unseeded = with_generator(0, |_| {
        runs += 1;
        format!("-{runs}")
    });
    assert!(matches!(unseeded.finding.unwrap().origin, InputOrigin::Generator { is_repeatable: false, .. }));
}

#[test]
fn a_hang_is_timed_against_the_right_program() {
    let conclusion = drive_test(generated().start(), |request| match request.program {
        Program::Student => ended(Ending::TimedOut, ""),
        _ => programs(request, 0),
    });
    let mismatch = conclusion.finding.unwrap();
    assert_eq!((mismatch.fault, mismatch.usual_ms), (Fault::Timeout, Some(10.0)));
}
