//! Gives each student a mark, feedback on it, and remarks for the teacher.

use super::holders::Holders;
use super::roster::{HandIn, key_of_cell};
use super::spelling::UsualSpelling;
use super::{feedback, words};
use crate::graphics::language::{Language, Phrase};
use crate::replay::problem::Problem;
use crate::replay::result::GameResult;
use crate::replay::student::{STUDENT, id_key};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// Why the teacher should look at a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    Nothing,
    NoCode,
    Invalid,
    Shared,
    OtherId,
    Respelled,
    Twice,
    Late,
    Draft,
    /// The table has another grade, and keeps it.
    Kept,
    /// The table had another grade, and the teacher asked to replace it.
    Regraded,
}

#[derive(Debug, Default, Serialize)]
pub struct Marked {
    pub name: String,
    pub id: String,
    pub source: String,
    /// From 0 to 100. None if no code counts. A lost game is 0.
    pub mark: Option<u32>,
    /// The mark, scaled to the full mark. Empty if there is no mark.
    pub grade: String,
    /// The grade that the table already had.
    pub old_grade: String,
    /// For the student. It goes into the table.
    pub feedback: String,
    /// For the teacher alone. They may name other students, so they never go into the table.
    pub remarks: Vec<String>,
    pub flags: BTreeSet<Flag>,
    /// The code to watch: the one that counts, or else any that can be played.
    pub code: Option<String>,
    /// The ID in the code that counts.
    pub id_in_code: Option<String>,
}

impl Marked {
    pub fn flag(&mut self, flag: Flag, remark: String) {
        self.flags.insert(flag);
        self.remarks.push(remark);
    }
}

/// The result of each code of the class.
pub type Results<'a> = BTreeMap<&'a str, Result<GameResult, Problem>>;

/// One student's codes, sorted by whether they count.
#[derive(Default)]
struct Verdict<'a> {
    /// Each code that counts, with its result.
    accepted: Vec<(&'a str, &'a GameResult)>,
    /// Why a code is invalid, if one is.
    problem: Option<&'a Problem>,
    /// The ID of a code that is not this student's, if there is one.
    other_id: Option<&'a String>,
}

impl<'a> Verdict<'a> {
    /// A code counts if it is valid, and is not known to be somebody else's.
    fn new(hand_in: &'a HandIn, results: &'a Results, class_aliases: &BTreeSet<&String>) -> Self {
        let is_not_theirs = |id: &&String| {
            let key = id_key(id);
            !hand_in.aliases.contains(&key) && (hand_in.is_id_sure || class_aliases.contains(&key))
        };
        let mut verdict = Self::default();
        for code in &hand_in.codes {
            match &results[code.as_str()] {
                Ok(result) => match result.options.student.as_ref().filter(is_not_theirs) {
                    Some(id) => verdict.other_id = Some(id),
                    None => verdict.accepted.push((code, result)),
                },
                Err(Problem::Unexpected { name: STUDENT, played, .. }) => verdict.other_id = Some(played),
                Err(problem) => verdict.problem = Some(problem),
            }
        }
        verdict
    }

    fn best(&self) -> Option<&'a GameResult> {
        self.accepted.iter().map(|&(_, result)| result).max_by_key(|result| result.mark())
    }

    fn best_id(&self) -> Option<&'a String> {
        self.best()?.options.student.as_ref()
    }
}

pub fn mark_class(class: &[HandIn], results: &Results, language: Language) -> Vec<Marked> {
    let class_aliases = class.iter().flat_map(|hand_in| &hand_in.aliases).collect();
    let verdicts: Vec<Verdict> =
        class.iter().map(|hand_in| Verdict::new(hand_in, results, &class_aliases)).collect();
    let comparison = Comparison::new(class, &verdicts, language);
    let mark = |(place, (hand_in, verdict))| {
        let mut student = mark_alone(hand_in, verdict, results, language);
        comparison.add_remarks(&mut student, place, hand_in, verdict);
        student
    };
    class.iter().zip(&verdicts).enumerate().map(mark).collect()
}

/// Marks one student. This function sees no other student, so the feedback cannot mention one.
fn mark_alone(hand_in: &HandIn, verdict: &Verdict, results: &Results, language: Language) -> Marked {
    let refusal = match (verdict.other_id, verdict.problem) {
        (Some(_), _) => Some((Flag::OtherId, language.say(words::NOT_YOUR_ID))),
        (None, problem) => problem.map(|problem| (Flag::Invalid, problem.describe(language))),
    };
    let (mut sentences, mut flags) = (Vec::new(), BTreeSet::new());
    if let Some(best) = verdict.best() {
        sentences.push(feedback::of_result(best, language));
        if verdict.accepted.len() > 1 {
            sentences.push(language.say(words::BEST_OF.with([verdict.accepted.len() as u32])));
        }
        if best.assisted {
            sentences.push(language.say(words::ASSISTED));
        }
        if let Some((flag, reason)) = refusal {
            flags.insert(flag);
            sentences.push(language.fill(words::ALSO_REFUSED, &[&reason]));
        }
    } else {
        let (flag, reason) = refusal.unwrap_or_else(|| match hand_in.unreadable {
            Some(reason) => (Flag::NoCode, language.say(reason)),
            None if hand_in.has_text => (Flag::NoCode, language.say(words::NO_CODE)),
            None => (Flag::Nothing, language.say(words::NOTHING)),
        });
        flags.insert(flag);
        sentences.push(reason);
    }
    let can_be_played = |code: &&String| {
        !matches!(results[code.as_str()], Err(Problem::CodeDamaged | Problem::CodeTooNew | Problem::NotAGame))
    };
    Marked {
        name: hand_in.name.clone(),
        id: hand_in.id.clone(),
        source: hand_in.source.clone(),
        mark: verdict.best().map(GameResult::mark),
        old_grade: hand_in.old_grade.clone(),
        feedback: feedback::join(&sentences, language),
        flags,
        code: verdict.best().map(|best| &best.code).or(hand_in.codes.iter().find(can_be_played)).cloned(),
        id_in_code: verdict.best_id().cloned(),
        ..Marked::default()
    }
}

/// Compares each student with the rest of the class.
struct Comparison<'a> {
    language: Language,
    /// Only codes that count are here, so a student is not flagged when somebody copies their code.
    codes: Holders<'a>,
    ids_in_codes: Holders<'a>,
    aliases: Holders<'a>,
    /// The ID in each student's row or, if it has none, their name.
    labels: Holders<'a>,
    usual_spelling: UsualSpelling,
}

impl<'a> Comparison<'a> {
    fn new(class: &'a [HandIn], verdicts: &[Verdict<'a>], language: Language) -> Self {
        let [mut codes, mut ids_in_codes, mut aliases, mut labels] = [class; 4].map(Holders::new);
        for (place, (hand_in, verdict)) in class.iter().zip(verdicts).enumerate() {
            verdict.accepted.iter().for_each(|(code, _)| codes.add(code, place));
            verdict.best_id().iter().for_each(|id| ids_in_codes.add(&id_key(id), place));
            hand_in.aliases.iter().for_each(|alias| aliases.add(alias, place));
            label_key(hand_in).iter().for_each(|label| labels.add(label, place));
        }
        let with_ids =
            class.iter().zip(verdicts).filter_map(|(hand_in, verdict)| Some((hand_in, verdict.best_id()?)));
        Self { language, codes, ids_in_codes, aliases, labels, usual_spelling: UsualSpelling::of(with_ids) }
    }

    fn add_remarks(&self, student: &mut Marked, place: usize, hand_in: &HandIn, verdict: &Verdict) {
        let language = self.language;
        let mut flag =
            |flag, remark: Phrase, values: &[&str]| student.flag(flag, language.fill(remark, values));
        if let Some(id) = verdict.other_id {
            match self.aliases.others(&id_key(id), place, language) {
                Some(owner) => flag(Flag::OtherId, words::OTHERS_ID, &[&owner]),
                None => flag(Flag::OtherId, words::ID_IN_CODE, &[id]),
            }
        }
        if let Some(others) =
            verdict.accepted.iter().find_map(|(code, _)| self.codes.others(code, place, language))
        {
            flag(Flag::Shared, words::SHARED, &[&others]);
        }
        let ids = verdict.accepted.iter().filter_map(|(_, result)| result.options.student.as_ref());
        let unchecked_ids: BTreeSet<String> =
            ids.map(|id| id_key(id)).filter(|key| !hand_in.aliases.contains(key)).collect();
        if unchecked_ids.len() > 1 {
            flag(Flag::OtherId, words::SEVERAL_IDS.with([unchecked_ids.len() as u32]), &[]);
        }
        let unchecked_id = verdict.best_id().filter(|id| unchecked_ids.contains(&id_key(id)));
        if let Some(id) = unchecked_id
            && let Some(others) = self.ids_in_codes.others(&id_key(id), place, language)
        {
            flag(Flag::OtherId, words::SAME_ID, &[&others]);
        }
        if let Some((best, typed)) = verdict.best().zip(verdict.best_id())
            && let Some(real_id) = self.usual_spelling.real_id(hand_in, best)
        {
            flag(Flag::Respelled, words::RESPELLED, &[typed, &real_id]);
        }
        if let Some(others) = label_key(hand_in).and_then(|label| self.labels.others(&label, place, language))
        {
            flag(Flag::Twice, words::TWICE, &[&others]);
        }
        if hand_in.is_late {
            flag(Flag::Late, words::LATE, &[]);
        }
        if hand_in.is_draft {
            flag(Flag::Draft, words::DRAFT, &[]);
        }
        student.remarks.extend(unchecked_id.map(|id| language.fill(words::ID_IN_CODE, &[id])));
    }
}

/// Two students with the same key may be one person. None if nothing else in the export could be them.
fn label_key(hand_in: &HandIn) -> Option<String> {
    if hand_in.is_id_sure {
        Some(id_key(&hand_in.id))
    } else {
        (hand_in.owner.is_none() && !hand_in.name.is_empty()).then(|| key_of_cell(&hand_in.name))
    }
}
