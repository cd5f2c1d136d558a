//! A game is named only in its own folders.

use chainfall::Game;

use super::sources::sources;

/// Where a game may be named, besides its own folders.
const EXCEPTIONS: [(&str, &str); 4] = [
    ("src/games/mod.rs", "the registration"),
    ("www/js/locales/games/", "each problem's words"),
    ("www/js/locales/game-details", "each game's longer texts, and the list of them"),
    ("src/puyo_sites/", "the links of other sites, which all simulate one game"),
];

/// Names of other sites and of our code for them, which hold a game's name but do not stand for the game.
const SITE_NAMES: [&str; 4] = ["puyo_sites", "puyosite", "ishikawapuyo", "puyop"];

/// Whether code uses a game's name: as an identifier or part of one, or as a whole string.
/// Comments and sentences may speak of any game.
fn names(line: &str, id: &str) -> bool {
    let is_comment = ["//", "/*", "*"].iter().any(|mark| line.trim_start().starts_with(mark));
    let mut parts = line.split(['"', '`']).zip([false, true].into_iter().cycle());
    !is_comment
        && parts.any(|(part, is_string)| {
            let part = SITE_NAMES.iter().fold(part.to_lowercase(), |part, site| part.replace(site, ""));
            if is_string { part == id || part.starts_with(&format!("{id}-")) } else { part.contains(id) }
        })
}

/// Baby Shark's files hold the name of Shark Middle School.
fn is_own(path: &str, id: &str) -> bool {
    path.strip_prefix("src/games/").is_some_and(|rest| rest.contains(id))
}

#[test]
fn a_name_is_found_in_code_and_not_in_prose() {
    for code in ["Game::Puyo => 1,", "const isPuyo = 1;", "if (game === \"puyo\")", "open(\"puyo-first\")"] {
        assert!(names(code, "puyo"), "{code}");
    }
    for prose in ["// Puyo has pairs.", "say(\"as in Puyo Puyo Tsu\")"] {
        assert!(!names(prose, "puyo"), "{prose}");
    }
}

#[test]
fn a_game_is_named_only_in_its_own_folders() {
    let mut leaks = Vec::new();
    for (path, text) in sources("src").into_iter().chain(sources("www/js")) {
        let is_exception = EXCEPTIONS.iter().any(|(start, _)| path.starts_with(start));
        for id in crate::cascade_games().into_iter().map(Game::id).filter(|id| !is_exception && !is_own(&path, id)) {
            let lines = text.lines().zip(1..).filter(|(line, _)| names(line, id));
            leaks.extend(lines.map(|(line, number)| format!("{path}:{number}: {}", line.trim())));
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

/// Their names are everyday words, such as `dust`, so only the names of their variants and whole strings count.
#[test]
fn a_simulation_is_named_only_in_its_own_files() {
    for (path, text) in sources("src").into_iter().chain(sources("www/js")) {
        let is_exception =
            path.starts_with("src/games/") || EXCEPTIONS.iter().any(|(start, _)| path.starts_with(start));
        for game in Game::ALL.iter().filter(|game| game.is_simulation() && !is_exception) {
            let names = [format!("Game::{game:?}"), format!("\"{}\"", game.id())];
            assert!(!names.iter().any(|name| text.contains(name)), "{path} names {game:?}");
        }
    }
}
