# PyInstaller's recipe, for scripts/build-app.py.
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from slapdeck.text import LANGUAGES

HERE = Path(SPECPATH)
ICON = str(HERE / "icon.png")
HOMES = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
PYTHONS_LICENCE = [(str(file), "python-licence") for home in HOMES for file in home.glob("LICENSE*")]

found = Analysis(
    [str(HERE.parents[1] / "src/slapdeck/cli/desktop/__main__.py")],
    # The metadata has the version, and each library's licence.
    datas=collect_data_files("slapdeck") + collect_data_files("fontpkg_lilita_one")
    + copy_metadata("slapdeck", recursive=True) + PYTHONS_LICENCE,
    # Both import by name, which PyInstaller cannot follow.
    hiddenimports=collect_submodules("slapdeck") + collect_submodules("textual.widgets"),
    excludes=["PIL", "pkg_resources", "readline", "setuptools", "tkinter"],
)


def is_needed(name):
    """Babel has 30 MB of locales, and only our languages' are read."""
    path = Path(name)
    if path.name == "direct_url.json":  # names the folder that the app was built in
        return False
    return path.parent.name != "locale-data" or path.suffix != ".dat" or (
        path.stem in ("root", *LANGUAGES) or path.stem.startswith("en_US")
    )


data = [entry for entry in found.datas if is_needed(entry[0])]
program = [PYZ(found.pure), found.scripts]

if sys.platform == "win32":
    # One file, since Explorer lets people run a program from a zip without the files beside it.
    EXE(*program, found.binaries, data, name="Slapdeck", icon=ICON, upx=False)
else:
    on_mac = sys.platform == "darwin"
    starter = EXE(*program, exclude_binaries=True, name="Slapdeck", console=not on_mac, upx=False)
    folder = COLLECT(starter, found.binaries, data, name="Slapdeck", upx=False)
    if on_mac:
        BUNDLE(
            folder,
            name="Slapdeck.app",
            icon=ICON,
            bundle_identifier="app.slapdeck.Slapdeck",
            version=version("slapdeck"),
            info_plist={
                "LSUIElement": True,  # it has no window, so it takes no place in the Dock
                "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can join your games.",
            },
        )
