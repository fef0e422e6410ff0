import pytest

from bot.report.symbols import demangle, failed_library, missing_symbol


@pytest.mark.parametrize(
    ("symbol", "name"),
    [
        ("_ZN4mesh4loadEi", "mesh::load(int)"),
        ("__ZN4mesh4loadEi", "mesh::load(int)"),
        ("_ZN4mesh4loadEi@MESH_1.2", "mesh::load(int)"),
        ("_ZN4mesh6Loader12load_from_", "mesh::Loader::load_from_"),
        ("?load@Loader@mesh@@QEAAXH@Z", "mesh::Loader::load"),
        ("mesh_load", "mesh_load"),
    ],
)
def test_demangling(symbol, name):
    assert demangle(symbol) == name


@pytest.mark.parametrize(
    ("symbol", "abi"),
    [
        ("_ZN4mesh4loadERKSs", "old"),
        ("_ZN4mesh4loadENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", "new"),
        ("_ZN4mesh4nameB5cxx11Ev", "new"),
        ("_ZN4mesh7loadSsdEi", None),
    ],
)
def test_string_abi(symbol, abi):
    assert missing_symbol(f"a.so: undefined symbol: {symbol}.").string_abi == abi


def test_a_symbol_that_would_explode_is_only_skimmed():
    references = "".join(f"S_IS{digit}_S{digit}_E" for digit in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert demangle(f"_Z4boom1AIiiE{references}") == "boom::A"


def test_a_linker_error_has_no_missing_symbol():
    assert missing_symbol("ld.lld: error: undefined symbol: mesh_load") is None


@pytest.mark.parametrize(
    ("message", "library"),
    [
        ("ImportError: /env/a.so: undefined symbol: f", "/env/a.so"),
        ("OSError: libfast.so.2: cannot open shared object file", "libfast.so.2"),
        ("dlopen(/env/a.so, 2): Library not loaded: @rpath/libfast.dylib", "@rpath/libfast.dylib"),
        ('Error loading "C:\\env\\fast.dll" or one of its dependencies.', "fast.dll"),
        ("KeyError: 'label'", None),
    ],
)
def test_the_file_that_failed(message, library):
    assert failed_library(message) == library
