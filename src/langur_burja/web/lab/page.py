"""GET /odds. The script asks for the same address as a shared link does, and takes the parts that changed."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from langur_burja.protocol.errors import TooLarge
from langur_burja.rules.errors import Refusal
from langur_burja.rules.payouts import SCHEMES
from langur_burja.rules.reading import read_name
from langur_burja.web import visitor
from langur_burja.web.pages import render
from langur_burja.web.responses import status_of
from langur_burja.words.lab import NAMES, Wording
from langur_burja.words.sentences import explain

from . import payouts, stakes
from .answer import Answer
from .form import MOST_DICE, Form
from .question import Question
from .worker import Worker

Answering = Callable[[Question, Wording], Answer]

FURTHER: dict[str, Answering] = {
    "compare": payouts.compare,
    "evening": stakes.evening,
    "fair": payouts.fair,
    "grid": payouts.grid,
    "sweep": payouts.sweep,
    "simulate": stakes.simulate,
}
# With no more dice than a real game has, these take a few milliseconds and need no second process.
_LIGHT = (stakes.one_throw, payouts.fair, payouts.grid)
_FEW_DICE = 6
_LONGEST_QUERY = 8000

_worker = Worker()


async def odds(request: Request) -> Response:
    if len(request.scope["query_string"]) > _LONGEST_QUERY:
        raise TooLarge(_LONGEST_QUERY)
    fields, say = dict(request.query_params), Wording(visitor.language(request))
    question = throw = further = refusal = None
    asked = ""
    try:
        asked = read_name(fields["ask"], FURTHER) if fields.get("ask") else ""
        question = Question.read(fields)
        throw = await _answer(stakes.one_throw, question, say)
        if asked:
            further = await _answer(FURTHER[asked], question, say)
    except Refusal as refused:
        refusal = refused
    return render(
        request,
        "odds/page.html",
        status_of(refusal) if refusal else 200,
        say=say,
        form=Form.of(fields),
        expected_gain=question and throw and question.payout.expected_gain(question.faces),
        throw=throw,
        asked=asked,
        further=further,
        refusal=refusal and explain(refusal, say.language),
        names=NAMES,
        schemes=list(SCHEMES),
        most_dice=MOST_DICE,
    )


async def _answer(answering: Answering, question: Question, say: Wording) -> Answer:
    if answering in _LIGHT and question.payout.dice <= _FEW_DICE:
        return answering(question, say)
    return await _worker.run(partial(answering, question, say))
