"""Write the course's exercises. The same principles and solver give the same file."""

import json

from lab.course.dealing import deal_chapter
from lab.course.principles import principle_chapters
from lab.course.rules import rules_chapter
from little_spider.activities.course import FILE
from little_spider.shapes import plain


def main() -> None:
    lessons = [*rules_chapter(), *principle_chapters(), *deal_chapter()]
    lines = (json.dumps({k: v for k, v in plain(it).items() if v}) for it in lessons)
    FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
