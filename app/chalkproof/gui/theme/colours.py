"""The window's colours by what they mean. Those of figures are in diagrams/palette.py."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtGui import QColor, QGuiApplication, QPalette

Tone = Literal["good", "warning", "bad", "neutral", "accent"]


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    sunken: str
    hover: str
    border: str
    outline: str
    text: str
    muted: str
    disabled: str
    selection: str
    accent_hover: str
    on_accent: str
    # Each tone is an ink, and a wash on which that ink can be read.
    accent: str
    accent_wash: str
    good: str
    good_wash: str
    warning: str
    warning_wash: str
    bad: str
    bad_wash: str
    neutral: str
    neutral_wash: str

    def ink(self, tone: Tone) -> str:
        return str(getattr(self, tone))

    def wash(self, tone: Tone) -> str:
        return str(getattr(self, f"{tone}_wash"))

    def palette(self) -> QPalette:
        role = QPalette.ColorRole
        palette = QPalette(QColor(self.card), QColor(self.window))
        inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
        roles = {
            **dict.fromkeys(inks, self.text),
            **dict.fromkeys((role.Base, role.Button, role.ToolTipBase), self.card),
            **dict.fromkeys((role.Link, role.Accent), self.accent),
            role.AlternateBase: self.sunken,
            role.PlaceholderText: self.muted,
            role.Highlight: self.selection,
        }
        for each, colour in roles.items():
            palette.setColor(each, QColor(colour))
        for each in inks:
            palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(self.disabled))
        return palette


LIGHT = Colours(
    window="#f1f2f4",
    card="#ffffff",
    sunken="#f6f7f9",
    hover="#e7e9ed",
    border="#e0e3e8",
    outline="#c8cdd5",
    text="#1c222b",
    muted="#5f6876",
    disabled="#a9b0bb",
    selection="#cfdcfb",
    accent_hover="#2549b4",
    on_accent="#ffffff",
    accent="#2f5bd7",
    accent_wash="#eaf0fe",
    good="#16713f",
    good_wash="#e5f5eb",
    warning="#8a5700",
    warning_wash="#fdf2d9",
    bad="#b9281f",
    bad_wash="#fdebe9",
    neutral="#525b69",
    neutral_wash="#eff1f4",
)
DARK = Colours(
    window="#15171b",
    card="#1e2127",
    sunken="#191b20",
    hover="#2d313a",
    border="#2d313a",
    outline="#434955",
    text="#e6e9ee",
    muted="#9ba4b2",
    disabled="#596170",
    selection="#34487a",
    accent_hover="#a3bcff",
    on_accent="#10172b",
    accent="#86a7ff",
    accent_wash="#242e47",
    good="#68d296",
    good_wash="#1b3127",
    warning="#edbd5e",
    warning_wash="#372e1a",
    bad="#ff9088",
    bad_wash="#3c2324",
    neutral="#b1b9c6",
    neutral_wash="#282c34",
)


def is_dark() -> bool:
    return QGuiApplication.palette().window().color().lightness() < 128


def colours() -> Colours:
    return DARK if is_dark() else LIGHT
