//! The text of `--help`. The values and defaults of the options are read from the options' definitions.

use crate::addons::game::Catalogue;
use crate::addons::options::{HELP, LANG, MENU, Opt, OptionSpec, SEED, SOUND, XRAY};
use crate::graphics::language::Language;
use std::io::{self, Write};
use tabwriter::TabWriter;

const USAGE: &str = "\
Priests & UFOs: Priests and Devils, and Hit UFO.

  priests-and-ufos [OPTIONS]            play in a window
  priests-and-ufos solve [OPTIONS] [--json | --dot]
                                        a shortest solution of the crossing, the steps of
                                        a --search, or the state graph
  priests-and-ufos verify CODE_OR_FILE... [--expect LINK] [--json]
                                        recompute replay codes; - is standard input
  priests-and-ufos grade EXPORT... --expect LINK [--out FILE] [--lang zh]
                                        the class's table with marks, as CSV. More flags:
                                        --heading-row N, --id-column NAME, --code-column NAME,
                                        --mark-column NAME, --out-of POINTS, --title TEXT,
                                        --regrade (replace the grades that the table has),
                                        --anyway (do not stop when most of the class fails)
                                        LINK may also be a game file or a SCORM package
  priests-and-ufos --version | --licences
";

pub fn write(games: Catalogue, out: &mut dyn Write) -> io::Result<()> {
    let mut out = TabWriter::new(out);
    writeln!(out, "{USAGE}\nOptions, with their defaults in brackets:")?;
    writeln!(out, "  --game\t{} (menu)\twhat opens", games.names().join(", "))?;
    writeln!(out, "{}\toff keeps the player in that game", line(&MENU))?;
    writeln!(out, "{}\toff removes hints, undo and the X-ray", line(&HELP))?;
    writeln!(out, "{}\ton opens with the X-ray shown", line(&XRAY))?;
    writeln!(out, "{}\toff also hides the control", line(&SOUND))?;
    writeln!(out, "  --lang\t{} (the last chosen)\tthe language at the start", LANG.allowed())?;
    writeln!(out, "  --seed\t{} (random)\tthe same seed gives the same game", SEED.allowed())?;
    writeln!(out, "  --student\tID, ask (none)\tgoes into the result and the replay code")?;
    writeln!(out, "  --replay\tCODE\tplays it back")?;
    for game in games.0.iter().filter(|game| !game.options.list().is_empty()) {
        writeln!(out, "\n{}:", Language::En.say(game.title))?;
        for option in game.options.list() {
            writeln!(out, "{}", line(option))?;
        }
    }
    out.flush()
}

fn line(option: Opt) -> String {
    let default = if option.default == OptionSpec::ALL { "all".into() } else { option.spell(option.default) };
    format!("  --{}\t{} ({default})", option.name, option.allowed())
}
