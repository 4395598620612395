from opinion.languages.base import Language, word_set

CHINESE = Language(
    code="zh",
    name="Chinese",
    aliases=word_set("zh zho chi cmn cn chinese mandarin 中文 汉语 简体中文 繁体中文 chineză chino"),
    headers={
        "text": word_set("文本 正文 内容 评论 意见 回答 留言 句子 发言 评论内容 全文 反馈 评价 回复 文字"),
        "id": word_set("编号 序号"),
        "language": word_set("语言 语种"),
        "date": word_set("日期 时间 发布时间 发布日期 年份"),
        "source": word_set("来源 媒体 作者 发言人 出处"),
    },
    endings=(),
    answers=frozenset(),
    months=(),
    stemmer=None,
    titles=frozenset(),
    before_numbers=frozenset(),
    function_words=word_set(
        """的 了 和 与 及 以及 或 或者 是 在 有 也 都 就 还 又 而 而且 但 但是 并 并且 把 被 对 对于 向 从 到 为
        为了 以 于 由 由于 因为 所以 因此 如果 虽然 这 那 这个 那个 这些 那些 这种 这样 此 其 该 之 所 等 各 每
        我 你 他 她 它 我们 你们 他们 它们 自己 什么 怎么 吗 呢 吧 啊 着 过 地 得 不 没 没有 很 更 最 将 会 要
        能 可以 已 已经 正在 上 下 中 一 一个 一些 个 同 同时 就是 不是 来 去 说 让 给 有关 关于 其中 通过 进行
        表示"""
    ),
    dangling_words=frozenset(),
)
