"""OSWorld imports what its own metrics need, torch among it. rea's tasks use none of that, so each is left empty."""

import sys
from importlib.machinery import ModuleSpec
from unittest.mock import MagicMock

UNUSED = """PyPDF2 acoustid borb bs4 cv2 docx easyocr fastdtw fitz formulas imagehash librosa lxml mutagen odf
openpyxl pandas pdfplumber playwright pptx pydrive pypdf pytz rapidfuzz scipy skimage tldextract
xmltodict yaml""".split()


class Unused:
    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self, is_package=True) if name.partition(".")[0] in UNUSED else None

    def create_module(self, spec):
        return MagicMock(__path__=[])

    def exec_module(self, module):
        pass


sys.meta_path.append(Unused())
