"""Solves or plays many deals, keeps the results, and says what share of them is won."""

from little_spider.study.errors import StudyError
from little_spider.study.folder import StudyFolder, read_rows
from little_spider.study.interval import paired_interval, wilson_interval
from little_spider.study.rows import ResultRow, StudySettings
from little_spider.study.running import Study, run_here
from little_spider.study.subjects import Selection, Subject
from little_spider.study.summary import Summary, Tally
