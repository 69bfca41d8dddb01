"""Ramjet's tests."""
