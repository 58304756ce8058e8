"""PyInstaller finds the hook in this folder through the `pyinstaller40` entry point."""


def hook_dirs() -> list[str]:
    return list(__path__)
