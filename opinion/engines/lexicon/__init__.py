"""Wu and Oard's classifier: word lists in 13 categories, negation, and rules over three sums."""
