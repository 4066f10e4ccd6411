//! Gives each student a mark and the reason for it.

use super::holders::{Holders, LONGEST_NAME};
use super::roster::{HandIn, comparable};
use super::words;
use crate::graphics::language::Language;
use crate::replay::problem::{Problem, printable};
use crate::replay::result::GameResult;
use crate::replay::verify::table::result_cells;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// Why the teacher should look at a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    Nothing,
    NoCode,
    Invalid,
    Shared,
    OtherId,
    Twice,
    Late,
}

#[derive(Debug, Serialize)]
pub struct Marked {
    pub name: String,
    pub id: String,
    pub source: String,
    /// From 0 to 100. None if no code counts; a lost game is 0.
    pub mark: Option<u32>,
    pub reason: String,
    pub flags: BTreeSet<Flag>,
    /// The code to watch: the one that counts, or else any that plays.
    pub code: Option<String>,
}

/// Each code of the class, played once.
pub type Results<'a> = BTreeMap<&'a str, Result<GameResult, Problem>>;

/// A sentence of the reason, with its flag if the teacher should look.
type Remark = (Option<Flag>, String);

pub struct Marker<'a> {
    results: &'a Results<'a>,
    language: Language,
    holders_of_codes: Holders<'a>,
    holders_of_ids: Holders<'a>,
    aliases: BTreeSet<&'a str>,
    rows_of_students: BTreeMap<String, usize>,
}

/// The same for two rows of one student. Two students may have one name, so without an ID each row stands alone.
fn student_key(row: usize, hand_in: &HandIn) -> String {
    if hand_in.id.is_empty() { format!("row {row}") } else { comparable(&hand_in.id) }
}

impl<'a> Marker<'a> {
    pub fn new(hand_ins: &'a [HandIn], results: &'a Results<'a>, language: Language) -> Self {
        let (mut holders_of_codes, mut holders_of_ids) = (Holders::default(), Holders::default());
        let mut rows_of_students = BTreeMap::new();
        for (row, hand_in) in hand_ins.iter().enumerate() {
            let key = student_key(row, hand_in);
            for code in &hand_in.codes {
                holders_of_codes.add(code, &key, hand_in);
                if let Some(id) =
                    results[code.as_str()].as_ref().ok().and_then(|result| result.options.student.as_ref())
                {
                    holders_of_ids.add(&comparable(id), &key, hand_in);
                }
            }
            *rows_of_students.entry(key).or_default() += 1;
        }
        let aliases = hand_ins.iter().flat_map(|hand_in| &hand_in.aliases).map(String::as_str).collect();
        Self { results, language, holders_of_codes, holders_of_ids, aliases, rows_of_students }
    }

    pub fn mark(&self, row: usize, hand_in: &HandIn) -> Marked {
        let (language, key) = (self.language, student_key(row, hand_in));
        let verdicts: Vec<_> = hand_in.codes.iter().map(|code| self.judge(code, hand_in)).collect();
        let best = verdicts.iter().flatten().copied().max_by_key(|result| result.mark());
        // Another's ID is told first, since it matters most.
        let refusal =
            verdicts.iter().filter_map(|verdict| verdict.as_ref().err()).max_by_key(|(flag, _)| *flag);

        let mut remarks: Vec<Remark> = Vec::new();
        if let Some(best) = best {
            remarks.extend(self.describe(best, verdicts.iter().flatten().count()));
            if let Some((flag, reason)) = refusal {
                remarks.push((Some(*flag), language.fill(words::ALSO_REFUSED, &[reason])));
            }
        } else if let Some((flag, reason)) = refusal {
            remarks.push((Some(*flag), reason.clone()));
        } else if let Some(reason) = hand_in.unreadable {
            remarks.push((Some(Flag::NoCode), language.say(reason)));
        } else if hand_in.has_text {
            remarks.push((Some(Flag::NoCode), language.say(words::NO_CODE)));
        } else {
            remarks.push((Some(Flag::Nothing), language.say(words::NOTHING)));
        }
        if let Some(others) =
            hand_in.codes.iter().find_map(|code| self.holders_of_codes.others(code, &key, language))
        {
            remarks.push((Some(Flag::Shared), language.fill(words::SHARED, &[&others])));
        }
        remarks.extend(best.and_then(|best| self.remark_on_id(best, hand_in, &key)));
        if self.rows_of_students[&key] > 1 {
            remarks.push((Some(Flag::Twice), language.say(words::TWICE)));
        }
        if hand_in.is_late {
            remarks.push((Some(Flag::Late), language.say(words::LATE)));
        }

        let (flags, sentences): (Vec<_>, Vec<_>) = remarks.into_iter().unzip();
        let plays = |code: &&String| {
            !matches!(
                self.results[code.as_str()],
                Err(Problem::CodeDamaged | Problem::CodeTooNew | Problem::NotAGame)
            )
        };
        Marked {
            name: hand_in.name.clone(),
            id: hand_in.id.clone(),
            source: hand_in.source.clone(),
            mark: best.map(GameResult::mark),
            reason: sentences.join(if language == Language::En { " " } else { "" }),
            flags: flags.into_iter().flatten().collect(),
            code: best.map(|best| &best.code).or(hand_in.codes.iter().find(plays)).cloned(),
        }
    }

    /// A code counts if it is valid, and is not known to be somebody else's.
    fn judge(&self, code: &str, hand_in: &HandIn) -> Result<&'a GameResult, (Flag, String)> {
        let language = self.language;
        let result =
            self.results[code].as_ref().map_err(|problem| (Flag::Invalid, problem.describe(language)))?;
        match &result.options.student {
            Some(id) if hand_in.aliases.contains(&comparable(id)) => Ok(result),
            Some(id) if self.aliases.contains(comparable(id).as_str()) => {
                Err((Flag::OtherId, language.fill(words::OTHERS_ID, &[id])))
            }
            Some(id) if hand_in.is_id_sure => Err((
                Flag::OtherId,
                language.fill(words::WRONG_ID, &[id, &printable(&hand_in.id, LONGEST_NAME)]),
            )),
            _ => Ok(result),
        }
    }

    fn describe(&self, result: &GameResult, valid_codes: usize) -> Vec<Remark> {
        let [mut outcome, summary, ..] = result_cells(result, self.language);
        if let Some(first_letter) = outcome.get_mut(..1) {
            first_letter.make_ascii_uppercase();
        }
        let sentences = [
            Some(self.language.fill(words::RESULT, &[&outcome, &summary])),
            (valid_codes > 1).then(|| self.language.say(words::BEST_OF.with([valid_codes as u32]))),
            result.assisted.then(|| self.language.say(words::ASSISTED)),
        ];
        sentences.into_iter().flatten().map(|sentence| (None, sentence)).collect()
    }

    /// Where the export does not say whose an ID is, the teacher is shown it, and told if two students gave it.
    fn remark_on_id(&self, result: &GameResult, hand_in: &HandIn, key: &str) -> Option<Remark> {
        let id = result.options.student.as_ref().filter(|id| !hand_in.aliases.contains(&comparable(id)))?;
        Some(match self.holders_of_ids.others(&comparable(id), key, self.language) {
            Some(others) => (Some(Flag::OtherId), self.language.fill(words::SAME_ID, &[id, &others])),
            None => (None, self.language.fill(words::UNCHECKED_ID, &[id])),
        })
    }
}
