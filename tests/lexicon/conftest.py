import pytest


@pytest.fixture
def lists_folder(tmp_path):
    """Made-up entries in the formats and encodings of the three published lists."""
    (tmp_path / "NTUSD").mkdir()
    (tmp_path / "NTUSD" / "NTUSD_negative_traditional.txt").write_text("書櫃\r\n沒有\r\n", encoding="utf-16")
    (tmp_path / "正面评价词语（中文）.txt").write_text("中文正面评价词语\t2\n\n茶杯 \n窗帘 \n", encoding="gb18030")
    (tmp_path / "clues.tff").write_text(
        "type=strongsubj len=1 word1=teapot pos1=noun stemmed1=y priorpolarity=positive\n"
        "type=weaksubj len=1 word1=kettle pos1=adj stemmed1=n polarity=negative priorpolarity=weakneg\n"
    )
    return tmp_path
