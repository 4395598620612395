"""Builds `lexicons/` by Wu and Oard's recipe: translate, learn, write, prune."""
