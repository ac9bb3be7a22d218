from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from langur_burja import MatchSettings, Refusal, Stake, errors
from langur_burja.bots import arena, legal_stakes, perfect
from langur_burja.bots.environment import as_bot, env, raw_env

RULES = [MatchSettings(), MatchSettings(players=2, chips=10), MatchSettings(players=6, symbols=1, least=10)]


# PettingZoo spares only its own games these remarks on an observation with a mask.


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("make", [env, raw_env])
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoos_own_tests_pass(make, rules):
    api_test(make(rules), num_cycles=50)
    seed_test(lambda: make(rules), num_cycles=50)
    render_test(lambda render_mode: make(rules, render_mode))


def played(game, seed):
    """The rewards of a match between Perfects, and what each was shown."""
    game.reset(seed=seed)
    rewards, shown, rng = {}, [], Random(1)
    for agent in game.agent_iter():
        observation, rewards[agent], over, _, _ = game.last()
        shown.append((game.match, observation))
        game.step(None if over else game.stakes.index(perfect(game.match, game.match.turn, rng)))
    return [rewards[agent] for agent in game.possible_agents], shown


@pytest.mark.parametrize("rules", RULES)
def test_the_mask_is_the_legal_stakes_and_the_rewards_go_to_the_winners(rules):
    game = raw_env(rules)
    for seed in range(4):
        rewards, shown = played(game, seed)
        for match, seen in shown:
            allowed = tuple(game.stakes[action] for action in np.flatnonzero(seen["action_mask"]))
            assert allowed == legal_stakes(match, match.turn)
        assert tuple(np.flatnonzero(np.equal(rewards, max(rewards)))) == game.match.winners
        assert sum(rewards) == pytest.approx(0)
        assert (max(rewards) == 1) == (len(game.match.winners) == 1)


def test_the_seed_decides_the_dice_and_a_reset_without_one_goes_on():
    def throws(*seeds):
        game = raw_env()
        return [[card.faces for card in played(game, seed)[1][-1][0].cards] for seed in seeds]

    first, second, other = throws(1, None, 2)
    assert throws(np.int64(1), None) == [first, second]
    assert first != second != other != first


def test_each_seat_sees_itself_first():
    game = raw_env(MatchSettings(players=2))
    game.reset()
    game.step(game.stakes.index(Stake(heart=10, langur=5)))
    dealer, other = [100, 1, 0, 10, 0, 0, 0, 5], [100, 0, 0, 0, 0, 0, 0, 0]
    assert game.observe("player_0")["observation"].tolist() == game.state().tolist() == [5, *dealer, *other]
    assert game.observe("player_1")["observation"].tolist() == [5, *other, *dealer]
    assert not game.observe("player_0")["action_mask"].any()


def test_actions_keep_their_numbers():
    stakes = raw_env().stakes
    assert (len(stakes), stakes[0], stakes[1], stakes[8]) == (8008, Stake(), Stake(5), Stake(5, 5))
    assert stakes[-1] == Stake(langur=50)


def test_an_illegal_action_is_refused_by_the_raw_environment_and_loses_in_the_wrapped_one():
    raw, wrapped = raw_env(), env()
    raw.reset(), wrapped.reset()
    with pytest.raises(errors.BelowFloor):
        raw.step(0)
    for action in (-1, 8008, 1.5, None):
        with pytest.raises(Refusal):
            raw.step(action)
    assert (raw.agent_selection, raw.match.done) == ("player_0", 0)
    wrapped.step(0)
    assert (wrapped.rewards["player_0"], all(wrapped.terminations.values())) == (-1, True)


def test_a_policy_plays_in_the_arena():
    def least(observation):
        return observation["action_mask"].argmax()

    def timid(match, seat, rng):
        return Stake(spade=match.floor(seat))

    assert arena.play([as_bot(least), perfect], matches=20, seed=1) == arena.play(
        [timid, perfect], matches=20, seed=1
    )
