//! Our own links. `README.md` gives the format, which is a promise.

mod digits;
mod envelope;
mod error;
mod fields;
mod form;
mod set;

use serde::Serialize;

use crate::{MAX_HEIGHT, MAX_WIDTH, Replay, Scene};
pub(crate) use digits::{FLAG, Reader, Writer};
use envelope::{IN_PARTS, ONE_SCENE, PREFIX, unwrap_fragment, wrap_fragment};
pub use error::LinkError;
pub(crate) use form::{LinkForm, NumberAndWall};
pub use set::{BoardSet, Member, SET_LIMITS};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Scene,
    View,
    Set,
}

/// As many as the largest board of a cascade game has.
pub(crate) const MOST_CELLS: usize = MAX_WIDTH * MAX_HEIGHT;

const PARTS: [Part; 3] = [Part::Scene, Part::View, Part::Set];

impl Scene {
    /// What follows the `#` in a link to this scene: letters and digits only.
    pub fn to_fragment(&self) -> String {
        wrap_fragment(ONE_SCENE, &fields::write(self))
    }

    /// Fails if its link would be too long for browsers, terminals and mail to carry.
    pub fn check_link_size(&self) -> Result<(), LinkError> {
        let cells = self.puzzle.board().cells().len();
        if cells > MOST_CELLS { Err(LinkError::LinkTooLarge { cells, most: MOST_CELLS }) } else { Ok(()) }
    }

    /// Opens a link from any host, or a bare fragment. Punctuation around it does no harm.
    /// Of a link with several boards, it gives the one on show.
    pub fn from_link(text: &str) -> Result<Scene, LinkError> {
        scene_in(&mut parts(text)?)
    }

    /// Checks that its moves can be played, and that they produce its step.
    pub(crate) fn check(&self) -> Result<(), LinkError> {
        if self.moves.is_empty() && self.step.is_none() {
            return Ok(());
        }
        let replay = Replay::new(&self.puzzle, &self.moves)?;
        if self.step.is_some_and(|step| replay.find(step).is_none()) { Err(LinkError::LinkStep) } else { Ok(()) }
    }
}

/// All that a link says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    /// What is on show.
    pub scene: Scene,
    /// What the page shows of the scene beyond a step, in letters and digits that only the page reads.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub view: Option<String>,
    /// The boards that the scene is one of.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardSet | null"))]
    pub set: Option<BoardSet>,
}

impl Link {
    /// Finds a link as [`Scene::from_link`] does.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let mut parts = parts(text)?;
        let scene = scene_in(&mut parts)?;
        let [_, view, set] = parts;
        let set = set.map(|content| BoardSet::read(content, &scene)).transpose()?;
        let view = view.map(|content| content.0.iter().copied().map(char::from).collect());
        Ok(Self { scene, view, set })
    }

    /// A scene alone is written as version 1.
    pub fn to_fragment(&self) -> String {
        if self.view.is_none() && self.set.is_none() {
            return self.scene.to_fragment();
        }
        let scene = fields::write(&self.scene);
        let set = self.set.as_ref().map(BoardSet::write);
        let mut body = Writer::default();
        for (part, content) in PARTS.into_iter().zip([Some(&scene), self.view.as_ref(), set.as_ref()]) {
            if let Some(content) = content {
                body.choice(&PARTS, part);
                body.part(Reader(content.as_bytes()));
            }
        }
        wrap_fragment(IN_PARTS, &body.0)
    }
}

type PartContents<'a> = [Option<Reader<'a>>; PARTS.len()];

/// The content of each kind of part, in the first link of a text.
fn parts(text: &str) -> Result<PartContents<'_>, LinkError> {
    let (version, mut body) = unwrap_fragment(fragments(text).next().ok_or(LinkError::LinkUnknown)?)?;
    if version == ONE_SCENE {
        return Ok([Some(body), None, None]);
    }
    let mut contents = PartContents::default();
    while !body.0.is_empty() {
        let part = body.choice(&PARTS)?;
        if contents[part as usize].replace(body.part()?).is_some() {
            return Err(LinkError::LinkNewer);
        }
    }
    Ok(contents)
}

fn scene_in(parts: &mut PartContents) -> Result<Scene, LinkError> {
    let scene = fields::read(parts[Part::Scene as usize].take().ok_or(LinkError::LinkAltered)?)?;
    scene.check()?;
    Ok(scene)
}

/// A link for each board that a link holds. One that is no set, or is damaged, stands for itself.
pub(super) fn boards_in(link: &str) -> Vec<String> {
    let has_set = parts(link).is_ok_and(|parts| parts[Part::Set as usize].is_some());
    let Some(set) = has_set.then(|| Link::read(link).ok()?.set).flatten() else { return vec![link.to_owned()] };
    let mut links: Vec<String> =
        set.boards.into_iter().map(|member| Scene::from(member.puzzle).to_fragment()).collect();
    link.clone_into(&mut links[set.shown]);
    links
}

/// Whatever in `text` claims to be one of our fragments: after a `#`, as a player's `src`, or standing alone.
pub(super) fn fragments(text: &str) -> impl Iterator<Item = &str> {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric();
    let bare = text.trim_matches(is_foreign);
    text.match_indices(PREFIX).filter(|&(at, _)| is_start(&text[..at])).filter_map(move |(at, _)| {
        let (before, rest) = text.split_at(at);
        let (fragment, after) = rest.split_at(rest.find(is_foreign).unwrap_or(rest.len()));
        let follows_mark = ["#", "%23", "src=\"", "src='"].iter().any(|&mark| before.ends_with(mark));
        let is_placed = follows_mark || fragment.len() == bare.len();
        let has_version = fragment.as_bytes().get(PREFIX.len()).is_none_or(u8::is_ascii_digit);
        // Markdown may show a link as its own label, whole or shortened.
        let is_label = after.trim_start_matches(['.', '…']).starts_with("](");
        (is_placed && has_version && !is_label).then_some(fragment)
    })
}

fn is_start(before: &str) -> bool {
    before.ends_with("%23") || !before.ends_with(|c: char| c.is_ascii_alphanumeric())
}
