//! What the sections that are lists say: the queue, the rules, and the details of a box.

use super::list::Row;
use super::log::Part;
use super::parts::about;
use super::{parts, text};
use crate::addons::inspect::Inspect;
use crate::engine::actions::{Act, Action, Job};
use crate::engine::pool::Handle;
use crate::graphics::art;
use crate::graphics::language::Language;
use crate::graphics::picture::Picture;
use crate::replay::recorder::Session;
use std::cmp::Ordering;

/// Of a longer list, the rest are only counted.
const MOST_LISTED: usize = 30;

/// Our name for a part, and the course's.
pub fn title(part: Part, language: Language) -> String {
    let (name, course_name) = (language.say(about(part).name), about(part).course_name);
    if name == course_name { name } else { format!("{name} · {course_name}") }
}

pub fn queue(scene: &dyn Inspect, language: Language) -> Vec<Row> {
    let actions = scene.actions();
    let mut rows = vec![Row::plain(title(scene.manager(), language))];
    let lists = [
        (text::XRAY_WAITING, actions.waiting(), art::ICON_CLOCK),
        (text::XRAY_RUNNING, actions.running(), art::ICON_PLAY),
    ];
    for (heading, jobs, icon) in lists {
        rows.push(Row::heading(language.say(heading.with([jobs.len() as u32]))));
        for job in jobs.iter().take(MOST_LISTED) {
            let icon = if job.suspended { art::ICON_PAUSE } else { icon };
            rows.push(job_row(job, icon, scene, language));
            add_children(&job.action, 1, job.target, &mut rows);
        }
        rows.extend(unlisted(jobs.len(), language));
    }
    rows.push(Row::heading(language.say(text::XRAY_FINISHED)));
    for job in actions.finished() {
        let mut row =
            job_row(job, if job.cancelled { art::ICON_CLOSE } else { art::ICON_CHECK }, scene, language);
        if job.cancelled {
            row.words = language.fill(text::XRAY_CANCELLED, &[&row.words]);
        }
        rows.push(row);
    }
    rows
}

fn unlisted(count: usize, language: Language) -> Option<Row> {
    (count > MOST_LISTED)
        .then(|| Row::plain(language.say(text::XRAY_MORE.with([(count - MOST_LISTED) as u32]))))
}

fn job_row(job: &Job, icon: Picture, scene: &dyn Inspect, language: Language) -> Row {
    let name = scene.body_info(job.target).map_or(text::NAME_FREED.with([job.target.slot]), |body| body.name);
    let words = format!("#{} {} → {}", job.id.0, job.action.name(), language.say(name));
    Row {
        icon: Some(icon),
        progress: Some(job.action.fraction_done()),
        target: Some(job.target),
        ..Row::plain(words)
    }
}

fn add_children(action: &Action, indent: u32, target: Handle, rows: &mut Vec<Row>) {
    let Action::Sequence(sequence) = action else { return };
    for (index, child) in sequence.children().iter().enumerate() {
        let icon = match index.cmp(&sequence.current()) {
            Ordering::Less => art::ICON_CHECK,
            Ordering::Equal => art::ICON_RIGHT,
            Ordering::Greater => art::ICON_MINUS,
        };
        let progress = Some(child.fraction_done());
        rows.push(Row {
            icon: Some(icon),
            indent,
            progress,
            target: Some(target),
            ..Row::plain(child.name().into())
        });
        add_children(child, indent + 1, target, rows);
    }
}

/// What the rules are working with, then each flight: its velocity, and how its points are worked out.
pub fn rules(scene: &dyn Inspect, language: Language) -> Vec<Row> {
    let mut rows = Vec::new();
    for part in [Part::Judge, Part::Rounds, Part::Ruler, Part::Score] {
        if parts::has(scene, part) {
            rows.push(Row::heading(title(part, language)));
            rows.extend(scene.state(part, language).into_iter().map(Row::plain));
        }
    }
    let running = scene.actions().running();
    let flight_row = |job: &Job| {
        let body = scene.body_info(job.target)?;
        let [x, y, z] = job.action.velocity()?.to_array();
        let words = format!(
            "{}: v({x:.1}, {y:.1}, {z:.1})  {}",
            language.say(body.name),
            body.worth.unwrap_or_default()
        );
        Some(Row { target: Some(job.target), ..Row::plain(words) })
    };
    let flights: Vec<Row> = running.iter().take(MOST_LISTED).filter_map(flight_row).collect();
    if !flights.is_empty() {
        rows.push(Row::heading(language.say(text::XRAY_IN_FLIGHT)));
        rows.extend(flights);
        rows.extend(unlisted(running.len(), language));
    }
    rows
}

/// A box's job, its state and its file.
pub fn details(part: Part, session: &Session, language: Language) -> Vec<Row> {
    let scene = session.scene.inspect();
    let mut rows = vec![Row::heading(title(part, language)), Row::plain(language.say(about(part).job))];
    let state = shared_state(part, session, language).into_iter().chain(scene.state(part, language));
    rows.extend(state.map(|words| Row { icon: Some(art::ICON_RIGHT), ..Row::plain(words) }));
    let file = parts::all(scene).find(|&(other, _)| other == part).map(|(_, file)| file);
    rows.extend(file.map(|file| Row { icon: Some(art::ICON_LIST), ..Row::plain(file.into()) }));
    rows
}

/// What can be said of a part in any game.
fn shared_state(part: Part, session: &Session, language: Language) -> Option<String> {
    let scene = session.scene.inspect();
    let (actions, counts) = (scene.actions(), scene.pool().counts());
    let phrase = match part {
        Part::Director => {
            return Some(language.fill(
                text::STATE_DIRECTOR.with([session.now]),
                &[&language.say(session.record.game.title)],
            ));
        }
        Part::Adapter => {
            return Some(
                language.fill(crate::games::ufo::text::STATE_ADAPTER, &[about(scene.manager()).course_name]),
            );
        }
        Part::Gui => text::STATE_GUI.with([session.command_count()]),
        Part::Factory | Part::Pool => {
            text::STATE_POOL.with([counts.in_use, counts.created - counts.in_use].map(|count| count as u32))
        }
        _ if part == scene.manager() => {
            text::STATE_ACTIONS.with([actions.waiting().len() as u32, actions.running().len() as u32])
        }
        Part::Kinematic | Part::Physics => crate::games::ufo::text::STATE_IDLE,
        _ => return None,
    };
    Some(language.say(phrase))
}
