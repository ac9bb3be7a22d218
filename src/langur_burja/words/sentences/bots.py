"""Sentences for the refusals of the bots."""

from langur_burja.words.language import N_

SENTENCES = {
    "nothing-to-hint": N_("Nobody is staking now, so there is nothing to advise."),
    "match-not-over": N_("The review is ready once the match has ended."),
    "illegal-stake": N_("The bot “{name}” made an illegal stake in round {round}: {text}."),
    "not-a-stake": N_("The bot “{name}” returned {text}, which is not a Stake."),
    "bot-failed": N_("The bot “{name}” failed: {detail}"),
    "no-tables": N_("There are no solved tables in {text}. “langur-burja solve” says where it keeps them."),
    "not-solved": N_("No solved table has this position. “langur-burja solve” makes one, for two seats."),
    "no-such-bot": N_("There is no bot “{name}”. Name one of {choices}, or your own as module:name."),
    "bot-not-loaded": N_("The bot “{name}” could not be loaded: {detail}"),
}

# The names that fill {setting}.
N_("matches"), N_("number of bots"), N_("effort"), N_("action")
