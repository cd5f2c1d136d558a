//! Our own links.

mod frozen;
mod refused;
mod scenes;
mod sealing;
mod sets;

use chainfall::{Board, GroupRules, Puzzle, ReadCause, ReadOptions, Remark, Rules, Scene, read};
use fastrand::Rng;

fn mooyo(width: usize, height: usize, cells: Vec<i32>) -> Scene {
    Puzzle::new(Board::new(width, height, cells).unwrap(), Rules::Mooyo(GroupRules::popping(1000))).unwrap().into()
}

fn scenes_in(text: &str) -> Vec<Scene> {
    read(text.as_bytes(), &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}: {text}")).scenes().collect()
}

#[test]
fn every_scene_round_trips_in_letters_and_digits() {
    for seed in 0..2000 {
        let scene = scenes::random(&mut Rng::with_seed(seed));
        let fragment = scene.to_fragment();
        assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{fragment}");
        assert_eq!(Scene::from_link(&fragment), Ok(scene));
    }
}

#[test]
fn the_largest_board_round_trips() {
    let scene = mooyo(32, 1000, (0..32_000).map(|index| index % 11).collect());
    assert_eq!(Scene::from_link(&scene.to_fragment()), Ok(scene));
}

#[test]
fn a_full_board_fits_a_chat_message_and_a_sparse_one_is_short() {
    let cells =
        |filled: usize| (0..1000).map(|index| if index < 1000 - filled { 0 } else { (index % 9 + 1) as i32 }).collect();
    assert_eq!(mooyo(10, 100, cells(1000)).to_fragment().len(), 648);
    assert!(mooyo(10, 100, cells(20)).to_fragment().len() <= 52);
}

#[test]
fn a_link_survives_what_chat_apps_put_around_it() {
    let scene = scenes::random(&mut Rng::with_seed(1));
    let forms = [
        "@",
        "#@",
        " \"@\"\n",
        "https://example.org/a/b.html?x=1#@",
        "file:///C:/chainfall/index.html#@",
        "Try https://example.org/#@.",
        "(https://example.org/#@)!",
        "<https://example.org/#@|this one>",
        "**https://example.org/#@**",
        "_https://example.org/#@_",
        "https://example.org/%23@",
        "https://example.org/#@입니다",
        "[https://example.org/#@](https://example.org/#@)",
        "[example.org/#cf1a0…](https://example.org/#@)",
        "<iframe src=\"https://example.org/#@\" width=\"400\"></iframe>",
        "<script src=\"https://example.org/player.js\"></script>\n<chainfall-player src=\"@\"></chainfall-player>",
        "https://example.org/problem#cfg\n3\nhttps://example.org/#@",
    ];
    for form in forms {
        let text = form.replace('@', &scene.to_fragment());
        assert_eq!(Scene::from_link(&text).as_ref(), Ok(&scene), "{form}");
        assert_eq!(scenes_in(&text), std::slice::from_ref(&scene), "{form}");
    }
}

#[test]
fn several_links_are_cases_in_order() {
    let scenes: Vec<Scene> = [3, 4, 4, 5].map(|seed| scenes::random(&mut Rng::with_seed(seed))).into();
    for between in ["\n", "\r\n\r\n", " and ", ","] {
        let links: Vec<String> =
            scenes.iter().map(|scene| format!("http://a.example/#{}", scene.to_fragment())).collect();
        assert_eq!(scenes_in(&links.join(between)), scenes);
    }
}

#[test]
fn another_simulators_link_is_found_among_words_and_ours() {
    let foreign = "https://www.puyop.com/s/=111122";
    let imported = chainfall::import(foreign).unwrap().unwrap().scene;
    let ours = mooyo(1, 1, vec![1]);
    let text = format!("Mine: [a chain]({foreign}), yours:\n#{}", ours.to_fragment());
    assert_eq!(scenes_in(&text), [imported, ours]);
}

#[test]
fn judge_text_that_cites_a_link_is_still_judge_text() {
    let link = format!("https://example.org/#{}", mooyo(1, 1, vec![1]).to_fragment());
    let scenes = scenes_in(&format!("From {link}\n1 2 // {link}\n1100000000\n{link}"));
    assert_eq!(scenes.iter().map(|scene| scene.puzzle.board().width()).collect::<Vec<_>>(), [10]);
    let error = read(format!("{link}\n2 2\n1100000000\n").as_bytes(), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.cause, ReadCause::MissingRows { start: 2, found: 1, expected: 2 });
}

#[test]
fn a_given_number_overrides_the_links_and_drops_its_moves() {
    let puzzle = |shots| Puzzle::new(Board::new(2, 1, vec![1, 1]).unwrap(), Rules::Bricks { shots }).unwrap();
    let mut scene = Scene::from(puzzle(2));
    scene.moves = vec!["0".parse().unwrap(), "1".parse().unwrap()];
    let mut options = ReadOptions::default();
    options.shots = Some(1);
    let input = read(scene.to_fragment().as_bytes(), &options).unwrap();
    assert_eq!(input.scene(0), Some(puzzle(1).into()));
    assert_eq!(input.notes()[0].remark, Remark::MovesDropped);
    options.shots = Some(2);
    assert_eq!(read(scene.to_fragment().as_bytes(), &options).unwrap().scene(0), Some(scene));
}
