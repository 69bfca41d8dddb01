"""Lets a test that builds in a new temporary folder reuse the compilations of its earlier runs."""
import pathlib
import shutil

LAUNCHER = ["ccache"] if shutil.which("ccache") else []


def cache_settings(folder: pathlib.Path) -> list[str]:
    """Arguments for `env`. ccache makes the paths under its base folder relative, so the folder's name drops out."""
    return [f"CCACHE_BASEDIR={folder}", "CCACHE_DEPEND=1", f"CMAKE_CXX_COMPILER_LAUNCHER={';'.join(LAUNCHER)}"]
