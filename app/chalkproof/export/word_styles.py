"""How a sheet looks in Word: an empty document with its page, its styles and its footer."""

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import nsdecls, qn
from docx.oxml.parser import parse_xml
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from chalkproof.export.blocks import MARGIN_POINTS, PAPER_POINTS, Paper
from chalkproof.system.folders import resource
from chalkproof.system.language import Language

TEXT_POINTS = 11
LOOKS = {"plain": "Normal", "quiet": "Sheet Quiet", "marked": "Sheet Marked"}
_LONGEST_PROPERTY = 255


def blank_document(title: str, language: Language, paper: Paper) -> Document:
    document, (width, height) = docx.Document(), PAPER_POINTS[paper]
    line_end = Pt(width - 2 * MARGIN_POINTS)
    styles = resource("sheets", "word-styles.xml").read_text(encoding="utf-8")
    document.styles.element[:] = parse_xml(styles.format(line_end=line_end.twips))
    section = document.sections[0]
    section.page_width, section.page_height = Pt(width), Pt(height)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(MARGIN_POINTS)
    section.footer_distance = Pt(MARGIN_POINTS / 2)
    _fill_footer(section.footer.paragraphs[0], title)
    _describe(document, title, language)
    return document


def _fill_footer(footer: Paragraph, title: str) -> None:
    for before, field in ((f"{title}\t", "PAGE"), (" / ", "NUMPAGES")):
        footer.add_run(before)
        footer._p.append(
            parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="{field}"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
        )


def _describe(document: Document, title: str, language: Language) -> None:
    """In place of what python-docx's template says of itself, and of the old Word that it asks for."""
    properties = document.core_properties
    properties.title, properties.language = title[:_LONGEST_PROPERTY], language
    properties.author = properties.comments = properties.last_modified_by = ""
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    relations = document.part.package.rels
    for key in [key for key, each in relations.items() if each.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del relations[key]
