import ctypes.util
import sys

from judge.sandbox import syscall_filter
from judge.sandbox.syscall_filter import compiled_filter
from judge.storage.cache import Cache


def test_libseccomp_is_found_where_find_library_finds_nothing(tmp_path, monkeypatch):
    """As on Alpine."""
    usual = compiled_filter(Cache(tmp_path / "usual"))
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: None)
    monkeypatch.delitem(sys.modules, "pyseccomp")
    assert usual and compiled_filter(Cache(tmp_path / "alpine")) == usual

    monkeypatch.delitem(sys.modules, "pyseccomp")
    monkeypatch.setitem(syscall_filter.LIBRARY_NAMES, "seccomp", "libmissing.so.2")
    assert compiled_filter(Cache(tmp_path / "missing")) is None
