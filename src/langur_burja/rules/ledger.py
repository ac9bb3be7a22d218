"""The ledger of an evening, and the payments that settle it."""

from collections.abc import Mapping

from msgspec import Struct


class Account(Struct, frozen=True):
    """A House-game player's line of the ledger. Top-ups are no part of the winnings."""

    seat: int
    purse: int
    bets: int = 0
    winnings: int = 0
    top_ups: int = 0
    as_house: int = 0  # Their result while they were the House.


class Payment(Struct, frozen=True):
    payer: int
    payee: int
    amount: int


class Ledger(Struct, frozen=True):
    """`expected` is the House's total that the odds foresaw for these bets, as an exact fraction."""

    accounts: tuple[Account, ...]
    house: int
    expected: str

    @property
    def totals(self) -> dict[int, int]:
        """Each seat's winnings as a player and as the House. They sum to zero."""
        totals = {account.seat: account.winnings + account.as_house for account in self.accounts}
        # Seat 0 has no line for as long as it has only been the House.
        return {0: -sum(totals.values())} | totals

    @property
    def payments(self) -> list[Payment]:
        return payments(self.totals)


def payments(totals: Mapping[int, int]) -> list[Payment]:
    """Each payment clears somebody, so there are fewer than people. One that clears two goes first."""
    owed = {who: total for who, total in totals.items() if total}
    found = []
    while owed:
        due = {total: who for who, total in owed.items() if total > 0}
        payer = min(owed, key=lambda who: (-owed[who] not in due, owed[who]))
        payee = due.get(-owed[payer], due[max(due)])
        amount = min(-owed[payer], owed[payee])
        found.append(Payment(payer, payee, amount))
        owed[payer] += amount
        owed[payee] -= amount
        owed = {who: total for who, total in owed.items() if total}
    return found
