"""Types KEYS into this process's console, and runs the game there: KEYS [FLAG…]"""

import ctypes
import msvcrt
import struct
import sys

from hangman_tui.cli import main

KEY_EVENT, ENHANCED_KEY = 1, 0x100


def key_event(key):
    """An INPUT_RECORD. An arrow has a virtual key, a scan code and no character."""
    if key == "←":
        return struct.pack("Hi4HI", KEY_EVENT, True, 1, 0x25, 0x4B, 0, ENHANCED_KEY)
    return struct.pack("Hi4HI", KEY_EVENT, True, 1, 0x0D if key == "\r" else 0, 0, ord(key), 0)


if __name__ == "__main__":
    keys, *flags = sys.argv[1:]
    console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
    events, written = b"".join(map(key_event, keys)), ctypes.c_ulong()
    ctypes.windll.kernel32.WriteConsoleInputW(console, events, len(keys), ctypes.byref(written))
    sys.exit(main(flags))
