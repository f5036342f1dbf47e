"""Run every benchmark, or those named: `python -m benchmarks engine pages`."""

import sys

from benchmarks import classroom, engine, files, pages, worst

BENCHMARKS = {
    "engine": engine,
    "files": files,
    "pages": pages,
    "classroom": classroom,
    "worst": worst,
}

for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name].main()
