"""Offline translation with Argos packages, and dictionary glosses."""

from opinion.translation.on_demand import can_translate, translate
from opinion.translation.translator import Translation

__all__ = ["Translation", "can_translate", "translate"]
