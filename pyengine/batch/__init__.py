"""Many scenarios at once: in worker processes or on a cluster, in order, and with no run lost to one bad scenario."""
