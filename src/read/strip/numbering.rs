//! Line numbers and a table's rulers, which look like cells.

use super::line::is_rule;
use super::lines::Lines;
use super::words::{Words, is_data, named_numbers};

/// With fewer lines than this, a first column that counts up is too likely to be chance.
const FEWEST_NUMBERED: usize = 3;

/// The text without such numbers, and the line where each run of them starts.
pub(crate) fn remove(text: &str) -> (String, Vec<usize>) {
    let mut all: Vec<&str> = text.split_inclusive(['\n', '\r']).collect();
    let filled: Vec<usize> =
        (0..all.len()).filter(|&at| Words(all[at].trim()).next().is_some() && !is_rule(all[at].trim())).collect();
    let lines: Vec<&str> = filled.iter().map(|&at| all[at].trim_ascii_end()).collect();
    let mut is_start = vec![false; all.len()];
    let mut place = 0;
    while place < lines.len() {
        let is_above_rule = all.get(filled[place] + 1).is_some_and(|below| is_rule(below.trim()));
        let (rests, are_numbered) = numbered_at(&lines, place, is_above_rule);
        if are_numbered {
            is_start[filled[place]] = true;
            for (rest, index) in rests.iter().zip(place..) {
                all[filled[index]] = &all[filled[index]][lines[index].len() - rest.len()..];
            }
        }
        place += rests.len().max(1);
    }
    let mut starts = Vec::new();
    let mut number = 1;
    for (line, is_start) in all.iter().zip(is_start) {
        if is_start {
            starts.push(number);
        }
        number += usize::from(line.ends_with('\n'));
    }
    (all.concat(), starts)
}

/// What is left of the lines that count up from `place`, and whether those numbers are decoration.
fn numbered_at<'a>(lines: &[&'a str], place: usize, is_above_rule: bool) -> (Vec<&'a str>, bool) {
    // A code box that is copied whole gives all its line numbers first.
    let alone = lines[place..].iter().zip(1..).take_while(|&(line, number)| line.trim().parse() == Ok(number)).count();
    if alone >= FEWEST_NUMBERED {
        return (vec![""; alone], true);
    }
    if let Some(columns) = ruler_length(lines[place]) {
        let has_row_number = |line: &&&str| Words(line).count() == columns + 1;
        let below = &lines[place + 1..];
        let rows = without_numbers(&below[..below.iter().take_while(has_row_number).count()]);
        if rows.len() > 1 {
            return ([vec![""], rows].concat(), true);
        } else if is_above_rule {
            return (vec![""], true);
        }
    }
    // A board's first column counts up now and then, but its header or other rows then stand beside it.
    let rests = without_numbers(&lines[place..]);
    let neighbours = [place.checked_sub(1), Some(place + rests.len())];
    let is_beside_data = neighbours.iter().flatten().filter_map(|&at| lines.get(at)).any(|line| has_data(line));
    let are_numbered = rests.len() >= FEWEST_NUMBERED && !is_beside_data;
    (rests, are_numbered)
}

/// Whether a line is a row or a header.
pub(super) fn has_data(text: &str) -> bool {
    let Some(line) = Lines::new(text).next() else { return false };
    let is_row = line.words().all(is_data) && line.text.len() > 2;
    is_row || !named_numbers(line.text).is_empty()
}

/// How many columns a line numbers, from 0 or 1, perhaps after a word in the corner.
fn ruler_length(line: &str) -> Option<usize> {
    let has_corner = Words(line).next()?.parse::<usize>().is_err();
    let labels = Words(line).skip(usize::from(has_corner));
    let counts_from = |first: usize| labels.clone().zip(first..).all(|(word, number)| word.parse() == Ok(number));
    Some(labels.clone().count()).filter(|&length| length > 2 && (counts_from(0) || counts_from(1)))
}

/// The first lines without their numbers, as far as those count up. From 1, a number may touch its line.
fn without_numbers<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let from = |first: usize| -> Vec<&str> {
        lines.iter().zip(first..).map_while(|(line, number)| after_number(line, number)).collect()
    };
    let own = lines.first().and_then(|line| Words(line).next()?.parse::<u16>().ok());
    std::cmp::max_by_key(from(own.map_or(1, usize::from)), from(1), Vec::len)
}

fn after_number(line: &str, number: usize) -> Option<&str> {
    let mut words = Words(line);
    if words.next()?.trim_start_matches('L').parse() == Ok(number) {
        return Some(words.0);
    }
    line.trim_ascii_start().strip_prefix(&number.to_string())
}
