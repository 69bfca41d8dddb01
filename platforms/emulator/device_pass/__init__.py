"""Gives the emulator a device pass, by merging a file's two preprocessed forms into one."""
