"""Write the course's exercises. The same catalogue and solver give the same file."""

from lab.course.rules import rules_chapter
from lab.course.techniques import technique_chapters
from lab.course.whole_game import whole_game_chapter
from lab.entries import write_entries
from little_spider.content.entries import FOLDER


def main() -> None:
    lessons = [*rules_chapter(), *technique_chapters(), *whole_game_chapter()]
    write_entries(FOLDER / "lessons.tsv", "lab.course", lessons)


if __name__ == "__main__":
    main()
