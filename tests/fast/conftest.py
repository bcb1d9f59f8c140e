from mexican_train import fast

# Numba has no wheel for Intel Macs. CI always has it.
collect_ignore_glob = [] if fast.is_available() else ["test_*.py"]
