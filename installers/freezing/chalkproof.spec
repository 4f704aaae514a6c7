# PyInstaller's recipe. `python -m installers.freezing` runs it.
import plistlib
import sys

from PyInstaller.utils.hooks import copy_metadata

from installers.freezing import contents, licences
from installers.freezing.places import ICON_PICTURE, INSTALLERS, LICENCES, ROOT, VERSION

found = Analysis(
    ["launch.py"],
    pathex=[str(ROOT / "app")],
    hiddenimports=contents.own_modules(),
    datas=[*contents.data_files(), *copy_metadata("chalkproof")],
    excludes=list(contents.UNWANTED_MODULES),
    # It finds its templates by way of its own folders, which therefore have to exist.
    module_collection_mode={"docx": "pyz+py"},
)
files = contents.wanted([*found.binaries, *found.datas])
LICENCES.write_text(licences.notices([*files, *contents.wanted([*found.pure, *found.scripts])]), encoding="utf-8")
files += [(path.name, str(path), "DATA") for path in (LICENCES, ROOT / "LICENSE")]
modules = PYZ(found.pure)


def program(name, *, console):
    # A frozen Python ignores PYTHONHASHSEED, which the worker needs for its results to repeat.
    options = [("hash_seed=0", None, "OPTION"), ("X utf8", None, "OPTION")]
    icon = None if sys.platform == "linux" else str(ICON_PICTURE)
    return EXE(modules, found.scripts, options, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)


programs = [program("chalkproof", console=True)]
if sys.platform != "linux":
    # "Chalkproof" would be the same file name there.
    programs.append(program("chalkproof-window", console=False))
folder = COLLECT(*programs, [tuple(entry) for entry in files], name="chalkproof", upx=False)

if sys.platform == "darwin":
    properties = plistlib.loads((INSTALLERS / "macos" / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        name="Chalkproof.app",
        icon=str(ICON_PICTURE),
        version=VERSION,
        bundle_identifier=properties["CFBundleIdentifier"],
        info_plist=properties,
    )
