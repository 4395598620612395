"""Figures, exports and the briefing."""
