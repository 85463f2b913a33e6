import sys

from .course.command import main

sys.exit(main())
