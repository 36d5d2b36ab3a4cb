"""Is installed as python_build.py, python_driver.py and python_main.py, one folder up.

A user's languages.yaml may hold commands that name those files.
"""

import os
import sys

SUCCESSORS = {"python_build.py": "build", "python_driver.py": "functions",
              "python_main.py": "program"}

folder, name = os.path.split(__file__)
sys.path[:] = [folder + "/python", *(path for path in sys.path if path != folder)]
if len(sys.argv) > 1 and sys.argv[1].startswith("--lines="):
    del sys.argv[1]
__import__(SUCCESSORS[name]).main()
