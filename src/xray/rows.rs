//! The rows of the X-ray's lists: the Queue tab, the Rules tab, and the details of a box in the diagram.

use super::list::Row;
use super::text;
use crate::addons::any_scene::AnyScene;
use crate::addons::inspect::{DIRECTOR, GUI, Inspect, Part};
use crate::engine::actions::{Action, Job};
use crate::engine::pool::Handle;
use crate::graphics::art;
use crate::graphics::language::Language;
use crate::graphics::picture::Picture;
use crate::replay::recorder::Recorder;

/// A list shows at most this many items, and then says how many more there are.
const MOST_LISTED: usize = 30;

/// The director's box and the game's own boxes, each with the path of its source file.
pub fn all_parts(scene: &dyn Inspect) -> Vec<(&'static Part, &'static str)> {
    [vec![(&DIRECTOR, "src/engine/director.rs")], scene.parts()].concat()
}

/// The title of a box: our name for it, and the course's name if that is different.
pub fn title(part: &Part, language: Language) -> String {
    let name = language.say(part.name);
    if name == part.course_name { name } else { format!("{name} · {}", part.course_name) }
}

pub fn queue(scene: &dyn AnyScene, language: Language) -> Vec<Row> {
    let actions = scene.world().actions;
    let mut rows = vec![Row::plain(title(scene.inspect().manager(), language))];
    let lists = [
        (text::XRAY_WAITING, actions.waiting(), art::ICON_CLOCK),
        (text::XRAY_RUNNING, actions.running(), art::ICON_PLAY),
    ];
    for (heading, jobs, icon) in lists {
        rows.push(Row::heading(language.say(heading.with([jobs.len() as u32]))));
        for job in jobs.iter().take(MOST_LISTED) {
            let icon = if job.suspended { art::ICON_PAUSE } else { icon };
            rows.push(job_row(job, icon, scene, language));
            add_children(job.action.as_ref(), 1, job.target, &mut rows);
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

fn job_row(job: &Job, icon: Picture, scene: &dyn AnyScene, language: Language) -> Row {
    let name = scene.inspect().name(scene.world(), job.target);
    let words = format!("#{} {} → {}", job.id.0, job.action.name(), language.say(name));
    Row {
        icon: Some(icon),
        progress: Some(job.action.fraction_done()),
        target: Some(job.target),
        ..Row::plain(words)
    }
}

fn add_children(action: &dyn Action, indent: u32, target: Handle, rows: &mut Vec<Row>) {
    for child in action.children() {
        let icon = match child.fraction_done() {
            0.0 => art::ICON_MINUS,
            1.0 => art::ICON_CHECK,
            _ => art::ICON_RIGHT,
        };
        let progress = Some(child.fraction_done());
        rows.push(Row {
            icon: Some(icon),
            indent,
            progress,
            target: Some(target),
            ..Row::plain(child.name().into())
        });
        add_children(child.as_ref(), indent + 1, target, rows);
    }
}

/// The Rules tab. It shows the state of each part of the rules, and then each flying object with its velocity
/// and the formula for its points.
pub fn rules(scene: &dyn AnyScene, language: Language) -> Vec<Row> {
    let mut rows = Vec::new();
    let (world, inspect) = (scene.world(), scene.inspect());
    for (part, _) in inspect.parts().into_iter().filter(|(part, _)| part.is_a_rule) {
        rows.push(Row::heading(title(part, language)));
        rows.extend(inspect.state(part, language).into_iter().map(Row::plain));
    }
    let running = world.actions.running();
    let flight_row = |job: &Job| {
        let [x, y, z] = job.action.velocity()?.to_array();
        let name = language.say(inspect.name(world, job.target));
        let formula = inspect.score_formula(job.target).unwrap_or_default();
        let words = format!("{name}: v({x:.1}, {y:.1}, {z:.1})  {formula}");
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

/// The details of a box: what that part does, its current state, and its source file.
pub fn details(part: &Part, recorder: &Recorder, language: Language) -> Vec<Row> {
    let inspect = recorder.scene.inspect();
    let mut rows = vec![Row::heading(title(part, language)), Row::plain(language.say(part.job))];
    let state = shared_state(part, recorder, language).into_iter().chain(inspect.state(part, language));
    rows.extend(state.map(|words| Row { icon: Some(art::ICON_RIGHT), ..Row::plain(words) }));
    let listed = all_parts(inspect).into_iter().find(|&(other, file)| other == part && !file.is_empty());
    rows.extend(listed.map(|(_, file)| Row { icon: Some(art::ICON_LIST), ..Row::plain(file.into()) }));
    rows
}

/// The state of a box that every game has, such as the director or the pool.
fn shared_state(part: &Part, recorder: &Recorder, language: Language) -> Option<String> {
    let (world, inspect) = (recorder.scene.world(), recorder.scene.inspect());
    let phrase = if *part == DIRECTOR {
        let title = language.say(recorder.record.game.title);
        return Some(language.fill(text::STATE_DIRECTOR.with([recorder.now]), &[&title]));
    } else if *part == GUI {
        text::STATE_GUI.with([recorder.command_count()])
    } else if part == inspect.pool() {
        text::STATE_POOL.with([world.objects.counts().in_use as u32, world.objects.free_slots().len() as u32])
    } else if part == inspect.manager() {
        text::STATE_ACTIONS.with([world.actions.waiting().len() as u32, world.actions.running().len() as u32])
    } else {
        return None;
    };
    Some(language.say(phrase))
}
