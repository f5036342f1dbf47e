"""The licences of all that the site ships. Check this list whenever Pyodide is upgraded."""

import re
from collections.abc import Callable

from perceptron_ui.export.downloads import NUMPY, PYODIDE, PYTHON, TEXT_READERS

# What is compiled into Pyodide's files: its name, the SPDX name of its licence, and its holders.
INSIDE_PYODIDE = (
    ("Pyodide", "MPL-2.0", "the Pyodide contributors"),
    ("hiwire", "MPL-2.0", "the hiwire contributors"),
    ("Python", "Python-2.0.1", "Python Software Foundation"),
    ("Emscripten", "MIT", "2010-2014 Emscripten authors"),
    ("musl", "MIT", "2005-2020 Rich Felker, et al."),
    ("parts of Node.js", "MIT", "Joyent, Inc. and other Node contributors"),
    ("MiniLZ4", "MIT", "2012 Pierre Curto"),
    ("StackFrame and ErrorStackParser", "MIT", "2017 Eric Wendelin and other contributors"),
    ("libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    ("HACL*", "MIT", "INRIA, CMU and Microsoft Corporation, and HACL* Contributors"),
    ("SipHash", "MIT", "2013 Marek Majkowski"),
    ("mimalloc", "MIT", "Microsoft Corporation, Daan Leijen"),
    ("libc++, libc++abi and compiler-rt", "Apache-2.0", "the LLVM Project's contributors"),
    ("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
    ("bzip2", "bzip2-1.0.6", "1996-2010 Julian R Seward"),
    ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
    ("Mersenne Twister", "BSD-3-Clause", "1997-2002 Makoto Matsumoto and Takuji Nishimura"),
    ("cfuhash", "BSD-3-Clause", "2005 Don Owens"),
    ("libmpdec", "BSD-2-Clause", "Stefan Krah"),
    ("dtoa", "dtoa", "1991, 2000, 2001 Lucent Technologies"),
    ("the Unicode Character Database", "Unicode-3.0", "Unicode, Inc."),
)
_BLANK_FOR_HOLDERS = re.compile(r"Copyright \(c\) <year> <.*")
_NOTICE = f"""This folder holds other people's work. Two files are renamed, and none is edited.

Pyodide {PYODIDE.version} has its source at https://github.com/pyodide/pyodide
and hiwire at https://github.com/pyodide/hiwire. Pyodide's files hold:

{{inside}}
SQLite and liblzma, which are in the public domain

LLVM's libraries add the LLVM exception to their licence: https://llvm.org/LICENSE.txt
The notices of single modules of Python's standard library are in those modules, and at
https://docs.python.org/{PYTHON}/license.html

These packages are here without the parts that are not used:

{{packages}}
"""


def notices(text_of: Callable[[str], str]) -> dict[str, str]:
    """By file name. `text_of` gives the standard text of a licence."""
    inside = (f"{name}, copyright {who}: {licence}.txt" for name, licence, who in INSIDE_PYODIDE)
    packages = (f"{p.name} {p.version}: {p.name}/" for p in (NUMPY, *TEXT_READERS))
    files = {"NOTICE.txt": _NOTICE.format(inside="\n".join(inside), packages="\n".join(packages))}
    for licence in dict.fromkeys(licence for _, licence, _ in INSIDE_PYODIDE):
        holders = (f"Copyright (c) {who}" for _, its, who in INSIDE_PYODIDE if its == licence)
        files[f"{licence}.txt"] = _BLANK_FOR_HOLDERS.sub("\n".join(holders), text_of(licence))
    return files
