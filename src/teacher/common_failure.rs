//! When most of a class has no mark for one reason, the cause is probably the link or the export, not the students.

use super::choices::{Refusal, Remedy};
use super::marks::{Flag, Marked, Results};
use super::roster::{HandIn, Roster, Shape};
use super::words;
use crate::addons::game::Catalogue;
use crate::addons::options::TRY;
use crate::graphics::language::{Language, Phrase};
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::student::{ASK, STUDENT};
use std::collections::BTreeMap;

/// Names the reason why more than half of those who handed something in have no mark, if there is such a reason.
pub fn common_failure(
    roster: &Roster,
    students: &[Marked],
    results: &Results,
    games: Catalogue,
    language: Language,
) -> Option<Refusal> {
    let handed_in = students.iter().filter(|student| !student.flags.contains(&Flag::Nothing)).count();
    let failed = || {
        roster
            .hand_ins
            .iter()
            .zip(students)
            .filter(|(_, student)| student.mark.is_none() && !student.flags.contains(&Flag::Nothing))
    };
    let counted = |phrase: Phrase, count: usize| phrase.with([count as u32, handed_in as u32]);
    let links = failed().filter_map(|(hand_in, _)| link_played(hand_in, results, games));

    if handed_in == 0 {
        Some(Refusal::new(language.say(words::NO_CODES)))
    } else if let Some((link, count)) = majority(links.clone(), handed_in) {
        let remedy = Remedy::new(language.say(words::USE_THEIR_OPTIONS), "expect", Some(&link));
        Some(Refusal {
            problem: language.fill(counted(words::OTHER_OPTIONS, count), &[&link]),
            remedies: vec![remedy],
        })
    } else if 2 * links.clone().count() > handed_in {
        Some(Refusal::new(language.say(counted(words::VARIOUS_OPTIONS, links.count()))))
    } else {
        let (reason, count) = majority(failed().map(|(_, student)| &student.feedback), handed_in)?;
        let has_id_column = matches!(&roster.shape, Shape::Table(table) if table.columns.id.is_some());
        if has_id_column && *reason == language.say(words::NOT_YOUR_ID) {
            let remedy = Remedy::new(language.say(words::IGNORE_IDS), "id-column", Some("0"));
            return Some(Refusal {
                problem: language.say(counted(words::IDS_DIFFER, count)),
                remedies: vec![remedy],
            });
        }
        Some(Refusal::new(language.fill(counted(words::SAME_FAILURE, count), &[reason])))
    }
}

/// The value that more than half of `total` students have, and how many have it.
fn majority<T: Ord>(values: impl Iterator<Item = T>, total: usize) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().find(|&(_, count)| 2 * count > total)
}

/// The link that this student played, if their code was refused because of its options.
fn link_played(hand_in: &HandIn, results: &Results, games: Catalogue) -> Option<String> {
    let has_other_options = |code: &&String| {
        matches!(
            results[code.as_str()],
            Err(Problem::Unexpected { .. } | Problem::PlayedWith(_) | Problem::PlayedWithout(_))
        )
    };
    let mut replay = Replay::decode(hand_in.codes.iter().find(has_other_options)?, games).ok()?;
    let student = replay.options.student.take().map_or(String::new(), |_| format!("&{STUDENT}={ASK}"));
    Some(format!(
        "?game={}&{}&menu=off{student}",
        replay.game.name,
        replay.options.without(&TRY).pairs().join("&")
    ))
}
