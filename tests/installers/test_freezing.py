import configparser
import plistlib
import sys
from xml.etree import ElementTree

import pytest

from chalkproof.export.problem_file import SUFFIX
from chalkproof.system.processes import WINDOW_TRIAL, WORKER
from installers.freezing import contents
from installers.freezing.licences import gpl_files, notices
from installers.freezing.places import INSTALLERS, ROOT


def is_kept(name, source="/venv/site-packages/x"):
    return bool(contents.wanted([(name, source, "BINARY")]))


def test_modules_that_nothing_imports_are_frozen_too():
    assert {WORKER, WINDOW_TRIAL, "chalkproof.gui.settings.dialog", "chalkproof.gui"} <= set(contents.own_modules())


def test_files_beside_the_code_and_the_models_are_frozen(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    files = contents.data_files()
    assert (str(ROOT / "app/chalkproof/gui/theme/window.qss"), "chalkproof/gui/theme") in files
    assert [folder for _, folder in files].count("rapidocr/models") == 2


@pytest.mark.parametrize(
    "pattern", ["PySide6/Qt/lib/libQt6{}.so.6", "PySide6/Qt6{}.dll", "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}"]
)
def test_every_qt_module_that_the_window_imports_is_kept_and_no_gpl_one(pattern):
    lines = (line for path in (ROOT / "app").rglob("*.py") for line in path.read_text(encoding="utf-8").splitlines())
    imported = {line.split()[1].removeprefix("PySide6.Qt") for line in lines if "from PySide6.Qt" in line}
    assert "Widgets" in imported
    assert [module for module in imported if not is_kept(pattern.format(module))] == []
    assert not is_kept(pattern.format("VirtualKeyboard"))


def test_libraries_that_must_match_the_desktop_are_left_to_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    names = ["libsqlite3.so.0", "libxcb-cursor.so.0", "libstdc++.so.6", "libfontconfig.so.1", "libreadline.so.8"]
    assert [name for name in names if is_kept(name, f"/usr/lib/{name}")] == names[:2]


def test_gpl_only_files_are_found_by_name_and_ffmpeg_by_its_own_word(tmp_path):
    files = {
        "libavcodec.61.dylib": b"libavcodec license: GPL version 3 or later",
        "libavcodec.so.63": b"libavcodec license: LGPL version 2.1 or later",
        "libQt6Core.so.6": b"",
        "libx264.164.dylib": b"",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert [path.name for path in gpl_files(tmp_path)] == ["libavcodec.61.dylib", "libx264.164.dylib"]


def test_the_notices_cover_what_is_packed_and_nothing_else(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    models = [contents.Entry(folder, source, "DATA") for source, folder in contents.data_files()]
    text = notices(models)
    assert "RapidOCR Model License" in text
    assert "\npytest " not in text


def test_each_system_ties_the_problem_files_suffix_to_the_app():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(INSTALLERS / "linux/chalkproof.desktop", encoding="utf-8")
    kind = ElementTree.parse(INSTALLERS / "linux/chalkproof.xml").find("{*}mime-type")
    assert kind.get("type") in entry["Desktop Entry"]["MimeType"].split(";")
    assert kind.find("{*}glob").get("pattern") == f"*{SUFFIX}"
    properties = plistlib.loads((INSTALLERS / "macos/Info.plist").read_bytes())
    (declared,) = properties["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert [declared["UTTypeIdentifier"]] == properties["CFBundleDocumentTypes"][0]["LSItemContentTypes"]
    assert f'Classes\\{SUFFIX}"' in (INSTALLERS / "windows/chalkproof.iss").read_text(encoding="utf-8")
