"""Checks of the manual: its links, its code blocks and the generated reference."""
