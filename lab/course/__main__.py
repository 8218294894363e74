"""Write the course's exercises. The same principles and solver give the same file."""

from lab.course.dealing import deal_chapter
from lab.course.principles import principle_chapters
from lab.course.rules import rules_chapter
from lab.entries import write_entries
from little_spider.content.entries import FOLDER


def main() -> None:
    lessons = [*rules_chapter(), *principle_chapters(), *deal_chapter()]
    write_entries(FOLDER / "lessons.tsv", "lab.course", lessons)


if __name__ == "__main__":
    main()
