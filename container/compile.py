"""Compiles the expert, which the coach uses too, or fails the image's build."""

import sys
import warnings

from mexican_train.bots.loading import Loading

warnings.filterwarnings("error", "Cannot cache")
readiness = Loading().wait(3600)
if readiness.state != "ready":
    sys.exit(f"The expert did not compile: {readiness.detail or 'it took over an hour'}")
