import pandas as pd
import pytest

from opinion.analysis.concordance import Concordance


@pytest.fixture
def concordances():
    return lambda **texts: {code: Concordance(pd.Series(lines, dtype="str"), code) for code, lines in texts.items()}
