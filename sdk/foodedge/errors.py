"""The exceptions that foodedge raises. Each message is one line that names its cause."""


class FoodEdgeError(Exception):
    """The base of every error that is the input's or the environment's fault."""


class ImageError(FoodEdgeError):
    """An image, or a folder of them, is missing or cannot be read."""


class SourceError(FoodEdgeError):
    """A camera or a video cannot be opened."""


class BundleError(FoodEdgeError):
    """A model is unknown, or its bundle is damaged or from a newer release."""


class BackendError(FoodEdgeError):
    """A runtime is unknown, is not installed, or cannot run the model."""


class DataError(FoodEdgeError):
    """A table, a list or a set of photos cannot be used as it is."""


class MenuError(FoodEdgeError):
    """A menu's file is damaged or from a newer release, or a change to it cannot be made."""


class SettingsError(FoodEdgeError):
    """A setting is unknown or has a value that it cannot take."""


def reason(error: BaseException) -> str:
    """Another library's error as part of a one-line message."""
    if isinstance(error, MemoryError):
        return "there is not enough memory"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return " ".join(str(error).split()) or type(error).__name__
