//! Links with titles, notes and several boards.

use chainfall::internal::{BoardSet, Link, Member, SET_LIMITS};
use chainfall::{LinkError, Scene};
use fastrand::Rng;

use super::{mooyo, scenes, scenes_in};

fn member(scene: &Scene, title: &str, note: &str) -> Member {
    Member { puzzle: scene.puzzle.clone(), title: title.into(), note: note.into() }
}

#[test]
fn a_set_round_trips_with_any_text_and_is_read_as_its_cases() {
    for seed in 0..crate::rounds(200) {
        let rng = &mut Rng::with_seed(seed);
        let all: Vec<Scene> = (0..rng.usize(1..6)).map(|_| scenes::random(rng)).collect();
        let mut text = || (0..rng.usize(..40)).map(|_| rng.char(..)).collect::<String>();
        let boards = all.iter().map(|scene| member(scene, &text(), &text())).collect();
        let set = BoardSet { title: text(), boards, is_challenge: rng.bool(), shown: rng.usize(..all.len()) };
        let link = Link { scene: all[set.shown].clone(), view: rng.bool().then(|| "sp0".into()), set: Some(set) };
        let fragment = link.to_fragment();
        assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(Link::read(&fragment).as_ref(), Ok(&link));
        assert_eq!(Scene::from_link(&fragment), Ok(link.scene));
        assert!(scenes_in(&fragment).iter().map(|it| &it.puzzle).eq(all.iter().map(|it| &it.puzzle)));
    }
}

fn titled(title: &str, count: usize) -> Link {
    let scene = mooyo(2, 1, vec![1, 2]);
    let boards = vec![member(&scene, title, "a\nb"); count];
    Link { scene, view: None, set: Some(BoardSet { title: "Week 3".into(), is_challenge: true, shown: 0, boards }) }
}

#[test]
fn text_and_boards_beyond_the_limits_are_refused() {
    let opens = |link: Link| Link::read(&link.to_fragment()).map(|_| ());
    assert_eq!(opens(titled(&"가".repeat(SET_LIMITS.title), SET_LIMITS.boards)), Ok(()));
    assert_eq!(opens(titled(&"a".repeat(SET_LIMITS.title + 1), 1)), Err(LinkError::LinkAltered));
    assert_eq!(opens(titled("", SET_LIMITS.boards + 1)), Err(LinkError::LinkAltered));
}

/// Never change this value.
#[test]
fn a_set_is_frozen() {
    let fragment = "cf2y80l1021112007ww8000000002xd66Kr79r3p61027bUM2aT9nT02k30GR01A7bUM2aT9nT02k30GR01Al1021112007ww80000000001IVne";
    assert_eq!(titled("첫 판", 2).to_fragment(), fragment);
    assert_eq!(Link::read(fragment), Ok(titled("첫 판", 2)));
}
