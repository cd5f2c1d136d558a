//! Links that must give a message, and never a board.

use chainfall::{Game, LinkError, MoveError, PuzzleError, Quantity, ReadCause, ReadOptions, Replay, Scene, read};
use fastrand::Rng;

use super::scenes;
use super::sealing::{digit, number, seal};

/// Bricks in replay mode, 1 x 1, one cell high, highest 1, the word for that cell, one shot.
const ONE_BRICK: &str = "0011110011";

#[test]
fn a_link_cut_anywhere_says_so() {
    for seed in 0..40 {
        let fragment = scenes::random(&mut Rng::with_seed(seed)).to_fragment();
        for end in 2..fragment.len() {
            assert_eq!(Scene::from_link(&format!("https://a.example/#{}", &fragment[..end])), Err(LinkError::LinkCut));
        }
    }
}

#[test]
fn a_character_changed_added_or_lost_never_gives_a_board() {
    for seed in 0..crate::rounds(40) {
        let mut rng = Rng::with_seed(seed);
        let fragment = scenes::random(&mut rng).to_fragment();
        for at in 0..fragment.len() {
            let before = &fragment[..at];
            let old = &fragment[at..=at];
            let after = &fragment[at + 1..];
            let other = digit(rng.usize(..62));
            for new in [String::new(), format!("{other}"), format!("{old}{other}"), "-".to_owned()] {
                let link = format!("https://a.example/#{before}{new}{after}");
                assert!(new == old || read(link.as_bytes(), &ReadOptions::default()).is_err(), "{link}");
            }
        }
    }
}

#[test]
fn a_newer_version_code_or_field_says_so() {
    let whole = format!("{ONE_BRICK}00");
    assert!(Scene::from_link(&seal(&whole)).is_ok());
    let newer_game = seal(&format!("{}{}", number(Game::ALL.len()), &whole[1..]));
    for link in [seal(&whole).replacen("cf1", "cf3", 1), newer_game, seal(&format!("{whole}0"))] {
        assert_eq!(Scene::from_link(&link), Err(LinkError::LinkNewer), "{link}");
    }
}

#[test]
fn links_obey_the_limits() {
    let huge = number(4_000_000_000);
    let refusals = [
        (format!("00{}1", number(33)), PuzzleError::Width { found: 33, most: 32 }),
        (format!("001{huge}"), PuzzleError::Height { found: 4_000_000_000, most: 1000 }),
        (
            format!("001101{}00", number(65)),
            PuzzleError::NumberLimit { quantity: Quantity::Shots, found: 65, most: 64 },
        ),
        (format!("1011014000{huge}"), PuzzleError::QueueLength { found: 4_000_000_000, most: 128 }),
        ("10110100000000".to_owned(), PuzzleError::NumberLimit { quantity: Quantity::Pop, found: 0, most: 32_000 }),
    ];
    for (body, error) in refusals {
        assert_eq!(Scene::from_link(&seal(&body)), Err(LinkError::LinkPuzzle { error }), "{body}");
    }
    for body in [format!("{ONE_BRICK}{huge}"), format!("00{}", number(1 << 40)), "00112".to_owned()] {
        assert_eq!(Scene::from_link(&seal(&body)), Err(LinkError::LinkAltered), "{body}");
    }
}

#[test]
fn short_links_to_large_boards_count_towards_the_limit_on_text() {
    let link = super::mooyo(32, 1000, vec![0; 32_000]).to_fragment() + "\n";
    let error = read(link.repeat(1100).as_bytes(), &ReadOptions::default()).unwrap_err();
    assert_eq!((error.line, error.cause), (Some(1049), ReadCause::InputTooLong { mebibytes: 32 }));
}

#[test]
fn moves_must_be_legal_and_the_step_must_exist() {
    let open = |rest: &str| Scene::from_link(&seal(&format!("{ONE_BRICK}{rest}")));
    assert_eq!(open("150"), Err(MoveError::MoveImpossible { number: 1, found: "1".to_owned() }.into()));
    assert_eq!(open("2000"), Err(MoveError::MoveAfterEnd { number: 2 }.into()));
    assert!(open("101101").is_ok());
    assert_eq!(open("01101"), Err(LinkError::LinkStep));
    assert_eq!(open("101112"), Err(LinkError::LinkStep));
}

#[test]
fn a_bad_link_among_good_ones_is_named_by_its_line() {
    let good = format!("http://a.example/#{}", seal(&format!("{ONE_BRICK}00")));
    let message = |text: String| read(text.as_bytes(), &ReadOptions::default()).unwrap_err().to_string();
    assert!(message(format!("{good}\n{}\n{good}", &good[..30])).starts_with("line 2: the link is cut short"));
    assert!(message("\nhttps://a.example/".to_owned()).starts_with("line 2: this link holds no board"));
}

#[test]
fn no_body_with_a_right_checksum_causes_a_panic() {
    let mut opened = 0;
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let fragment = scenes::random(&mut rng).to_fragment();
        let length_digits = fragment[3..].find(|c| ('0'..='u').contains(&c) && !c.is_uppercase()).unwrap() + 1;
        let mut body = fragment[3 + length_digits..fragment.len() - 6].to_owned();
        assert_eq!(seal(&body), fragment);
        let at = rng.usize(..body.len());
        body.replace_range(at..=at, &digit(rng.choice([0, 1, 2, 5, 10, 30, 31, 61]).unwrap()).to_string());
        if let Ok(scene) = Scene::from_link(&seal(&body)) {
            assert!(Replay::new(&scene.puzzle, &scene.moves).is_ok());
            opened += 1;
        }
    }
    assert!((300..2700).contains(&opened), "{opened}");
}
