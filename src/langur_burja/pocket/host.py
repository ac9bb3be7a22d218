"""One phone's tables. The page's scripts bring the time and the stored logs, and store what comes back."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

import msgspec

from langur_burja.bots.roster import choose
from langur_burja.protocol import answers, coaching, messages
from langur_burja.protocol.addresses import address_of, new_id
from langur_burja.rules.errors import Refusal
from langur_burja.rules.settings import Settings
from langur_burja.rules.stakes import Stake
from langur_burja.table import due
from langur_burja.table.commands import Command, Opening
from langur_burja.table.decide import decide, open_table
from langur_burja.table.decide.draft import Decision
from langur_burja.table.decide.operator import resume
from langur_burja.table.events import Started
from langur_burja.table.record import record_of
from langur_burja.table.seals import Dice
from langur_burja.table.state import Table
from langur_burja.table.views import table_view, terms, your_view
from langur_burja.words.language import LANGUAGES

from . import saved_games
from .calls import Call, File, Reply, Save
from .errors import DamagedLog, EngineFault, NeedsServer, NewerGames, NotOnThisPhone
from .logs import Log, entries_of, row_of, table_of

# Every phone is the same device, so a game that is moved to another keeps its seats.
DEVICE = "pocket"
# Seconds before a tick that did nothing is tried again.
_BACKOFF = 0.25
# A clock that is found this many seconds past its end ran out while the game was closed or out of sight.
_OVERSLEPT = 2.0

_CALL = msgspec.json.Decoder(Call)


class _NeedsLogs(Exception):
    pass


class _Open(NamedTuple):
    table: Table
    log: Log


class Host:
    def __init__(self, random_bytes: Callable[[int], bytes]) -> None:
        self._random_bytes = random_bytes
        self._dice = Dice(lambda: random_bytes(32).hex())
        self._open: _Open | None = None  # A phone shows one table at a time.
        self._stakes: dict[object, Stake] = {}

    def __call__(self, text: str) -> str:
        """A `Call` in and a `Reply` out, both as JSON."""
        call = _CALL.decode(text)
        if call.forget:
            self._open = None
        try:
            reply = getattr(self, f"_{call.action}")(call)
        except _NeedsLogs:
            reply = Reply(needs="logs")
        except Refusal as refusal:
            reply = _refuse(call, refusal)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
                reply = Reply(needs="master")
            else:
                traceback.print_exc()
                self._open, reply = None, _refuse(call, EngineFault())
        return messages.encode(reply).decode()

    def _ask(self, call: Call) -> Reply:
        if call.table:
            answer = self._about_table(call)
            return _file(answer) if isinstance(answer, answers.Download) else Reply(answer=answer)
        if call.route == "terms":
            return Reply(answer=terms(messages.decode(msgspec.json.Decoder(Settings), call.body.encode())))
        if call.route != "tables":
            raise NeedsServer
        opening = messages.decode(msgspec.json.Decoder(Opening), call.body.encode())
        decision = open_table(new_id(self._random_bytes), DEVICE, opening, call.now, self._dice)
        return Reply(saves=[self._advance([], decision)], answer=address_of(decision.table.id))

    def _about_table(self, call: Call) -> object:
        (table, log), language = self._load(call), LANGUAGES[call.language]
        if not call.route:
            return answers.look(table, DEVICE, set(), call.now)
        if call.route in answers.OF_TABLE:
            return answers.OF_TABLE[call.route](table, call.query)
        if call.route == "hint":
            return coaching.hint(table, language)
        if call.route not in ("record.json", "record.csv", "review"):
            raise NeedsServer
        record = record_of(entries_of(log), answers.game_number(call.query.get("game")))
        if call.route == "record.csv":
            return answers.record_csv(record, language, call.query.get("utc_offset"))
        return coaching.review(record) if call.route == "review" else answers.record_json(record)

    def _watch(self, call: Call) -> Reply:
        """It also renews what is stored beside the log, which another edition may have written."""
        table, log = self._load(call)
        return _show(table, call.now, _save(table, log, len(log)))

    def _send(self, call: Call) -> Reply:
        table, log = self._load(call)
        command = messages.decode(messages.INCOMING, call.body.encode())
        if not isinstance(command, Command):
            raise NeedsServer
        decision = decide(table, DEVICE, command, call.now, self._dice)
        if decision is None:
            return _show(table, call.now)
        self._stakes = {}
        return _show(decision.table, call.now, self._advance(log, decision))

    def _tick(self, call: Call) -> Reply:
        table, log = self._load(call)
        ends = due.clock_ends(table)
        if ends is not None and call.now > ends + _OVERSLEPT:
            decision = resume(table, call.now, self._dice)
        else:
            stakes = {seat: self._stake(table, seat) for seat in due.staking_bots(table)}
            decision = due.tick(table, call.now, self._dice, {}, stakes)
        if decision is None:
            wake = due.next_tick(table, {})
            return Reply(wake=wake and max(wake, call.now + _BACKOFF))
        return _show(decision.table, call.now, self._advance(log, decision))

    def _pack(self, call: Call) -> Reply:
        """A table that cannot be read is left out, or the other phone would refuse them all."""
        sound = {}
        for log in _logs(call).values():
            with suppress(DamagedLog, NewerGames):
                sound[table_of(log).id] = log
        return _file(saved_games.pack(sound))

    def _unpack(self, call: Call) -> Reply:
        incoming, own = saved_games.unpack(call.body), _logs(call)
        news = saved_games.news(incoming, own)
        saves = [_save(table, log, len(own.get(table.id, ()))) for table, log in news]
        parted = any(table.id not in own and table.id not in incoming for table, _ in news)
        self._open = None
        return Reply(saves=saves, answer={"added": len(saves), "parted": parted})

    def _load(self, call: Call) -> _Open:
        if self._open is None or self._open.table.id != call.table:
            log = _logs(call).get(call.table)
            if not log:
                raise NotOnThisPhone
            self._open = _Open(table_of(log), log)
        return self._open

    def _advance(self, log: Log, decision: Decision) -> Save:
        if _needs_master(decision):
            import_module(
                "numpy"
            )  # Its download is asked for before the match, which could not go on without.
        self._open = _Open(decision.table, [*log, row_of(decision.entry)])
        return _save(*self._open, len(log))

    def _stake(self, table: Table, seat: int) -> Stake:
        """A bot lays one chip at each tick, and thinks only before the first."""
        assert table.game
        turn = (table.id, due.round_of(table), seat)
        if turn not in self._stakes:
            self._stakes[turn] = choose(table.game, seat, due.bot_rng(table, seat))
        return self._stakes[turn]


def _needs_master(decision: Decision) -> bool:
    """Even among people, for it plays on for one who leaves."""
    starts = any(isinstance(event, Started) for event in decision.entry.events)
    return starts and decision.table.settings.difficulty == "master"


def _logs(call: Call) -> dict[str, Log]:
    if call.logs is None:
        raise _NeedsLogs
    return call.logs


def _view(table: Table, now: float) -> messages.View:
    shown = msgspec.Raw(messages.encode(table_view(table, set())))
    return messages.View(now, list(table.recent.get(DEVICE, ())), your_view(table, DEVICE), shown)


def _save(table: Table, log: Log, stored: int) -> Save:
    changed = entries_of(log[-1:])[0].at
    [listed] = answers.listing([(table, changed)], DEVICE, changed)
    return Save(table.id, stored + 1, log[stored:], changed, listed, _view(table, changed))


def _show(table: Table, now: float, save: Save | None = None) -> Reply:
    view = msgspec.structs.replace(save.view, now=now) if save else _view(table, now)
    return Reply(saves=[save] if save else [], view=view, wake=due.next_tick(table, {}))


def _file(download: answers.Download) -> Reply:
    return Reply(file=File(download.name, download.media_type, download.body.decode()))


def _refuse(call: Call, refusal: Refusal) -> Reply:
    return Reply(why=messages.refused(messages.id_in(call.body.encode()), refusal, LANGUAGES[call.language]))
