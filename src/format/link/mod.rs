//! Our own links. `docs/links.md` gives the format, which is a promise.

mod digits;
mod error;
mod fields;
mod form;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::Scene;
pub(crate) use digits::{FLAG, Reader, Writer};
pub use error::LinkError;
pub(crate) use form::{LinkForm, NumberAndWall};

const MARK: &str = "cf";
/// The body is one scene.
const PLAIN: u8 = b'1';
/// The body is a list of parts, each its kind, its length and its content.
const IN_PARTS: u8 = b'2';
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Scene,
    /// What the page shows of the scene before it, beyond a step.
    View,
}

const PARTS: [Part; 2] = [Part::Scene, Part::View];

impl Scene {
    /// What follows the `#` in a link to this scene: letters and digits only.
    pub fn to_fragment(&self) -> String {
        seal(PLAIN, &fields::write(self))
    }

    /// The same with a view, in letters and digits that only the page reads.
    #[doc(hidden)]
    pub fn to_fragment_with(&self, view: &str) -> String {
        let mut body = Writer::default();
        for (part, content) in [(Part::Scene, &*fields::write(self)), (Part::View, view)] {
            body.choice(&PARTS, part);
            body.number(content.len());
            body.0 += content;
        }
        seal(IN_PARTS, &body.0)
    }

    /// Opens a link from any host, or a bare fragment. Punctuation around it does no harm.
    pub fn from_link(text: &str) -> Result<Scene, LinkError> {
        Ok(Self::from_link_with_view(text)?.0)
    }

    /// The same, with the link's view if it has one.
    #[doc(hidden)]
    pub fn from_link_with_view(text: &str) -> Result<(Scene, Option<String>), LinkError> {
        let (version, body) = unseal(fragments(text).next().ok_or(LinkError::LinkUnknown)?)?;
        let (scene, view) = if version == PLAIN { (body, None) } else { parts(Reader(body))? };
        let scene = fields::read(Reader(scene))?;
        scene.check()?;
        Ok((scene, view.map(|digits| digits.iter().copied().map(char::from).collect())))
    }
}

/// The contents of the scene and of the view.
fn parts(mut body: Reader<'_>) -> Result<(&[u8], Option<&[u8]>), LinkError> {
    let mut contents = [None; PARTS.len()];
    while !body.0.is_empty() {
        let (part, length) = (body.choice(&PARTS)?, body.number()?);
        let content = body.0.split_off(..length).ok_or(LinkError::LinkAltered)?;
        if contents[part as usize].replace(content).is_some() {
            return Err(LinkError::LinkNewer);
        }
    }
    Ok((contents[Part::Scene as usize].ok_or(LinkError::LinkAltered)?, contents[Part::View as usize]))
}

/// Whatever in `text` claims to be one of our fragments: after a `#`, or standing alone.
pub(super) fn fragments(text: &str) -> impl Iterator<Item = &str> {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric();
    let bare = text.trim_matches(is_foreign);
    text.match_indices(MARK).filter(|&(at, _)| is_start(&text[..at])).filter_map(move |(at, _)| {
        let (before, rest) = text.split_at(at);
        let (fragment, after) = rest.split_at(rest.find(is_foreign).unwrap_or(rest.len()));
        let is_placed = before.ends_with('#') || before.ends_with("%23") || fragment.len() == bare.len();
        let has_version = fragment.as_bytes().get(MARK.len()).is_none_or(u8::is_ascii_digit);
        // Markdown may show a link as its own label, whole or shortened.
        let is_label = after.trim_start_matches(['.', '…']).starts_with("](");
        (is_placed && has_version && !is_label).then_some(fragment)
    })
}

fn is_start(before: &str) -> bool {
    before.ends_with("%23") || !before.ends_with(|c: char| c.is_ascii_alphanumeric())
}

fn seal(version: u8, body: &str) -> String {
    let mut fragment = Writer(format!("{MARK}{}", char::from(version)));
    fragment.number(body.len());
    fragment.0 += body;
    fragment.fixed(CHECKSUM.checksum(fragment.0.as_bytes()), CHECKSUM_DIGITS);
    fragment.0
}

/// The version and the body.
fn unseal(fragment: &str) -> Result<(u8, &[u8]), LinkError> {
    let (version, mut reader) = match &fragment.as_bytes()[MARK.len()..] {
        [] => return Err(LinkError::LinkCut),
        [version @ (PLAIN | IN_PARTS), rest @ ..] => (*version, Reader(rest)),
        [version, ..] if *version > IN_PARTS => return Err(LinkError::LinkNewer),
        _ => return Err(LinkError::LinkAltered),
    };
    let length = reader.number().map_err(|_| LinkError::LinkCut)?;
    let (body, checksum) = reader.0.split_at_checked(length).ok_or(LinkError::LinkCut)?;
    if checksum.len() < CHECKSUM_DIGITS {
        return Err(LinkError::LinkCut);
    }
    let mut expected = Writer::default();
    expected.fixed(CHECKSUM.checksum(&fragment.as_bytes()[..fragment.len() - checksum.len()]), CHECKSUM_DIGITS);
    if checksum != expected.0.as_bytes() {
        return Err(LinkError::LinkAltered);
    }
    Ok((version, body))
}
