"""The House game: six dice, and everyone bets at once against seat 0."""

from msgspec import Struct
from msgspec.structs import replace

from . import errors
from .cards import Account, Card, Ledger, line
from .game import Legal, put, staking_legal
from .moves import Clear, Close, Done, End, Join, Lay, Leave, Move, Repeat, Throw, TopUp
from .payouts import settle
from .settings import MOST_PLAYERS, HouseSettings
from .stakes import BARE, Stake
from .symbols import SYMBOLS

HOUSE = 0
# An evening has no last round, so the position keeps only this many cards.
CARDS_KEPT = 10


class HouseGame(Struct, frozen=True, tag="house"):
    """A position. Seat 0 is the House, and its pile is its running total."""

    settings: HouseSettings
    accounts: tuple[Account, ...] = (Account(HOUSE, 0),)
    stakes: tuple[Stake, ...] = (BARE,)
    last_bets: tuple[Stake, ...] = (BARE,)
    players: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    round: int = 1
    closed: bool = False
    over: bool = False
    cards: tuple[Card, ...] = ()

    @classmethod
    def start(cls, settings: HouseSettings | None = None, players: int = 1) -> "HouseGame":
        game = cls(settings or HouseSettings())
        for seat in range(1, players + 1):
            game = game.apply(Join(seat))
        return game

    @property
    def dealer(self) -> int:
        return HOUSE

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
        best = max(account.winnings for account in self.accounts)
        if not self.over or best <= 0:
            return ()
        return tuple(account.seat for account in self.accounts if account.winnings == best)

    @property
    def ledger(self) -> Ledger:
        house, *players = self.accounts
        expected = -sum(account.bets for account in players) * self.settings.payout.expected_gain()
        return Ledger(tuple(players), house.purse, str(expected))

    def ceiling(self, seat: int) -> int:
        return min(self.settings.most, self.accounts[seat].purse)

    def legal(self, seat: int) -> Legal:
        if seat == HOUSE and not self.over:
            return Legal(("throw",) if self.closed else ("close",), at_risk=self._at_risk())
        if seat not in self.staking:
            return Legal()
        stake, last = self.stakes[seat], self.last_bets[seat]
        room = 0 if self.is_empty(seat) else self.ceiling(seat) - stake.total
        legal = staking_legal(self.settings, stake, room, self._missing(stake))
        if 0 < last.total <= self.ceiling(seat):
            return replace(legal, moves=(*legal.moves, "repeat"))
        return legal

    def is_empty(self, seat: int) -> bool:
        """Whether a player's purse cannot meet the least bet."""
        return self.accounts[seat].purse < self.settings.least

    def apply(self, move: Move) -> "HouseGame":
        """The game after `move`, or a `Refusal`."""
        if self.over:
            raise errors.GameOver
        match move:
            case Throw():
                return self._after(self._card(move))
            case Close(seat) | End(seat) if seat != HOUSE:
                raise errors.NotTheDealer
            case Close() if self.closed:
                raise errors.BettingClosed
            case Close() | End():
                pass
            case Join(seat):
                if seat in self.players or not HOUSE < seat <= len(self.accounts):
                    raise errors.NoSuchSeat(seat)
                if len(self.players) == MOST_PLAYERS:
                    raise errors.TableFull(MOST_PLAYERS)
            case _ if move.seat not in self.players:
                raise errors.NotInThisGame if move.seat == HOUSE else errors.NoSuchSeat(move.seat)
            case Leave(seat) if self.closed and self.stakes[seat].total:
                raise errors.BettingClosed
            case TopUp(seat) if not self.is_empty(seat):
                raise errors.PurseNotEmpty
            case Lay() | Clear() | Repeat() | Done():
                self._check_staking(move)
        return self._after(move)

    def _at_risk(self) -> int:
        """The most that any throw would cost the House."""
        gains = self.settings.payout.gains
        bets = [stake.amounts for stake in self.stakes if not self._missing(stake)]
        first, *others = (sum(column) for column in zip(*bets, strict=True))
        # cost[n] is the worst that n dice can do among the symbols so far.
        cost = [first * gain for gain in gains]
        for total in others:
            cost = [max(cost[n - k] + total * gains[k] for k in range(n + 1)) for n in range(len(gains))]
        return max(cost[-1], 0)

    def _missing(self, stake: Stake) -> int:
        """A player may sit the round out, so a bare cloth lacks nothing."""
        return max(self.settings.least - stake.total, 0) if stake.total else 0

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
            case Done() if self._missing(stake):
                raise errors.BelowFloor(missing=self._missing(stake))

    def _card(self, throw: Throw) -> Card:
        if throw.seat != HOUSE:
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
        return Card(self.round, HOUSE, tuple(throw.faces), payout, tuple(lines))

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
            case Close():
                # A bet still under the least was never a bet, so it is handed back.
                stakes = tuple(BARE if self._missing(stake) else stake for stake in self.stakes)
                return replace(self, stakes=stakes, closed=True)
            case Join(seat):
                return self._joined(seat)
            case Leave(seat):
                players, ready = (
                    tuple(s for s in seats if s != seat) for seats in (self.players, self.ready)
                )
                return replace(self._with_stake(seat, BARE), players=players, ready=ready)
            case TopUp(seat):
                account, added = self.accounts[seat], self.settings.purse
                account = replace(account, purse=account.purse + added, top_ups=account.top_ups + added)
                return replace(self, accounts=put(self.accounts, seat, account))
            case End():
                return replace(self._swept(), over=True)
            case Card():
                return self._paid(step)
        raise errors.NotInThisGame

    def _with_stake(self, seat: int, stake: Stake) -> "HouseGame":
        return replace(self, stakes=put(self.stakes, seat, stake))

    def _swept(self) -> "HouseGame":
        return replace(self, stakes=(BARE,) * len(self.stakes), ready=(), closed=False)

    def _joined(self, seat: int) -> "HouseGame":
        game = replace(self, players=tuple(sorted((*self.players, seat))))
        if seat < len(self.accounts):
            return game
        accounts = (*self.accounts, Account(seat, self.settings.purse))
        return replace(
            game, accounts=accounts, stakes=(*self.stakes, BARE), last_bets=(*self.last_bets, BARE)
        )

    def _paid(self, card: Card) -> "HouseGame":
        accounts, last_bets = list(self.accounts), list(self.last_bets)
        for paid in card.lines:
            old = accounts[paid.seat]
            bets, winnings = old.bets + paid.stake.total, old.winnings + paid.gain
            accounts[paid.seat] = replace(old, purse=paid.pile, bets=bets, winnings=winnings)
            last_bets[paid.seat] = paid.stake
        total = accounts[HOUSE].purse - sum(paid.gain for paid in card.lines)
        accounts[HOUSE] = Account(HOUSE, purse=total, winnings=total)
        return replace(
            self._swept(),
            accounts=tuple(accounts),
            last_bets=tuple(last_bets),
            round=self.round + 1,
            cards=(*self.cards, card)[-CARDS_KEPT:],
        )
