import random

from training.terms.alignment import align, lemmas, link_counts


def test_words_are_linked_across_a_change_of_order():
    sample = random.Random(0).sample
    left = [[f"a{number}" for number in sample(range(30), 6)] for _ in range(100)]
    pairs = [(words, [words[at].replace("a", "b") for at in (1, 0, 2, 3, 5, 4)]) for words in left]
    assert align(pairs)[0] == [(0, 1), (1, 0), (2, 2), (3, 3), (4, 5), (5, 4)]
    assert link_counts(pairs).keys() == {(f"a{number}", f"b{number}") for number in range(30)}


def test_lemmas_are_in_dictionary_form():
    assert lemmas("Ţările votează.", "ro") == ["țară", "vota"]
