"""From any scene to its picture."""

from cards_art.backdrops import WIDTH
from cards_art.chart import compose_chart
from cards_art.result import compose_result, height_of
from cards_art.scene import CardsScene, ChartScene, ListScene, ResultScene, Scene, TableScene
from cards_art.sheets import compose_cards
from cards_art.sprite import Picture
from cards_art.standings import compose_list
from cards_art.table._plan import PANEL_HEIGHT
from cards_art.table.compose import compose_table
from cards_art.tournament.compose import compose_tournament


def compose(scene: Scene) -> Picture:
    match scene:
        case TableScene():
            return compose_table(scene)
        case ResultScene():
            return compose_result(scene)
        case ListScene():
            return compose_list(scene)
        case ChartScene():
            return compose_chart(scene)
        case CardsScene():
            return compose_cards(scene)
        case _:
            return compose_tournament(scene)


def shape_of(scene: Scene) -> float:
    """Its picture's height over its width. For a panel or a result this takes no drawing."""
    if isinstance(scene, TableScene) and scene.hand is not None:
        return PANEL_HEIGHT / WIDTH
    if isinstance(scene, ResultScene):
        return height_of(scene) / WIDTH
    backdrop = compose(scene).backdrop
    return backdrop.height / backdrop.width


def render(scene: Scene) -> bytes:
    """A PNG, always the same for the same scene. Safe to call from any thread."""
    return compose(scene).png()
