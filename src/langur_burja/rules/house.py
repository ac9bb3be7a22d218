"""The House game: six dice, and everyone bets at once against the House."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from . import errors
from .cards import Card, line
from .game import Legal, put, staking_legal
from .ledger import Account, Ledger
from .moves import (
    CarryOn,
    Clear,
    Close,
    Done,
    End,
    Join,
    Lay,
    Leave,
    Move,
    PassHouse,
    Repeat,
    SetLimits,
    Throw,
    TopUp,
    Undo,
    Unready,
)
from .payouts import settle
from .settings import MOST_PLAYERS, HouseSettings, check_amount
from .stakes import BARE, Stake
from .symbols import SYMBOLS

FIRST_HOUSE = 0
# An evening has no last round, so the position keeps only this many cards. They are what can be undone.
CARDS_KEPT = 30


class HouseGame(Struct, frozen=True, tag="house"):
    """A position. Seat 0 is the House at first. The House's pile is that seat's result as the House."""

    settings: HouseSettings
    accounts: tuple[Account, ...] = (Account(FIRST_HOUSE, 0),)
    stakes: tuple[Stake, ...] = (BARE,)
    last_bets: tuple[Stake, ...] = (BARE,)
    players: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    round: int = 1
    closed: bool = False
    over: bool = False
    cards: tuple[Card, ...] = ()
    house: int = FIRST_HOUSE
    house_since: int = 1  # A round.
    waiting: Account | None = None  # The House's own account as a player.
    returned: tuple[Stake, ...] = ()  # By an undo. They were bets, so they stand even if the least has risen.

    @classmethod
    def start(cls, settings: HouseSettings | None = None, players: int = 1) -> "HouseGame":
        game = cls(settings or HouseSettings())
        for seat in range(1, players + 1):
            game = game.apply(Join(seat))
        return game

    @property
    def dealer(self) -> int:
        return self.house

    @property
    def piles(self) -> tuple[int, ...]:
        return tuple([account.purse for account in self.accounts])

    @property
    def staking(self) -> tuple[int, ...]:
        if self.closed or self.over:
            return ()
        return tuple([seat for seat in self.players if seat not in self.ready])

    @property
    def winners(self) -> tuple[int, ...]:
        """Once it is over, whoever won most, be it the House."""
        totals = self.ledger.totals if self.over else {}
        best = max(totals.values(), default=0)
        return tuple(seat for seat, total in totals.items() if total == best > 0)

    @property
    def ledger(self) -> Ledger:
        lines = put(self.accounts, self.house, self._as_player())
        players = lines if self.waiting else lines[1:]
        expected = -sum(account.bets for account in players) * self.settings.payout.expected_gain()
        return Ledger(players, -sum(account.winnings for account in players), str(expected))

    @property
    def can_undo(self) -> bool:
        return not self.over and bool(self.cards) and self.round > self.house_since

    def ceiling(self, seat: int) -> int:
        return min(self.settings.most, self.accounts[seat].purse)

    def legal(self, seat: int) -> Legal:
        if seat == self.house and not self.over:
            return Legal(("throw",) if self.closed else ("close",), at_risk=self._at_risk())
        if seat not in self.staking:
            return Legal()
        stake, last = self.stakes[seat], self.last_bets[seat]
        room = 0 if self.is_empty(seat) else max(self.ceiling(seat) - stake.total, 0)
        legal = staking_legal(self.settings, stake, room, self._missing(seat))
        if 0 < last.total <= self.ceiling(seat):
            return replace(legal, moves=(*legal.moves, "repeat"))
        return legal

    def is_empty(self, seat: int) -> bool:
        """Whether a player's purse cannot meet the least bet."""
        return self.accounts[seat].purse < self.settings.least

    def apply(self, move: Move) -> "HouseGame":
        """The game after `move`, or a `Refusal`."""
        if self.over and not isinstance(move, CarryOn):
            raise errors.GameOver
        match move:
            case Throw():
                return self._after(self._card(move))
            case Close() | End() | CarryOn() | Undo() | SetLimits():
                self._check_house(move)
            case Join(seat) | PassHouse(seat) if seat == self.house or not 0 <= seat <= len(self.accounts):
                raise errors.NoSuchSeat(seat)
            case Join(seat):
                if seat in self.players:
                    raise errors.NoSuchSeat(seat)
                if len(self.players) >= MOST_PLAYERS:
                    raise errors.TableFull(MOST_PLAYERS)
            case PassHouse(seat):
                if self.closed and any(stake.total for stake in self.stakes[seat : seat + 1]):
                    raise errors.BettingClosed
            case _ if move.seat not in self.players:
                raise errors.NotInThisGame if move.seat == self.house else errors.NoSuchSeat(move.seat)
            case Leave(seat) if self.closed and self.stakes[seat].total:
                raise errors.BettingClosed
            case Unready() if self.closed:
                raise errors.BettingClosed
            case TopUp(seat, None) if not self.is_empty(seat):
                raise errors.PurseNotEmpty
            case TopUp(_, amount) if amount is not None:
                check_amount("top-up", amount)
            case Lay() | Clear() | Repeat() | Done():
                self._check_staking(move)
        return self._after(move)

    def _check_house(self, move: Close | End | CarryOn | Undo | SetLimits) -> None:
        if move.seat != self.house:
            raise errors.NotTheDealer
        if self.closed and isinstance(move, Close | SetLimits):
            raise errors.BettingClosed
        if isinstance(move, Undo) and not self.can_undo:
            raise errors.NothingToUndo

    def _at_risk(self) -> int:
        """The most that any throw would cost the House."""
        gains = self.settings.payout.gains
        bets = [stake.amounts for stake in self._bets()]
        first, *others = (sum(column) for column in zip(*bets, strict=True))
        # cost[n] is the worst that n dice can do among the symbols so far.
        cost = [first * gain for gain in gains]
        for total in others:
            cost = [max(cost[n - k] + total * gains[k] for k in range(n + 1)) for n in range(len(gains))]
        return max(cost[-1], 0)

    def _missing(self, seat: int) -> int:
        """A player may sit the round out, so a bare cloth lacks nothing."""
        stake = self.stakes[seat]
        stands = not stake.total or stake in self.returned[seat : seat + 1]
        return 0 if stands else max(self.settings.least - stake.total, 0)

    def _bets(self) -> tuple[Stake, ...]:
        """Chips that come to less than the least were never a bet."""
        return tuple(BARE if self._missing(seat) else stake for seat, stake in enumerate(self.stakes))

    def _check_staking(self, move: Lay | Clear | Repeat | Done) -> None:
        if self.closed:
            raise errors.BettingClosed
        if move.seat in self.ready:
            raise errors.AlreadyDone
        stake = self.stakes[move.seat]
        match move:
            case Lay(seat, symbol, amount):
                if symbol not in SYMBOLS:
                    raise errors.UnknownSymbol(str(symbol))
                if type(amount) is not int or amount < 1:
                    raise errors.BadAmount(str(amount))
                if amount > (room := self.legal(seat).room):
                    raise errors.AboveCeiling(room)
            case Clear(_, symbol) if symbol not in stake.stacks:
                raise errors.NothingToClear
            case Repeat(seat) if self.last_bets[seat] == BARE:
                raise errors.NothingToRepeat
            case Repeat(seat) if self.last_bets[seat].total > self.ceiling(seat):
                raise errors.AboveCeiling(self.ceiling(seat))
            case Done(seat) if self._missing(seat):
                raise errors.BelowFloor(missing=self._missing(seat))

    def _card(self, throw: Throw) -> Card:
        if throw.seat != self.house:
            raise errors.NotTheDealer
        if not self.closed:
            raise errors.StakingOpen
        payout = self.settings.payout
        settle(BARE, throw.faces, payout)  # The faces are checked even when nobody has bet.
        lines = (
            line(seat, stake, self.accounts[seat].purse, throw.faces, payout)
            for seat, stake in enumerate(self.stakes)
            if stake != BARE
        )
        return Card(self.round, self.house, tuple(throw.faces), payout, tuple(lines))

    def _after(self, step: Move | Card) -> "HouseGame":
        match step:
            case Lay(seat, symbol, amount):
                return self._with_stake(seat, self.stakes[seat].plus(symbol, amount))
            case Clear(seat, symbol):
                return self._with_stake(seat, self.stakes[seat].without(symbol))
            case Repeat(seat):
                return self._with_stake(seat, self.last_bets[seat])
            case Done(seat):
                return replace(self, ready=(*self.ready, seat))
            case Unready(seat):
                return replace(self, ready=_without(self.ready, seat))
            case Close():
                return replace(self, stakes=self._bets(), closed=True)
            case Join(seat):
                return self._joined(seat)
            case Leave(seat):
                return self._left(seat)
            case TopUp(seat, amount):
                account, added = self.accounts[seat], amount or self.settings.purse
                account = replace(account, purse=account.purse + added, top_ups=account.top_ups + added)
                return replace(self, accounts=put(self.accounts, seat, account))
            case End():
                return replace(self._swept(), over=True)
            case CarryOn():
                return replace(self, over=False)
            case PassHouse(seat):
                return self._passed(seat)
            case SetLimits(_, least, most):
                return replace(self, settings=self._limited(least, most))
            case Undo():
                return self._undone()
            case Card():
                return self._paid(step)
        raise errors.NotInThisGame

    def _with_stake(self, seat: int, stake: Stake) -> "HouseGame":
        return replace(self, stakes=put(self.stakes, seat, stake))

    def _swept(self) -> "HouseGame":
        return replace(self, stakes=(BARE,) * len(self.stakes), ready=(), closed=False, returned=())

    def _joined(self, seat: int) -> "HouseGame":
        game = replace(self, players=tuple(sorted((*self.players, seat))))
        if seat < len(self.accounts):
            return game
        accounts = (*self.accounts, Account(seat, self.settings.purse))
        return replace(
            game, accounts=accounts, stakes=(*self.stakes, BARE), last_bets=(*self.last_bets, BARE)
        )

    def _left(self, seat: int) -> "HouseGame":
        players, ready = _without(self.players, seat), _without(self.ready, seat)
        return replace(self._with_stake(seat, BARE), players=players, ready=ready)

    def _limited(self, least: int, most: int) -> HouseSettings:
        # A newcomer must be able to bet. And `replace` would not check them.
        limits: dict[str, Any] = {"least": least, "most": most, "purse": max(self.settings.purse, least)}
        return HouseSettings(**asdict(self.settings) | limits)

    def _as_player(self) -> Account:
        account = self.waiting or Account(self.house, self.settings.purse)
        return replace(account, as_house=self.accounts[self.house].purse)

    def _passed(self, seat: int) -> "HouseGame":
        game = self._joined(seat)._left(seat)._joined(self.house)
        waiting = game.accounts[seat]
        accounts = put(game.accounts, self.house, self._as_player())
        accounts = put(accounts, seat, Account(seat, waiting.as_house, winnings=waiting.as_house))
        return replace(game, accounts=accounts, house=seat, house_since=self.round, waiting=waiting)

    def _paid(self, card: Card) -> "HouseGame":
        last_bets = list(self.last_bets)
        for paid in card.lines:
            last_bets[paid.seat] = paid.stake
        return replace(
            self._swept(),
            accounts=self._booked(card, 1),
            last_bets=tuple(last_bets),
            round=self.round + 1,
            cards=(*self.cards, card)[-CARDS_KEPT:],
        )

    def _undone(self) -> "HouseGame":
        card = self.cards[-1]
        bets = {paid.seat: paid.stake for paid in card.lines}
        stakes = tuple(bets.get(seat, BARE) for seat in range(len(self.stakes)))
        game = replace(self._swept(), stakes=stakes, returned=stakes, round=card.round, cards=self.cards[:-1])
        earlier = dict.fromkeys(bets, BARE) | {
            paid.seat: paid.stake for kept in game.cards for paid in kept.lines
        }
        last_bets = tuple(earlier.get(seat, bet) for seat, bet in enumerate(self.last_bets))
        return replace(game, accounts=self._booked(card, -1), last_bets=last_bets)

    def _booked(self, card: Card, sign: int) -> tuple[Account, ...]:
        """The accounts with a card entered, or with -1, taken out."""
        accounts = list(self.accounts)
        for paid in card.lines:
            old, gain = accounts[paid.seat], sign * paid.gain
            bets = old.bets + sign * paid.stake.total
            accounts[paid.seat] = replace(
                old, purse=old.purse + gain, bets=bets, winnings=old.winnings + gain
            )
        total = accounts[self.house].purse - sign * sum(paid.gain for paid in card.lines)
        accounts[self.house] = Account(self.house, purse=total, winnings=total)
        return tuple(accounts)


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
