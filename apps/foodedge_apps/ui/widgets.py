"""The widgets that need code. demo.kv gives them their looks."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kivy.graphics.texture import Texture
from kivy.properties import ObjectProperty, StringProperty
from kivy.uix.image import Image
from kivy.uix.modalview import ModalView

from foodedge.resizing import Pixels


class Picture(Image):
    """It keeps one texture for as long as the size stays the same."""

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
        self.title, self.note, (self.action_name, self.action) = title, note, action
        self.ids.rows.data = [{"row": row, "armed": False} for row in rows]
        self.open(animation=False)

    def close(self) -> None:
        self.dismiss(animation=False)
