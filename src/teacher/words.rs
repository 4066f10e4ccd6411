//! The marker's words, in English and Chinese. They are not in `assets/text`, which goes into the students' page.

use crate::graphics::language::{Language, Phrase};

pub const BOTH: [Language; 2] = [Language::En, Language::Zh];

const fn say(translations: &'static [&'static str; 2]) -> Phrase {
    Phrase::new(translations)
}

// Why a file cannot be read
pub const NO_FILES: Phrase = say(&["It is empty.", "里面没有内容。"]);
pub const FILE_TOO_LARGE: Phrase = say(&["The file is over {0} MB.", "文件超过 {0} MB。"]);
pub const TOO_MUCH: Phrase = say(&[
    "That is over {0} MB or {1} files. Split it into smaller parts.",
    "内容超过 {0} MB 或 {1} 个文件，请分批处理。",
]);
pub const TOO_MUCH_UNPACKED: Phrase = say(&[
    "When unpacked, it is over {0} MB or {1} files. Split it into smaller parts.",
    "解压后超过 {0} MB 或 {1} 个文件，请分批处理。",
]);
pub const TABLE_TOO_LARGE: Phrase = say(&[
    "The table has over {0} rows or {1} cells. Split it into smaller parts.",
    "表格超过 {0} 行或 {1} 个单元格，请分批处理。",
]);
pub const TOO_MANY_CODES: Phrase = say(&[
    "There are over {0} codes or students. Split the export into smaller parts.",
    "回放码或学生超过 {0} 个，请分批处理。",
]);
pub const TOO_DEEP: Phrase =
    say(&["Too many zips or tables are inside each other.", "压缩包或表格嵌套的层数太多。"]);
pub const IS_A_PDF: Phrase = say(&[
    "A PDF cannot be read. The replay code is needed as text.",
    "无法读取 PDF 文件。回放码需要以文字提交。",
]);
pub const NOT_TEXT: Phrase = say(&[
    "This is a picture, or another kind of file that cannot be read. The replay code is needed as text.",
    "这是图片或其他无法读取的文件。回放码需要以文字提交。",
]);
pub const IS_THE_GAME: Phrase = say(&[
    "This is the game itself, which holds no replay code. The code comes from \"Copy code\" at the end of a game.",
    "这是游戏文件本身，里面没有回放码。回放码要在一局结束时点“复制回放码”获得。",
]);
pub const BAD_ZIP: Phrase =
    say(&["The zip is damaged, or needs a password. Unpack it first.", "压缩包已损坏或需要密码，请先解压。"]);
pub const BAD_WORKBOOK: Phrase = say(&[
    "The workbook is damaged. Save it again, or save it as CSV.",
    "工作簿已损坏，请重新保存或另存为 CSV。",
]);
pub const BAD_JSON: Phrase = say(&[
    "The file is not valid JSON with one record for each student.",
    "文件不是有效的 JSON，或不是每名学生一条记录。",
]);
pub const BAD_MAIL: Phrase = say(&["The email is damaged.", "邮件已损坏。"]);

// Why marking stops
pub const NO_STUDENTS: Phrase = say(&["No students were found.", "没有找到学生。"]);
pub const NO_CODES: Phrase = say(&[
    "No replay codes were found. Give the export that contains the students' answers. If they uploaded files, give the zip of those files.",
    "没有找到任何回放码。请提供含有学生答案的导出文件；如果学生上传的是文件，请提供这些文件的压缩包。",
]);
pub const UNCLEAR_LIST: Phrase = say(&[
    "It is not clear whose code is whose. Put each student on one line, with their name and their code. Or give a table, or one file for each student.",
    "无法确定每个回放码是谁的。请每名学生占一行，写上姓名和回放码；也可以提供表格，或每名学生一个文件。",
]);
pub const NO_SUCH_ROW: Phrase = say(&["The table has no row {0}.", "表格没有第 {0} 行。"]);
pub const NO_SUCH_COLUMN: Phrase =
    say(&["The table has no column \"$\". Its columns are: $.", "表格里没有“$”这一列。现有的列：$。"]);
pub const WHICH_CODES: Phrase = say(&[
    "Several columns contain codes. Which one is for this assignment?",
    "有多列含有回放码。哪一列是这次作业的？",
]);
pub const BAD_FULL_MARK: Phrase =
    say(&["The full mark must be a number above 0.", "满分必须是大于 0 的数。"]);
pub const HAS_A_SCALE: Phrase = say(&[
    "This assignment is graded by a scale, so Moodle cannot import points. In Moodle, set its grade type to \"Point\" and download the worksheet again. Or put the marks in a new column, and enter the grades yourself.",
    "这个作业使用等级量表评分，Moodle 无法导入分数。请在 Moodle 里把成绩类型改为“分数”，再重新下载工作表；也可以把成绩写入新的一列，然后手动录入。",
]);
pub const NO_GRADE_COLUMN: Phrase = say(&[
    "This looks like Moodle's grading worksheet, but its grade column was not found, so Moodle would import nothing. Which column is for the grades?",
    "这像是 Moodle 的评分工作表，但没有找到成绩列，Moodle 将无法导入。成绩应写入哪一列？",
]);
pub const WORKSHEET_NOT_ALONE: Phrase = say(&[
    "Moodle's grading worksheet came together with other files, and Moodle could not import the result. Give one worksheet alone.",
    "Moodle 的评分工作表和其他文件混在一起，结果无法导入 Moodle。请单独提供一份工作表。",
]);
pub const ANONYMOUS_CANVAS: Phrase = say(&[
    "These files are from anonymous grading, so Canvas cannot import their marks. Turn off anonymous grading and download the submissions again.",
    "这些文件来自匿名评分，Canvas 无法导入它们的成绩。请关闭匿名评分后重新下载。",
]);
pub const OTHER_OPTIONS: Phrase = say(&[
    "{0} of {1} {1|student|students} played with other options than you expect. Is this the right assignment? They played: $",
    "{1} 名学生中有 {0} 人用的不是预期的选项，请核对是不是这次作业。他们用的是：$",
]);
pub const VARIOUS_OPTIONS: Phrase = say(&[
    "{0} of {1} students played with other options than you expect, and not all with the same ones. Give the game file or the link that the class was given.",
    "{1} 名学生中有 {0} 人用的不是预期的选项，而且各不相同。请提供发给学生的游戏文件或链接。",
]);
pub const IDS_DIFFER: Phrase = say(&[
    "For {0} of {1} {1|student|students}, the ID in the code is not the ID in the table. The table may have another kind of ID, or a spreadsheet may have changed the IDs.",
    "{1} 名学生中有 {0} 人的回放码里的学号与表格不符。表格里可能是另一种编号，或者学号被电子表格改动了。",
]);
pub const SAME_FAILURE: Phrase = say(&[
    "{0} of {1} students have no mark for the same reason: $",
    "{1} 名学生中有 {0} 人因同一原因没有成绩：$",
]);

// Remedies
pub const ALL_COLUMNS: Phrase = say(&["All of them", "全部"]);
pub const NEW_COLUMN: Phrase = say(&["Put the marks in a new column", "把成绩写入新的一列"]);
pub const MAKE_A_LIST: Phrase = say(&["Make a plain list of marks", "只生成普通的成绩名单"]);
pub const USE_THEIR_OPTIONS: Phrase = say(&["Mark by the options that they played", "按他们用的选项批改"]);
pub const IGNORE_IDS: Phrase = say(&["Mark without checking the IDs", "不核对学号，继续批改"]);
pub const MARK_ANYWAY: Phrase = say(&["Make the table anyway", "仍然生成成绩表"]);
pub const REGRADE: Phrase = say(&[
    "Replace {0|that grade and its comment|those grades and their comments}",
    "替换这 {0} 个成绩及其评语",
]);

// Notes about the whole export
pub const HEADING_ROW: Phrase = say(&["Row {0} was read as the headings.", "第 {0} 行被视为表头。"]);
pub const TOTALS_ROW: Phrase =
    say(&["Row {0} was read as totals, not as a student.", "第 {0} 行被视为汇总行，不算作学生。"]);
pub const SHEET_WITHOUT_CODES: Phrase = say(&[
    "The sheet \"$\" has no students' codes, and was left out.",
    "工作表“$”里没有学生的回放码，已略过。",
]);
pub const HIDDEN_SHEET: Phrase =
    say(&["The sheet \"$\" is hidden, and was left out.", "工作表“$”是隐藏的，已略过。"]);
pub const GAME_LEFT_OUT: Phrase =
    say(&["$ is the game itself, and was left out.", "$ 是游戏文件本身，已略过。"]);
pub const ROUNDED_IDS: Phrase = say(&[
    "A spreadsheet has rounded the IDs, as in $. Those students are marked, but their IDs are not checked, and a course site will not recognise them. Download the export again, and do not save it from a spreadsheet.",
    "电子表格把学号四舍五入了，例如 $。这些学生已批改，但学号未经核对，课程网站也无法识别。请重新下载导出文件，不要用电子表格另存。",
]);
pub const ONLY_HAND_INS: Phrase = say(&[
    "Students who handed in nothing are not in these files, so they have no row.",
    "没有提交的学生不在这些文件里，因此没有对应的行。",
]);
pub const ONE_STUDENT: Phrase = say(&[
    "This was read as the tries of one student. For a class, give a table, or one file for each student.",
    "这被视为一名学生的多次尝试。如果是全班，请提供表格，或每名学生一个文件。",
]);
pub const CANVAS_IMPORT: Phrase = say(&[
    "The import has only the students with a mark. Canvas's zip does not show their old grades, so check the changes that Canvas lists before you save them.",
    "导入表只包含有成绩的学生。Canvas 的压缩包里没有原有成绩，保存前请核对 Canvas 列出的改动。",
]);
pub const GRADES_KEPT: Phrase = say(&[
    "{0} {0|grade|grades} in the table {0|differs|differ} from what the code earns, and {0|was|were} kept.",
    "表格里有 {0} 个成绩与回放码的得分不同，已保留原成绩。",
]);
pub const TOTALS: Phrase = say(&[
    "{0} {0|student|students}: {1} marked, {2} with no mark, {3} to look at.",
    "共 {0} 名学生：{1} 人有成绩，{2} 人没有成绩，{3} 人需要留意。",
]);
pub const LINE: Phrase = say(&["line {0}", "第 {0} 行"]);

// Headings
pub const NAME: Phrase = say(&["Name", "姓名"]);
pub const ID: Phrase = say(&["ID", "学号"]);
pub const SOURCE: Phrase = say(&["File", "文件"]);
pub const MARK: Phrase = say(&["Mark", "成绩"]);
pub const REASON: Phrase = say(&["Reason", "说明"]);
pub const CODES_ID: Phrase = say(&["ID in the code", "回放码里的学号"]);

// Feedback, which the student may read. `feedback::is_ours` finds these sentences again in a table that was
// marked before. If you change one, keep its old wording in `FIRST_RELEASE`.
pub const RESULT: Phrase = say(&["$: $.", "$：$。"]);
/// The words with which a `RESULT` starts.
pub const OUTCOMES: [&str; 8] = ["Won", "Lost", "Time-up", "Finished", "获胜", "失败", "超时", "完成"];
pub const NOTHING: Phrase = say(&["Nothing was handed in.", "没有提交。"]);
pub const NO_CODE: Phrase =
    say(&["No replay code was found in what was handed in.", "提交的内容里没有找到回放码。"]);
pub const BEST_OF: Phrase = say(&["The best of {0} codes counts.", "共 {0} 个回放码，取最好的一个。"]);
pub const ALSO_REFUSED: Phrase = say(&["Another code did not count: $", "另有一个回放码未计入：$"]);
pub const ASSISTED: Phrase = say(&["Help was used.", "使用了辅助。"]);
pub const NOT_YOUR_ID: Phrase =
    say(&["The code was made with a different student ID.", "回放码里的学号与本人不符。"]);
pub const OTHER_ROW: Phrase = say(&["This student is marked in row {0}.", "该学生的成绩在第 {0} 行。"]);
/// Comments that the first release wrote, and that teachers' tables may still contain.
pub const FIRST_RELEASE: [Phrase; 7] = [
    say(&["The replay code does not play out to the end of a game.", "这个回放码不是一局完整的游戏。"]),
    say(&["The same code is shared with $.", "回放码与 $ 的相同。"]),
    say(&["The code bears another student's ID, $.", "回放码里是另一名学生的学号 $。"]),
    say(&["The code bears the ID $, but this student's is $.", "回放码里的学号是 $，而该学生的学号是 $。"]),
    say(&["The ID $ is also in a code from $.", "学号 $ 也出现在 $ 的回放码里。"]),
    say(&["The ID in the code is $.", "回放码里的学号是 $。"]),
    say(&["This student has more than one row.", "该学生有不止一行。"]),
];

// Remarks, which only the teacher sees
pub const LATE: Phrase = say(&["It was handed in late.", "迟交。"]);
pub const DRAFT: Phrase =
    say(&["It is a draft, which the student has not submitted.", "这是草稿，学生尚未正式提交。"]);
pub const SHARED: Phrase = say(&["The same code was handed in by $.", "$ 也提交了同一个回放码。"]);
pub const AND_MORE: Phrase = say(&["$ and {0} more", "$ 及另外 {0} 人"]);
pub const OTHERS_ID: Phrase = say(&["That ID belongs to $.", "该学号属于 $。"]);
pub const ID_IN_CODE: Phrase = say(&["The ID in the code is $.", "回放码里的学号是 $。"]);
pub const SAME_ID: Phrase =
    say(&["A code with the same ID was handed in by $.", "$ 提交的回放码里也是这个学号。"]);
pub const SEVERAL_IDS: Phrase =
    say(&["The codes were made with {0} different IDs.", "这些回放码里有 {0} 个不同的学号。"]);
pub const RESPELLED: Phrase = say(&[
    "The ID was typed as \"$\", which dealt another puzzle than the one for $.",
    "学号被填成了“$”，因此分到的题目与 $ 应得的不同。",
]);
pub const TWICE: Phrase = say(&["Another row may be the same student: $.", "另一行可能是同一名学生：$。"]);
pub const KEPT: Phrase =
    say(&["The table keeps its grade of $. The code earns $.", "保留表格里的成绩 $。回放码的得分是 $。"]);
pub const KEPT_WITHOUT_CODE: Phrase = say(&["The table keeps its grade of $.", "保留表格里的成绩 $。"]);
pub const REGRADED: Phrase = say(&["The grade of $ is replaced by $.", "原成绩 $ 已替换为 $。"]);

// About an assignment
pub const NO_GAME: Phrase = say(&["Choose a game.", "请选择游戏。"]);
pub const NO_SOLUTION: Phrase = say(&[
    "This puzzle has no solution, so nobody could earn a mark. Try more seats, more rowers or fewer devils.",
    "这道题无解，谁都得不到分。请增加座位或会划船的人，或减少魔鬼。",
]);
pub const DEAL_NEEDS_AN_ID: Phrase = say(&[
    "A puzzle for each student needs the student ID. Without it, everyone gets the same puzzle.",
    "每人一题需要学生填写学号，否则所有人都会分到同一道题。",
]);
pub const NOT_A_FILE: Phrase = say(&[
    "That page of the course site shows the file in a frame, and does not pass options on. Upload the game file from above instead. It has the options inside.",
    "这是网站包在文件外面的页面，不会传递选项。请改为上传上面的游戏文件，选项已锁在其中。",
]);
pub const ADDRESS_CLASHES: Phrase = say(&[
    "These options cannot be added to that address. Use the game file from above instead. It has the options inside.",
    "这个地址无法附加这些选项。请改用上面的游戏文件，选项已锁在其中。",
]);
