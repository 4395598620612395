"""The briefing as an editable Word document."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import plotly.graph_objects as go
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part, XmlPart
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, nsmap, qn
from docx.shared import Emu
from docx.text.paragraph import Paragraph

from opinion.output.briefing.blocks import WIDTH, Block, Charts, Quotation, Table, Text, chart_text, title_of, writable
from opinion.output.briefing.word_charts import office_chart
from opinion.output.briefing.word_styles import PIXEL, TABLE_STYLE, blank_document, element

_STYLES = {"heading": "Heading 1", "subheading": "Heading 2", "body": "Normal"}
# A chart's title is inside it here, and a caption on the web page.
_TITLE_HEIGHT = 28
_LONGEST_TITLE = 255
_LABEL_PARTS = ("showLegendKey", "showVal", "showCatName", "showSerName", "showPercent", "showBubbleSize")
_INLINE_CHART = f"""
<wp:inline {nsdecls("wp", "a", "c", "r")}>
  <wp:extent cx="{{width}}" cy="{{height}}"/><wp:docPr id="{{number}}" name="Chart {{number}}"/>
  <a:graphic>
    <a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">
      <c:chart r:id="{{link}}"/>
    </a:graphicData>
  </a:graphic>
</wp:inline>"""


def render(blocks: Sequence[Block]) -> bytes:
    document = blank_document()
    for block in blocks:
        match block:
            case Text(role, text):
                document.add_paragraph(writable(text), _STYLES.get(role, role.capitalize()))
            case Quotation():
                _quotation(document, block)
            case Table():
                _table(document, block)
            case Charts():
                _charts(document, block)
        if isinstance(block, Table | Charts) and block.note:
            document.add_paragraph(writable(block.note), "Caption")
    about = document.core_properties
    about.title, about.author, about.comments = writable(title_of(blocks))[:_LONGEST_TITLE], "Opinion Explorer", ""
    about.created = about.modified = datetime.now(UTC)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _quotation(document: Document, quotation: Quotation) -> None:
    run = document.add_paragraph(style="Quote").add_run(" ".join(writable(quotation.text).split()))
    if quotation.language == "zh":
        # Otherwise Word sets Chinese quotation marks in the Latin font.
        run._r.get_or_add_rPr().append(element("rFonts", 'w:hint="eastAsia"'))
    elif quotation.language != "en":
        run._r.get_or_add_rPr().append(element("lang", f'w:val="{quotation.language}-{quotation.language.upper()}"'))
    if quotation.english:
        document.add_paragraph(writable(quotation.english), "Quote English")
    source = document.add_paragraph(style="Quote Source")
    source.add_run(quotation.label, quotation.tone.capitalize())
    source.add_run(writable(f" · {quotation.origin}"))


def _table(document: Document, block: Table) -> None:
    rows = [block.header, *block.rows]
    lengths = [min(max(map(len, column)) + 4, 20) for column in zip(*rows, strict=True)]
    table = document.add_table(0, len(lengths), TABLE_STYLE)
    table.autofit = False
    for column, length in zip(table.columns, lengths, strict=True):
        column.width = Emu(WIDTH * PIXEL * length // sum(lengths))
    styles = [
        document.styles["Table Text" if place < block.worded else "Table Number"] for place in range(len(lengths))
    ]
    for texts in rows:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(element("cantSplit"))
        if texts is block.header:
            row._tr.trPr.append(element("tblHeader"))
        for cell, text, style in zip(row.cells, texts, styles, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style.style_id
            paragraph.add_run(writable(text), "Strong" if texts is block.header else None)
            paragraph.paragraph_format.keep_with_next = bool(block.note) if texts is rows[-1] else block.is_short


def _charts(document: Document, block: Charts) -> None:
    paragraph = document.add_paragraph(style="Chart")
    paragraph.paragraph_format.keep_with_next = bool(block.note)
    for figure in block.figures:
        _chart(paragraph, figure, WIDTH // len(block.figures) - 1, block.height + _TITLE_HEIGHT)


def _state_defaults(space: Any) -> None:
    """XlsxWriter leaves out what is off in Excel 2007, but in a later document what is left out is on."""

    def off(name: str) -> Any:
        return parse_xml(f'<c:{name} {nsdecls("c")} val="0"/>')

    def each(path: str) -> list[Any]:
        return space.xpath(path, namespaces=nsmap)

    for shown in each("//c:showVal | //c:showSerName"):
        own = _LABEL_PARTS.index(shown.tag.partition("}")[2])
        for name in _LABEL_PARTS[:own]:
            shown.addprevious(off(name))
        for name in reversed(_LABEL_PARTS[own + 1 :]):
            shown.addnext(off(name))
    for series in each("(//c:lineChart | //c:scatterChart)/c:ser[not(c:smooth)]"):
        series.append(off("smooth"))
    for path, name in (
        ("//c:grouping | //c:scatterStyle", "varyColors"),
        ("//c:barChart/c:ser/c:spPr", "invertIfNegative"),
        ("//c:scaling[not(../c:delete)]", "delete"),
        ("(//c:title | //c:legend)[not(c:overlay)]/c:layout", "overlay"),
        ("/c:chartSpace[not(c:roundedCorners)]/c:lang", "roundedCorners"),
    ):
        for before in each(path):
            before.addnext(off(name))


def _chart(paragraph: Paragraph, figure: go.Figure, width: int, height: int) -> None:
    """Embeds the chart with its workbook, which Word's Edit Data opens."""
    xml, workbook = office_chart(figure)
    package, space = paragraph.part.package, parse_xml(xml)
    chart = XmlPart(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, space, package)
    data = Part(package.next_partname("/word/embeddings/chart%d.xlsx"), CONTENT_TYPE.SML_SHEET, workbook, package)
    source = f'<c:externalData {nsdecls("c", "r")} r:id="{chart.relate_to(data, RELATIONSHIP_TYPE.PACKAGE)}"/>'
    space.replace(space.find(qn("c:printSettings")), parse_xml(source))
    _state_defaults(space)
    link = paragraph.part.relate_to(chart, RELATIONSHIP_TYPE.CHART)
    size = {"width": width * PIXEL, "height": height * PIXEL}
    inline = parse_xml(_INLINE_CHART.format(number=paragraph.part.next_id, link=link, **size))
    inline.find(qn("wp:docPr")).set("descr", chart_text(figure.layout.title.text))
    paragraph.add_run()._r.add_drawing(inline)
