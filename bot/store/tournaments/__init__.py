"""Tournaments as they are saved, and their fees and prizes."""
