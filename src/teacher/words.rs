//! The words of grading. They are not in `assets/text`, because all of that goes into the students' page.

use crate::graphics::language::Phrase;

const fn say(translations: &'static [&'static str; 2]) -> Phrase {
    Phrase::new(translations)
}

// Why a file cannot be read
pub const NO_FILES: Phrase = say(&["It is empty.", "里面没有内容。"]);
pub const FILE_TOO_LARGE: Phrase = say(&["It is over {0} MB.", "文件超过 {0} MB。"]);
pub const TOO_MUCH: Phrase = say(&[
    "Unpacked, it is over {0} MB or {1} files. Split it into smaller parts.",
    "解压后超过 {0} MB 或 {1} 个文件，请分批处理。",
]);
pub const TABLE_TOO_LARGE: Phrase = say(&[
    "It has over {0} rows or {1} cells. Split it into smaller parts.",
    "表格超过 {0} 行或 {1} 个单元格，请分批处理。",
]);
pub const TOO_MANY_CODES: Phrase = say(&[
    "It holds over {0} codes or students. Split it into smaller parts.",
    "回放码或学生超过 {0} 个，请分批处理。",
]);
pub const TOO_DEEP: Phrase =
    say(&["It lies in too many zips, one inside another.", "压缩包嵌套的层数太多。"]);
pub const IS_A_PDF: Phrase = say(&[
    "It is a PDF, which is not read. Copy the code out of it as text.",
    "这是 PDF 文件，无法读取。请把其中的回放码复制成文字。",
]);
pub const NOT_TEXT: Phrase = say(&[
    "It is a picture, or another kind of file that is not read. The code is needed as text.",
    "这是图片或其他无法读取的文件。回放码需要以文字提交。",
]);
pub const BAD_ZIP: Phrase =
    say(&["The zip is damaged, or needs a password. Unpack it first.", "压缩包已损坏或需要密码，请先解压。"]);
pub const BAD_WORKBOOK: Phrase =
    say(&["The workbook is damaged. Save it again, or as CSV.", "工作簿已损坏，请重新保存或另存为 CSV。"]);
pub const BAD_MAIL: Phrase = say(&["The email is damaged.", "邮件已损坏。"]);

// About a table
pub const NO_STUDENTS: Phrase = say(&["No student was found in it.", "没有找到学生。"]);
pub const NO_SUCH_ROW: Phrase = say(&["The table has no row {0}.", "表格没有第 {0} 行。"]);
pub const NO_SUCH_COLUMN: Phrase =
    say(&["The table has no column \"$\". It has: $.", "表格里没有“$”这一列。现有的列：$。"]);
pub const WHICH_CODES: Phrase = say(&[
    "Several columns hold codes: $. Which one is for this assignment?",
    "有多列含有回放码：$。哪一列是这次作业的？",
]);
pub const BAD_FULL_MARK: Phrase =
    say(&["The full mark must be a number above 0.", "满分必须是大于 0 的数。"]);
pub const HEADING_ROW: Phrase = say(&["Row {0} was read as the headings.", "第 {0} 行被视为表头。"]);
pub const TOTALS_ROW: Phrase =
    say(&["Row {0} was read as totals, not as a student.", "第 {0} 行被视为汇总行，不算作学生。"]);
pub const SKIPPED_SHEET: Phrase = say(&["$ has no codes, and was left out.", "$ 里没有回放码，已略过。"]);
pub const ONLY_HAND_INS: Phrase = say(&[
    "Students who handed in nothing are not in these files, so they have no row.",
    "没有提交的学生不在这些文件里，因此没有对应的行。",
]);
pub const OTHER_LINK: Phrase = say(&[
    "Most of the class played with other options. Is the link the right one? They played: $",
    "多数学生用的是另一组选项，请核对作业链接。他们用的是：$",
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

// The reason for a student's mark. The student may read it, so it blames nobody.
pub const RESULT: Phrase = say(&["$: $.", "$：$。"]);
pub const NOTHING: Phrase = say(&["Nothing was handed in.", "没有提交。"]);
pub const NO_CODE: Phrase =
    say(&["No replay code was found in what was handed in.", "提交的内容里没有找到回放码。"]);
pub const BEST_OF: Phrase = say(&["The best of {0} codes counts.", "共 {0} 个回放码，取最好的一个。"]);
pub const ALSO_REFUSED: Phrase = say(&["Another code did not count: $", "另有一个回放码未计入：$"]);
pub const ASSISTED: Phrase = say(&["Help was used.", "使用了辅助。"]);
pub const LATE: Phrase = say(&["Handed in late.", "迟交。"]);
pub const SHARED: Phrase = say(&["The same code is shared with $.", "回放码与 $ 的相同。"]);
pub const AND_MORE: Phrase = say(&["$ and {0} more", "$ 及另外 {0} 人"]);
pub const OTHERS_ID: Phrase =
    say(&["The code bears another student's ID, $.", "回放码里是另一名学生的学号 $。"]);
pub const WRONG_ID: Phrase =
    say(&["The code bears the ID $, but this student's is $.", "回放码里的学号是 $，而该学生的学号是 $。"]);
pub const SAME_ID: Phrase = say(&["The ID $ is also in a code from $.", "学号 $ 也出现在 $ 的回放码里。"]);
pub const UNCHECKED_ID: Phrase = say(&["The ID in the code is $.", "回放码里的学号是 $。"]);
pub const TWICE: Phrase = say(&["This student has more than one row.", "该学生有不止一行。"]);

// About an assignment
pub const NO_GAME: Phrase = say(&["Choose a game.", "请选择游戏。"]);
pub const NOT_A_FILE: Phrase = say(&[
    "That is the site's page round the file, and it does not pass options on. Upload the game file from above, which has them inside.",
    "这是网站包在文件外面的页面，不会传递选项。请改为上传上面的游戏文件，选项已锁在其中。",
]);
pub const ADDRESS_CLASHES: Phrase = say(&[
    "That address cannot take these options. Use the game file from above, which has them inside.",
    "这个地址无法附加这些选项。请改用上面的游戏文件，选项已锁在其中。",
]);
