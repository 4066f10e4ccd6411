// Ready-made assignments that the teacher can choose.

/** The options that every graded assignment has. */
export const GRADED = { help: "off", menu: "off", student: "ask" };

/** @type {{ id: string, name: [string, string], about: [string, string], options: Record<string, string> }[]} */
export const PRESETS = [
  {
    id: "deal",
    name: ["A puzzle each", "每人一题"],
    about: ["Each student gets their own river puzzle, chosen by their ID.", "按学号给每名学生出一道渡河题，难度相近。"],
    options: { game: "crossing", deal: "medium" },
  },
  {
    id: "classic",
    name: ["The classic", "经典渡河"],
    about: ["Three priests, three devils, one boat. Eleven crossings earn 100.", "三个牧师、三个魔鬼、一条船。十一次渡完得 100 分。"],
    options: { game: "crossing" },
  },
  {
    id: "quiz",
    name: ["Search quiz", "搜索测验"],
    about: ["Ten questions on breadth-first search. Every try has new questions.", "十道广度优先搜索题，每次作答的题目都不同。"],
    options: { game: "crossing", deal: "medium", search: "bfs", quiz: "on" },
  },
  {
    id: "ufo",
    name: ["Hit UFO", "打飞碟"],
    about: ["Three rounds, with the same UFOs for the whole class.", "三轮射击，全班的飞碟完全相同。"],
    options: { game: "ufo" },
  },
];
