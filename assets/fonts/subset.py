#!/usr/bin/python3
"""Remakes body.otf and title.otf with just the characters that the texts use, and the small font of one example.

On Debian: apt-get install python3-fonttools fonts-noto-cjk-extra, then run this file.
Elsewhere, give the folder that holds the two Noto CJK collections as the argument.
"""

import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
SOURCES = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE = 2  # its place in each collection
NEVER_DRAWN = ("#", "say.", "error.", "page.", "table.")


def write_subset(source: str, target: str, characters: str) -> None:
    font = TTFont(SOURCES / source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"]))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(HERE / target)


lines = [line for file in (HERE.parent / "text").glob("*/*.txt") for line in file.read_text("utf-8").splitlines()]
drawn = [line.split(" = ", 1) for line in lines if " = " in line and not line.startswith(NEVER_DRAWN)]
in_code = string.ascii_letters + string.digits + string.punctuation + " ·×←↑→↓"
write_subset("NotoSansCJK-Medium.ttc", "body.otf", in_code + "".join(text for _, text in drawn))
write_subset("NotoSerifCJK-Black.ttc", "title.otf", string.ascii_letters + string.digits + " +-/.,:!?'%" + "".join(text for key, text in drawn if key.startswith("title.")))
write_subset("NotoSerifCJK-Black.ttc", "../../examples/macroquad/assets/serif.otf", "弓箭手")
