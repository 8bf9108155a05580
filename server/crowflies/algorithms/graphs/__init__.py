"""Quickest ways through towns joined by roads that each have a cost."""
