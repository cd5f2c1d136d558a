//! Any link: no panic, and a scene that opens can be played and linked to again.

#![no_main]

use chainfall::{ReadOptions, Replay, Scene, read};

#[path = "../link/sealing.rs"]
mod sealing;

const SITES: [&str; 7] = [
    "",
    "https://ishikawapuyo.net/simu/pn.html?",
    "https://www.puyop.com/s/",
    "https://puyonexus.com/chainsim/?",
    "https://24ik.github.io/pon2/stable/studio/?field=0_",
    "https://pndsng.com/puyo/index.html?",
    "https://rens.im/v?q=",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let link = match SITES.get(usize::from(choice % 10)) {
        Some(site) => format!("{site}{}", String::from_utf8_lossy(bytes)),
        // Chance would never get a body past the checksum.
        None => sealing::seal(&bytes.iter().map(|&byte| sealing::digit(byte.into())).collect::<String>()),
    };
    match read(link.as_bytes(), &ReadOptions::default()) {
        Ok(input) => {
            let scene = input.scene(0).unwrap();
            Replay::new(&scene.puzzle, &scene.moves).unwrap();
            assert_eq!(Scene::from_link(&scene.to_fragment()), Ok(scene));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
