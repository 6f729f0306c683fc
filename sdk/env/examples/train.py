"""Trains an agent to beat the bot `random`, with masked PPO: train.py [GAME] [STEPS]

It needs `pip install sb3-contrib`, and saves a match for `rondel replay trained.json --open`.
"""

import sys

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from rondel_env import GymnasiumEnv

MATCHES = 500


def count_wins(agent: MaskablePPO, env: GymnasiumEnv) -> int:
    wins = 0
    for seed in range(MATCHES):
        (observation, _), is_over = env.reset(seed=1_000_000 + seed), False
        while not is_over:
            mask = env.action_masks()
            action, _ = agent.predict(observation, action_masks=mask, deterministic=True)
            observation, reward, terminated, truncated, _ = env.step(action)
            is_over = terminated or truncated
        wins += reward == 1
    return wins


if __name__ == "__main__":
    game = sys.argv[1] if len(sys.argv) > 1 else "four"
    steps = int(sys.argv[2]) if len(sys.argv) > 2 else 100_000
    torch.set_num_threads(1)  # The network is too small to gain from more.
    envs = make_vec_env(lambda: GymnasiumEnv(game, opponents="random"), n_envs=32, seed=1)
    agent = MaskablePPO("MlpPolicy", envs, n_steps=64, batch_size=256, learning_rate=1e-3, seed=1)
    env = GymnasiumEnv(game, opponents="random")
    print(f"Untrained, it wins {count_wins(agent, env)} of {MATCHES} matches against random")
    agent.learn(steps)
    print(f"After {steps} steps, it wins {count_wins(agent, env)} of {MATCHES}")
    env.match.save("trained.json")
