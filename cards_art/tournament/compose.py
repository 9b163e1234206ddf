"""From a tournament's scene to its picture."""

from cards_art.sprite import Picture
from cards_art.tournament._bracket import compose_bracket
from cards_art.tournament._league import compose_league
from cards_art.tournament._podium import compose_podium
from cards_art.tournament.scenes import BracketScene, LeagueScene, PodiumScene, TournamentScene


def compose_tournament(scene: TournamentScene) -> Picture:
    match scene:
        case BracketScene():
            return compose_bracket(scene)
        case LeagueScene():
            return compose_league(scene)
        case PodiumScene():
            return compose_podium(scene)
