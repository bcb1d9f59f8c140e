"""Telling tables, devices and people apart: codes, tokens and names."""
