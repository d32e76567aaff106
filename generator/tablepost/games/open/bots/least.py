"""O15: the referee does not know a pack's rules, so a bot only keeps the game moving."""

from tablepost.games.open.engine.view import View


def least_orders(view: View) -> str:
    return "agree" if view.affairs.agreed else "seal" if view.sealed else "done"
