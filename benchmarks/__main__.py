"""python start.py benchmark [SECTION ...] [--seed S]"""

import argparse
import os
import platform

from benchmarks import commands, fitting, reading, sliders

SECTIONS = {
    "fit": fitting.fit,
    "predict": fitting.predict,
    "growth": fitting.growth,
    "reading": reading.reading,
    "sliders": sliders.sliders,
    "run-all": sliders.run_all,
    "classroom": sliders.classroom,
    "commands": commands.commands,
}

parser = argparse.ArgumentParser(usage=__doc__, epilog=f"Sections: {', '.join(SECTIONS)}")
parser.add_argument("sections", nargs="*", default=list(SECTIONS))
parser.add_argument(
    "--seed", type=int, default=0, help="another seed gives fresh tables and shapes"
)
args = parser.parse_args()
if unknown := set(args.sections) - set(SECTIONS):
    parser.error(f"no such section: {', '.join(unknown)}. {parser.epilog}")
print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
for name in args.sections:
    SECTIONS[name](args.seed)
