"""Events as lines of a report, with the working of each roll."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tablepost.games.friends.data.account import unit_account
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.model import FAIR, Config
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.orders.names import Names
from tablepost.languages import language
from tablepost.markup.document import Inlines
from tablepost.markup.words import Phrase, Words
from tablepost.referee.game import Event

Facts = dict[str, Any]


def say(key: str, /, **arguments: Any) -> Phrase:
    return Phrase(f"friends.{key}", **arguments)


def goal_of(config: Config) -> Phrase:
    return say(f"goal.{config.scenario.goal}", limit=config.scenario.round_limit)


def scores_of(scores: Mapping[str, int]) -> list[Phrase]:
    return [say("position.score", team=team, points=_number(points)) for team, points in sorted(scores.items())]


def _number(number: int) -> str:
    return str(number).replace("-", "−")


class Story:
    def __init__(self, setting: Setting, names: Names, words: Words, players: Sequence[str]) -> None:
        self._setting, self._names, self._words, self._players = setting, names, words, players
        self._tellers: dict[str, Callable[[Facts], Phrase]] = {
            "start": self._start,
            "sheet": self._sheet,
            "quiet": self._quiet,
            "turn": self._turn,
            "move": self._move,
            "interfere": self._interference,
            "serenade": self._serenade,
            "taste": self._taste,
            "points": self._points,
            "forecast": self._forecast,
            "over": self._over,
            "handed": lambda facts: say("event.handed", name=players[facts["seat"]], **facts),
            "handed_anew": lambda facts: say("event.handed_anew", name=players[facts["seat"]], **facts),
            "muster": lambda facts: Phrase("friends_muster.opens"),
            "list": lambda facts: Phrase(
                f"friends_muster.list{'_again' * facts['again']}", name=players[facts["seat"]]
            ),
            "unit_sheets": lambda facts: Phrase("friends_muster.unit_sheets", **facts),
            "fit": self._fit,
        }

    def line(self, event: Event) -> Inlines:
        facts = self._names.facts(event.data)
        if event.kind == "built":
            return self._words.of(unit_account(self._setting.data, facts["unit"], facts["kind"], facts["has"]))
        if "targets" in facts:
            facts["targets"] = [self._names.unit(unit) for unit in facts["targets"]]
        if facts.get("kind"):
            facts["kind"] = self._setting.data.kind(facts["kind"]).name
        if event.kind in ("lapse", "divert"):
            why = facts["why"]
            facts |= {"why": self._names.fault(why["key"], why["facts"]), "rule": why["rule"]}
        if event.kind == "attack":
            return self._attack(facts, event.data["entry"])
        teller = self._tellers.get(event.kind)
        return self._words.of(teller(facts) if teller else say(f"event.{event.kind}", **facts))

    def _start(self, facts: Facts) -> Phrase:
        scenario, goal = self._setting.config.scenario, goal_of(self._setting.config)
        if not scenario.title:
            return say("event.start_plain", goal=goal)
        return say("event.start", title=scenario.title, text=in_language(scenario.text, self._words.lang), goal=goal)

    def _fit(self, facts: Facts) -> Phrase:
        text, unit = self._words.text, self._names.unit
        lists = ((key, list(map(unit, facts[key]))) for key in ("added", "removed") if key in facts)
        changes = [text(f"friends_muster.fit.{key}", units=units) for key, units in lists]
        changes += (
            text("friends_muster.fit.wounded", unit=unit(each), hp=hp) for each, hp in facts.get("wounded", {}).items()
        )
        joined = language(self._words.lang).space.join(changes) or text("friends_muster.fit.same")
        told = Phrase("friends_muster.fit.told", changes=joined, **facts)
        rate = 100 * facts["wins"] / facts["games"]
        return (
            told if rate >= FAIR[0] else Phrase(f"friends_muster.fit.{'hard' if rate > 5 else 'hopeless'}", told=told)
        )

    def _sheet(self, facts: Facts) -> Phrase:
        return say("event.sheet_again" if facts["again"] else "event.sheet", name=self._players[facts["seat"]])

    def _quiet(self, facts: Facts) -> Phrase:
        return say("event.quiet", who=say("team", **facts) if facts["team"] else say(f"side.{facts['side']}"))

    def _turn(self, facts: Facts) -> Phrase:
        key = "event.turn_teams" if facts["first"] else "event.turn"
        return say(key, **facts | {"side": say(f"side.{facts['side']}")})

    def _move(self, facts: Facts) -> Phrase:
        return say("event.stay" if facts["start"] == facts["end"] else f"event.{facts['how']}", **facts)

    def _interference(self, facts: Facts) -> Phrase:
        key = "event.interfere_hit" if facts["dice"][0]["hit"] else "event.interfere_miss"
        return say(key, working=self._rolled(facts), **facts)

    def _serenade(self, facts: Facts) -> Phrase:
        armours = [say("event.armour_of", unit=self._names.unit(unit), armour=left) for unit, left in facts["armours"]]
        key = "serenade_unheard" if not armours else "serenade_taunts" if facts["taunts"] else "serenade"
        return say(f"event.{key}", **facts | {"armours": armours})

    def _taste(self, facts: Facts) -> Phrase:
        [die] = facts["dice"]
        return say("event.taste_good" if die["hit"] else "event.taste_bad", die=self._die(die), **facts)

    def _points(self, facts: Facts) -> Phrase:
        return say(f"event.points_{facts['why']}", **facts | {key: _number(facts[key]) for key in ("points", "total")})

    def _forecast(self, facts: Facts) -> Phrase:
        key = "event.forecast" if facts["count"] else "event.forecast_clear"
        return say(key, total=facts["rolled"] + facts["bonus"], **facts)

    def _over(self, facts: Facts) -> Phrase:
        ending, teams = say(f"event.over.{facts['ending']}"), facts["teams"]
        if not facts["scores"]:
            return ending
        key = ("both_lose", "team", "tie")[len(teams)]
        return say(f"event.over.{key}", ending=ending, team=teams, scores=scores_of(facts["scores"]))

    def _attack(self, facts: Facts, entry: str) -> Inlines:
        key = "counter" if facts["counter"] else "helped" if facts["helpers"] else "attack"
        hits = [die for die in facts["dice"] if die["hit"]]
        working = self._rolled(facts) if facts["dice"] else say("roll.decoyed")
        for part in self._results(facts, hits):
            working = say("roll.then", first=working, second=part)
        helpers = [self._names.unit(helper) for helper in facts["helpers"]]
        line = self._words.of(say(f"event.{key}", **facts | {"working": working, "helpers": helpers}))
        is_plain_sum = len(facts["dice"]) == 1 and "fixed_damage" not in self._setting.entries[entry].effects
        if hits and hits[0]["damage"] and facts["damage_terms"] and is_plain_sum:
            line += self._damage_working(hits[0], facts["damage_terms"])
        return line

    def _results(self, facts: Facts, hits: list[Facts]) -> list[Phrase]:
        damage, dealt, wear = (sum(hit[key] for hit in hits) for key in ("damage", "dealt", "wear"))
        absorbed = hits[0]["absorbed"] if len(hits) == 1 else damage - dealt
        parts = []
        if damage and absorbed:
            parts.append(say("roll.damage_less", damage=damage, absorbed=absorbed, dealt=dealt))
        elif damage:
            through = hits[0]["pierces"] and facts["armour"] + wear
            parts.append(say("roll.damage_through" if through else "roll.damage", damage=damage))
        if wear or (hits and not damage):
            parts.append(say("roll.armour", armour=facts["armour"]))
        if dealt:
            parts.append(say("roll.hp", hp=facts["hp"]))
        return parts

    def _damage_working(self, hit: Facts, terms: Sequence[tuple[str, int]]) -> Inlines:
        die = hit["changes"][-1]["to"] if hit["changes"] else hit["rolled"]
        raised = hit["damage"] > die + sum(amount for _, amount in terms)
        key = "roll.working_least" if raised else "roll.working"
        return self._words.of(say(key, die=die, terms=self._terms(terms), least=hit["damage"]))

    def _rolled(self, facts: Facts) -> Phrase:
        check, dice = facts["check"], facts["dice"]
        uncapped = check["base"] + sum(amount for _, amount in check["terms"])
        key = "check_capped" if uncapped > check["total"] else "check_sum" if check["terms"] else "check"
        figures = {"base": check["base"], "sum": uncapped, "total": _number(check["total"])}
        told = say(f"roll.{key}", terms=self._terms(check["terms"]), **figures)
        count = sum(die["hit"] for die in dice)
        if len(dice) == 1:
            return say(
                "roll.rolled", check=told, dice=self._die(dice[0]), result=say("roll.hit" if count else "roll.miss")
            )
        shown = [say("roll.aside", die=self._die(die)) if die["changes"] else die["rolled"] for die in dice]
        return say("roll.rolled", check=told, dice=shown, result=say("roll.hits", count=count))

    def _die(self, die: Facts) -> Phrase | int:
        told: Phrase | int = die["rolled"]
        for change in die["changes"]:
            told = say(f"roll.{change['how']}", die=told, **self._names.facts(change))
        return told

    def _terms(self, terms: Sequence[tuple[str, int]]) -> str:
        parts = []
        for source, amount in terms:
            what = (
                say(f"term.{source[1:]}") if source[0] == "@" else self._names.entry(source)[self._words.lang].lower()
            )
            parts.append(
                self._words.text(f"friends.term.{'plus' if amount > 0 else 'minus'}", amount=abs(amount), what=what)
            )
        return "".join(parts)
