//! Times the solver for colour puzzles on one thread, natively and in Chromium.
//!
//! `cargo xtask bench pairs [--native] [LINK...]` takes links to puzzles, and has some of its own.

mod common;

use std::hint::black_box;
use std::time::Instant;

use chainfall::search::{Aim, Search, Searcher, solve};
use chainfall::{Board, Puzzle, ReadOptions, Replay, Scene, read};
use common::{Job, cpu_seconds, in_chromium};

const SECONDS: f64 = 60.0;

// These boards were made by undoing pops, and the puzzles by then lifting pairs off the top.
const SITE: &str = "https://ishikawapuyo.net/simu/pn.html?";
/// 76 cells that are ready to pop, and one pair of a fifth colour with one place to go.
const LONGEST_CHAIN: &str = "r3qh4ypcjsqsa9zsrarhhccA9yzs9k9zAqxbkai_U1__u0j";
const PUZZLES: [&str; 4] = [
    "800g008w0Ah09a0sq0ya4r93ys_61s101C1G1__u0a",
    "xg0sw0i8sAgjkozq8jrck_o1g1i141A1c1__u0b",
    "s1ri1_e1C1i121u1c1__u05",
    "10030g90gqogcizbq_G1s1A1A121G1__200",
];

fn puzzle(link: &str) -> Puzzle {
    read(link.as_bytes(), &ReadOptions::default()).expect("a good link").scene(0).unwrap().puzzle
}

/// A link to the same puzzle on a board twice as tall, which does not fit in bit planes.
fn taller(link: &str) -> String {
    let puzzle = puzzle(link);
    let low = puzzle.board();
    let board = Board::new(low.width(), 2 * low.height(), [&vec![0; low.cells().len()], low.cells()].concat()).unwrap();
    format!("http://localhost/#{}", Scene::from(Puzzle::new(board, puzzle.rules().clone()).unwrap()).to_fragment())
}

/// Times the task that plays the chain, so the figure includes setting up a task and its report.
fn time_longest_chain() {
    const RUNS: u32 = 1_000_000;
    let puzzle = puzzle(&format!("{SITE}{LONGEST_CHAIN}"));
    let mut search = Search::new(&puzzle, &[], Aim::Best).unwrap();
    let mut searcher = Searcher::new(&puzzle, &[], Aim::Best, 0).unwrap();
    let task = loop {
        let task = search.next_task().unwrap();
        search.absorb(searcher.run(task.clone()).unwrap());
        if search.progress().line.is_some() {
            break task;
        }
    };
    let progress = search.progress();
    assert_eq!(progress.positions, 1.0);
    assert_eq!(Replay::new(&puzzle, &progress.line.unwrap()).unwrap().outcome().chains, 19);
    let ((), seconds) = cpu_seconds(|| (0..RUNS).for_each(|_| drop(black_box(searcher.run(task.clone())))));
    println!("A 19-chain takes {:.2} us.\n", seconds * 1e6 / f64::from(RUNS));
}

fn time_or_share(seconds: f64, proven: bool, fraction: f64) -> String {
    if proven { format!("{:.1} ms", seconds * 1e3) } else { format!("{:.1}% in {seconds:.0} s", fraction * 100.0) }
}

fn main() {
    let mut links = common::args();
    let native_only = links.extract_if(.., |arg| arg == "--native").count() > 0;
    if links.is_empty() {
        links = PUZZLES.map(|query| format!("{SITE}{query}")).into();
        links.push(taller(&links[1]));
    }
    time_longest_chain();

    let jobs = links.iter().flat_map(|link| [(link, Aim::Best), (link, Aim::All)]);
    let jobs: Vec<Job> = jobs.map(|(link, aim)| Job { text: link.clone(), aim, seconds: Some(SECONDS) }).collect();
    let browser = if native_only { Vec::new() } else { in_chromium(&jobs) };

    println!("| Puzzle | Board | Pieces | Aim | Solutions | Positions | Native | Chromium |");
    println!("|---|---|---|---|---|---|---|---|");
    for (index, job) in jobs.iter().enumerate() {
        let puzzle = puzzle(&job.text);
        let start = Instant::now();
        let (found, seconds) =
            cpu_seconds(|| solve(&puzzle, &[], job.aim, |_| start.elapsed().as_secs_f64() < SECONDS).unwrap());
        let chromium = browser.get(index).map_or("-".to_owned(), |timed| {
            let result = &timed.results[0];
            if found.proven && result["proven"] == true {
                assert_eq!(result["line"], serde_json::json!(found.line));
                assert_eq!(result["solutions"], serde_json::json!(found.solutions));
            }
            time_or_share(timed.seconds, result["proven"] == true, result["fraction"].as_f64().unwrap())
        });
        println!(
            "| {} | {} x {} | {} | {} | {}{} | {} | {} | {chromium} |",
            index / 2 + 1,
            puzzle.board().width(),
            puzzle.board().height(),
            puzzle.rules().groups().map_or(0, |rules| rules.queue.len()),
            if job.aim == Aim::All { "all" } else { "first" },
            found.solutions.len().max(usize::from(found.line.is_some())),
            if found.cut { "+" } else { "" },
            found.positions,
            time_or_share(seconds, found.proven, found.fraction),
        );
    }
}
