"""The widgets that need code. demo.kv gives them their style."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kivy.graphics.texture import Texture
from kivy.properties import ObjectProperty, StringProperty
from kivy.uix.image import Image
from kivy.uix.modalview import ModalView

from foodedge.cli.common import printable
from foodedge.imaging.resizing import Pixels

ENTER, UP, DOWN = 13, 273, 274


class Picture(Image):
    """It keeps one texture for as long as the size stays the same."""

    texture: Any
    _pixels: Pixels | None = None

    def show(self, pixels: Pixels | None) -> None:
        if pixels is self._pixels:
            return
        self._pixels, self.opacity = pixels, int(pixels is not None)
        if pixels is None:
            return
        size = (pixels.shape[1], pixels.shape[0])
        if self.texture is None or self.texture.size != size:
            texture = Texture.create(size, colorfmt="rgb")
            texture.flip_vertical()
            self.texture = texture
        self.texture.blit_buffer(pixels.tobytes(), colorfmt="rgb", bufferfmt="ubyte")
        self.canvas.ask_update()


class Row(NamedTuple):
    text: str
    detail: str = ""
    on_tap: Callable[[], Any] | None = None
    on_remove: Callable[[], Any] | None = None


class Sheet(ModalView):
    """A list over the window, with at most one action beside Close."""

    title, note, action_name = StringProperty(), StringProperty(), StringProperty()
    action = ObjectProperty(None, allownone=True)

    def fill(
        self,
        title: str,
        rows: Sequence[Row],
        note: str = "",
        action: tuple[str, Callable[[], Any] | None] = ("", None),
    ) -> None:
        if title != self.title:
            self.ids.rows.scroll_y = 1
        self.title, self.note, (self.action_name, self.action) = title, printable(note), action
        self._rows = [row._replace(text=printable(row.text)) for row in rows]
        self._mark(-1)
        self.open(animation=False)

    def on_key(self, key: int) -> None:
        if key in (UP, DOWN) and self._rows:
            self._mark(min(max(self._marked + (1 if key == DOWN else -1), 0), len(self._rows) - 1))
            self.ids.rows.scroll_y = 1 - self._marked / max(len(self._rows) - 1, 1)
        elif key == ENTER and self._marked >= 0 and (tap := self._rows[self._marked].on_tap):
            tap()

    def _mark(self, position: int) -> None:
        self._marked: int = position
        self.ids.rows.data = [
            {"row": row, "armed": False, "marked": index == position}
            for index, row in enumerate(self._rows)
        ]

    def close(self) -> None:
        self.dismiss(animation=False)
