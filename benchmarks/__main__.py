"""Run every benchmark, or those named: `python -m benchmarks engine pages`."""

import sys

from benchmarks import classroom, engine, files, pages

BENCHMARKS = {"engine": engine, "files": files, "pages": pages, "classroom": classroom}

for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name].main()
