"""Any variant as a PettingZoo environment. This module alone needs PettingZoo. Since 1.1."""

from typing import Any, ClassVar

import numpy
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .batch import Batch
from .errors import ArgumentError
from .game import Game
from .variant import Variant


def env(variant: Variant | str = "chess", **options: Any) -> Any:
    """An `Environment` that insists on `reset` before all else, as PettingZoo's own do."""
    return OrderEnforcingWrapper(Environment(variant, **options))


class Environment(AECEnv):  # type: ignore[misc]
    """One game, with agents `player_0` and so on by seat, and the planes and actions of `Batch`.

    Every agent observes the position as the seat to move sees it, and only that seat has legal
    actions. An illegal action raises `IllegalMoveError`. `game` is the game being played.
    """

    metadata: ClassVar = {
        "name": "variantchess_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        variant: Variant | str = "chess",
        *,
        max_plies: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ArgumentError(f"the render modes are ansi and human, not {render_mode!r}")
        self.render_mode = render_mode
        self._max_plies = max_plies
        self._batch = batch = Batch(variant, 1, mask=True)
        self._random = numpy.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(len(batch.variant.seats))]
        self.action_spaces = {
            agent: spaces.Discrete(batch.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, batch.observations.shape[1:], numpy.uint8),
                action_mask=spaces.Box(0, 1, (batch.action_count,), numpy.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        """The planes, and a mask of the legal actions."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """The numbers of the actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game, from `options["fen"]` if there is one."""
        if seed is not None:
            self._random = numpy.random.default_rng(seed)
        fen = (options or {}).get("fen")
        self.game = Game(self._batch.variant, fen, seed=int(self._random.integers(2**63)))
        self._plies = 0
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._show()

    def observe(self, agent: str) -> dict[str, Any]:
        """New arrays, which later steps do not change."""
        mask = self._batch.legal_mask[0] & (agent == self.possible_agents[self.game.turn])
        return {
            "observation": self._batch.observations[0].copy(),
            "action_mask": mask.astype(numpy.int8),
        }

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action, which is None once the game is over."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ArgumentError(f"the game goes on, so {agent} needs an action")
        self.game.push(self._batch.move(0, action))
        self._plies += 1
        self._cumulative_rewards[agent] = 0
        self._show()
        if self.render_mode == "human":
            self.render()

    def _show(self) -> None:
        self._batch[0] = self.game
        outcome, seats = self.game.outcome(), self.game.variant.seats
        winner = outcome.winner if outcome else None
        self.agent_selection = self.possible_agents[self.game.turn]
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(
            self.agents, not outcome and self._plies >= self._max_plies
        )
        self.rewards = {
            agent: 0 if winner is None else 1 if seat.team == winner else -1
            for agent, seat in zip(self.agents, seats, strict=True)
        }
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Returns the diagram in the mode `ansi`, and prints it in the mode `human`."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
