"""Positions, records and links that several tests share, and where the saved ones are."""

from tools import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
CASES = ROOT / "tests" / "cases"

GAMES = ["sampan", "voller-hund", "goock", "hund"]
HUND = "game: hund\nAnn: 7H KC 7C 9D\nBob: 10C AD 8H\nCy: QD JH QS\npile: 8S 9C\nturn: Ann"
SAMPAN = "game: sampan\nAnn: 2C 9C 3H\nBob: 9D 3H 5H\nCy: 4H KS\npile: 9D\nstock: AH 2C"

ENDING = "game: hund\nAnn: KC QD 7H\nBob: 7C 7S\nCy: AC 8H\npile: 8S\nturn: Ann"

EXERCISE = "game: hund\nAnn: 7H 9H KS 10C\nBob: QC AD\nCy: QD JH\npile: 8S 10H\nturn: Ann"
PUZZLE = "game: hund\nAnn: QD QS 7H JH\nBob: 7D 9H 10H\nCy: QC JS AS\npile: 8S QH\nturn: Ann"
EVERY_GAME = [
    ("sampan", None),
    ("sampan", {"empty_stock": "fewest"}),
    ("voller-hund", None),
    ("goock", None),
    ("goock", {"eight_earns_lead": False}),
    ("hund", None),
    ("hund", {"match_earns_lead": False}),
]

POSITION = "game: hund\nAnn: 7H KC 7C\nBob: 10C AD\nCy: QD JH\npile: 8S 9C\nturn: Ann\n"
RECORD = POSITION + "moves: 1. KC [ask] {Grüße ♣} (1. 7C {or this}) 2. 7H\n"
LINKS = (FIXTURES / "links-1.txt").read_text(encoding="utf-8").split()
SITE = "https://cards.example.org/4b/"

WALK_START = "game: hund\nAnn: 7H 9H KS\nBob: 10C AD\nCy: QD JH\npile: 8S 10H\nturn: Ann\n"
WALKTHROUGH = (
    WALK_START + "moves: {Hearts.} 7H {Now a lead.} KS [ask] {Bob is stuck.} (9H {Also fine.}) pickup JH QD"
)
