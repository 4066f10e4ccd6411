// The words that scripts show, in English and in Chinese. The other words are in page.html.

/** @type {Record<string, [string, string]>} */
const WORDS = {
  title: ["Priests & UFOs: the teacher's page", "牧师与飞碟：教师页面"],
  "too-old": ["This browser cannot run the page. Please use a newer one.", "这个浏览器无法运行本页，请换用较新的浏览器。"],
  "bad-address": ["Give the whole address, starting with https://.", "请填写以 https:// 开头的完整地址。"],
  "no-mark": ["This game never ends, so it has no mark and no SCORM package.", "这个游戏不会结束，因此没有成绩，也不能生成 SCORM 包。"],
  copied: ["Copied.", "已复制。"],
  "copy-by-hand": ["The text is selected. Copy it with Ctrl+C or ⌘C.", "已选中，请按 Ctrl+C 或 ⌘C 复制。"],
  reading: ["Reading…", "正在读取……"],
  playing: ["Playing the codes again: {0} of {1} students…", "正在重放回放码：{0} / {1} 名学生……"],
  failed: ["This could not be read. Save it again as CSV, or in smaller parts.", "无法读取。请另存为 CSV，或分批处理。"],
  "too-large": ["That is over {0} MB. Split it into smaller parts.", "内容超过 {0} MB，请分批处理。"],
  files: ["{0} files", "{0} 个文件"],
  more: ["Show more ({0} left)", "显示更多（还有 {0} 行）"],
  watch: ["Watch", "观看"],
  "watch-whom": ["Watch the game of {0}", "观看 {0} 的回放"],
  "no-column": ["None", "无"],
  "any-column": ["Any column", "任意列"],
  "new-column": ["A new column", "新增一列"],
  seed: ["The seed is {0}.", "随机种子是 {0}。"],
  "seed-used": ["The seed is {0}. You made this assignment on {1}. For a new assignment, take a new seed, so that old codes do not count.", "随机种子是 {0}。这份作业已在 {1} 布置过。如果是新作业，请换一个种子，旧的回放码才不会算数。"],
  made: ["{0}: {1}, seed {2}", "{0}：{1}，种子 {2}"],
  restored: ["These are the options from {0}.", "已载入 {0} 里的选项。"],
  "folder-failed": ["This browser cannot read a dropped folder. Press “Choose a folder” instead.", "这个浏览器无法读取拖入的文件夹，请改点“选择文件夹”。"],
  "keep-grades": ["Keep the old grades after all", "还是保留原成绩"],
  "code-earns": ["code: {0}", "回放码：{0}"],
  was: ["was {0}", "原为 {0}"],
  none: ["none", "无"],
  spread: ["{0}: {1} students", "{0}：{1} 人"],

  "flag.nothing": ["nothing handed in", "未提交"],
  "flag.no-code": ["no code", "无回放码"],
  "flag.invalid": ["code refused", "回放码无效"],
  "flag.shared": ["shared code", "回放码雷同"],
  "flag.other-id": ["other ID", "学号不符"],
  "flag.twice": ["twice", "重复"],
  "flag.respelled": ["ID respelled", "学号写法不同"],
  "flag.late": ["late", "迟交"],
  "flag.draft": ["draft", "草稿"],
  "flag.kept": ["grade kept", "保留原成绩"],
  "flag.regraded": ["grade replaced", "成绩已替换"],

  // An option or a value that has no words here is shown as it is written in a link.
  "option.game": ["Game", "游戏"],
  "option.deal": ["A puzzle for each student", "每人一题"],
  "option.priests": ["Priests", "牧师"],
  "option.devils": ["Devils", "魔鬼"],
  "option.seats": ["Seats", "座位"],
  "option.priest-rowers": ["Priests who can row", "会划船的牧师"],
  "option.devil-rowers": ["Devils who can row", "会划船的魔鬼"],
  "option.time": ["Seconds (0: no limit)", "秒数（0 为不限）"],
  "option.search": ["Search", "搜索算法"],
  "option.quiz": ["Search quiz", "搜索测验"],
  "option.mode": ["Mode", "模式"],
  "option.rounds": ["Rounds", "轮数"],
  "option.disks": ["Disks", "飞碟数"],
  "option.ammo": ["Limited shots", "限制弹药"],
  "option.motion": ["Motion", "运动方式"],
  "option.seed": ["Seed", "随机种子"],
  "option.help": ["Hints, undo and X-ray", "提示、撤销和透视"],
  "option.xray": ["X-ray at the start", "开局显示透视"],
  "option.menu": ["Menu of other games", "游戏菜单"],
  "option.lang": ["Language", "语言"],
  "option.sound": ["Sound", "声音"],
  "option.student": ["Student ID", "学号"],
  "value.": ["The student's own", "随学生的设置"],
  "value.on": ["On", "开"],
  "value.off": ["Off", "关"],
  "value.muted": ["Muted at first", "开局静音"],
  "value.crossing": ["Priests and Devils", "牧师与魔鬼"],
  "value.ufo": ["Hit UFO", "打飞碟"],
  "value.easy": ["Easy", "简单"],
  "value.medium": ["Medium", "中等"],
  "value.hard": ["Hard", "困难"],
  "value.rounds": ["Rounds", "回合"],
  "value.timed": ["Timed", "限时"],
  "value.swarm": ["Swarm", "碟群"],
  "value.kinematic": ["Kinematic", "运动学"],
  "value.physics": ["Physics", "物理"],
  "value.bfs": ["Breadth first", "广度优先"],
  "value.dfs": ["Depth first", "深度优先"],
  "value.greedy": ["Greedy", "贪心"],
  "value.astar": ["A*", "A*"],
  "value.en": ["English", "English"],
  "value.zh": ["中文", "中文"],
  "student.ask": ["Asked for", "开始前填写"],
  "student.": ["Not asked for", "不填写"],
};

export const pageLanguage = () => document.documentElement.lang;

/** @param {[string, string]} both */
export const inPageLanguage = (both) => both[pageLanguage() === "zh" ? 1 : 0];

/**
 * Empty if there are no such words.
 * @param {string} key
 * @param {unknown[]} values
 */
export const words = (key, ...values) => inPageLanguage(WORDS[key] ?? ["", ""]).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
