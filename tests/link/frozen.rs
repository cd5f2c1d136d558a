//! Links that must open in every later release. Add to these; never change one.

use chainfall::internal::Link;
use chainfall::{
    Board, Condition, GARBAGE, Goal, GroupRules, Measure, Mode, Phase, Piece, Puzzle, Rules, Scene, StepId, Target,
};

const BRICKS: &str = "0200 1310 1921";
const PUYO: &str = "000000 000000 000000 000000 100000 120000 1222O0";

fn scene(rows: &str, rules: Rules) -> Scene {
    let cells = rows
        .bytes()
        .filter(|&byte| byte != b' ')
        .map(|byte| if byte == b'O' { GARBAGE } else { i32::from(byte - b'0') });
    let (cells, height) = (cells.collect::<Vec<i32>>(), rows.split(' ').count());
    Puzzle::new(Board::new(cells.len() / height, height, cells).unwrap(), rules).unwrap().into()
}

fn at(mut scene: Scene, mode: Mode, moves: &str, (move_number, round, phase): (usize, usize, Phase)) -> Scene {
    scene.moves = moves.split_whitespace().map(|word| word.parse().unwrap()).collect();
    (scene.mode, scene.step) = (mode, Some(StepId { move_number, round, phase }));
    scene
}

fn puyo(change: impl Fn(&mut GroupRules)) -> Scene {
    let mut rules = GroupRules::default();
    change(&mut rules);
    scene(PUYO, Rules::Puyo(rules))
}

#[track_caller]
fn check(fragment: &str, scene: Scene) {
    assert_eq!(Scene::from_link(&format!("https://example.org/#{fragment}")).as_ref(), Ok(&scene));
    assert_eq!(scene.to_fragment(), fragment);
}

#[test]
fn format_2_with_a_view() {
    let (fragment, scene) = ("cf2n0e0032121200N10015sp0120FMo1Q", scene("020 111", Rules::Bricks { shots: 1 }));
    let link = Link { scene: scene.clone(), view: Some("sp012".into()), set: None };
    assert_eq!(link.to_fragment(), fragment);
    assert_eq!(Scene::from_link(fragment).as_ref(), Ok(&scene));
    assert_eq!(Link::read(fragment), Ok(link));
    assert!((3..fragment.len()).all(|length| Scene::from_link(&fragment[..length]).is_err()));
}

#[test]
fn the_example_in_the_manual() {
    check("cf1e0032121200N10042tIKW", scene("020 111", Rules::Bricks { shots: 1 }));
    assert!(include_str!("../../src/link/README.md").contains("#cf1e0032121200N10042tIKW\n"));
}

#[test]
fn bricks_in_every_mode() {
    let bricks = |shots| scene(BRICKS, Rules::Bricks { shots });
    check("cf1j0043232196dF01Ox2002FZfkH", bricks(64));
    check("cf1n0043232196dF01O22f512010A9fBw", at(bricks(2), Mode::Replay, "3 1", (2, 0, Phase::Marble)));
    check("cf1m0243232196dF01O21511220aeL5E", at(bricks(2), Mode::Embed, "1", (1, 2, Phase::Blast)));
    check("cf1l0143232196dF01O2010001c0PGn", at(bricks(2), Mode::Challenge, "", (0, 0, Phase::Start)));
}

#[test]
fn mooyo_at_every_phase() {
    let mooyo = |rows, pop| scene(rows, Rules::Mooyo(GroupRules::popping(pop)));
    check("cf1w310a221111111129bgfpGZ00Xy7000000003RkuOi", mooyo("9000000005 1234567899", 100));
    check("cf1m102221300t2000000010152TUaq8", at(mooyo("30 11", 2), Mode::Replay, "", (0, 1, Phase::Groups)));
    check("cf1m102221300t20000000101608uqi2", at(mooyo("30 11", 2), Mode::Replay, "", (0, 1, Phase::Pop)));
    check("cf1m102221300t20000000101723IL1S", at(mooyo("30 11", 2), Mode::Replay, "", (0, 1, Phase::Fall)));
}

#[test]
fn puyo_with_every_option() {
    check("cf1q2067321110a8ln0jU40000000003Nl0v", puyo(|_| {}));
    check("cf1q2067321110a8ln0jU4200000001cjhpc", puyo(|rules| rules.hidden_rows = 2));
    check("cf1q2067321110a8ln0jU40100000031uif5", puyo(|rules| rules.scoring = true));
    check("cf1q2067321110a8ln0jU4001000003F882O", puyo(|rules| rules.fall_first = true));
}

#[test]
fn a_queue_with_garbage_and_every_side() {
    let queued = puyo(|rules| {
        rules.queue = [[3, 4], [5, 5], [3, 4], [4, 1]].map(Piece::Pair).into();
        rules.queue.insert(1, Piece::Garbage(vec![0, 0, 0, 1, 0, 2]));
    });
    let placed = at(queued.clone(), Mode::Replay, "3U 4R 2D 6L", (4, 0, Phase::Pair));
    check("cf1wh2067321110a8ln0jU40005340000102553441004bh8t140338FWvo", placed);
    let dropped = at(queued, Mode::Replay, "3U", (1, 1, Phase::Garbage));
    check("cf1we2067321110a8ln0jU40005340000102553441001b11141cdOw7", dropped);
}

#[test]
fn hard_cells_a_hard_drop_and_floating_cells_that_are_held() {
    let mut rules = GroupRules::default();
    rules.queue = vec![Piece::Pair([1, 2]), Piece::Hard(vec![0, 1])];
    (rules.fall_first, rules.holds_floating) = (true, true);
    let board = Board::new(2, 3, vec![1, 0, 0, 0, chainfall::HARD, 0]).unwrap();
    check("cf1p202330w80qr4002212a01000004AhWg", Puzzle::new(board, Rules::Puyo(rules)).unwrap().into());
}

#[test]
fn every_measure_and_target_of_a_goal() {
    let condition = |measure, target, count, exact| Condition { measure, target, count, exact };
    let goals = [
        ("cf1m10111100140000100j10001m2cNF", Some(condition(Measure::Chain, Target::All, 19, true)), None),
        ("cf1m10111100140000110200001Hdy0c", Some(condition(Measure::Colours, Target::All, 2, false)), None),
        ("cf1n1011110014000012aw9000011t41d", Some(condition(Measure::Cells, Target::Garbage, 40, false)), None),
        ("cf1m1011110014000013b210000VGwdC", Some(condition(Measure::Groups, Target::Coloured, 2, true)), None),
        ("cf1m1011110014000014970000481cLp", Some(condition(Measure::GroupSize, Target::Colour(9), 7, false)), None),
        ("cf1m10111100140000150310000PlrHs", Some(condition(Measure::TotalColours, Target::All, 3, true)), None),
        (
            "cf1p10111100140000161ww801b002Z6Lom",
            Some(condition(Measure::TotalCells, Target::Colour(1), 1000, false)),
            Some(Target::Coloured),
        ),
        ("cf1j10111100140000010002HMOVh", None, Some(Target::All)),
    ];
    for (fragment, main, clear) in goals {
        let mut rules = GroupRules::default();
        rules.goal = Some(Goal { main, clear });
        check(fragment, scene("1", Rules::Mooyo(rules)));
    }
}

/// Like [`scene`], with capitals for letters, `*` for a rainbow and `#` for a black cell.
fn full_scene(rows: &str, rules: Rules) -> Scene {
    let value = |byte| match byte {
        b'*' => chainfall::RAINBOW,
        b'#' => chainfall::BLACK,
        b'A'..=b'Z' => chainfall::LETTER_A + i32::from(byte - b'A'),
        _ => i32::from(byte - b'0'),
    };
    let cells: Vec<i32> = rows.bytes().filter(|&byte| byte != b' ').map(value).collect();
    let height = rows.split(' ').count();
    Puzzle::new(Board::new(cells.len() / height, height, cells).unwrap(), rules).unwrap().into()
}

fn challenge(mut scene: Scene) -> Scene {
    scene.mode = Mode::Challenge;
    scene
}

#[test]
fn friends_with_its_first_and_last_letters() {
    let friends = || full_scene("AAZ AAB", Rules::Friends {});
    check("cf1h3032222w75hjfbf003i9ObH", friends());
    check("cf1k3232222w75hjfbf010184xMeXX", at(friends(), Mode::Embed, "", (0, 1, Phase::Squares)));
}

#[test]
fn shark_with_every_kind_of_cell_and_a_pick() {
    let shark = || full_scene("1*2 #32 113", Rules::Shark { colours: 3 });
    check("cf1k4133333c0EH1jp0023002zjnjE", challenge(shark()));
    check("cf1o4033333c0EH1jp00231211190u682Y", at(shark(), Mode::Replay, "r0c2", (1, 1, Phase::Choice)));
    check("cf1o4033333c0EH1jp002316111a2xtySa", at(shark(), Mode::Replay, "r2c0", (1, 1, Phase::Turn)));
}

#[test]
fn ruins_with_its_wall_and_every_angle() {
    let wall: Vec<i32> = "54331751432617452361".bytes().map(|byte| i32::from(byte - b'0')).collect();
    let ruins = || scene("54357 36375 54613 62565 16713", Rules::Ruins { turns: 3, wall: wall.clone() });
    check("cf1wa51555555575P358i3HV6hX8bx3k1wx3L15dU1V3001A5TCk", challenge(ruins()));
    let refilled = at(ruins(), Mode::Replay, "r2c2+90", (1, 2, Phase::Refill));
    check("cf1wf50555555575P358i3HV6hX8bx3k1wx3L15dU1V31w5112b34wpL7", refilled);
    let chosen = at(ruins(), Mode::Replay, "r2c2+90 r1c3+180", (2, 0, Phase::Choice));
    check("cf1wg50555555575P358i3HV6hX8bx3k1wx3L15dU1V32w5p12092gGoe9", chosen);
    let turned = at(ruins(), Mode::Embed, "r3c1+270", (1, 0, Phase::Turn));
    check("cf1wf52555555575P358i3HV6hX8bx3k1wx3L15dU1V31wj110a0MJZfE", turned);
}
