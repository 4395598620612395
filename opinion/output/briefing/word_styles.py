"""An empty Word document with the briefing's page and styles, so that an editor can restyle it in one place."""

from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Pt, RGBColor

from opinion.output.briefing.blocks import ACCENT, ACCENT_TINT, CAUTION, CAUTION_TINT, INK, MUTED, RULE, WIDTH
from opinion.output.palette import COLOURS

PIXEL = 9525
TABLE_STYLE = "Briefing Table"

_SANS, _SERIF = ("Arial", "Microsoft YaHei"), ("Georgia", "SimSun")
# Latin and East Asian fonts, size, colour, and the space before and after in points.
_TYPE = {
    "Normal": (_SANS, 10, INK, 0, 6),
    "Title": (_SERIF, 21, INK, 0, 4),
    "Subtitle": (_SANS, 10.5, MUTED, 0, 14),
    "Heading 1": (_SERIF, 13.5, ACCENT, 18, 6),
    "Heading 2": (_SANS, 11, INK, 10, 4),
    "Verdict": (_SERIF, 13, INK, 0, 10),
    "Warning": (_SANS, 10, INK, 0, 6),
    "Caption": (_SANS, 9, MUTED, 4, 10),
    "Chart": (_SANS, 10.5, INK, 4, 2),
    "Table Text": (_SANS, 9, INK, 2, 2),
    "Table Number": (_SANS, 9, INK, 2, 2),
    "Quote": (_SERIF, 11, INK, 0, 2),
    "Quote English": (_SANS, 10, INK, 0, 2),
    "Quote Source": (_SANS, 9, MUTED, 0, 10),
    "Footer": (_SANS, 9, MUTED, 0, 0),
}
_TABLE = f"""
<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="BriefingTable">
  <w:name w:val="{TABLE_STYLE}"/><w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders>
      <w:bottom w:val="single" w:sz="4" w:color="{RULE[1:]}"/><w:insideH w:val="single" w:sz="4" w:color="{RULE[1:]}"/>
    </w:tblBorders>
    <w:tblCellMar><w:left w:w="40" w:type="dxa"/><w:right w:w="40" w:type="dxa"/></w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow">
    <w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="8" w:color="{INK[1:]}"/></w:tcBorders></w:tcPr>
  </w:tblStylePr>
</w:style>"""


def element(tag: str, attributes: str = "", inside: str = "") -> Any:
    """From our own markup only, never from users' text."""
    return parse_xml(f"<w:{tag} {nsdecls('w')} {attributes}>{inside}</w:{tag}>")


def _colour(code: str) -> RGBColor:
    return RGBColor.from_string(code[1:])


def _box(style: Any, colour: str, tint: str) -> None:
    edge = 'w:val="single" w:space="4" w:color="{}" w:sz="{}"'
    sides = "".join(
        f"<w:{side} {edge.format(colour[1:], 24) if side == 'left' else edge.format(tint[1:], 4)}/>"
        for side in ("top", "left", "bottom", "right")
    )
    style.paragraph_format.keep_together = True
    style.paragraph_format.left_indent = style.paragraph_format.right_indent = Pt(6)
    style.element.pPr.spacing.addprevious(element("pBdr", inside=sides))
    style.element.pPr.spacing.addprevious(element("shd", f'w:val="clear" w:color="auto" w:fill="{tint[1:]}"'))


def _set_type(document: Document) -> None:
    styles = document.styles
    for name, ((latin, east_asian), size, colour, before, after) in _TYPE.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        # The template's own formatting names theme fonts, which would win over ours.
        for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
            inherited.getparent().remove(inherited)
        style.base_style = None if name == "Normal" else styles["Normal"]
        style.font.name, style.font.size, style.font.color.rgb = latin, Pt(size), _colour(colour)
        style.font.bold = name == "Title" or name.startswith("Heading")
        style.element.rPr.rFonts.set(qn("w:eastAsia"), east_asian)
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
    styles["Normal"].paragraph_format.line_spacing = 1.05
    styles["Normal"].paragraph_format.widow_control = True
    styles["Normal"].element.rPr.append(element("lang", 'w:val="en-GB" w:eastAsia="zh-CN"'))
    for name in ("Quote", "Quote English", "Quote Source"):
        layout = styles[name].paragraph_format
        layout.left_indent, layout.keep_together, layout.keep_with_next = Pt(14), True, name != "Quote Source"
    styles["Quote English"].font.italic = True
    styles["Table Number"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    _box(styles["Verdict"], ACCENT, ACCENT_TINT)
    _box(styles["Warning"], CAUTION, CAUTION_TINT)
    for tone in ("positive", "negative"):
        font = styles.add_style(tone.capitalize(), WD_STYLE_TYPE.CHARACTER).font
        font.bold, font.color.rgb = True, _colour(COLOURS[tone])
    styles.element.append(parse_xml(_TABLE))


def blank_document() -> Document:
    document = docx.Document()
    _set_type(document)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Emu((Mm(210) - WIDTH * PIXEL) // 2)
    page.top_margin, page.bottom_margin = Mm(18), Mm(20)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(element("fldSimple", 'w:instr="PAGE"', "<w:r><w:t>1</w:t></w:r>"))
    for mode in document.settings.element.xpath(".//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    return document
