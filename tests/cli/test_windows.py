"""The hand-over on a Windows console, which is imitated here."""

import ctypes
import sys
from types import SimpleNamespace

import colorama
import pytest

from mythtable import cli
from mythtable.cli import screen


def test_the_console_is_told_to_obey_escape_codes_before_anything_is_printed(monkeypatch, capsys):
    monkeypatch.setattr(colorama, "just_fix_windows_console", lambda: print("obeying"))
    monkeypatch.setattr(sys, "argv", ["mythtable", "--version"])
    with pytest.raises(SystemExit):
        cli.main()
    assert capsys.readouterr().out.startswith("obeying\nmythtable ")


def test_a_hand_over_empties_the_consoles_own_history_and_keeps_its_settings(monkeypatch):
    history, settings = ["place Thor"], [16, 50, 4, 1]

    def get(info):
        assert info[0] == ctypes.sizeof(info) == 16
        info[:] = settings
        return 1

    def put(info):
        settings[:] = info
        del history[info[1] :]

    kernel32 = SimpleNamespace(GetConsoleHistoryInfo=get, SetConsoleHistoryInfo=put)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(screen, "sys", SimpleNamespace(platform="win32", modules={}))
    screen.wipe()
    assert (history, settings) == ([], [16, 50, 4, 1])
