"""Whole battles between the bots, with no text and no log, to learn how often a party wins."""

from msgspec.structs import replace

from tablepost.games.friends.bots.bot import side_orders
from tablepost.games.friends.bots.estimates import Estimator
from tablepost.games.friends.data.model import FRIENDS, Config
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import OVER, TURN, Sheet, State
from tablepost.games.friends.engine.turn import begin, resolve
from tablepost.referee.dice import Dice


class Trials:
    """Game number N always has the same dice, which have nothing to do with those of any real game."""

    def __init__(self, config: Config) -> None:
        self.setting = Setting(replace(config, pace=TURN))
        self._estimator = Estimator()
        self.games = self.wins = 0

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def play(self, games: int) -> "Trials":
        for _ in range(games):
            self.wins += self._is_won(Dice(f"trial {self.games}"))
            self.games += 1
        return self

    def _is_won(self, dice: Dice) -> bool:
        setting, config = self.setting, self.setting.config
        state = begin(Resolution(setting, State(setting.first_board()), dice))
        while state.board.phase != OVER:
            orders = side_orders(setting, self._estimator, state.board)
            orders.sort(key=lambda order: config.seats.get(order.unit, 0))
            state = resolve(Resolution(setting, state, dice), [Sheet(0, tuple(orders))])
        return state.board.result == FRIENDS


def games_within(config: Config, work: int) -> int:
    """How many games that much work pays for. Work is counted, not timed, so that every machine gets one answer."""
    scenario = config.scenario
    units, rounds = len(scenario.units), max(10, scenario.round_limit - scenario.round + 1)
    return work // (units * (units + 20) * rounds // 10)
