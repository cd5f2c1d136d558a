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
const VERSION: u8 = b'1';
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: usize = 6;

impl Scene {
    /// What follows the `#` in a link to this scene: letters and digits only.
    pub fn to_fragment(&self) -> String {
        let body = fields::write(self);
        let mut fragment = Writer(format!("{MARK}{}", char::from(VERSION)));
        fragment.number(body.len());
        fragment.0 += &body;
        fragment.fixed(CHECKSUM.checksum(fragment.0.as_bytes()), CHECKSUM_DIGITS);
        fragment.0
    }

    /// Opens a link from any host, or a bare fragment. Punctuation around it does no harm.
    pub fn from_link(text: &str) -> Result<Scene, LinkError> {
        let scene = decode(fragments(text).next().ok_or(LinkError::LinkUnknown)?)?;
        scene.check()?;
        Ok(scene)
    }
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

fn decode(fragment: &str) -> Result<Scene, LinkError> {
    let mut reader = match &fragment.as_bytes()[MARK.len()..] {
        [] => return Err(LinkError::LinkCut),
        [VERSION, rest @ ..] => Reader(rest),
        [version, ..] if *version > VERSION => return Err(LinkError::LinkNewer),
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
    fields::read(Reader(body))
}
