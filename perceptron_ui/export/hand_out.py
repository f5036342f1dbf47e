"""The file behind each button of Hand it out."""

from perceptron_ui.export.answer_key import answer_key_csv
from perceptron_ui.export.player import player_html
from perceptron_ui.export.sheets import key_html, sheets_html
from perceptron_ui.model.position import Place
from perceptron_ui.scenes.hand_outs import has_sheets
from perceptron_ui.scenes.view import View


def hand_out(shown: View, what: str) -> str:
    """The text of the file named by `what`, or "" if this page does not offer it."""
    match what:
        case "player":
            return player_html(shown.scene, shown.place)
        case "lesson":
            return player_html(shown.scene, Place())
        case "key" if shown.runs:
            return answer_key_csv(shown.runs, shown.setup.settings.visits)
        case "sheets" if has_sheets(shown.setup):
            return sheets_html(shown.setup, shown.notation)
        case "sheets-key" if has_sheets(shown.setup):
            return key_html(shown.setup, shown.notation)
    return ""
