"""Questions about editions that the solver answers by searching boards."""
