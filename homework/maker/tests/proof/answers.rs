//! For each exercise: a right answer that differs from ours, and typical mistakes in that answer.

pub struct Answer {
    /// In the order of the exercise's functions.
    pub bodies: &'static [&'static str],
    pub mistakes: &'static [Mistake],
}

/// A piece of the right answer, the wrong code that replaces it, and words that the explanation must have.
pub type Mistake = (&'static str, &'static str, &'static str);

pub const ANSWERS: [Answer; 8] = [MOVE_TO, SEQUENCE, MANAGER, JUDGE, POOL, FLIGHT, PHYSICS, SCORE];

const MOVE_TO: Answer = Answer {
    bodies: &["
        if self.from.is_none() { self.from = Some(transform.position); }
        let time_left = seconds - self.timer.remaining();
        self.timer.advance(seconds);
        if time_left > 0.0 {
            transform.position = self.to;
            return Progress::Done { time_left };
        }
        let t = self.timer.fraction_done();
        transform.position = self.from.unwrap().lerp(self.to, self.easing.apply(t));
        Progress::Running"],
    mistakes: &[
        (
            "advance(seconds)",
            "advance(1.0 / 60.0)",
            "both end at (2.067, 0, 0), so the object moves per frame",
        ),
        (
            "{ time_left }",
            "{ time_left: 0.0 }",
            "time_left is 0 instead of 0.75, so the left-over time is lost",
        ),
        ("self.from.is_none()", "true", "(7, 0, 0) instead of (6, 0, 0), because the line starts"),
        ("self.easing.apply(t)", "t", "(6, 0, 0) instead of (4, 0, 0), because the easing is not applied"),
        ("transform.position = self.to;", "", "because the last step does not move the object"),
        ("self.from.is_none()", "false", "panicked at src/engine/actions/move_to.rs:"),
    ],
};

/// It calls itself for each new lap.
const SEQUENCE: Answer = Answer {
    bodies: &["
        if self.is_over() { return Progress::Done { time_left: seconds }; }
        let has_whole_lap = self.current == 0 && self.children[0].fraction_done() == self.originals[0].fraction_done();
        let mut left = seconds;
        for index in self.current..self.children.len() {
            let Progress::Done { time_left } = self.children[index].advance(transform, left) else {
                return Progress::Running;
            };
            left = time_left;
            self.current = index + 1;
        }
        self.end_lap();
        let is_stuck = has_whole_lap && left == seconds && self.repeat == Repeat::Forever;
        if is_stuck { return Progress::Running; }
        self.advance(transform, left)"],
    mistakes: &[
        ("left = time_left;", "left = 0.0;", "the 0.25 s that the first child left over were dropped"),
        ("left = time_left;", "", "the second child got the whole step"),
        (
            "let mut left = seconds;",
            "let mut left = seconds; self.children[1].advance(transform, seconds);",
            "(0.5, 0.5, 0) instead of (0.5, 0, 0), because all the children run at the same time",
        ),
        (
            "if self.is_over()",
            "if self.is_over() || seconds <= 0.0",
            "the action returned Done although it has not ended",
        ),
        ("in self.current..", "in 0..", "the first child was advanced again after it was done"),
        (
            "if self.is_over()",
            "if self.is_over() && (self.laps_done > 0 || self.children.is_empty())",
            "a repeat count of 0 still starts a lap",
        ),
        (
            "if self.is_over()",
            "if self.children.is_empty() { return Progress::Running; } if self.is_over()",
            "with no children, the action still returns Running",
        ),
        (
            "if is_stuck { return Progress::Running; }",
            "while is_stuck {}",
            "With a child that takes 0 s and repeats for ever, your code was still running after 2 s",
        ),
        (
            "if is_stuck { return Progress::Running; }",
            "if is_stuck { return std::hint::black_box(self.advance(transform, left)); }",
            "a function calls itself for ever",
        ),
    ],
};

/// It starts and runs the jobs from last to first, so its events come in another order than ours.
const MANAGER: Answer = Answer {
    bodies: &["
        while let Some(job) = self.waiting.pop() {
            self.events.push(job.event(EventKind::Started));
            self.running.push(job);
        }
        for mut job in std::mem::take(&mut self.running).into_iter().rev() {
            let Some(object) = objects.get_mut(job.target) else { continue };
            if job.suspended { self.running.push(job); continue; }
            match job.action.advance(&mut object.transform, seconds) {
                Progress::Running => self.running.push(job),
                Progress::Done { .. } => self.complete(job),
            }
        }"],
    mistakes: &[
        ("self.events.push(job.event(EventKind::Started));", "", "are [Queued] instead of [Queued, Started]"),
        ("self.complete(job)", "self.running.push(job)", "the length of `running` is 1 instead of 0"),
        ("self.complete(job)", "{}", "instead of [Queued, Started, Completed]"),
        ("if job.suspended", "if false", "because a suspended job still advances"),
        ("else { continue }", "else { self.running.push(job); continue }", "`running` is 3 instead of 2"),
    ],
};

const JUDGE: Answer = Answer {
    bodies: &["
        let mut waiting = 0;
        for (side, mut bank) in [(Side::Goal, self.goal_bank), (Side::Start, self.start_bank)] {
            if side == self.boat { bank = bank + self.passengers; }
            if bank.priests != 0 && bank.priests < bank.devils { return Verdict::Lost(side); }
            waiting = bank.priests + bank.devils;
        }
        if waiting == 0 { Verdict::Won } else { Verdict::Safe }"],
    mistakes: &[
        ("side == self.boat", "false", "should be Lost(Goal) because passengers count with the bank"),
        ("side == self.boat", "true", "passengers do not count with the other bank"),
        ("bank.priests != 0 &&", "", "2 devils on the goal bank, and nobody in the boat at the goal bank"),
        ("< bank.devils", "<= bank.devils", "should be Safe because equal numbers are safe"),
        ("bank.priests + bank.devils", "self.start_bank.size()", "someone still counts with the start bank"),
    ],
};

/// It takes the slot that was freed first, and its generations go up in larger steps.
const POOL: Answer = Answer {
    bodies: &[
        "let slot = self.free.remove(0);
        self.slots[slot as usize].item = Some(item);
        Handle { slot, generation: self.slots[slot as usize].generation }",
        "let Some(place) = self.slots.get_mut(handle.slot as usize) else { return Err(Stale) };
        if place.generation != handle.generation { return Err(Stale); }
        let item = place.item.take().ok_or(Stale)?;
        place.generation += 10;
        self.free.push(handle.slot);
        Ok(item)",
    ],
    mistakes: &[
        (
            "{ return Err(Stale); }",
            "{ self.free.push(handle.slot); return Err(Stale); }",
            "removed twice, `free` is [0, 0] instead of [0]",
        ),
        ("place.generation += 10;", "", "finds disk 2, because the generation did not go up"),
        ("place.generation != handle.generation", "false", "the result is Ok(2) instead of Err(Stale)"),
        ("self.free.push(handle.slot);", "", "the length of `free` is 0 instead of 1"),
        ("self.free.remove(0)", "self.free[0]", "the length of `free` is 1 instead of 0"),
    ],
};

/// It moves at the average of the old and the new velocity.
const FLIGHT: Answer = Answer {
    bodies: &[
        "let old = *velocity;
        *velocity += Vec3::NEG_Y * GRAVITY * seconds;
        *position += (old + *velocity) / 2.0 * seconds;",
        "let progress = self.timer.advance(seconds);
        let unused = if let Progress::Done { time_left } = progress { time_left } else { 0.0 };
        integrate(&mut transform.position, &mut self.velocity, seconds - unused);
        return progress;",
    ],
    mistakes: &[
        (
            "(old + *velocity) / 2.0",
            "old",
            "(2, 13, 1) instead of (2, 11.774, 1), because the term 0.5 * a * t * t",
        ),
        ("(old + *velocity) / 2.0", "*velocity", "adds a * t * t instead of 0.5 * a * t * t"),
        ("GRAVITY * seconds", "GRAVITY", "gravity is applied per frame instead of per second"),
        ("return progress;", "Progress::Running", "still returns Running, but it should be Done with 0.5 s"),
        ("seconds - unused", "seconds", "the object flew for 1.5 s, past the end of its flight"),
        ("&mut self.velocity", "&mut self.velocity.clone()", "the new velocity is not kept"),
    ],
};

const PHYSICS: Answer = Answer {
    bodies: &[
        "let acceleration = force / self.mass;
        *position += self.velocity * seconds + acceleration * seconds * seconds / 2.0;
        self.velocity += acceleration * seconds;",
        "let Throw { disk: data, velocity, .. } = throw;
        self.actions.run(disk, PhysicsFly::new(velocity, data.width, wind, self.field));",
        "self.impacts = Vec::new();
        self.actions.step(disks, 1.0 / 60.0);
        if !self.has_collisions { return; }
        self.find_impacts(disks);",
    ],
    mistakes: &[
        ("force / self.mass", "force", "(6, 0, 8) instead of (3, 0, 2), because the force is not divided"),
        ("+ acceleration * seconds * seconds / 2.0", "", "the term 0.5 * a * t * t is missing"),
        ("width, wind,", "width, 0.0,", "the wind was not given to the flight"),
        ("self.find_impacts(disks);", "", "there are 0 impacts instead of 1"),
        ("self.impacts = Vec::new();", "", "old impacts are not cleared"),
        ("!self.has_collisions", "false", "`has_collisions` is false, the length of `impacts` is 1"),
    ],
};

const SCORE: Answer = Answer {
    bodies: &[
        "let points = match self {
            Self::Rounds { base, across, up } => ((across + up) as f32 * 0.5).floor() * base as f32,
            Self::Timed { factor, size } => (factor / size as f32 * 5.0).floor(),
            Self::Nothing => 0.0,
        };
        points as u32",
        "self.shots += 1;
        let Shot::Hit { points } = shot else { self.streak = 0; return };
        (self.total, self.hits, self.streak) = (self.total + points, self.hits + 1, self.streak + 1);
        if self.streak > self.longest_streak { self.longest_streak = self.streak; }",
    ],
    mistakes: &[
        ("0.5).floor()", "0.5)", "the points are 34, but they should be 33: 23 / 2 is rounded down"),
        ("5.0).floor()", "5.0).round()", "the points are 8, but they should be 7"),
        ("self.streak = 0;", "", "[hit for 10, hit for 33, miss], `streak` is 2 instead of 0"),
        ("self.streak > self.longest_streak", "true", "`longest_streak` is 1 instead of 2"),
    ],
};
