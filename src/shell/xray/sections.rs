//! What each section of the X-ray says. Where there is more than fits, the first row still counts it all.

use crate::engine::actions::{Act, Action, Job};
use crate::engine::inspect::Inspect;
use crate::engine::log::Sender;
use crate::engine::picture::Art;
use crate::engine::pool::Handle;
use crate::engine::texts::{Language, Text, tenths};
use crate::shell::session::Session;

#[derive(Default)]
pub struct Row {
    pub words: String,
    /// Fainter, at the right.
    pub aside: String,
    pub icon: Option<Art>,
    pub indent: u32,
    pub progress: Option<f32>,
    /// What lights up when the row is pointed at.
    pub target: Option<Handle>,
}

pub struct Section {
    pub name: &'static str,
    pub tab: Text,
    pub course_name: &'static str,
    /// At most `room` rows.
    pub rows: fn(&Session, Language, room: usize) -> Vec<Row>,
    pub usual_rows: u32,
    pub shows_slots: bool,
}

pub const SECTIONS: [Section; 4] = [
    Section {
        name: "queue",
        tab: Text::XrayQueue,
        course_name: "ActionManager = SSActionManager",
        rows: queue,
        usual_rows: 9,
        shows_slots: false,
    },
    Section {
        name: "trail",
        tab: Text::XrayMessages,
        course_name: "Event = ISSActionCallback",
        rows: messages,
        usual_rows: 8,
        shows_slots: false,
    },
    Section {
        name: "pool",
        tab: Text::XrayPool,
        course_name: "Pool = DiskFactory",
        rows: pool,
        usual_rows: 5,
        shows_slots: true,
    },
    Section {
        name: "flight",
        tab: Text::XrayRules,
        course_name: "Ruler, Judge, Rigidbody",
        rows: rules,
        usual_rows: 7,
        shows_slots: false,
    },
];

fn plain(words: String) -> Row {
    Row { words, ..Row::default() }
}

fn queue(session: &Session, language: Language, room: usize) -> Vec<Row> {
    let scene = session.scene.inspect();
    let actions = scene.actions();
    let counts = [actions.waiting().len(), actions.running().len(), actions.finished().len()];
    let mut rows = vec![plain(language.say(Text::XrayCounts.with(counts.map(|count| count as u32))))];
    let running =
        actions.running().iter().map(|job| (job, if job.suspended { Art::IconPause } else { Art::IconPlay }));
    let waiting = actions.waiting().iter().map(|job| (job, Art::IconClock));
    let finished = actions.finished().map(|job| (job, Art::IconCheck));
    for (job, icon) in running.chain(waiting).chain(finished).take(room) {
        let words = format!("#{} {} → {}", job.id.0, job.action.name(), name_of(job, scene, language));
        rows.push(Row {
            icon: Some(icon),
            progress: Some(job.action.fraction_done()),
            target: Some(job.target),
            ..plain(words)
        });
        if icon != Art::IconCheck {
            add_children(&job.action, 1, job.target, &mut rows);
        }
    }
    rows.truncate(room);
    rows
}

fn name_of(job: &Job, scene: &dyn Inspect, language: Language) -> String {
    language
        .say(scene.body_info(job.target).map_or(Text::NameFreed.with([job.target.slot]), |body| body.name))
}

fn add_children(action: &Action, indent: u32, target: Handle, rows: &mut Vec<Row>) {
    let Action::Sequence(sequence) = action else { return };
    for (index, child) in sequence.children().iter().enumerate() {
        let icon = match index.cmp(&sequence.current()) {
            std::cmp::Ordering::Less => Art::IconCheck,
            std::cmp::Ordering::Equal => Art::IconRight,
            std::cmp::Ordering::Greater => Art::IconMinus,
        };
        let progress = Some(child.fraction_done());
        rows.push(Row {
            icon: Some(icon),
            indent,
            progress,
            target: Some(target),
            ..plain(child.name().into())
        });
        add_children(child, indent + 1, target, rows);
    }
}

fn messages(session: &Session, language: Language, room: usize) -> Vec<Row> {
    let row = |(sender, message): &(Sender, String)| {
        let (ours, theirs) = match sender {
            Sender::Input => (Text::SenderInput, "UserGUI"),
            Sender::Command => (Text::SenderCommand, "IUserAction"),
            Sender::Factory => (Text::SenderFactory, "DiskFactory"),
            Sender::Action => (Text::SenderAction, "SSActionManager"),
            Sender::Event => (Text::SenderEvent, "ISSActionCallback"),
            Sender::Judge => (Text::SenderJudge, "Judge"),
            Sender::Score => (Text::Score, "ScoreRecorder"),
        };
        Row { aside: theirs.into(), ..plain(format!("{}: {message}", language.say(ours))) }
    };
    let mut rows: Vec<Row> = session.log.lines().rev().take(room).map(row).collect();
    rows.reverse();
    if rows.is_empty() {
        rows.push(plain(language.say(Text::XrayQuiet)));
    }
    rows
}

fn pool(session: &Session, language: Language, _: usize) -> Vec<Row> {
    let counts = session.scene.inspect().counts();
    let [created, used] = [counts.created as u32, counts.in_use as u32];
    let lines = [
        Text::XraySlots.with([used, created - used]),
        Text::XrayCreated.with([created, counts.handed_out as u32]),
    ];
    lines.map(|line| plain(language.say(line))).into()
}

/// What the rules are working with, then each flight: its velocity, and how its points are worked out.
fn rules(session: &Session, language: Language, room: usize) -> Vec<Row> {
    let scene = session.scene.inspect();
    let flights = scene.actions().running().iter().filter_map(|job| {
        let body = scene.body_info(job.target)?;
        let [x, y, z] = job.action.velocity()?.to_array().map(tenths);
        let words = format!("{} v({x}, {y}, {z})", job.target.slot);
        Some(Row { aside: body.worth.unwrap_or_default(), target: Some(job.target), ..plain(words) })
    });
    scene.rule_lines(language).into_iter().map(plain).chain(flights).take(room).collect()
}
