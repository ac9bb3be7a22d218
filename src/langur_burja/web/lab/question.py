"""The question that an address holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from langur_burja.odds.bets import ONE_CHIP
from langur_burja.odds.limits import Exact, check_payout
from langur_burja.odds.reading import choose_cloth, choose_payout, payout_entries, read_whole
from langur_burja.rules.errors import BadStack
from langur_burja.rules.payouts import PAYOUTS, SCHEMES, Payout, scheme
from langur_burja.rules.reading import quoted, read_name, read_stake
from langur_burja.rules.stakes import BARE, Stake
from langur_burja.rules.symbols import Cloth

from .errors import EmptyBox

Fields = Mapping[str, str]

USUAL_RULES = "house"
DEFAULTS = {
    "faces": "6",
    "stake": "heart=10",
    "among": "alike",
    "purse": "200",
    "rounds": "50",
    "house_edge": "0",
    "throws": "10000",
    "seed": "1",
}
_LONGEST_STAKE = 200


@dataclass(frozen=True)
class Question:
    """What every answer needs. Each reads the rest from `fields`, so that a slip there spoils only it."""

    fields: Fields
    payout: Payout[Exact]
    rules: str | None
    """The payout's name, if it has one."""
    faces: int
    laid: Stake

    @classmethod
    def read(cls, fields: Fields) -> "Question":
        payout, rules = read_rules(fields)
        faces = read_whole(_filled(field(fields, "faces")))
        check_payout(payout, faces)
        laid = read_laid(fields, choose_cloth(fields.get("cloth"), payout.dice))
        return cls(fields, payout, rules, faces, laid)

    @property
    def stake(self) -> Stake:
        """A bare cloth asks about one chip."""
        return self.laid if self.laid.total else ONE_CHIP

    def text(self, name: str) -> str:
        return _filled(field(self.fields, name))

    def address(self, payout: Payout[Exact], rules: str | None = None) -> str:
        """The same stake under another payout. Two names can have one payout, so a name goes first."""
        kept = {name: self.fields[name] for name in ("faces", "stake", "cloth") if name in self.fields}
        if rules and PAYOUTS[rules] == payout:
            return "?" + urlencode({"rules": rules, **kept}, safe=",=")
        return "?" + urlencode({"payout": ",".join(map(str, payout.gains)), **kept}, safe=",=/")


def field(fields: Fields, name: str) -> str:
    return fields.get(name, DEFAULTS[name])


def read_rules(fields: Fields) -> tuple[Payout[Exact], str | None]:
    """The payout, and its name if it has one."""
    typed = fields.get("payout")
    rules = fields.get("rules", USUAL_RULES if typed is None else None)
    for entry in payout_entries(typed or ""):
        _filled(entry)
    payout = choose_payout(rules, typed, read_whole(_filled(fields["dice"])) if "dice" in fields else None)
    return payout, read_name(rules, PAYOUTS) if rules else _name_of(payout)


def read_laid(fields: Fields, cloth: Cloth) -> Stake:
    text = field(fields, "stake").strip()
    if len(text) > _LONGEST_STAKE:
        raise BadStack(quoted(text))
    return read_stake(text, cloth) if text else BARE


def named_payouts(dice: int) -> dict[str, Payout[int]]:
    """Every payout with a name for so many dice."""
    fixed = {name: payout for name, payout in PAYOUTS.items() if payout.dice == dice}
    return fixed | {name: scheme(name, dice) for name in SCHEMES}


def _name_of(payout: Payout[Exact]) -> str | None:
    return next((name for name, named in named_payouts(payout.dice).items() if named == payout), None)


def _filled(text: str) -> str:
    if not text.strip():
        raise EmptyBox
    return text
