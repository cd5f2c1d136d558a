//! A small step, as data.

use serde::{Serialize, Serializer};

use super::event::{TraceEvent, Variable};
use super::program::{Labels, Lines};
use super::tracer::{Role, Section, Spot, State};
use crate::{Board, Tile};

/// One small step of the usual solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Beat {
    /// What happens, in English.
    pub sentence: String,
    /// The line that has run. There is none for what the judge's problem lacks, such as pairs.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Lines | null"))]
    pub lines: Option<Lines>,
    /// How often it ran: repeats that only skip cells are merged into one step.
    pub times: usize,
    /// The variables that matter, afterwards.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Value>"))]
    pub variables: Vec<Variable>,
    /// The queue afterwards, from its front.
    pub queue: Vec<Tile>,
    /// The cells that it wrote, with their new values.
    pub writes: Vec<Tile>,
}

fn as_object<S: Serializer>(values: &[Variable], serializer: S) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeStruct;
    // A map would reach JavaScript as a `Map`.
    let mut object = serializer.serialize_struct("", values.len())?;
    for (name, value) in values {
        object.serialize_field(name, value)?;
    }
    object.end()
}

impl Beat {
    pub(super) fn new(event: &TraceEvent, params: &[Variable], variables: &[Variable], labels: &Labels) -> Self {
        Self {
            sentence: event.sentence(1, &[params, variables].concat()),
            lines: labels.find(event.label),
            times: 1,
            variables: variables.to_vec(),
            queue: Vec::new(),
            writes: Vec::new(),
        }
    }

    pub(super) fn of(state: &State, labels: &Labels) -> Option<Self> {
        let State { params, variables, times, .. } = state;
        let event = state.event?;
        Some(Self {
            sentence: event.sentence(*times, &[&params[..], variables].concat()),
            times: *times,
            queue: state.queue.iter().copied().collect(),
            writes: state.writes.clone(),
            ..Self::new(event, params, variables, labels)
        })
    }
}

/// A small step, with all that the page draws.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct View {
    /// The step.
    pub beat: Beat,
    /// The key of its sentence's translations.
    pub event: &'static str,
    /// What the sentence needs besides the variables.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Value>"))]
    pub params: Vec<Variable>,
    /// The board afterwards, or the copy that is being tried.
    pub board: Board,
    /// What to mark on it, in the order of drawing.
    pub highlights: Vec<Highlight>,
    /// Numbers to show in the queue's place, after their name.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, number[]] | null"))]
    pub list: Option<(&'static str, Vec<usize>)>,
    /// What stepping over would pass.
    pub section: Section,
    /// The small step at which stepping over stops.
    pub over: usize,
}

/// Places that have one role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Highlight {
    pub role: Role,
    pub spots: Vec<Spot>,
}

impl View {
    pub(super) fn of(state: &State, labels: &Labels, section: Section, over: usize) -> Option<Self> {
        let mut board = state.board.clone();
        for tile in state.trial.iter() {
            board.set(tile.cell(), tile.value);
        }
        let queued = || state.queue.iter().map(|tile| tile.cell().into()).collect();
        let spots = |role| if role == Role::Queued { queued() } else { state.highlights[role as usize].clone() };
        let highlights = Role::ALL.into_iter().map(|role| Highlight { role, spots: spots(role) });
        Some(Self {
            beat: Beat::of(state, labels)?,
            event: state.event?.id,
            params: state.params.clone(),
            board,
            highlights: highlights.filter(|highlight| !highlight.spots.is_empty()).collect(),
            list: state.list.clone(),
            section,
            over,
        })
    }
}
