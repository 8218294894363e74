"""The rules of the game: plain, immutable and quick to import. They are the authority."""

from little_spider.rules.cards import PACK, Card, Colour
from little_spider.rules.closing import closing_cards, has_no_closing_card
from little_spider.rules.dealers import DEALERS
from little_spider.rules.dealing import SET_UPS, Dealing, SetUp
from little_spider.rules.deals import NumberedDeal, deal, deal_number, find_deal
from little_spider.rules.errors import BoardError, IllegalMoveError, NotationError, Refusal
from little_spider.rules.moves import Build, Deal, Home, Move
from little_spider.rules.position import Position, replay
from little_spider.rules.rule_sets import DEFAULT_RULES, RULE_SETS, VARIANTS, RuleSet, rule_set
from little_spider.rules.steps import Step
