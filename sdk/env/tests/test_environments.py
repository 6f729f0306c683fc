import itertools
import multiprocessing
import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from harness import ALL, BUILT_IN, SCALE, each
from pettingzoo.test import api_test, seed_test

from rondel_env import Batch, GymnasiumEnv, IllegalAction, PettingZooEnv

# PettingZoo gives this advice to all with masks but its own games, which it knows by name.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)


@each(ALL)
def test_pettingzoo_accepts_it(terms):
    api_test(PettingZooEnv(**terms), num_cycles=40 * SCALE)
    seed_test(lambda: PettingZooEnv(**terms), num_cycles=15 * SCALE)


@each(ALL)
def test_gymnasium_accepts_it(terms):
    check_env(gymnasium.make("rondel/Match-v0", **terms).unwrapped)


def last_words(env):
    env.reset(seed=1)
    ends = {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        ends[agent] = reward, terminated, truncated
        env.step(None if terminated or truncated else observation["action_mask"].argmax())
    return ends


def test_pettingzoo_gives_rewards_at_the_end_and_truncates():
    assert last_words(PettingZooEnv("four")) == {
        "player_0": (1, True, False),
        "player_1": (-1, True, False),
    }
    assert set(last_words(PettingZooEnv("four", max_steps=5)).values()) == {(0, False, True)}
    api_test(PettingZooEnv("tycoon", max_steps=30))


def test_gymnasium_seats_the_opponents_from_the_agents_left():
    seats_seen = set()

    def decide(frame):
        seats_seen.add((frame.seat - env.seat) % 3)

    env = GymnasiumEnv("liars_dice", opponents=["steady", decide])
    own_seats = set()
    for seed in range(12):
        (_, info), terminated = env.reset(seed=seed), False
        while not terminated:
            _, reward, terminated, _, info = env.step(info["action_mask"].argmax())
        assert reward == 2 - info["rank"]
        own_seats.add(info["seat"])
    assert own_seats == {0, 1, 2} and seats_seen == {2}


def test_an_illegal_action_loses_in_gymnasium():
    env = pickle.loads(pickle.dumps(GymnasiumEnv("liars_dice", seat=0)))
    env.reset()
    assert not env.action_masks()[0]
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated) == (-1, True) and "cannot take action 0" in info["illegal"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(1)


@pytest.mark.parametrize("make", [PettingZooEnv, GymnasiumEnv])
def test_an_environment_needs_a_reset_which_takes_the_seed(make):
    with pytest.raises(TypeError, match="takes its seed in reset"):
        make("four", seed=1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        make("four").step(0)


def test_every_opponent_needs_a_player():
    with pytest.raises(TypeError, match="not None"):
        GymnasiumEnv("four", opponents=[None])


def run(batch, count):
    generator, steps = np.random.default_rng(1), [batch.observe()]
    for _ in range(count):
        masks = steps[-1].masks
        steps.append(batch.step((masks * (1 + generator.random(masks.shape))).argmax(axis=1)))
    return steps


@each(BUILT_IN)
def test_a_batch_is_its_matches_whatever_the_threads(terms):
    one, three = (Batch(size=5, threads=threads, **terms) for threads in (1, 3))
    steps = run(one, 8)
    np.testing.assert_equal(run(three, 8), steps)
    for row, seat in enumerate(steps[-1].seats):
        match = three.match(row)
        assert match.waiting[0] == seat
        np.testing.assert_equal(match.observe(seat), steps[-1].observations[row])
        np.testing.assert_equal(match.mask(seat), steps[-1].masks[row])


def test_a_batch_rewards_the_last_mover_and_starts_again():
    steps, ended = run(Batch("four", 16), 45), 0
    for before, after in itertools.pairwise(steps):
        assert not after.rewards[~after.terminated].any() and not after.truncated.any()
        for row in np.flatnonzero(after.terminated):
            assert after.observations[row, 2].all()
            ended += after.rewards[row, before.seats[row]] == 1
    assert ended == sum(step.rewards.any(axis=1).sum() for step in steps) >= 16


def test_a_batch_plays_its_bots_and_truncates():
    steps = run(Batch("tycoon", 4, bots=["steady", None, "random"], max_steps=10), 20)
    assert all((step.seats == 1).all() for step in steps)
    assert [place for place, step in enumerate(steps) if step.truncated.all()] == [10, 20]


def test_a_batch_takes_no_action_if_one_is_wrong():
    batch = Batch("four", 3)
    with pytest.raises(IllegalAction, match="match 2: seat 0 cannot take action 7"):
        batch.step([0, 0, 7])
    for actions in ([0, 0], [0.5] * 3, [[0, 0, 0]]):
        with pytest.raises(ValueError, match="3"):
            batch.step(actions)
    assert batch.match(0).seq == 0
    assert batch.step(np.arange(6)[::2]).observations[:, 1, 0].argmax(axis=1).tolist() == [0, 2, 4]
    for terms in ({"size": 0}, {"size": 10**9}, {"size": 1, "bots": ["random", "random"]}):
        with pytest.raises(ValueError, match=r"size runs from 1|at least one None"):
            Batch("four", **terms)


def test_other_threads_run_while_a_batch_steps():
    batch, ticks, stop = Batch("ludo", 16), [], threading.Event()
    actions, interval = [0] * 16, sys.getswitchinterval()

    def tick():
        while not stop.wait(0.0001):
            ticks.append(None)

    # Python then takes the GIL from no thread, so the other runs only if the batch gives it up.
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=tick)
    try:
        thread.start()
        for _ in range(200):
            if not ticks:
                actions = batch.step(actions).masks.argmax(axis=1)
        assert ticks
    finally:
        stop.set()
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_batch_steps_in_a_forked_process():
    batch = Batch("four", 4, threads=2)
    child = multiprocessing.get_context("fork").Process(
        target=batch.step, args=([0] * 4,), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0
