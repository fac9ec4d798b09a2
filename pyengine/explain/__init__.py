"""Why a result came about, and why another did not."""
