import sys

from opinion.cli import main

sys.exit(main())
