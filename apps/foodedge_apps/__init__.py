"""The camera demo. Only `ui` imports Kivy; the rest is tested without a window."""
