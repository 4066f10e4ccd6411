use crate::Exercise;

/// In the course's order.
pub static EXERCISES: [Exercise; 8] = [
    Exercise {
        number: 1,
        title: "MoveTo",
        page: "1-move-to",
        functions: &[("src/engine/actions/move_to.rs", "advance")],
        hints: [
            [
                "Read timer.rs, in the same folder. `self.timer.advance(seconds)` counts the time, \
                 and returns exactly the `Progress` that you must return.",
                "先读同一文件夹里的 timer.rs。`self.timer.advance(seconds)` 负责计时，\
                 它的返回值正是你要返回的 `Progress`。",
            ],
            [
                "`*self.from.get_or_insert(transform.position)` gives the start. Advance the timer, pass its \
                 `fraction_done()` through `self.easing.apply`, and use the result in `from.lerp(self.to, t)`.",
                "`*self.from.get_or_insert(transform.position)` 给出起点。先推进计时器，把它的 `fraction_done()` \
                 交给 `self.easing.apply`，再把结果用在 `from.lerp(self.to, t)` 里。",
            ],
        ],
    },
    Exercise {
        number: 2,
        title: "Sequence",
        page: "2-sequence",
        functions: &[("src/engine/actions/sequence.rs", "advance")],
        hints: [
            [
                "You need a loop, because several children can end in one step. When a child returns \
                 `Done { time_left }`, set `seconds = time_left` and go on to the next child.",
                "一步之内可能有好几个子动作结束，所以需要循环。子动作返回 `Done { time_left }` 时，\
                 令 `seconds = time_left`，再去运行下一个子动作。",
            ],
            [
                "Loop `while !self.is_over()`. Call `self.end_lap()` when `current` has passed the last child. \
                 Remember `seconds` at the end of each lap: if it has not become smaller, the lap took no time.",
                "用 `while !self.is_over()` 循环。`current` 越过最后一个子动作时，调用 `self.end_lap()`。\
                 记下每一遍结束时的 `seconds`：如果它没有变小，这一遍就没有花时间。",
            ],
        ],
    },
    Exercise {
        number: 3,
        title: "the action manager",
        page: "3-action-manager",
        functions: &[("src/engine/actions/manager.rs", "update")],
        hints: [
            [
                "Write two loops. The first goes over `self.waiting.drain(..)`, and pushes \
                 `job.event(EventKind::Started)`. In the second, `objects.get_mut(job.target)` finds the object.",
                "写两个循环。第一个遍历 `self.waiting.drain(..)`，并发出 `job.event(EventKind::Started)`。\
                 第二个用 `objects.get_mut(job.target)` 找到对象。",
            ],
            [
                "Rust does not let you change a list while you loop over it. Take the whole list with \
                 `for mut job in std::mem::take(&mut self.running)`, and push back the jobs that go on.",
                "Rust 不允许一边遍历列表一边修改它。用 `for mut job in std::mem::take(&mut self.running)` \
                 取出整个列表，再把还要继续的任务放回去。",
            ],
        ],
    },
    Exercise {
        number: 4,
        title: "the judge",
        page: "4-judge",
        functions: &[("src/games/crossing/judge.rs", "verdict")],
        hints: [
            [
                "First work out who counts with each bank. You can add two crowds with `+`, \
                 and `self.boat` says which bank gets the passengers.",
                "先算出每一岸各算哪些人。两个 `Crowd` 可以用 `+` 相加，`self.boat` 说明乘客算在哪一岸。",
            ],
            [
                "A bank is lost if `priests > 0 && devils > priests`. Test both banks. \
                 Only then test for a win: nobody counts with the start bank.",
                "`priests > 0 && devils > priests` 时，这一岸就输了。两岸都要检查。\
                 然后才判断胜利：没有任何人算在出发岸（start bank）。",
            ],
        ],
    },
    Exercise {
        number: 5,
        title: "the pool",
        page: "5-pool",
        functions: &[("src/engine/pool.rs", "fill_free_slot"), ("src/engine/pool.rs", "remove")],
        hints: [
            [
                "`free` holds indexes into `slots`. `self.free.pop()` takes one off the list. \
                 A slot's item is an `Option`, and `take()` moves the item out and leaves `None`.",
                "`free` 里存的是 `slots` 的下标，`self.free.pop()` 从中取走一个。\
                 槽位里的物品是 `Option`，`take()` 把物品取出，并留下 `None`。",
            ],
            [
                "In `remove`, return `Err(Stale)` first if `self.get(handle)` is `None`. \
                 Only after that, add 1 to the generation, push the slot on `free`, and take the item.",
                "在 `remove` 里，如果 `self.get(handle)` 是 `None`，先返回 `Err(Stale)`。\
                 之后才把代数加 1，把槽位放进 `free`，并取出物品。",
            ],
        ],
    },
    Exercise {
        number: 6,
        title: "the ballistic flight",
        page: "6-flight",
        functions: &[("src/engine/ballistics.rs", "integrate"), ("src/engine/actions/fly.rs", "advance")],
        hints: [
            [
                "The acceleration is a = (0, -GRAVITY, 0). In t seconds the position changes by vt + ½at², \
                 and the velocity changes by at. Change the position first, because it needs the old velocity.",
                "加速度是 a = (0, -GRAVITY, 0)。经过 t 秒，位置改变 vt + ½at²，速度改变 at。\
                 先改位置，因为它要用原来的速度。",
            ],
            [
                "In `Fly`, call `integrate` for `seconds.min(self.timer.remaining())`. \
                 Advance the timer after that, by all of `seconds`, and return its result.",
                "在 `Fly` 里，用 `seconds.min(self.timer.remaining())` 调用 `integrate`。\
                 之后再让计时器走完整个 `seconds`，并返回它的结果。",
            ],
        ],
    },
    Exercise {
        number: 7,
        title: "the rigid body and the adapter",
        page: "7-physics",
        functions: &[
            ("src/engine/rigidbody.rs", "integrate"),
            ("src/games/ufo/motion/physics.rs", "launch"),
            ("src/games/ufo/motion/physics.rs", "step"),
        ],
        hints: [
            [
                "The rigid body is exercise 6 again, with `force / self.mass` as the acceleration. \
                 For the manager, read kinematic.rs: it implements the same trait.",
                "刚体和练习 6 一样，只是加速度换成了 `force / self.mass`。\
                 管理器可以参考 kinematic.rs：它实现的是同一个 trait。",
            ],
            [
                "`launch` gives `PhysicsFly::new(...)` to `self.actions.run`. `step` does three things in order: \
                 it steps the actions, it clears `self.impacts`, and it may call `self.find_impacts`.",
                "`launch` 把 `PhysicsFly::new(...)` 交给 `self.actions.run`。`step` 依次做三件事：\
                 推进动作，清空 `self.impacts`，需要时调用 `self.find_impacts`。",
            ],
        ],
    },
    Exercise {
        number: 8,
        title: "the score rule",
        page: "8-score",
        functions: &[("src/games/ufo/disk.rs", "points"), ("src/games/ufo/score.rs", "record")],
        hints: [
            [
                "Use `match` in both functions. `/` on whole numbers rounds down, so the brackets matter. \
                 `as u32` rounds a positive `f32` down.",
                "两个函数都用 `match`。整数的 `/` 会向下取整，所以括号的位置很重要。\
                 `as u32` 会把正的 `f32` 向下取整。",
            ],
            [
                "For `Timed`, calculate in `f32`, and convert only the final result. \
                 In `record`, update `longest_streak` after each hit, not when the streak ends.",
                "`Timed` 要用 `f32` 计算，只转换最后的结果。\
                 在 `record` 里，每次命中后就更新 `longest_streak`，不要等到连中结束。",
            ],
        ],
    },
];
