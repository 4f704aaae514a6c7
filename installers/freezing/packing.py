"""From the frozen app to what each system installs."""

import os
import platform
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from installers.freezing.places import BUILD, DIST, FROZEN, ICON, ICON_PICTURE, INSTALLERS, VERSION, release_name

_APP = FROZEN / "chalkproof"
_LINUX = INSTALLERS / "linux"
_DESKTOP_FILES = {
    "applications/chalkproof.desktop": _LINUX / "chalkproof.desktop",
    "mime/packages/chalkproof.xml": _LINUX / "chalkproof.xml",
    "icons/hicolor/scalable/apps/chalkproof.svg": ICON,
    "icons/hicolor/512x512/apps/chalkproof.png": ICON_PICTURE,
}


def _for_linux() -> Iterator[Path]:
    yield _archive()
    if shutil.which("dpkg-deb"):
        yield _debian_package()


def _archive() -> Path:
    name = release_name("linux")
    archive = DIST / f"{name}.tar.gz"
    with TemporaryDirectory(dir=BUILD) as stage:
        _lay_out(Path(stage, name, "app"), Path(stage, name, "share"))
        shutil.copy(_LINUX / "install.sh", Path(stage, name))
        _run("tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", archive, "--directory", stage, name)
    return archive


def _debian_package() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = DIST / f"chalkproof_{VERSION}_{architecture}.deb"
    kilobytes = sum(path.lstat().st_size for path in _APP.rglob("*")) // 1024
    control = Template((_LINUX / "control").read_text(encoding="utf-8")).substitute(
        version=VERSION, architecture=architecture, kilobytes=kilobytes, glibc=platform.libc_ver()[1]
    )
    links = {
        "usr/bin/chalkproof": "chalkproof",
        "usr/share/doc/chalkproof/copyright": "_internal/LICENSE",
        "usr/share/doc/chalkproof/THIRD-PARTY-LICENCES.txt": "_internal/THIRD-PARTY-LICENCES.txt",
    }
    with TemporaryDirectory(dir=BUILD) as stage:
        root = Path(stage, "root")
        _lay_out(root / "opt/chalkproof", root / "usr/share")
        for link, target in links.items():
            _with_its_folder(root / link).symlink_to(f"/opt/chalkproof/{target}")
        _with_its_folder(root / "DEBIAN/control").write_text(control, encoding="utf-8")
        _run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z6", "--build", root, package)
    return package


def _lay_out(app: Path, share: Path) -> None:
    shutil.copytree(_APP, app, symlinks=True, copy_function=os.link)
    for name, source in _DESKTOP_FILES.items():
        shutil.copyfile(source, _with_its_folder(share / name))


def _for_windows() -> Iterator[Path]:
    name = release_name("windows")
    compiler = shutil.which("iscc") or Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
    script = INSTALLERS / "windows" / "chalkproof.iss"
    _run(compiler, "/Q", f"/DVersion={VERSION}", f"/DFrozen={_APP}", f"/O{DIST}", f"/F{name}", script)
    yield DIST / f"{name}.exe"


def _for_macos() -> Iterator[Path]:
    image = DIST / f"{release_name('macos')}.dmg"
    with TemporaryDirectory(dir=BUILD) as stage:
        _run("ditto", FROZEN / "Chalkproof.app", Path(stage, "Chalkproof.app"))  # It keeps links and signatures.
        Path(stage, "Applications").symlink_to("/Applications")
        _run("hdiutil", "create", "-ov", "-volname", "Chalkproof", "-format", "UDZO", "-srcfolder", stage, image)
    yield image


def _with_its_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


PACKERS: dict[str, Callable[[], Iterator[Path]]] = {"linux": _for_linux, "win32": _for_windows, "darwin": _for_macos}
