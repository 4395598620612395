"""Offline translation with Argos packages, and dictionary glosses."""
