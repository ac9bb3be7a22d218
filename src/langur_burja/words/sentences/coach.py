"""The reasons that the coach gives."""

from langur_burja.words.language import N_

REASONS = {
    "no-chips": N_("You have no chips left to stake. Just press Done."),
    "out-of-reach": N_("You lead by {lead}. Keep staking the least, and nobody can catch you."),
    "copy-to-win": N_("Last round, you lead and stake last: copy them, and they cannot catch you."),
    "safe": N_("Last round, and you stake last: with this stake you win however the dice fall."),
    "wins-on": N_("Last round, and you stake last: this wins on {wins} of the 216 ways the dice can fall."),
    "wins-or-draws": N_(
        "Last round, and you stake last: of the 216 ways the dice can fall, "
        "this wins on {wins} and draws on {draws}."
    ),
    "too-far-behind": N_("You are {gap} behind, and no stake can make that up now."),
    "needs-a-slip": N_("If they play their best you cannot win. Stake this, and hope that they slip."),
    "stay-safe": N_("You lead by {lead}. This stake keeps you safe, as long as you go on playing well."),
    "copy": N_("You lead by {lead}. Copy your nearest rival, and they gain nothing on you this round."),
    "copy-level": N_("You are level. Copy their stake, and you stay level however the dice fall."),
    "copy-behind": N_("You are {gap} behind. Copy the leader, so that the gap cannot grow this round."),
    "shadow": N_("You lead by {lead}. Back what your nearest rival backed, so that their luck is yours too."),
    "spread": N_(
        "Spread your chips: this gains on {throws} of the 216 ways the dice can fall, "
        "and one symbol gains on only 91."
    ),
    "protect": N_("You lead by {lead}. Keep your stake small, and a bad throw costs you {total} at most."),
    "small": N_("A big stake would not help you here. Stake only {total}, and a bad throw costs no more."),
    "break-away": N_(
        "You are {gap} behind. Back what the leader did not, so that you can win when they lose."
    ),
    "chase": N_("You are {gap} behind. Take a risk, because a lucky throw is your way back."),
    "press": N_("Be bold and risk {total}: it gains on {throws} of the 216 ways the dice can fall."),
}
